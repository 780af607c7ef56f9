import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import {
  answer,
  button,
  byMouse,
  expectCovered,
  freePlay,
  link,
  openTab,
  playing,
  squareNames,
  status,
  stored,
} from "../support/play.js";
import { fromMenu } from "../support/product.js";
import { transfer } from "../support/solver.js";

test("a chosen difficulty is dealt, the next board is made ahead, and any text or file is read", async ({
  page,
}) => {
  await page.goto("index.html#mode=5x5");
  await freePlay(page, "Long paths", 7, "Steady");
  await expect(page.locator("#board-difficulty")).toHaveText("Steady");
  const steadySpares = async () =>
    (await stored(page, "spares:long-7x7"))?.filter((board) => board.difficulty === "steady").length;
  await expect.poll(steadySpares).toBe(2);
  await byMouse(page, ...(await answer(page, "long-7")));
  await expect(status(page)).toContainText("Solved");

  await page.goto(`index.html${link("A.A B..")}`);
  await expect(status(page)).toContainText(/This link could not be opened\..*B/);
  await expectCovered(page, 49);

  await transfer(page, "paste", "A..A\nB...\n...B");
  await expect(status(page)).toContainText("cannot be finished");
  await byMouse(page, "0,0:RRR", "1,0:RRRD");
  await button(page, "Allow empty cells").click();
  await expect(status(page)).toContainText("Solved");

  await transfer(page, "paste", "https://puzz.link/p?numlin/3/2/1g1i");
  await expect(status(page)).toContainText("Cells may stay empty.");
  await byMouse(page, "0,0:RR");
  await expect(status(page)).toContainText("Solved");

  const buffer = Buffer.from("A..A\r\nB..B\r\n\r\nA.A\r\nB.B\r\n");
  await page.locator("#file").setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await expect(status(page)).toContainText("puzzle 1 of 2");
  await button(page, "New").click();
  await expect(page.getByRole("gridcell")).toHaveCount(6);

  await freePlay(page, "Expert", 20);
  await button(page, "Stop").click();
  await expect(page.getByRole("gridcell")).toHaveCount(6);
});

test("midnight in mid-solve loses nothing, and credits the daily's own date", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2027-03-01T23:58Z");
  await page.goto("index.html#mode=daily");
  const [first, ...rest] = await answer(page, "daily:v1:2027-03-01");
  await byMouse(page, first);
  const begun = await squareNames(page);

  await page.clock.setFixedTime("2027-03-02T00:03Z");
  await expect(status(page)).toContainText("This is yesterday’s. Finish it by");
  await page.reload();
  expect(await squareNames(page)).toEqual(begun);
  await byMouse(page, ...rest);
  await expect(status(page)).toContainText("Streak: 1 day.");
  expect(Object.keys(await stored(page, "dailies"))).toEqual(["2027-03-01"]);
  await fromMenu(page, "Share");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#mode=daily&date=2027-03-01$/);

  await button(page, "Next").click();
  await expect(playing(page)).toHaveText("Quick daily Tuesday 2 March");
  await expectCovered(page, 0);
});

test("an embedded puzzle fits its frame, and fetches the engine only for a hint", async ({ page, site }) => {
  await page.setViewportSize({ width: 340, height: 480 });
  await page.goto(`index.html?embed=1${link(".A.. .... A... B..B")}`);
  await byMouse(page, "3,0:RRR");
  await expect(button(page, "New")).toBeHidden();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(480);
  expect(site.requests.filter(({ name }) => /worker|pyodide/.test(name))).toEqual([]);
  await button(page, "Hint").click();
  await engineReady(page);
  await expect(button(page, "Draw it")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(480);
});

test("when the engine cannot start, the daily says so and the game in progress comes back", async ({
  page,
  site,
  allowed,
}) => {
  allowed.errors.push(/404|Failed to load/);
  site.intercept = (name, response) => name.startsWith("assets/worker-") && response.writeHead(404).end();
  await page.goto("index.html#mode=5x5");
  await byMouse(page, (await answer(page, "5x5"))[0]);
  const begun = await squareNames(page);
  await (await openTab(page, "Today")).getByRole("button", { name: "Quick daily" }).click();
  await expect(status(page)).toContainText("No board could be made.");
  await expect(button(page, "Try again")).toBeVisible();
  await expect(playing(page)).toHaveText("5×5 Free play");
  expect(await squareNames(page)).toEqual(begun);
});

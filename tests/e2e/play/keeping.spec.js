import { denyStorage, expect, test } from "../support/fixtures.js";
import {
  answer,
  button,
  byMouse,
  expectCovered,
  freePlay,
  link,
  playing,
  setHidden,
  squareNames,
  status,
  stored,
} from "../support/play.js";
import { fromMenu } from "../support/product.js";

test.use({ engine: false });

async function beginGame(page) {
  await page.goto("index.html#mode=5x5");
  await byMouse(page, (await answer(page, "5x5"))[0]);
  return squareNames(page);
}

test("links, other modes and New never lose a game in progress", async ({ page }) => {
  const begun = await beginGame(page);
  const [first, second] = [link("A..A B..B"), link("A.A B.B")];
  await page.goto(`index.html${first}`);
  await byMouse(page, "0,0:RR");
  await page.goto(`index.html${second}`);
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await freePlay(page, "Classic", 9);
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await freePlay(page, "Classic", 5);
  expect(await squareNames(page)).toEqual(begun);
  await button(page, "New").click();
  await expectCovered(page, 0);
  await button(page, "New").click();
  await button(page, "Go back").click();
  expect(await squareNames(page)).toEqual(begun);
  await page.goto(`index.html${first}`);
  await expectCovered(page, 3);
});

test("Share's link opens the same board, empty", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("index.html#mode=7x7");
  const fresh = await squareNames(page);
  await byMouse(page, (await answer(page, "7x7"))[0]);
  await fromMenu(page, "Share");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(playing(page)).toHaveText("7×7 puzzle");
  expect(await squareNames(page)).toEqual(fresh);
});

test("the clock pauses while the page is hidden or a dialog is open, and survives a reload", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("index.html#mode=5x5");
  await page.clock.fastForward("10:00");
  await setHidden(page, true);
  await page.clock.fastForward("30:00");
  await setHidden(page, false);
  await button(page, "Menu").click();
  await page.clock.fastForward("30:00");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.clock.fastForward("01:00");
  await expect(page.getByRole("timer")).toHaveText(/^11:/);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^11:/);
});

test("two tabs follow one game, and keep each other's best times", async ({ page, context }) => {
  await page.goto("index.html#mode=5x5");
  const other = await context.newPage();
  await other.goto("index.html#mode=5x5");
  const [first, ...rest] = await answer(page, "5x5");
  await byMouse(page, first);
  await expect(other.locator("#pairs")).toHaveText("1/5");
  await freePlay(other, "Classic", 7);
  await byMouse(page, ...rest);
  await byMouse(other, ...(await answer(other, "7x7")));
  await fromMenu(page, "Statistics");
  await expect(page.getByRole("rowheader")).toHaveText(["5×5", "7×7"]);
});

test("clearing asks first, and touches no other key", async ({ page }) => {
  const begun = await beginGame(page);
  const others = { "pathpairs:trail:kept": "1", "pathpairs:player": "2", elsewhere: "3" };
  await page.evaluate((others) => {
    Object.assign(localStorage, others);
    localStorage["pathpairs:play:bests"] = '{"version": 1, "data": {"9x9/gentle": 5000}}';
  }, others);
  await fromMenu(page, "Clear game data");
  await button(page, "Cancel").click();
  expect(await squareNames(page)).toEqual(begun);
  await fromMenu(page, "Clear game data");
  await button(page, "Clear data").click();
  await expectCovered(page, 0);
  expect(await stored(page, "bests")).toBeNull();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(others);
});

test("a damaged game is set aside, and a new one is dealt", async ({ page }) => {
  await beginGame(page);
  const damaged = { ...(await stored(page, "game:5x5")), moves: [{ erased: [], drawn: ["0,0:UUU"] }] };
  const text = JSON.stringify({ version: 1, data: damaged });
  await page.evaluate((text) => localStorage.setItem("pathpairs:play:game:5x5", text), text);
  await page.reload();
  await expectCovered(page, 0);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
});

test("with storage denied, play goes on", async ({ page }) => {
  await denyStorage(page);
  await page.goto(`index.html${link("A.A B.B")}`);
  await byMouse(page, "0,0:RR", "1,0:RR");
  await expect(status(page)).toContainText("Solved");
  await expect(page.getByText("not being saved")).toBeVisible();
});

test("a hint that the player has moved on from is dropped, and costs nothing", async ({ page }) => {
  await page.goto("index.html#mode=5x5");
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Looking for a hint…");
  await expect(page.getByText("Starting the engine")).toBeVisible();
  await byMouse(page, ...(await answer(page, "5x5")));
  await expect(status(page)).toContainText("A new best time");
  await expect(page.getByText("Starting the engine")).toBeHidden();
});

/** Levels, the Daily challenge and the picker, none of which needs the engine. */
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import {
  answer,
  button,
  byMouse,
  expectCovered,
  keys,
  openTab,
  playing,
  squareNames,
  status,
  stored,
} from "../support/play.js";

test.use({ engine: false });

const solve = async (page, slot) => byMouse(page, ...(await answer(page, slot)));
const focus = (page) => page.locator(":focus");

test("a newcomer learns with no clock, skips the rest, and comes back to the same level", async ({
  page,
}) => {
  await page.goto("index.html");
  await expect(status(page)).toContainText("Drag from each letter");
  await expect(page.getByRole("timer")).toBeHidden();
  await solve(page, "level:first-steps/1");
  await expect(status(page)).toHaveText("Solved! Perfect: one stroke a path. 1 of 12 done in First steps.");
  await button(page, "Next").press("Enter");
  await expect(focus(page)).toHaveRole("gridcell");
  await expect(page).toHaveURL(/#level=first-steps\/2$/);
  await button(page, "Skip lessons").click();
  await page.goto("index.html");
  await expect(playing(page)).toHaveText("Level 1 5×5");
  await expect(page.getByRole("timer")).toBeVisible();

  const panel = await openTab(page, "Levels");
  await panel.getByText("First steps").click();
  await expect(panel.getByRole("link", { name: "Level 2, next" })).toHaveAttribute(
    "href",
    "#level=first-steps/2",
  );
  await expectAccessible(page);
  await panel.getByRole("link", { name: "Level 1, perfect" }).click();
  await button(page, "Play again").click();
  await expectCovered(page, 0);

  await page.goto("index.html#level=5x5/99");
  await expect(status(page)).toHaveText("That link names no level that this game has.");
});

test("a player with only version 1 records lands where they were, and Next keeps the focus", async ({
  page,
}) => {
  const records = JSON.parse(readFileSync(new URL("../../web/stored/play-v1.json", import.meta.url)));
  await page.goto("icons/icon.svg");
  await page.evaluate(
    (game) => localStorage.setItem("pathpairs:play:game:5x5", JSON.stringify(game)),
    records["pathpairs:play:game:5x5"],
  );
  await page.goto("index.html");
  await expect(playing(page)).toHaveText("5×5 Free play");
  await expectCovered(page, 3);

  // The one spare is used, so the next board has to be waited for.
  await page.goto("index.html#mode=expert-7");
  await solve(page, "expert-7");
  await expect(status(page)).toContainText("A new best time!");
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await expect(status(page)).not.toContainText("A new best");
  await button(page, "Next").press("Enter");
  await expect(status(page)).toHaveText("Making a board…");
  await expect(focus(page)).toHaveRole("status");
  await button(page, "Stop").press("Enter");
  await expect(focus(page)).toHaveRole("gridcell");
});

test("the challenge keeps the streak, shares its result, and a past day is recorded as late", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.addInitScript(() => {
    localStorage["pathpairs:play:dailies"] = '{"version":1,"data":{"2027-02-28":{"time":9000,"hints":0}}}';
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await page.goto("index.html#mode=challenge");
  await expect(page.getByRole("gridcell")).toHaveCount(49);
  await solve(page, "challenge:2027-03-01");
  await expect(status(page)).toContainText(/Streak: 2 days\..* Export to keep it safe/);
  await button(page, "Share result").click();
  expect(await page.evaluate(() => shared.text)).toMatch(
    /^Path Pairs · Daily challenge\n.*Streak: 2 days\nhttp\S+#mode=challenge&date=2027-03-01$/s,
  );

  await page.clock.setFixedTime("2027-03-03T00:05Z");
  const panel = await openTab(page, "Today");
  await expect(panel.getByRole("button", { name: "Thursday 4 March" })).toBeDisabled();
  await panel.getByRole("button", { name: "Tuesday 2 March" }).click();
  await expect(status(page)).toContainText("will not count for the streak");
  await solve(page, "challenge:2027-03-02");
  await expect(status(page)).toContainText("too late for the streak");
  await button(page, "Next").click();
  await expect(playing(page)).toHaveText("Daily challenge Wednesday 3 March");
  await button(page, "New").click();
  await expect(status(page)).toContainText(/The next daily comes at \d.* This is free play: Long paths/);

  await openTab(page, "Today");
  await expect(panel.getByRole("definition")).toHaveText(["3", "0", "2"]);
  await expect(panel.getByRole("button", { name: "Tuesday 2 March, solved late" })).toBeVisible();
  await expectAccessible(page);
});

test("a typed puzzle shows its title and author as text, and an embedded level stays put", async ({
  page,
}) => {
  await page.goto("index.html");
  const panel = await openTab(page, "My games");
  await panel.getByRole("textbox").fill('A.A\nB.B\ntitle: "<b>One</b>"\nauthor: "Class 4"');
  await button(page, "Play it").click();
  await expect(playing(page)).toHaveText("<b>One</b> by Class 4");

  await page.setViewportSize({ width: 340, height: 480 });
  await page.goto("index.html?embed=1#level=5x5/3");
  await solve(page, "embedded:level:5x5/3");
  await expect(page.locator("#status button:visible")).toHaveText(["Play again", "Review"]);
  await expect(button(page, "New")).toBeHidden();
  await expect(playing(page)).toHaveText("Level 3 5×5");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(480);
  expect(await stored(page, "game:level:5x5/3")).toBeNull();
});

test("a challenge that cannot be fetched says so, and the single file has them all", async ({
  page,
  site,
  allowed,
}) => {
  allowed.errors.push(/404/);
  const usual = site.intercept;
  site.intercept = (name, response) =>
    name.startsWith("assets/more-boards-") ? response.writeHead(404).end() : usual(name);
  await page.goto("index.html?embed=1#mode=challenge");
  await expect(status(page)).toContainText("The challenge could not be fetched.");
  site.intercept = usual;
  await button(page, "Try again").click();
  await expect(page.getByRole("grid")).toBeVisible();
  const board = await squareNames(page);
  await page.goto("icons/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await page.goto("pathpairs-offline.html?embed=1#mode=challenge");
  await expect.poll(() => squareNames(page)).toEqual(board);
});

test("a friend's level is only a visit, and Back returns from wherever it led", async ({ page }) => {
  await page.goto("index.html#mode=5x5");
  await byMouse(page, (await answer(page, "5x5"))[0]);
  await page.goto("index.html");
  const begun = await squareNames(page);
  await page.goto("index.html#level=5x5/7");
  await solve(page, "level:5x5/7");
  expect((await stored(page, "settings"))?.mode ?? "5x5").toBe("5x5");
  await button(page, "Next").click();
  await expect(playing(page)).toHaveText("Level 8 5×5");
  await page.goBack();
  await page.goBack();
  await expect(playing(page)).toHaveText("5×5 Free play");
  expect(await squareNames(page)).toEqual(begun);
});

test("a solved daily stays solved once its game is pruned, and a second go sets no best", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.addInitScript(() => {
    localStorage["pathpairs:play:challenges"] =
      '{"version":1,"data":{"2027-03-01":{"time":95000,"hints":0,"isLate":false}}}';
    localStorage["pathpairs:play:bests"] ??= '{"version":1,"data":{"challenge-7/expert":95000}}';
  });
  await page.goto("index.html#mode=challenge");
  await expect(status(page)).toContainText("Solved in 1:35");
  await expectCovered(page, 49);
  await page.goto("index.html?embed=1#mode=challenge");
  await solve(page, "embedded:challenge:2027-03-01");
  await expect(status(page)).toContainText("Your best is 1:35");
});

test("a level that is left has a way back and a mark, and the last one ends its pack", async ({ page }) => {
  const solved = Array.from({ length: 19 }, (_, at) => [`5x5/${at + 1}`, { time: 3000, hints: 0 }]);
  await page.addInitScript((data) => {
    localStorage["pathpairs:play:levels"] ??= JSON.stringify({ version: 1, data });
  }, Object.fromEntries(solved));
  await page.goto("index.html#level=5x5/20");
  const [first, ...rest] = await answer(page, "level:5x5/20");
  await byMouse(page, first);
  await button(page, "Previous level").click();
  await expect(page.locator("#best")).toHaveText("Best 0:03");
  await expect((await openTab(page, "Levels")).getByRole("link", { name: "Level 20, begun" })).toBeVisible();
  await keys(page, "Escape");
  await button(page, "Go back").press("Enter");
  await byMouse(page, ...rest);
  await expect(page.locator(".pack-end dd")).toHaveText(["20", "1", /^[01]:\d\d$/]);
});

test("a time trial deals at once, counts its boards and keeps the best", async ({ page }) => {
  await page.clock.install();
  await page.goto("index.html#mode=trial-5-1");
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("timer")).toHaveText("1:00");
  for (const count of [1, 2]) {
    await solve(page, "trial-5-1");
    await expect(status(page)).toHaveText(`Solved! That makes ${count}.`);
  }
  await page.reload();
  await page.clock.fastForward("01:00");
  await expect(status(page)).toHaveText("Time’s up: 2 boards. A new best!");
  await solve(page, "trial-5-1");
  await expectCovered(page, 0);
  await button(page, "Play again").click();
  await expect(page.locator("#facts")).toHaveText("Boards 0 Best 2");
});

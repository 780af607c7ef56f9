import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import {
  answer,
  button,
  byKeyboard,
  byMouse,
  byTouch,
  expectCovered,
  freePlay,
  keys,
  link,
  pointsOf,
  squareNames,
  status,
  stored,
  touchScreen,
} from "../support/play.js";
import { setInMenu } from "../support/product.js";

test.use({ engine: false });

const ROWS = "A...A ..... B...B";
const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);

test("a whole game by mouse, before the engine is ready", async ({ page }) => {
  await page.goto("index.html#mode=5x5");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(page.locator("#board-difficulty")).toHaveText(/Gentle|Steady|Tricky/);
  await byMouse(page, ...(await answer(page, "5x5")));
  await expect(status(page)).toHaveText(/^Solved in 0:\d\d\. Perfect: .* A new best time for \w+ boards!$/);
  await expect(page.locator("#pairs")).toHaveText("5/5");
  await expect(page.locator("#best")).toHaveText(/^Best 0:/);
  await expectAccessible(page);

  const solved = await squareNames(page);
  await page.getByRole("gridcell").first().click();
  expect(await squareNames(page)).toEqual(solved);
  await button(page, "Next").click();
  await expectCovered(page, 0);
  await expect(page.locator("html")).toHaveAttribute("data-engine", "loading");
});

test("a whole game by keyboard, with one stop for Tab", async ({ page }) => {
  await page.goto("index.html#mode=5x5");
  await button(page, "Menu").focus();
  await keys(page, "Tab");
  expect(await focusedName(page)).toContain("row 1, column 1");
  await keys(page, "DR", "Tab");
  await expect(button(page, "Undo")).toBeFocused();
  await keys(page, "Shift+Tab");
  expect(await focusedName(page)).toContain("row 2, column 2");
  await byKeyboard(page, ...(await answer(page, "5x5")));
  await expect(status(page)).toContainText("Solved");
});

test("joins, cuts, blocks and what remains are announced", async ({ page }) => {
  await page.goto(`index.html${link(ROWS)}`);
  await page.getByRole("gridcell").first().focus();
  await byKeyboard(page, "2,0:RRRR");
  await expect(status(page)).toHaveText("B joined. 1 pair (A) and 10 cells to go.");
  await keys(page, "Control+Home", "Enter", "DD");
  await expect(status(page)).toContainText("Blocked by B");
  await keys(page, "RRD");
  await expect(status(page)).toHaveText("B cut.");
  await keys(page, "U", "Escape");
  expect(await focusedName(page)).toBe("Head of path A, goes left, row 2, column 3");
  await expectCovered(page, 9);
  await keys(page, "L", "Enter", "Escape");
  await expectCovered(page, 9);
  await keys(page, "Backspace");
  await expect(status(page)).toContainText("A erased.");
  await byKeyboard(page, "0,0:RRRR");
  await expect(status(page)).toContainText("All pairs are joined, but 5 cells are still empty.");
});

test("a screen reader's clicks, which come with no pointer, draw too", async ({ page }) => {
  await page.goto(`index.html${link("A.A B.B")}`);
  for (const square of await page.getByRole("gridcell").all()) await square.dispatchEvent("click");
  await expect(status(page)).toContainText("Solved");
});

test("undo and redo go by strokes, cover Clear board, and survive a reload", async ({ page }) => {
  await page.goto(`index.html${link(ROWS)}`);
  await expect(button(page, "Undo")).toBeDisabled();
  await byMouse(page, "2,0:RRRR", "0,0:RRDD");
  await expectCovered(page, 7);
  await button(page, "Clear board").click();
  await expectCovered(page, 0);
  await keys(page, "u");
  await expectCovered(page, 7);
  await page.reload();
  await button(page, "Undo").click();
  await expectCovered(page, 5);
  await keys(page, "r");
  await expectCovered(page, 7);
  await button(page, "Redo").click();
  await expectCovered(page, 0);
});

test("a link's walls, holes, labels and rules are honoured", async ({ page }) => {
  const label = "<img src=x onerror=alert(1)>";
  const lines = ["walls: r2c2-r2c3", `labels: ["${label}"]`, "rules: no-fill no-touch"];
  await page.goto(`index.html${link("A.A ... ..#", ...lines)}`);
  await byMouse(page, "0,0:DRR");
  await expectCovered(page, 3);
  await byMouse(page, "1,1:DR");
  await expectCovered(page, 4);
  await byMouse(page, "1,1:UR");
  await expect(status(page)).toContainText("a path runs beside itself");
  await expect(page.locator(".board-end text").first()).toHaveText(label);
  await expect(page.locator("img")).toHaveCount(0);
  await byMouse(page, "0,0:RR");
  await expect(status(page)).toContainText("Solved");
});

test("a pen draws, even with a palm on the board", async ({ page, context }) => {
  await page.goto(`index.html${link(ROWS)}`);
  const [[palm], [from, , , , to]] = [await pointsOf(page, "2,0:"), await pointsOf(page, "0,0:RRRR")];
  await (await touchScreen(page))("Start", palm);
  const devtools = await context.newCDPSession(page);
  for (const [type, point] of Object.entries({ mousePressed: from, mouseMoved: to, mouseReleased: to })) {
    await devtools.send("Input.dispatchMouseEvent", { type, ...point, pointerType: "pen", button: "left" });
  }
  await expect(status(page)).toContainText("A joined.");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a whole Relaxed game by touch, with everything in view and no scrolling", async ({ page }) => {
    await page.goto("index.html#mode=5x5");
    await freePlay(page, "Relaxed", 7);
    await expect(status(page)).toContainText("Cells may stay empty.");
    await setInMenu(page, "Letter every cell");
    await expect(page.locator(".shield")).toHaveCount(0);
    await byTouch(page, ...(await answer(page, "relaxed")));
    await expect(status(page)).toContainText("Solved");
    await expect(page.locator(".board-bead")).toHaveCount(49 - 24);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);
    for (const part of [
      page.getByRole("grid"),
      page.getByRole("timer"),
      button(page, "Hint"),
      button(page, "Next"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(Object.keys(await stored(page, "bests"))).toEqual([expect.stringMatching(/^relaxed\//)]);
    await expectAccessible(page);
  });

  test("a cancelled touch changes nothing, taps are one stroke, and a pinch takes back what its first finger began", async ({
    page,
  }) => {
    await page.goto(`index.html${link(ROWS)}`);
    const touch = await touchScreen(page);
    const [top, bottom] = [await pointsOf(page, "0,0:RRRR"), await pointsOf(page, "2,0:RRRR")];
    await touch("Start", top[0]);
    await touch("Move", top[4]);
    await expectCovered(page, 5);
    await touch("Cancel");
    await expectCovered(page, 0);

    for (const { x, y } of bottom) await page.touchscreen.tap(x, y);
    await expect(status(page)).toContainText("B joined.");

    const grid = page.getByRole("grid");
    const { width } = await grid.boundingBox();
    await touch("Start", { ...bottom[1], id: 1 });
    await touch("Start", { ...bottom[1], id: 1 }, { ...bottom[3], id: 2 });
    await touch("Move", { ...bottom[0], id: 1 }, { ...bottom[4], id: 2 });
    await touch("End");
    await expectCovered(page, 5);
    expect((await grid.boundingBox()).width).toBeCloseTo(2 * width, -1);
    expect((await stored(page, "game:shared:A...A\n.....\nB...B")).strokes).toEqual({ B: 1 });

    // A drag that waits at the edge draws on as the board slides.
    const [, , middle] = await pointsOf(page, "1,0:RR");
    await touch("Start", middle);
    await touch("Move", { x: top[4].x + 25, y: middle.y });
    await expect(page.getByRole("gridcell", { name: /segment.*row 2, column 5/ })).toHaveCount(1);
    await touch("End");
    await button(page, "New").tap();
    await expect(page.locator(".board.is-zoomed")).toHaveCount(0);
  });
});

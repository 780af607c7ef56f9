/** No control moves, and the second half of a double tap presses nothing that the first brought up. */

import { expect, PHONE, test } from "../support/fixtures.js";
import { byMouse, expectCovered, link, openTab } from "../support/play.js";
import { button, cellNames, expectStatus } from "../support/product.js";
import { link as solverLink, transfer } from "../support/solver.js";

test.use(PHONE);

const fixedControls = (page) =>
  page.locator("main :is(button, select, input):not(.status *, #keypad *)").evaluateAll((all) =>
    all.map((one) => {
      // A button shrinks about its middle while it is pressed.
      const { top, height } = one.getBoundingClientRect();
      return `${one.id} ${one.offsetLeft} ${Math.round(top + height / 2 + (one.offsetParent ? scrollY : 0))}`;
    }),
  );

async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  for (const slip of [0, 6]) await page.touchscreen.tap(x + width / 2 + slip, y + height / 2);
}

async function pressOnce(page, name, outcome) {
  await button(page, name).scrollIntoViewIfNeeded();
  const before = await fixedControls(page);
  await button(page, name).tap();
  await expectStatus(page, outcome);
  expect(await fixedControls(page)).toEqual(before);
}

test("on the solver page", async ({ page }) => {
  await page.goto(solverLink("A..A B..B C..C"));
  const toolbar = () => page.locator(".toolbar").boundingBox();
  const place = await toolbar();
  await button(page, "Solve").tap();
  await expectStatus(page, "exactly one");
  expect(await toolbar()).toEqual(place);
  const before = await fixedControls(page);
  await pressOnce(page, "Hint", /^Look/);
  await transfer(page, "paste", "A...\n....\n....\nA...\n");
  await button(page, "Solve").tap();
  await expectStatus(page, "more than one");
  await pressOnce(page, "Make it unique", "ringed");
  await pressOnce(page, "Apply this change", "exactly one");
  expect(await fixedControls(page)).toEqual(before);
});

test("in the game, and on the print page", async ({ page }) => {
  await page.goto(`index.html${link("AA ##")}`);
  await pressOnce(page, "Hint", /^Look/);
  await pressOnce(page, "Draw it", "Solved");
  await page.goto("print.html#board=long-15&count=24");
  await pressOnce(page, "New puzzles", "Making");
  await pressOnce(page, "Stop", "Stopped");
});

test.describe("with no engine", () => {
  test.use({ engine: false });

  test("a double tap in the picker leaves the board beneath alone, and one on its button leaves it open", async ({
    page,
  }) => {
    await page.goto("index.html#level=5x5/1");
    await doubleTap(page, page.getByRole("button", { name: "Choose a puzzle" }));
    await expect(page.getByRole("dialog")).toBeVisible();
    await button(page, "Close").tap();
    await page.evaluate(() => {
      window.presses = [];
      addEventListener("pointerdown", ({ target }) => target.closest("main") && presses.push(target.id));
    });
    const panel = await openTab(page, "Levels");
    const before = await cellNames(page);
    await page.evaluate(() => presses.splice(0));
    await doubleTap(page, panel.getByRole("link", { name: "Level 1, next" }).locator("visible=true"));
    expect([await page.evaluate(() => presses), await cellNames(page)]).toEqual([[], before]);
  });

  test("an action is in the same place whatever was pressed before it", async ({ page }) => {
    await page.goto(`index.html${link("A..A B..B")}`);
    await button(page, "Pencil tools").tap();
    const places = [];
    for (const name of ["Keep it", "Back to checkpoint", "Keep it"]) {
      await button(page, "Try something").tap();
      places.push(await button(page, "Keep it").boundingBox());
      await button(page, name).tap();
    }
    await byMouse(page, "0,0:RRR", "1,0:RRR");
    await expectCovered(page, 8);
    places.push(await button(page, "Next").boundingBox());
    expect(new Set(places.map(({ x, y, width }) => `${Math.round(x + width)} ${Math.round(y)}`)).size).toBe(
      1,
    );
  });

  test("no action is dropped when a row is full", async ({ page }) => {
    await page.goto("trail.html?embed=1#mode=quiz-small");
    await button(page, "No").tap();
    await button(page, "New game").tap();
    for (const name of ["No", "Yes", "Go back", "Unfinished games"])
      await button(page, name).tap({ trial: true });
  });

  test("a double tap on an answer does not press what takes its place", async ({ page }) => {
    await page.goto("trail.html#classic=envelope&markers=off");
    await doubleTap(page, button(page, "No"));
    await expect(button(page, "Why?")).toBeVisible();
    await expectStatus(page, "Right: it cannot");
  });
});

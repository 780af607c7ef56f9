/** No control moves, and none takes the place of one that was just pressed. */

import { expect, PHONE, test } from "../support/fixtures.js";
import { link } from "../support/play.js";
import { button, expectStatus } from "../support/product.js";
import { link as solverLink, transfer } from "../support/solver.js";

test.use(PHONE);

const fixedControls = (page) =>
  page.locator("main :is(button, select, input):not(.status *, #keypad *, #chooser)").evaluateAll((all) =>
    all.map((one) => {
      // A button shrinks about its middle while it is pressed.
      const { top, height } = one.getBoundingClientRect();
      return `${one.id} ${one.offsetLeft} ${Math.round(top + height / 2 + (one.offsetParent ? scrollY : 0))}`;
    }),
  );

/** Press a button, wait for its outcome, and check what a second tap would meet. */
async function pressOnce(page, name, outcome) {
  await button(page, name).scrollIntoViewIfNeeded();
  const before = await fixedControls(page);
  const { x, y, width, height } = await button(page, name).boundingBox();
  const point = [x + width / 2, y + height / 2];
  await page.touchscreen.tap(...point);
  await expectStatus(page, outcome);
  const under = await page.evaluate(
    (at) => document.elementFromPoint(...at).closest("button")?.textContent,
    point,
  );
  expect([name, undefined]).toContain(under);
  expect(await fixedControls(page)).toEqual(before);
}

test("on the solver page", async ({ page }) => {
  await page.goto(solverLink("A..A B..B C..C"));
  const before = await fixedControls(page);
  await pressOnce(page, "Solve", "exactly one");
  await pressOnce(page, "Hint: one cell", /must/);
  await transfer(page, "paste", "A...\n....\n....\nA...\n");
  await pressOnce(page, "Solve", "more than one");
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

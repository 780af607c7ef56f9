import { expect, expectAccessible, test } from "../support/fixtures.js";
import { button, cell, drag, expectBoard, lines, link, marks, saved, status } from "../support/solver.js";

const ROWS = "A.B.D ..C.E ..... .B.D. .ACE.";

test("a half-played screenshot shows where it went wrong; a doubtful picture is a draft", async ({
  page,
}) => {
  const open = (buffer) =>
    page.locator("#file").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  await page.goto(link(ROWS).replace("solver", "index"));
  await drag(page, "02 01 31");
  await drag(page, "04 03 23 22");
  const played = await page.getByRole("grid").locator("../../..").screenshot();

  await page.goto(link(ROWS));
  await cell(page, 4, 1).click();
  await button(page, "Clear cell").click();
  const lacking = await saved(page, "PNG");

  await open(played);
  await expectBoard(page, ROWS);
  await button(page, "Where did I go wrong?").click();
  await expect(status(page)).toContainText(/cannot be finished.*yellow path/);
  await expect(marks(page, "retract")).toHaveCount(1);
  await button(page, "Take back").click();
  await button(page, "Where did I go wrong?").click();
  await expect(status(page)).toContainText("can still be finished");
  await expect(lines(page)).toHaveCount(2);

  await open(lacking);
  await button(page, "Mark the corners").click();
  await button(page, "Top left corner").press("ArrowRight");
  await expectAccessible(page);
  await button(page, "Read").click();
  await expect(status(page)).toContainText(/This is a draft.*has its partner/);
  await expect(page.locator("#board canvas")).toBeVisible();
  await cell(page, 4, 1).click();
  await button(page, "Solve").click();
  await button(page, "Looks right").click();
  await expect(status(page)).toHaveText("This puzzle has exactly one solution.");

  await open(played.subarray(0, 20));
  await expect(status(page)).toContainText("board.png is damaged");
  await expect(lines(page)).toHaveCount(5);
});

import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { fromMenu } from "../support/product.js";
import { button, cell, drag, expectBoard, lines, marks, saved, status } from "../support/solver.js";

test.use({ viewport: PHONE.viewport });

test("a setter draws a puzzle, repairs it, names it, keeps it and hands it to the solver", async ({
  page,
}) => {
  await page.goto("workshop.html");
  await page.getByLabel("Rows").selectOption("4");
  await page.getByLabel("Columns").selectOption("4");
  await page.evaluate(() => scrollTo(0, 0));
  await drag(page, "00 03");
  await cell(page, 1, 0).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await drag(page, "23 20 30 33");
  await expectBoard(page, "A..A B... .... ...B");
  await expect(status(page)).toContainText(/more than one solution. It has \d+ solutions/);
  await expect(marks(page, "difference")).toHaveCount(1);
  for (const part of [page.getByLabel("Warps"), cell(page, 3, 3), status(page)])
    await expect(part).toBeInViewport({ ratio: 1 });

  await button(page, "Make it unique").click();
  await button(page, "Before and after").click();
  await expect(page.getByRole("figure")).toHaveCount(2);
  await button(page, "Close").click();
  await page.getByLabel("Title").fill("<b>One</b>");
  await page.getByLabel("Author").fill("A & B");
  await button(page, "Apply this change").click();
  await expect(status(page)).toContainText(/exactly one solution.*Rating \d of 5/);
  expect(`${await saved(page, "SVG")}`).toContain("&#60;b&#62;One&#60;/b&#62; by A &#38; B</text>");

  await button(page, "Add to list").click();
  await button(page, "Clear all").click();
  await button(page, "My list (1)").click();
  await expect(page.getByRole("button", { name: /^1\. <b>One.*rating \d of 5/ })).toBeVisible();
  await button(page, "Remove 1. <b>One</b>").click();
  await button(page, "Remove").click();
  await page.getByText("Recently removed", { exact: true }).click();
  await page.getByRole("button", { name: /^<b>One/ }).click();
  await expect(page.getByLabel("Author")).toHaveValue("A & B");
  await expectAccessible(page);

  await fromMenu(page, "Open in the solver");
  await expect(status(page)).toContainText("<b>One</b> by A & B: 4×4");
  await expect(lines(page)).toHaveCount(0);
});

test.describe("with no engine", () => {
  test.use({ engine: false });

  test("bridges and warps are placed, and hexes would lose them", async ({ page }) => {
    await page.goto("workshop.html");
    await page.getByLabel("Bridges").check();
    await cell(page, 2, 2).click();
    await page.getByLabel("Warps").check();
    await cell(page, 2, 0).click();
    await page.getByLabel("Hexes").click();
    await expect(status(page)).toContainText("cannot have bridges or warps");
    await expect(cell(page, 2, 2)).toHaveAccessibleName(/bridge/i);
    await expect(cell(page, 2, 6)).toHaveAccessibleName(/warp/i);
  });
});

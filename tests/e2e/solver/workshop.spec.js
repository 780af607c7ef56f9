import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { button, cell, expectBoard, lines, link, marks, status } from "../support/solver.js";

async function drag(page, route) {
  for (const [step, [row, column]] of route.split(" ").entries()) {
    const { x, y, width, height } = await cell(page, Number(row), Number(column)).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function saved(page, kind) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Save as ${kind}`).click()]);
  return readFile(await file.path());
}

test("a setter draws a puzzle, repairs it, names it and keeps it", async ({ page }) => {
  await page.goto("solver.html");
  await page.getByLabel("Rows").selectOption("4");
  await page.getByLabel("Columns").selectOption("4");
  await page.getByRole("checkbox", { name: "Workshop" }).check();
  await drag(page, "00 03");
  await cell(page, 1, 0).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await drag(page, "23 20 30 33");
  await expectBoard(page, "A..A B... .... ...B");
  await expect(status(page)).toContainText("more than one solution");
  await expect(marks(page, "difference")).toHaveCount(1);

  await page.getByLabel("Title").fill("<b>One</b>");
  await page.getByLabel("Author").fill("A & B");
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await button(page, "Make it unique").click();
  await button(page, "Before and after").click();
  await expect(page.getByRole("figure")).toHaveCount(2);
  await button(page, "Close").click();
  await button(page, "Apply this change").click();
  await expect(status(page)).toContainText(/exactly one solution.*Difficulty: /);
  expect(`${await saved(page, "SVG")}`).toContain("&#60;b&#62;One&#60;/b&#62; by A &#38; B</text>");

  await button(page, "Add to list").click();
  await button(page, "Clear all").click();
  await page.reload();
  await page.getByRole("button", { name: /^1\. <b>One/ }).click();
  await expect(page.getByLabel("Author")).toHaveValue("A & B");

  await button(page, "Remove 1. <b>One</b>").click();
  await button(page, "Remove").click();
  await button(page, "Clear all").click();
  await page.reload();
  await page.getByText("Recently removed").click();
  await page.getByRole("button", { name: /^<b>One/ }).click();
  await button(page, "Add to list").click();
  await expect(page.getByRole("button", { name: /^1\. <b>One/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto(link("A.A B.B"));
  await expect(page.getByRole("checkbox", { name: "Workshop" })).not.toBeChecked();
  await expect(lines(page)).toHaveCount(0);
});

test("bridges and warps are placed, and our own picture reads back; a doubtful one is a draft", async ({
  page,
}) => {
  const rows = "A...B ..C.. ..... ..C.. A...B";
  const open = (buffer) =>
    page.locator("#file").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  await page.goto(link(rows));
  await page.getByLabel("Bridges").check();
  await cell(page, 2, 2).click();
  await page.getByLabel("Warps").check();
  await cell(page, 2, 0).click();
  await page.getByLabel("Hexes").click();
  await expect(status(page)).toContainText("cannot have bridges or warps");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/bridge/i);
  await expect(cell(page, 2, 4)).toHaveAccessibleName(/warp/i);

  await page.getByLabel("Examples").selectOption("Small, 5×5");
  const whole = await saved(page, "PNG");
  const names = () =>
    page.getByRole("gridcell").evaluateAll((all) => all.map((one) => one.ariaLabel.split(",")[0]));
  const before = await names();
  const end = page.getByRole("gridcell").nth(before.lastIndexOf("A"));
  await end.click();
  await button(page, "Clear cell").click();
  const lacking = await saved(page, "PNG");

  await open(whole);
  await expect(status(page)).toContainText("Read from the picture: 5×5 with 5 pairs");
  expect(await names()).toEqual(before);
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("A appears only once");

  await open(lacking);
  await button(page, "Mark the corners").click();
  await button(page, "Top left corner").press("ArrowRight");
  await expectAccessible(page);
  await button(page, "Read").click();
  await expect(status(page)).toContainText(/This is a draft.*has its partner/);
  await expect(page.locator("#board canvas")).toBeVisible();
  await end.click();
  await button(page, "Looks right").click();
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("exactly one solution");

  await open(whole.subarray(0, 20));
  await expect(status(page)).toContainText("board.png is damaged");
  await expect(lines(page)).toHaveCount(5);
});

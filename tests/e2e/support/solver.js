import { readFile } from "node:fs/promises";
import { expect } from "./fixtures.js";
import { fromMenu } from "./product.js";

export const link = (rows, query = "") =>
  `solver.html${query}#puzzle=${encodeURIComponent(rows.replaceAll(" ", "\n"))}`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status");
export const box = (page) => page.getByRole("textbox", { name: "Puzzle text" });
export const cell = (page, row, column) => page.getByRole("row").nth(row).getByRole("gridcell").nth(column);
export const lines = (page) => page.locator("#board .board-line");
export const marks = (page, kind) => page.locator(`#board .board-mark-${kind}`);

/** The board as a screen reader hears it, with a space between rows: "A.# ..A". */
export function expectBoard(page, rows) {
  const read = () =>
    page.getByRole("row").evaluateAll((found) => {
      const mark = (square) =>
        square.ariaLabel
          .split(",")[0]
          .replace(/^(Empty|Path .*|Head .*)$/, ".")
          .replace("Hole", "#");
      return found.map((row) => [...row.children].map(mark).join("")).join(" ");
    });
  return expect.poll(read).toBe(rows);
}

export async function solve(page, rows) {
  await transfer(page, "paste", rows.replaceAll(" ", "\n"));
  await button(page, "Solve").click();
}

export async function openExample(page, name) {
  if (!(await button(page, "Try an example").isVisible())) await button(page, "New puzzle").click();
  await button(page, "Try an example").click();
  await button(page, name).click();
}

/** The bytes of the picture that the Menu saves. */
export async function saved(page, kind) {
  const [file] = await Promise.all([page.waitForEvent("download"), fromMenu(page, `Save as ${kind}`)]);
  return readFile(await file.path());
}

/** With the mouse, through cells written as "00 01 11". */
export async function drag(page, route) {
  for (const [step, [row, column]] of route.split(" ").entries()) {
    const { x, y, width, height } = await cell(page, Number(row), Number(column)).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Fire a paste or a drop that carries text, or a file with that text. */
export function transfer(page, type, text, asFile = false) {
  return page.evaluate(
    ([type, text, asFile]) => {
      const data = new DataTransfer();
      if (asFile) data.items.add(new File([text], "puzzle.txt"));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        type === "paste" ? new ClipboardEvent(type, options) : new DragEvent(type, options),
      );
    },
    [type, text, asFile],
  );
}

/** The few things that a visitor does, for tests of the site as a whole. */
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** Its one answer, with cells numbered in reading order. */
export const SMALL = {
  text: "A.A\nB.B\nC.C",
  paths: [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
  ],
};

/** Hexes with no solution, which only the SAT solver shows in good time. */
export const STALLING = [
  ...[".........", "D..C.....", ".B..E....", ".........", ".....D..."],
  ...["A........", "......B..", "ACE.....F", ".....F...", "grid: hex"],
].join("\n");

export const linkTo = (page, text) => `${page}#puzzle=${encodeURIComponent(text)}`;

/** `view` is a page or a frame, here and below. */
export const button = (view, name) => view.getByRole("button", { name, exact: true });

/** Press one of the Menu's entries. */
export async function fromMenu(view, name) {
  await button(view, "Menu").click();
  await button(view, name).click();
}

export async function followInMenu(view, name) {
  await button(view, "Menu").click();
  await view.getByRole("dialog").getByRole("link", { name, exact: true }).click();
}

/** Set one of the Menu's switches, or choose a theme. */
export async function setInMenu(view, name, isOn = true) {
  await button(view, "Menu").click();
  await view.getByRole("dialog").getByLabel(name).setChecked(isOn);
  await button(view, "Close").click();
}

export const cells = (view) => view.getByRole("gridcell");

/** What a screen reader would say of each square, which covers all that is drawn. */
export const cellNames = (view) => cells(view).evaluateAll((all) => all.map((cell) => cell.ariaLabel));

export async function drawPaths(page, paths, view = page) {
  for (const path of paths) {
    await cells(view).nth(path[0]).hover();
    await page.mouse.down();
    for (const index of path.slice(1)) {
      const { x, y, width, height } = await cells(view).nth(index).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
    }
    await page.mouse.up();
  }
}

export const expectStatus = (view, text) =>
  expect(view.getByRole("status").filter({ hasText: text })).toBeVisible();

/** The game's first step says where to look. Trail gives its reason at once. */
export async function takeHint(view) {
  await button(view, "Hint").click();
  await expectStatus(view, /look at|only|must|start/i);
}

export async function solveOnPage(view, verdict = "exactly one solution") {
  await button(view, "Solve").click();
  await expectStatus(view, verdict);
}

export const storedRecords = (page) => page.evaluate(() => ({ ...localStorage }));

export async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Export progress")]);
  return readFile(await download.path());
}

export async function importFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fromMenu(page, "Import progress")]);
  await chooser.setFiles({ name: "progress.json", mimeType: "application/json", buffer });
}

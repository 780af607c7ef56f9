/** Playing the game page as a person does: through its squares, its buttons and its messages. */
import { readPath } from "../../web/numberlink/boards.js";
import { expect } from "./fixtures.js";

/** Rows split by spaces. */
export const link = (grid, ...lines) =>
  `#puzzle=${encodeURIComponent([...grid.split(" "), ...lines].join("\n"))}`;

export const status = (page) => page.getByRole("status");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const playing = (page) => page.locator(".game-title .row-words");

export async function openTab(page, name) {
  await page.getByRole("button", { name: "Choose a puzzle" }).click();
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel");
}

export async function freePlay(page, style, side, difficulty) {
  const panel = await openTab(page, "Free play");
  for (const name of [style, difficulty].filter(Boolean)) await panel.getByRole("radio", { name }).check();
  await panel.getByRole("button", { name: `${side}×${side}` }).click();
}

export const squareNames = (page) =>
  page.getByRole("gridcell").evaluateAll((squares) => squares.map((square) => square.ariaLabel));
export const expectCovered = (page, count) =>
  expect(page.locator("#cells")).toHaveText(new RegExp(`^${count}/`));

export const stored = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`pathpairs:play:${key}`))?.data ?? null, key);

/** The generator's answer to the board in a slot, as paths like "0,3:DDL". */
export async function answer(page, slot) {
  await expect(page.getByRole("grid")).toBeVisible();
  return (await stored(page, `game:${slot}`)).solution;
}

/** The middles of a path's squares on the screen. */
export async function pointsOf(page, path) {
  const box = await page.evaluate(() =>
    document.querySelector("[role=gridcell]").getBoundingClientRect().toJSON(),
  );
  const side = box.height;
  return readPath(path).map(([row, column]) => ({
    x: box.x + (column + 0.5) * side,
    y: box.y + (row + 0.5) * side,
  }));
}

/** A swipe that reports only its corners, as a fast one does. */
const corners = (points) =>
  points.filter((_, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    return !before || !after || (before.x !== after.x && before.y !== after.y);
  });

export async function byMouse(page, ...paths) {
  await page.bringToFront();
  for (const path of paths) {
    const [first, ...rest] = corners(await pointsOf(page, path));
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  }
}

/** Real touch input, so that the browser may scroll or cancel as it would under a finger. */
export async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
}

export async function byTouch(page, ...paths) {
  const touch = await touchScreen(page);
  for (const path of paths) {
    const [first, ...rest] = corners(await pointsOf(page, path));
    await touch("Start", first);
    for (const point of rest) await touch("Move", point);
    await touch("End");
  }
}

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Letters are arrows; anything longer is a key's name. */
export async function keys(page, ...presses) {
  for (const press of presses) {
    const names = /^[UDLR]*$/.test(press) ? [...press].map((letter) => KEYS[letter]) : [press];
    for (const name of names) await page.keyboard.press(name);
  }
}

export async function byKeyboard(page, ...paths) {
  for (const path of paths) {
    const [[row, column]] = readPath(path);
    const way = "D".repeat(row) + "R".repeat(column);
    await keys(page, "Control+Home", way, "Enter", path.split(":")[1], "Enter");
  }
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

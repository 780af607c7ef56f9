/** The board's colours, and which pair gets which. */

import { distance } from "../model/geometry.js";
import { placeOf } from "../model/puzzle.js";

/** @import {Cell} from "../model/geometry.js" */

/**
 * @typedef {object} Theme
 * @property {string} paper
 * @property {string} rule Grid lines.
 * @property {string} frame
 * @property {string} ink Walls and marks.
 * @property {string} pencil Segments, which have no pair yet.
 * @property {string} hole
 * @property {string} alarm Marks that mean trouble.
 * @property {string} marker Marks that ask for a look.
 * @property {string[]} lines One colour for each slot.
 * @property {string[]} discs
 * @property {string[]} labels Text on each slot's disc.
 */
/** @typedef {number | string} Colour A slot, or "#rrggbb". */

export const COLOUR_COUNT = 16;

const WHITE = "#ffffff";
const BLACK = "#101114";

/** Whichever of black and white shows better. @param {string} colour */
function textOn(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.185 ? BLACK : WHITE;
}

/**
 * First blue, red, green, yellow, purple, sky, pink and brown, which vary in lightness as well as hue and so stay
 * apart without red, green or blue cones. Then lime, magenta, teal, orange, lilac, wine, mint and olive.
 * @param {string} list
 */
const slots = (list) => ({
  lines: list.split(" "),
  discs: list.split(" "),
  labels: list.split(" ").map(textOn),
});

/** @type {Theme} */
export const LIGHT = {
  paper: WHITE,
  rule: "#cfcabf",
  frame: "#3a3d46",
  ink: "#26282e",
  pencil: "#858a94",
  hole: "#55585f",
  alarm: "#c0182b",
  marker: "#b26a00",
  ...slots(
    "#2852bc #eb430e #009469 #ebc33d #4b2576 #3fbdff #f87eb7 #793b0e #8fd14f #b5179e #0b5563 #ff952e #a995f5 #9c0f38 #5fe0c8 #6b7014",
  ),
};

/** @type {Theme} */
export const DARK = {
  paper: "#0e1016",
  rule: "#3c4252",
  frame: "#aab0bd",
  ink: "#e8e6e1",
  pencil: "#8b919d",
  hole: "#6c717c",
  alarm: "#ff8a8a",
  marker: "#ffd166",
  ...slots(
    "#4e74f1 #ff7039 #05b781 #fce654 #8650ac #a2e9ff #ec9aca #a66221 #8fdc4a #e63ccb #11798c #ffb066 #a48cff #cc2448 #3fe6c6 #909618",
  ),
};

/** Black and white: open discs leave room for a pencil and save toner. @type {Theme} */
export const PRINT = {
  paper: WHITE,
  rule: "#999999",
  frame: "#000000",
  ink: "#000000",
  pencil: "#000000",
  hole: "#000000",
  alarm: "#000000",
  marker: "#000000",
  lines: Array(COLOUR_COUNT).fill("#000000"),
  discs: Array(COLOUR_COUNT).fill(WHITE),
  labels: Array(COLOUR_COUNT).fill("#000000"),
};

/** The CSS variables that stand for a theme's colours. @param {Theme} theme */
export const variablesOf = (theme) =>
  Object.entries(theme).flatMap(([name, value]) =>
    [value].flat().map((colour, slot) => [`--board-${name}-${slot}`, colour]),
  );

/** Made of those variables, so that the page changes its theme with no redraw. */
export const PAGE_THEME = /** @type {Theme} */ (
  Object.fromEntries(
    Object.entries(LIGHT).map(([name, value]) => {
      const variables = [value].flat().map((_, slot) => `var(--board-${name}-${slot})`);
      return [name, Array.isArray(value) ? variables : variables[0]];
    }),
  )
);

/** @param {Theme} theme @param {Colour} colour */
export function paint({ lines, discs, labels }, colour) {
  if (typeof colour === "number") return { line: lines[colour], disc: discs[colour], label: labels[colour] };
  const own = /^#[0-9a-f]{6}$/i.test(colour) ? colour : BLACK;
  return { line: own, disc: own, label: textOn(own) };
}

/**
 * A is blue and B is red, as are 1 and 2, on every page and whatever else is on the board. Past sixteen, a pair
 * shares with those that are far from it. Only the ends are looked at, so the colours give nothing away.
 * @param {Map<string, Cell[]>} places The cells of each label. There need not be two.
 * @returns {Map<string, number>}
 */
export function coloursByLabel(places) {
  const labels = [...places.keys()].sort((a, b) => placeOf(a) - placeOf(b) || (a < b ? -1 : 1));
  const colours = new Map();
  for (const label of labels) {
    const crowding = Array(COLOUR_COUNT).fill(0);
    for (const [other, colour] of colours)
      crowding[colour] += nearnessOf(places.get(label) ?? [], places.get(other) ?? []);
    colours.set(
      label,
      crowding[placeOf(label)] === 0 ? placeOf(label) : crowding.indexOf(Math.min(...crowding)),
    );
  }
  return colours;
}

/** Close ends count most. Paths mostly stay in the box round their ends, so close boxes count too. @param {Cell[]} a @param {Cell[]} b */
function nearnessOf(a, b) {
  let ends = Number.POSITIVE_INFINITY;
  for (const one of a) for (const other of b) ends = Math.min(ends, distance(one, other));
  const boxes = gap(a, b, 0) + gap(a, b, 1);
  return 1 / Math.max(ends, 1) ** 3 + 0.1 / Math.max(boxes, 1) ** 3;
}

/** How far apart two groups of cells are along one axis: 0 if they overlap. @param {Cell[]} a @param {Cell[]} b @param {0 | 1} axis */
function gap(a, b, axis) {
  const ours = a.map((cell) => cell[axis]);
  const theirs = b.map((cell) => cell[axis]);
  return Math.max(0, Math.min(...ours) - Math.max(...theirs), Math.min(...theirs) - Math.max(...ours));
}

/** The board's colours, and which pair gets which. */

import { distance } from "./geometry.js";

/** @import {Cell} from "./geometry.js" */

/**
 * @typedef {object} Theme
 * @property {string} paper
 * @property {string} shade Squares still to cover.
 * @property {string} rule Grid lines.
 * @property {string} ink Walls, the frame and marks.
 * @property {string} hole
 * @property {string} alarm Marks that mean trouble.
 * @property {string} marker Marks that ask for a look.
 * @property {string[]} lines One colour for each of the eight slots.
 * @property {string[]} tints The squares that each slot's line covers. All are far from the shade in lightness.
 * @property {string[]} discs
 * @property {string[]} labels Text on each slot's disc.
 */

export const COLOUR_COUNT = 8;

const WHITE = "#ffffff";
const BLACK = "#101114";

// Blue, red, green, yellow, purple, sky, pink, brown. Lightness varies as well as hue, which is what keeps
// them apart without red, green or blue cones.
const ON_LIGHT = ["#2852bc", "#eb430e", "#009469", "#ebc33d", "#4b2576", "#3fbdff", "#f87eb7", "#793b0e"];
const ON_DARK = ["#4e74f1", "#ff7039", "#05b781", "#fce654", "#8650ac", "#a2e9ff", "#ec9aca", "#a66221"];

/** @type {Theme} */
export const LIGHT = {
  paper: WHITE,
  shade: "#d8d9d8",
  rule: "#babbba",
  ink: "#26282e",
  hole: "#55585f",
  alarm: "#c0182b",
  marker: "#b26a00",
  lines: ON_LIGHT,
  tints: ["#eef6ff", "#fff1ec", "#e9fbf2", "#fdf8e3", "#f8f3ff", "#e9f9ff", "#fff0f7", "#fff4e8"],
  discs: ON_LIGHT,
  labels: [WHITE, BLACK, BLACK, BLACK, WHITE, BLACK, BLACK, WHITE],
};

/** @type {Theme} */
export const DARK = {
  paper: "#15171b",
  shade: "#393d46",
  rule: "#535863",
  ink: "#e8e6e1",
  hole: "#9397a1",
  alarm: "#ff8a8a",
  marker: "#ffd166",
  lines: ON_DARK,
  tints: ["#151b2c", "#2a160f", "#0a2117", "#1f1c07", "#211728", "#051f27", "#271520", "#28180a"],
  discs: ON_DARK,
  labels: [BLACK, BLACK, BLACK, BLACK, WHITE, BLACK, BLACK, WHITE],
};

/** Black and white: open discs leave room for a pencil and save toner. @type {Theme} */
export const PRINT = {
  paper: WHITE,
  shade: WHITE,
  rule: "#999999",
  ink: "#000000",
  hole: "#000000",
  alarm: "#000000",
  marker: "#000000",
  lines: Array(COLOUR_COUNT).fill("#000000"),
  tints: Array(COLOUR_COUNT).fill(WHITE),
  discs: Array(COLOUR_COUNT).fill(WHITE),
  labels: Array(COLOUR_COUNT).fill("#000000"),
};

/** Both themes at once, so that the page's colour scheme chooses with no redraw. */
export const PAGE_THEME = /** @type {Theme} */ (
  Object.fromEntries(
    Object.entries(LIGHT).map(([name, light]) => {
      const dark = DARK[/** @type {keyof Theme} */ (name)];
      if (!Array.isArray(light)) return [name, `light-dark(${light},${dark})`];
      return [name, light.map((colour, slot) => `light-dark(${colour},${dark[slot]})`)];
    }),
  )
);

const SETTLING_ROUNDS = 4;

/**
 * A colour slot for each pair. Up to eight pairs all differ; past that, pairs that share are far apart.
 * Only the ends are looked at, so the colours give nothing away.
 * @param {Cell[][]} pairs The cells of each label. There need not be two.
 * @returns {number[]}
 */
export function pairColours(pairs) {
  const colours = pairs.map((_, pair) => (pair < COLOUR_COUNT ? pair : -1));
  if (pairs.length <= COLOUR_COUNT) return colours;
  const nearness = pairs.map((a) => pairs.map((b) => (a === b ? 0 : nearnessOf(a, b))));
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    nearness.forEach((others, pair) => {
      if (round > 0 || pair >= COLOUR_COUNT) colours[pair] = leastCrowded(others, colours);
    });
  }
  return colours;
}

/**
 * @param {number[]} nearness To each pair.
 * @param {number[]} colours Of each pair, or -1 if it has none yet.
 */
function leastCrowded(nearness, colours) {
  const crowding = Array(COLOUR_COUNT).fill(0);
  colours.forEach((colour, pair) => {
    if (colour >= 0) crowding[colour] += nearness[pair];
  });
  return crowding.indexOf(Math.min(...crowding));
}

/**
 * Close ends count most. Lines mostly stay in the box round their ends, so close boxes count too.
 * @param {Cell[]} a
 * @param {Cell[]} b
 */
function nearnessOf(a, b) {
  if (a.length === 0 || b.length === 0) return 0;
  let ends = Number.POSITIVE_INFINITY;
  for (const one of a) for (const other of b) ends = Math.min(ends, distance(one, other));
  const boxes = gap(a, b, 0) + gap(a, b, 1);
  return 1 / Math.max(ends, 1) ** 3 + 0.1 / Math.max(boxes, 1) ** 3;
}

/**
 * How far apart two groups of cells are along one axis: 0 if they overlap.
 * @param {Cell[]} a
 * @param {Cell[]} b
 * @param {0 | 1} axis
 */
function gap(a, b, axis) {
  const ours = a.map((cell) => cell[axis]);
  const theirs = b.map((cell) => cell[axis]);
  return Math.max(0, Math.min(...ours) - Math.max(...theirs), Math.min(...theirs) - Math.max(...ours));
}

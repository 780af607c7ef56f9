// The one text form that links hold, so that a shared puzzle opens without the engine. It is the twin of
// formats/canonical.py, and cases that both test suites read hold the two together.

import { byReadingOrder, canWarp, geometryOf, inOrder } from "./geometry.js";
import { defaultLabels, labelsOf, MAX_PAIRS, MAX_SIDE } from "./puzzle.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Puzzle, Rules} from "./puzzle.js" */

const PLAIN_LABEL = /^(?!0+$)[0-9A-Za-zΑ-Ρα-ωΣ-ΩА-яぁ-ゖァ-ヺ一-鿿]{1,3}$/;
const VISIBLE = /[^\s\p{Cc}]/u;

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Rules>} [rules]
 */
export function toText(puzzle, { fill = true, touch = true } = {}) {
  const given = labelsOf(puzzle);
  const pairs = puzzle.pairs
    .map((pair, index) => ({ ends: inOrder(pair), label: `${given[index]}` }))
    .sort((a, b) => byReadingOrder(a.ends[0], b.ends[0]));
  const labels = pairs.map(({ label }) => label);
  const plain = labels.every((label) => fitsInTheGrid(label, puzzle));
  const shown = plain ? labels : defaultLabels(labels.length);
  const marks = new Map((puzzle.holes ?? []).map((hole) => [`${hole}`, "#"]));
  pairs.forEach(({ ends }, index) => {
    for (const end of ends) marks.set(`${end}`, `${shown[index]}`);
  });
  const settings = Object.entries({
    grid: puzzle.grid === "hex" && "hex",
    walls: cellWords(puzzle.walls ?? []),
    warps: cellWords(puzzle.warps ?? []),
    bridges: cellWords((puzzle.bridges ?? []).map((cell) => [cell])),
    labels: plain ? "" : asciiJson(labels),
    title: puzzle.title && asciiJson(puzzle.title),
    author: puzzle.author && asciiJson(puzzle.author),
    rules: `${fill ? "" : "no-fill"} ${touch ? "" : "no-touch"}`.trim(),
  }).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return [...rowsText(puzzle, marks), ...settings].join("\n");
}

/** @param {string} label @param {Puzzle} puzzle */
function fitsInTheGrid(label, { width, height, pairs, holes = [] }) {
  if (label === "0") return 2 * pairs.length + holes.length < width * height;
  return PLAIN_LABEL.test(label) && (width > 1 || label.length === 1);
}

/** @param {Puzzle} puzzle @param {Map<string, string>} marks */
function rowsText({ width, height }, marks) {
  const room = Math.max(...[...marks.values()].map((mark) => mark.length));
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (marks.get(`${row},${column}`) ?? ".").padStart(room)).join(
      room > 1 ? " " : "",
    ),
  );
}

/** Each word is one cell, or the two of an edge. @param {Cell[][]} groups */
function cellWords(groups) {
  const words = groups
    .map((cells) => cells.toSorted(byReadingOrder))
    .sort((a, b) => byReadingOrder(a[0], b[0]) || byReadingOrder(a[a.length - 1], b[b.length - 1]))
    .map((cells) => cells.map(([row, column]) => `r${row + 1}c${column + 1}`).join("-"));
  return [...new Set(words)].join(" ");
}

/** @param {string | string[]} value */
const asciiJson = (value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Null for any text but a legal puzzle exactly as `toText` writes it: that must go to the Python reader.
 * @param {string} text
 * @returns {{puzzle: Puzzle & {labels: string[]}, rules: Rules} | null}
 */
export function parseText(text) {
  const exact = text.endsWith("\n") ? text.slice(0, -1) : text;
  const [grid, ...lines] = exact.split(/\n(?=[a-z]+: )/);
  const bare = grid && !grid.includes(":") ? parseGrid(grid) : null;
  if (!bare) return null;
  const settings = new Map(
    lines.map((line) => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 2)]),
  );
  const puzzle = withSettings(bare, settings);
  const rules = {
    fill: !settings.get("rules")?.includes("no-fill"),
    touch: !settings.get("rules")?.includes("no-touch"),
  };
  // Whatever was skipped above is missing when the puzzle is written again.
  const whole = puzzle.labels.length === puzzle.pairs.length && toText(puzzle, rules) === exact;
  return whole ? { puzzle, rules } : null;
}

/** @param {string} grid @returns {(Puzzle & {labels: string[]}) | null} */
function parseGrid(grid) {
  const spaced = grid.includes(" ");
  const table = grid.split("\n").map((row) => (spaced ? row.trim().split(/ +/) : [...row]));
  const width = table[0]?.length ?? 0;
  if (table.length > MAX_SIDE || width > MAX_SIDE || table.some((row) => row.length !== width)) return null;
  /** @type {Map<string, Cell[]>} */
  const places = new Map();
  table.forEach((marks, row) => {
    marks.forEach((mark, column) => {
      if (!places.has(mark)) places.set(mark, []);
      places.get(mark)?.push([row, column]);
    });
  });
  const holes = places.get("#");
  places.delete("#");
  places.delete(".");
  const pairs = /** @type {[Cell, Cell][]} */ ([...places.values()]);
  if (!pairs.length || pairs.length > MAX_PAIRS || pairs.some((cells) => cells.length !== 2)) return null;
  return { width, height: table.length, pairs, labels: [...places.keys()], ...(holes && { holes }) };
}

/**
 * With whatever is legal of the settings.
 * @param {Puzzle & {labels: string[]}} bare
 * @param {Map<string, string>} settings
 */
function withSettings(bare, settings) {
  /** @param {string} name @param {number} size @returns {any[]} */
  const groups = (name, size) =>
    (settings.get(name)?.split(" ") ?? [])
      .map((word) =>
        [...word.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => [Number(row) - 1, Number(column) - 1]),
      )
      .filter((cells) => cells.length === size);
  /** @param {string} name */
  const json = (name) => {
    try {
      return JSON.parse(settings.get(name) ?? "");
    } catch {
      return undefined;
    }
  };
  const shape = { ...bare, ...(settings.get("grid") === "hex" && { grid: /** @type {const} */ ("hex") }) };
  const warps = groups("warps", 2).filter(([a, b]) => canWarp(shape, a, b));
  const { areAdjacent, isOpen } = geometryOf({ ...shape, warps });
  const ends = new Set(bare.pairs.flat().map(String));
  const given = {
    walls: groups("walls", 2).filter(([a, b]) => areAdjacent(a, b)),
    warps,
    bridges: groups("bridges", 1)
      .flat()
      .filter((cell) => !shape.grid && isOpen(cell) && !ends.has(`${cell}`)),
    labels: [...new Set([json("labels")].flat())].filter(
      (label) => typeof label === "string" && VISIBLE.test(label),
    ),
    title: `${json("title") ?? ""}`,
    author: `${json("author") ?? ""}`,
  };
  return { ...shape, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value.length > 0)) };
}

// The one text form that links hold, so that a shared puzzle opens without the engine. It is the twin of
// formats/canonical.py, and tests/core/formats/canonical.json holds the two together.

import { byReadingOrder, geometryOf } from "./geometry.js";
import { defaultLabels, labelsOf, MAX_PAIRS, MAX_SIDE } from "./puzzle.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Puzzle, Rules} from "./puzzle.js" */

const PLAIN_LABEL = /^(?!0+$)[0-9A-Za-zΑ-Ρα-ωΣ-ΩА-яぁ-ゖァ-ヺ一-鿿]{1,3}$/;
const VISIBLE = /[^\s\p{Cc}]/u;
const PARTS = /^([^:]+?)(?:\nwalls: (.+))?(?:\nlabels: (.+))?(?:\nrules: (.+))?$/;

/** @param {[Cell, Cell]} cells @returns {[Cell, Cell]} */
const inOrder = ([a, b]) => (byReadingOrder(a, b) < 0 ? [a, b] : [b, a]);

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
    walls: wallsText(puzzle.walls ?? []),
    labels: plain ? "" : asciiJson(labels),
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

/** @param {[Cell, Cell][]} walls */
function wallsText(walls) {
  const words = walls
    .map(inOrder)
    .sort((a, b) => byReadingOrder(a[0], b[0]) || byReadingOrder(a[1], b[1]))
    .map((wall) => wall.map(([row, column]) => `r${row + 1}c${column + 1}`).join("-"));
  return [...new Set(words)].join(" ");
}

/** @param {string[]} labels */
const asciiJson = (labels) =>
  JSON.stringify(labels).replace(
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
  const [, grid, wallLine, labelLine, ruleLine = ""] = PARTS.exec(exact) ?? [];
  const puzzle = grid ? parseGrid(grid) : null;
  if (!puzzle) return null;
  if (wallLine) puzzle.walls = parseWalls(wallLine, puzzle);
  if (labelLine) puzzle.labels = parseLabels(labelLine);
  const rules = { fill: !ruleLine.includes("no-fill"), touch: !ruleLine.includes("no-touch") };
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

/** @param {string} line @param {Puzzle} puzzle */
function parseWalls(line, { width, height }) {
  /** @type {[Cell, Cell][]} */
  const walls = [...line.matchAll(/r(\d+)c(\d+)-r(\d+)c(\d+)/g)].map((match) => [
    [Number(match[1]) - 1, Number(match[2]) - 1],
    [Number(match[3]) - 1, Number(match[4]) - 1],
  ]);
  const { areAdjacent } = geometryOf({ width, height });
  return walls.filter((wall) => areAdjacent(...wall));
}

/** @param {string} line @returns {string[]} */
function parseLabels(line) {
  try {
    return [...new Set(JSON.parse(line))].filter((label) => typeof label === "string" && VISIBLE.test(label));
  } catch {
    return [];
  }
}

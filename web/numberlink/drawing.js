/** What is drawn on a board, and how far that is from finished. */

import { geometryOf, sameCell } from "./geometry.js";
import { labelsOf } from "./puzzle.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Path, Puzzle, Rules} from "./puzzle.js" */

/**
 * Paths of two squares or more, each starting at a letter. A pair has none, one or two halves, or one whole path.
 * @typedef {Path[]} Drawing
 */

/**
 * A puzzle with its rules and the look-ups that play needs.
 * @param {Puzzle} puzzle
 * @param {Rules} rules
 */
export function gridOf(puzzle, rules) {
  const labels = labelsOf(puzzle);
  const geometry = geometryOf(puzzle);
  const pairs = new Map(puzzle.pairs.flatMap((ends, pair) => ends.map((end) => [geometry.index(end), pair])));
  /** The pair whose letter is on this cell. @type {(cell: Cell | undefined) => number | undefined} */
  const pairAt = (cell) => (cell && geometry.isOpen(cell) ? pairs.get(geometry.index(cell)) : undefined);
  /** @type {(path: Path) => string} */
  const labelOf = (path) => labels[pairAt(path[0]) ?? -1] ?? "";
  return { ...geometry, puzzle, rules, labels, pairAt, labelOf };
}

/** @typedef {ReturnType<typeof gridOf>} Grid */
/** @typedef {{grid: Grid, drawing: Drawing}} Play */

/** @param {Path} path Never empty. */
export function headOf(path) {
  return /** @type {Cell} */ (path.at(-1));
}

/**
 * Where a cell comes on a path, or -1.
 * @param {Path} path
 * @param {Cell | undefined} cell
 */
export function placeOn(path, cell) {
  return path.findIndex((other) => sameCell(other, cell));
}

/**
 * @param {Drawing} drawing
 * @param {Cell | undefined} cell
 */
export function pathAt(drawing, cell) {
  return drawing.find((path) => placeOn(path, cell) >= 0);
}

/**
 * @param {Grid} grid
 * @param {Path} path
 */
export function isWhole(grid, path) {
  return path.length > 1 && grid.pairAt(path.at(-1)) !== undefined;
}

/**
 * Whether play could have produced this drawing.
 * @param {Grid} grid
 * @param {Drawing} drawing
 */
export function isLegal(grid, drawing) {
  const cells = drawing.flat();
  return (
    drawing.every((path) => isLegalPath(grid, path)) && new Set(cells.map(grid.index)).size === cells.length
  );
}

/**
 * @param {Grid} grid
 * @param {Path} path
 */
export function isLegalPath(grid, path) {
  const pair = grid.pairAt(path[0]);
  if (pair === undefined || path.length < 2) return false;
  return path.slice(1).every((cell, before) => {
    const letter = grid.pairAt(cell);
    const isLast = before === path.length - 2;
    return grid.canStep(path[before], cell) && (letter === undefined || (isLast && letter === pair));
  });
}

/**
 * @typedef {object} Standing
 * @property {number} joined
 * @property {string[]} unjoined The labels of the pairs still apart.
 * @property {number} covered
 * @property {number} uncovered
 * @property {Cell[]} touching Squares where a path runs beside itself, if the rules forbid that.
 * @property {boolean} solved
 */

/**
 * @param {Grid} grid
 * @param {Drawing} drawing A legal one.
 * @returns {Standing}
 */
export function standingOf(grid, drawing) {
  const joined = new Set(drawing.filter((path) => isWhole(grid, path)).map((path) => grid.pairAt(path[0])));
  const unjoined = grid.labels.filter((_, pair) => !joined.has(pair));
  const covered = drawing.reduce((sum, path) => sum + path.length, 0);
  const uncovered = grid.cells.length - covered;
  const touching = grid.rules.touch ? [] : drawing.flatMap((path) => touchingCells(grid, path));
  const solved = unjoined.length === 0 && (uncovered === 0 || !grid.rules.fill) && touching.length === 0;
  return { joined: joined.size, unjoined, covered, uncovered, touching, solved };
}

/**
 * @param {Grid} grid
 * @param {Path} path
 */
function touchingCells(grid, path) {
  const places = new Map(path.map((cell, place) => [grid.index(cell), place]));
  return path.filter((cell, place) =>
    grid.neighbours(cell).some((other) => Math.abs((places.get(grid.index(other)) ?? place) - place) > 1),
  );
}

/**
 * Take squares off the board. What still hangs from a letter stays.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @returns {Drawing}
 */
export function withoutCells(grid, drawing, cells) {
  const gone = new Set(cells.map(grid.index));
  return drawing.flatMap((path) => {
    if (!path.some((cell) => gone.has(grid.index(cell)))) return [path];
    const sides = isWhole(grid, path) ? [path, path.toReversed()] : [path];
    return sides.flatMap((side) => cutBack(grid, side, gone));
  });
}

/**
 * A path as far as just before the first of some squares; nothing if only its letter is left.
 * @param {Grid} grid
 * @param {Path} path
 * @param {Set<number>} squares
 * @returns {Drawing}
 */
export function cutBack(grid, path, squares) {
  const place = path.findIndex((cell) => squares.has(grid.index(cell)));
  if (place < 0) return [path];
  return place > 1 ? [path.slice(0, place)] : [];
}

/** What is drawn on a board, and how far that is from finished. */

import { geometryOf, indexOf, labelsOf, sameCell } from "../../board/puzzle.js";

/** @import {Cell, Path, Puzzle, Rules} from "../../board/puzzle.js" */

/**
 * Paths of two squares or more, each starting at a letter. A pair has none, one or two halves, or one whole path.
 * @typedef {Path[]} Drawing
 */

/**
 * A puzzle with its rules and the look-ups that play needs.
 * @param {Puzzle} puzzle
 * @param {Rules} rules
 */
export function layoutOf(puzzle, rules) {
  const labels = labelsOf(puzzle);
  const geometry = geometryOf(puzzle);
  /** @type {(cell: Cell) => number} */
  const index = (cell) => indexOf(puzzle, cell);
  const pairs = new Map(puzzle.pairs.flatMap((ends, pair) => ends.map((end) => [index(end), pair])));
  /** The pair whose letter is on this cell. @type {(cell: Cell | undefined) => number | undefined} */
  const pairAt = (cell) => (cell && geometry.isOpen(cell) ? pairs.get(index(cell)) : undefined);
  /** @type {(path: Path) => string} */
  const labelOf = (path) => labels[pairAt(path[0]) ?? -1] ?? "";
  return { ...geometry, puzzle, rules, labels, index, pairAt, labelOf };
}

/** @typedef {ReturnType<typeof layoutOf>} Layout */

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
 * @param {Layout} layout
 * @param {Path} path
 */
export function isWhole(layout, path) {
  return path.length > 1 && layout.pairAt(path.at(-1)) !== undefined;
}

/**
 * Whether play could have produced this drawing.
 * @param {Layout} layout
 * @param {Drawing} drawing
 */
export function isLegal(layout, drawing) {
  const cells = drawing.flat();
  return (
    drawing.every((path) => isLegalPath(layout, path)) &&
    new Set(cells.map(layout.index)).size === cells.length
  );
}

/**
 * @param {Layout} layout
 * @param {Path} path
 */
export function isLegalPath(layout, path) {
  const pair = layout.pairAt(path[0]);
  if (pair === undefined || path.length < 2) return false;
  return path.slice(1).every((cell, before) => {
    const letter = layout.pairAt(cell);
    const isLast = before === path.length - 2;
    return (
      layout.canStep(/** @type {Cell} */ (path[before]), cell) &&
      (letter === undefined || (isLast && letter === pair))
    );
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
 * @param {Layout} layout
 * @param {Drawing} drawing A legal one.
 * @returns {Standing}
 */
export function standingOf(layout, drawing) {
  const joined = new Set(
    drawing.filter((path) => isWhole(layout, path)).map((path) => layout.pairAt(path[0])),
  );
  const unjoined = layout.labels.filter((_, pair) => !joined.has(pair));
  const covered = drawing.reduce((sum, path) => sum + path.length, 0);
  const uncovered = layout.cells.length - covered;
  const touching = layout.rules.touch ? [] : drawing.flatMap((path) => touchingCells(layout, path));
  const solved = unjoined.length === 0 && (uncovered === 0 || !layout.rules.fill) && touching.length === 0;
  return { joined: joined.size, unjoined, covered, uncovered, touching, solved };
}

/**
 * @param {Layout} layout
 * @param {Path} path
 */
function touchingCells(layout, path) {
  const places = new Map(path.map((cell, place) => [layout.index(cell), place]));
  return path.filter((cell, place) =>
    layout.neighbours(cell).some((other) => Math.abs((places.get(layout.index(other)) ?? place) - place) > 1),
  );
}

/**
 * Take squares off the board. What still hangs from a letter stays.
 * @param {Layout} layout
 * @param {Drawing} drawing
 * @param {Cell[]} cells
 * @returns {Drawing}
 */
export function withoutCells(layout, drawing, cells) {
  const gone = new Set(cells.map(layout.index));
  return drawing.flatMap((path) => {
    if (!path.some((cell) => gone.has(layout.index(cell)))) return [path];
    const sides = isWhole(layout, path) ? [path, path.toReversed()] : [path];
    return sides.flatMap((side) => cutBack(layout, side, gone));
  });
}

/**
 * A path as far as just before the first of some squares; nothing if only its letter is left.
 * @param {Layout} layout
 * @param {Path} path
 * @param {Set<number>} squares
 * @returns {Drawing}
 */
export function cutBack(layout, path, squares) {
  const place = path.findIndex((cell) => squares.has(layout.index(cell)));
  if (place < 0) return [path];
  return place > 1 ? [path.slice(0, place)] : [];
}

/** What is drawn on a board, and how far that is from finished. */

import { byReadingOrder, edgesOf, geometryOf, sameCell } from "./geometry.js";
import { labelsOf } from "./puzzle.js";

/** @import {Cell, Edge} from "./geometry.js" */
/** @import {Path, Puzzle, Rules} from "./puzzle.js" */

/**
 * Lines of two cells or more. A path starts at an end, and a segment reaches none. A pair has none, one or two
 * halves, or one whole path.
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
/** @typedef {{drawing: Drawing, marks: Edge[]}} Sketch `marks` are the edges marked ×. */
/** @typedef {Sketch & {grid: Grid, checkpoint: Sketch | null}} Play */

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

/** @type {(grid: Grid, line: Path) => boolean} */
export const isSegment = (grid, line) => grid.pairAt(line[0]) === undefined;

/** @type {(grid: Grid, line: Path) => boolean} */
export const isWhole = (grid, line) =>
  line.length > 1 && !isSegment(grid, line) && grid.pairAt(line.at(-1)) !== undefined;

/** What a line covers: its cells, and on a bridge just its own lane. @type {(grid: Grid, line: Path) => number[]} */
export const nodesOf = ({ node }, line) => line.map((cell, at) => node(cell, line[at - 1] ?? line[at + 1]));

/** A path starts at an end, and a segment at its earlier tip, so that each is written in one way. @type {(grid: Grid, line: Path) => Path} */
export const tidied = (grid, line) =>
  isSegment(grid, line) &&
  (grid.pairAt(headOf(line)) !== undefined || byReadingOrder(headOf(line), line[0]) < 0)
    ? line.toReversed()
    : line;

/** What is left when some of a line's edges go. @param {Path} line @param {(at: number) => boolean} isGone Of the edge after that place. */
export function piecesOf(line, isGone) {
  const pieces = [[line[0]]];
  line.slice(1).forEach((cell, at) => {
    if (isGone(at)) pieces.push([]);
    pieces[pieces.length - 1].push(cell);
  });
  return pieces.filter((piece) => piece.length > 1);
}

/** Whether play could have produced this drawing. @param {Grid} grid @param {Drawing} drawing */
export function isLegal(grid, drawing) {
  const nodes = drawing.flatMap((line) => nodesOf(grid, line));
  return drawing.every((line) => isLegalPath(grid, line)) && new Set(nodes).size === nodes.length;
}

/** It keeps to one lane of a bridge, and comes to no cell twice. @param {Grid} grid @param {Path} line */
export function isLegalPath(grid, line) {
  const [pair, nodes] = [grid.pairAt(line[0]), nodesOf(grid, line)];
  return (
    line.length > 1 &&
    new Set(line.map(grid.index)).size === line.length &&
    edgesOf(line).every(([from, to], at) => {
      const end = grid.pairAt(to);
      return (
        grid.canStep(from, to) &&
        grid.node(from, to) === nodes[at] &&
        (end === undefined || (at === line.length - 2 && end === pair))
      );
    })
  );
}

/**
 * @typedef {object} Standing
 * @property {number} joined
 * @property {string[]} unjoined The labels of the pairs still apart.
 * @property {number} covered
 * @property {number} total Cells, with each bridge counted twice.
 * @property {Cell[]} touching Cells where a path runs beside itself, if the rules forbid that.
 * @property {boolean} solved
 */

/**
 * @param {Grid} grid
 * @param {Drawing} drawing A legal one.
 * @returns {Standing}
 */
export function standingOf(grid, drawing) {
  const paths = drawing.filter((line) => !isSegment(grid, line));
  const joined = new Set(paths.filter((path) => isWhole(grid, path)).map((path) => grid.pairAt(path[0])));
  const unjoined = grid.labels.filter((_, pair) => !joined.has(pair));
  const covered = paths.reduce((sum, path) => sum + path.length, 0);
  const total = grid.cells.length + (grid.puzzle.bridges?.length ?? 0);
  const touching = grid.rules.touch ? [] : paths.flatMap((path) => touchingCells(grid, path));
  const solved = unjoined.length === 0 && (covered === total || !grid.rules.fill) && touching.length === 0;
  return { joined: joined.size, unjoined, covered, total, touching, solved };
}

/** The cells that no path covers, and the bridges with a lane to spare. @param {Grid} grid @param {Drawing} drawing */
export function uncoveredCells(grid, drawing) {
  const covered = new Set(drawing.flatMap((line) => (isSegment(grid, line) ? [] : nodesOf(grid, line))));
  return grid.cells.filter((cell) => grid.around(cell).some((other) => !covered.has(grid.node(cell, other))));
}

/** @param {Grid} grid @param {Path} path */
function touchingCells(grid, path) {
  const nodes = nodesOf(grid, path);
  const places = new Map(nodes.map((node, place) => [node, place]));
  return path.filter((cell, place) =>
    grid
      .neighbours(cell)
      .some(
        (other) =>
          grid.node(cell, other) === nodes[place] &&
          Math.abs((places.get(grid.node(other, cell)) ?? place) - place) > 1,
      ),
  );
}

/** A board being edited. Unlike a puzzle, it may hold a label any number of times. Edits return a new board. */

import { byReadingOrder, geometryOf, sameCell } from "../geometry.js";
import { labelsOf } from "../puzzle.js";
import { freeLabel, restyled, styleOf } from "./labels.js";

/** @import {Cell} from "../geometry.js" */
/** @import {Path, Puzzle} from "../puzzle.js" */
/** @import {LabelStyle} from "./labels.js" */

/**
 * @typedef {object} Draft
 * @property {number} width
 * @property {number} height
 * @property {{cell: Cell, label: string}[]} ends In reading order.
 * @property {Cell[]} holes
 * @property {[Cell, Cell][]} walls
 * @property {LabelStyle} style
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { width: 7, height: 7, ends: [], holes: [], walls: [], style: "letters" };

/** @param {Puzzle} puzzle @returns {Draft} */
export function draftOf(puzzle) {
  const { pairs, labels: _, ...shape } = puzzle;
  const labels = labelsOf(puzzle);
  const ends = pairs.flatMap((pair, index) => pair.map((cell) => ({ cell, label: `${labels[index]}` })));
  return withEnds({ holes: [], walls: [], ...shape, ends: [], style: styleOf(labels) }, ends);
}

/**
 * The pairs are in reading order. Null unless there are labels, and each appears twice.
 * @param {Draft} board
 * @returns {(Puzzle & {labels: string[]}) | null}
 */
export function puzzleOf(board) {
  const places = placesOf(board);
  if (places.size === 0 || strays(board).length > 0) return null;
  const { ends: _ends, style: _style, ...shape } = board;
  const pairs = /** @type {[Cell, Cell][]} */ ([...places.values()]);
  return { ...shape, pairs, labels: [...places.keys()] };
}

/** @param {Draft} board */
export function placesOf(board) {
  /** @type {Map<string, Cell[]>} */
  const places = new Map();
  for (const { cell, label } of board.ends) places.set(label, [...(places.get(label) ?? []), cell]);
  return places;
}

/**
 * The labels that do not appear exactly twice, each with its cells.
 * @param {Draft} board
 */
export const strays = (board) => [...placesOf(board)].filter(([, cells]) => cells.length !== 2);

/** @param {Draft} board */
export const nextLabel = (board) => freeLabel(board.style, placesOf(board).keys());

/** @param {Draft} board @param {Cell | null | undefined} cell */
export const labelIn = (board, cell) => board.ends.find((end) => sameCell(end.cell, cell))?.label;

/** @param {Draft} board @param {Cell} cell */
export const isHole = (board, cell) => board.holes.some((hole) => sameCell(hole, cell));

/**
 * Equal for boards that differ only in what their labels are called.
 * @param {Draft} board
 */
export function structureOf(board) {
  const walls = board.walls.map((wall) => wall.map(String).sort().join()).sort();
  return JSON.stringify([
    board.width,
    board.height,
    [...placesOf(board).values()],
    board.holes.map(String).sort(),
    walls,
  ]);
}

/** @param {Draft} board @param {Cell} cell @returns {Draft} */
export function clearCell(board, cell) {
  const ends = board.ends.filter((end) => !sameCell(end.cell, cell));
  return { ...board, ends, holes: board.holes.filter((hole) => !sameCell(hole, cell)) };
}

/** @param {Draft} board @returns {Draft} */
export const clearAll = (board) => ({ ...board, ends: [], holes: [], walls: [] });

/** @param {Draft} board @param {Cell} cell @param {string} label */
export function setLabel(board, cell, label) {
  const cleared = clearCell(board, cell);
  return withEnds(cleared, [...cleared.ends, { cell, label }]);
}

/** @param {Draft} board @param {Cell} one @param {Cell} other */
export function addPair(board, one, other) {
  const label = nextLabel(board);
  return setLabel(setLabel(board, one, label), other, label);
}

/** @param {Draft} board @param {Cell} cell @returns {Draft} */
export function toggleHole(board, cell) {
  const cleared = clearCell(board, cell);
  return isHole(board, cell) ? cleared : { ...cleared, holes: [...cleared.holes, cell] };
}

/** @param {Draft} board @param {Cell} one @param {Cell} other @returns {Draft} */
export function toggleWall(board, one, other) {
  if (!geometryOf(board).areAdjacent(one, other)) return board;
  const walls = board.walls.filter(
    (wall) => !wall.every((side) => sameCell(side, one) || sameCell(side, other)),
  );
  return { ...board, walls: walls.length < board.walls.length ? walls : [...walls, [one, other]] };
}

/** @param {Draft} board @param {number} width @param {number} height @returns {Draft} */
export function resize(board, width, height) {
  const fits = geometryOf({ width, height }).isInside;
  const ends = board.ends.filter(({ cell }) => fits(cell));
  const walls = board.walls.filter((wall) => wall.every(fits));
  return { ...board, width, height, ends, holes: board.holes.filter(fits), walls };
}

/** @param {Draft} board @param {LabelStyle} style @returns {Draft} */
export function restyle(board, style) {
  const names = restyled([...placesOf(board).keys()], style);
  return {
    ...board,
    style,
    ends: board.ends.map(({ cell, label }) => ({ cell, label: names.get(label) ?? label })),
  };
}

/**
 * Whole paths in the order of the board's pairs, each from its first end.
 * @param {Draft} board
 * @param {Path[]} paths
 */
export function inPairOrder(board, paths) {
  const { index } = geometryOf(board);
  return paths
    .map((path) => (index(path[0]) < index(path[path.length - 1]) ? path : path.toReversed()))
    .sort((a, b) => byReadingOrder(a[0], b[0]));
}

/** @param {Draft} board @param {Draft["ends"]} ends @returns {Draft} */
function withEnds(board, ends) {
  return { ...board, ends: ends.toSorted((a, b) => byReadingOrder(a.cell, b.cell)) };
}

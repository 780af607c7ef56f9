/** A board being edited. Unlike a puzzle, it may hold a label any number of times. Edits return a new board. */

import { distance, indexOf, isInside, labelsOf, sameCell } from "../../board/puzzle.js";
import { freeLabel, restyled, styleOf } from "./labels.js";

/** @import {Cell, Path, Puzzle} from "../../board/puzzle.js" */
/** @import {LabelStyle} from "./labels.js" */

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {{cell: Cell, label: string}[]} ends In reading order.
 * @property {Cell[]} holes
 * @property {[Cell, Cell][]} walls
 * @property {LabelStyle} style
 */

/** @type {Board} */
export const EMPTY_BOARD = { width: 7, height: 7, ends: [], holes: [], walls: [], style: "letters" };

/** @param {Puzzle} puzzle @returns {Board} */
export function boardOf(puzzle) {
  const { width, height, pairs, holes = [], walls = [] } = puzzle;
  const labels = labelsOf(puzzle);
  const ends = pairs.flatMap((pair, index) => pair.map((cell) => ({ cell, label: `${labels[index]}` })));
  return withEnds({ width, height, ends: [], holes, walls, style: styleOf(labels) }, ends);
}

/**
 * The pairs are in reading order. Null unless there are labels, and each appears twice.
 * @param {Board} board
 * @returns {(Puzzle & {labels: string[]}) | null}
 */
export function puzzleOf(board) {
  const places = placesOf(board);
  if (places.size === 0 || strays(board).length > 0) return null;
  const { width, height, holes, walls } = board;
  const pairs = /** @type {[Cell, Cell][]} */ ([...places.values()]);
  return { width, height, pairs, labels: [...places.keys()], holes, walls };
}

/** @param {Board} board */
export function placesOf(board) {
  /** @type {Map<string, Cell[]>} */
  const places = new Map();
  for (const { cell, label } of board.ends) places.set(label, [...(places.get(label) ?? []), cell]);
  return places;
}

/**
 * The labels that do not appear exactly twice, each with its cells.
 * @param {Board} board
 */
export const strays = (board) => [...placesOf(board)].filter(([, cells]) => cells.length !== 2);

/** @param {Board} board */
export const nextLabel = (board) => freeLabel(board.style, placesOf(board).keys());

/** @param {Board} board @param {Cell | null | undefined} cell */
export const labelIn = (board, cell) => board.ends.find((end) => sameCell(end.cell, cell))?.label;

/** @param {Board} board @param {Cell} cell */
export const isHole = (board, cell) => board.holes.some((hole) => sameCell(hole, cell));

/**
 * Equal for boards that differ only in what their labels are called.
 * @param {Board} board
 */
export function layoutOf(board) {
  const walls = board.walls.map((wall) => wall.map(String).sort().join()).sort();
  return JSON.stringify([
    board.width,
    board.height,
    [...placesOf(board).values()],
    board.holes.map(String).sort(),
    walls,
  ]);
}

/** @param {Board} board @param {Cell} cell @returns {Board} */
export function clearCell(board, cell) {
  const ends = board.ends.filter((end) => !sameCell(end.cell, cell));
  return { ...board, ends, holes: board.holes.filter((hole) => !sameCell(hole, cell)) };
}

/** @param {Board} board @returns {Board} */
export const clearAll = (board) => ({ ...board, ends: [], holes: [], walls: [] });

/** @param {Board} board @param {Cell} cell @param {string} label */
export function setLabel(board, cell, label) {
  const cleared = clearCell(board, cell);
  return withEnds(cleared, [...cleared.ends, { cell, label }]);
}

/** @param {Board} board @param {Cell} one @param {Cell} other */
export function addPair(board, one, other) {
  const label = nextLabel(board);
  return setLabel(setLabel(board, one, label), other, label);
}

/** @param {Board} board @param {Cell} cell @returns {Board} */
export function toggleHole(board, cell) {
  const cleared = clearCell(board, cell);
  return isHole(board, cell) ? cleared : { ...cleared, holes: [...cleared.holes, cell] };
}

/** @param {Board} board @param {Cell} one @param {Cell} other @returns {Board} */
export function toggleWall(board, one, other) {
  if (distance(one, other) !== 1 || !isInside(board, one) || !isInside(board, other)) return board;
  const walls = board.walls.filter(
    (wall) => !wall.every((side) => sameCell(side, one) || sameCell(side, other)),
  );
  return { ...board, walls: walls.length < board.walls.length ? walls : [...walls, [one, other]] };
}

/** @param {Board} board @param {number} width @param {number} height @returns {Board} */
export function resize(board, width, height) {
  /** @param {Cell} cell */
  const fits = (cell) => isInside({ width, height }, cell);
  const ends = board.ends.filter(({ cell }) => fits(cell));
  const walls = board.walls.filter((wall) => wall.every(fits));
  return { ...board, width, height, ends, holes: board.holes.filter(fits), walls };
}

/** @param {Board} board @param {LabelStyle} style @returns {Board} */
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
 * @param {Board} board
 * @param {Path[]} paths
 */
export function inPairOrder(board, paths) {
  /** @param {Cell | undefined} cell */
  const place = (cell) => (cell ? indexOf(board, cell) : 0);
  return paths
    .map((path) => (place(path[0]) < place(path.at(-1)) ? path : path.toReversed()))
    .sort((a, b) => place(a[0]) - place(b[0]));
}

/** @param {Board} board @param {Board["ends"]} ends @returns {Board} */
function withEnds(board, ends) {
  return { ...board, ends: ends.toSorted((a, b) => indexOf(board, a.cell) - indexOf(board, b.cell)) };
}

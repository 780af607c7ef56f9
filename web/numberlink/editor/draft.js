/** A board being edited. Unlike a puzzle, it may hold a label any number of times. Edits return a new board. */

import { byReadingOrder, edgeKey, geometryOf, sameCell } from "../model/geometry.js";
import { labelsOf } from "../model/puzzle.js";
import { freeLabel, restyled, styleOf } from "./labels.js";

/** @import {Cell, Edge} from "../model/geometry.js" */
/** @import {Path, Puzzle} from "../model/puzzle.js" */
/** @import {LabelStyle} from "./labels.js" */

/**
 * The picture that a board was read from.
 * @typedef {object} Origin
 * @property {string} id Of the pixels, which are never stored.
 * @property {[x: number, y: number][]} corners Of the board in the picture, clockwise from the top left.
 * @property {Cell[]} doubtful
 * @property {boolean} isSure
 * @property {Path[]} [drawn] The paths in it. Later edits may have broken some: see `picturePaths`.
 */
/**
 * @typedef {object} Draft
 * @property {number} width
 * @property {number} height
 * @property {{cell: Cell, label: string, colour?: string}[]} ends In reading order. A colour is a picture's own.
 * @property {Cell[]} holes
 * @property {Edge[]} walls
 * @property {LabelStyle} style
 * @property {"square" | "hex"} [grid]
 * @property {Edge[]} [warps]
 * @property {Cell[]} [bridges]
 * @property {string} [title]
 * @property {string} [author]
 * @property {Path[]} [paths] What the setter drew. Later edits may have broken some: see `setterPaths`.
 * @property {Origin} [picture]
 */

/** @type {Draft} */
export const EMPTY_DRAFT = { width: 7, height: 7, ends: [], holes: [], walls: [], style: "letters" };

/** @param {Puzzle} puzzle @param {(string | undefined)[]} [colours] Of each pair. @returns {Draft} */
export function draftOf(puzzle, colours = []) {
  // Rules that stayed on the board would outlast a change of the switches.
  const { pairs, labels: _labels, rules: _rules, ...shape } = puzzle;
  const labels = labelsOf(puzzle);
  const ends = pairs.flatMap((pair, index) =>
    pair.map((cell) => endOf(cell, `${labels[index]}`, colours[index])),
  );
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
  const { ends: _ends, style: _style, paths: _paths, picture: _picture, ...shape } = board;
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

/** In the order of the pairs. @param {Draft} board */
export const labelsOn = (board) => [...placesOf(board).keys()];

/** @param {Draft} board */
export const isBlank = ({ ends, holes, walls, bridges = [], warps = [] }) =>
  [ends, holes, walls, bridges, warps].every((things) => things.length === 0);

/**
 * The labels that do not appear exactly twice, each with its cells.
 * @param {Draft} board
 */
export const strays = (board) => [...placesOf(board)].filter(([, cells]) => cells.length !== 2);

/** The labels that lack a partner. @param {Draft} board */
export const loneLabels = (board) =>
  strays(board).flatMap(([label, cells]) => (cells.length === 1 ? [label] : []));

/** @param {Draft} board */
export const nextLabel = (board) => freeLabel(board.style, placesOf(board).keys());

/** @param {Draft} board @param {Cell | null | undefined} cell */
export const labelIn = (board, cell) => board.ends.find((end) => sameCell(end.cell, cell))?.label;

/** @param {Draft} board @param {Cell} cell */
export const isHole = (board, cell) => board.holes.some((hole) => sameCell(hole, cell));

/** @param {Draft} board @param {Cell} cell */
export const isVacant = (board, cell) =>
  labelIn(board, cell) === undefined && !isHole(board, cell) && !geometryOf(board).isBridge(cell);

/**
 * Equal for boards that have the same solutions, whatever their labels are called.
 * @param {Draft} board
 */
export function structureOf(board) {
  const { width, height, grid = "square", holes, bridges = [], walls, warps = [] } = board;
  const features = [holes.map(String), bridges.map(String), walls.map(edgeKey), warps.map(edgeKey)];
  return JSON.stringify([
    width,
    height,
    grid,
    [...placesOf(board).values()],
    features.map((keys) => keys.sort()),
  ]);
}

/** All that `structureOf` leaves out. @param {Draft} board */
export const appearanceOf = ({ style, ends, title = "", author = "", paths = [], picture }) =>
  JSON.stringify([style, ends, title, author, paths, picture]);

/** A cell that has been edited is no longer in doubt. @param {Draft} board @param {Cell} cell @returns {Draft} */
export function clearCell(board, cell) {
  const { ends, holes, bridges, picture } = board;
  /** @param {Cell} other */
  const stays = (other) => !sameCell(other, cell);
  return {
    ...board,
    ends: ends.filter((end) => stays(end.cell)),
    holes: holes.filter(stays),
    ...(bridges && { bridges: bridges.filter(stays) }),
    ...(picture && { picture: { ...picture, doubtful: picture.doubtful.filter(stays) } }),
  };
}

/** Ready for the same author's next puzzle. @param {Draft} board @returns {Draft} */
export const clearAll = ({ width, height, grid, style, author }) => ({
  ...EMPTY_DRAFT,
  width,
  height,
  grid,
  style,
  author,
});

/** @param {Draft} board @param {Cell} cell @param {string} label @param {string} [colour] By default that of the label's other end. */
export function setLabel(board, cell, label, colour = board.ends.find((end) => end.label === label)?.colour) {
  const cleared = clearCell(board, cell);
  return withEnds(cleared, [...cleared.ends, endOf(cell, label, colour)]);
}

/** @param {Draft} board @param {Cell} from An end. @param {Cell} to */
export function moveEnd(board, from, to) {
  const end = board.ends.find(({ cell }) => sameCell(cell, from));
  return end ? setLabel(clearCell(board, from), to, end.label, end.colour) : board;
}

/** @param {Draft} board @param {Cell} one @param {Cell} other */
export function addPair(board, one, other) {
  const label = nextLabel(board);
  return setLabel(setLabel(board, one, label), other, label);
}

/** @param {Draft} board @param {LabelStyle} style @returns {Draft} */
export function restyle(board, style) {
  const names = restyled(labelsOn(board), style);
  return {
    ...board,
    style,
    ends: board.ends.map((end) => ({ ...end, label: names.get(end.label) ?? end.label })),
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

/** @type {(cell: Cell, label: string, colour?: string) => Draft["ends"][number]} */
const endOf = (cell, label, colour) => ({ cell, label, ...(colour && { colour }) });

/** @param {Draft} board @param {Draft["ends"]} ends @returns {Draft} */
function withEnds(board, ends) {
  return { ...board, ends: ends.toSorted((a, b) => byReadingOrder(a.cell, b.cell)) };
}

/** The vocabulary of a Numberlink board, in the JSON shapes that the Python core uses. */

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {Cell[]} Path */
/** @typedef {{fill: boolean, touch: boolean}} Rules */
/** @typedef {{width: number, height: number, holes?: Cell[], walls?: [Cell, Cell][]}} Shape */
/** @typedef {Shape & {pairs: [Cell, Cell][], labels?: string[]}} Puzzle */

/** @type {Rules} */
export const DEFAULT_RULES = { fill: true, touch: true };

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/**
 * A to Z and then a to z, or numbers from 1 when those are too few.
 * @param {number} count
 */
export function defaultLabels(count) {
  return Array.from({ length: count }, (_, index) =>
    count <= LETTERS.length ? LETTERS.charAt(index) : String(index + 1),
  );
}

/** @param {Puzzle} puzzle */
export function labelsOf(puzzle) {
  return puzzle.labels?.length ? puzzle.labels : defaultLabels(puzzle.pairs.length);
}

/**
 * @param {Cell | null | undefined} a
 * @param {Cell | null | undefined} b
 */
export function sameCell(a, b) {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

/**
 * The number of steps between two cells on an empty board.
 * @param {Cell} a
 * @param {Cell} b
 */
export function distance(a, b) {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/**
 * A cell's place in reading order.
 * @param {Shape} shape
 * @param {Cell} cell
 */
export function indexOf(shape, [row, column]) {
  return row * shape.width + column;
}

/**
 * @param {Shape} shape
 * @param {number} index
 * @returns {Cell}
 */
export function cellOf(shape, index) {
  return [Math.floor(index / shape.width), index % shape.width];
}

/**
 * @param {Shape} shape
 * @param {Cell} cell
 */
export function isInside(shape, [row, column]) {
  return row >= 0 && row < shape.height && column >= 0 && column < shape.width;
}

/**
 * A cell as people count it, from 1.
 * @param {Cell} cell
 */
export function cellName([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}

/**
 * Where a line may go. Work it out once for a board, and keep it.
 * @param {Shape} shape
 */
export function geometryOf(shape) {
  const area = shape.width * shape.height;
  /** @type {(a: Cell, b: Cell) => number} */
  const side = (a, b) => indexOf(shape, a) * area + indexOf(shape, b);
  const holes = new Set(shape.holes?.map((hole) => indexOf(shape, hole)));
  const walls = new Set(shape.walls?.flatMap(([a, b]) => [side(a, b), side(b, a)]));

  /** @type {(cell: Cell) => boolean} */
  const isOpen = (cell) => isInside(shape, cell) && !holes.has(indexOf(shape, cell));
  /** @type {(from: Cell, to: Cell) => boolean} */
  const canStep = (from, to) => distance(from, to) === 1 && isOpen(to) && !walls.has(side(from, to));

  return {
    /** Every cell that is not a hole, in reading order. */
    cells: Array.from({ length: area }, (_, index) => cellOf(shape, index)).filter(isOpen),
    isOpen,
    canStep,
    /** @type {(cell: Cell) => Cell[]} */
    neighbours: (cell) => around(cell).filter((other) => canStep(cell, other)),
  };
}

/** @typedef {ReturnType<typeof geometryOf>} Geometry */

/**
 * The four cells beside this one in reading order, on the board or not.
 * @param {Cell} cell
 * @returns {Cell[]}
 */
export function around([row, column]) {
  return [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
}

/**
 * Where `to` lies, seen from its neighbour `from`.
 * @param {Cell} from
 * @param {Cell} to
 */
export function directionName(from, to) {
  if (from[0] !== to[0]) return to[0] < from[0] ? "up" : "down";
  return to[1] < from[1] ? "left" : "right";
}

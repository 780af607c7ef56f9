/** A Numberlink puzzle, in the JSON shapes that the Python core uses. */

/** @import {Cell, Shape} from "./geometry.js" */

/** @typedef {Cell[]} Path */
/** @typedef {{fill: boolean, touch: boolean}} Rules */
/** @typedef {Shape & {pairs: [Cell, Cell][], labels?: string[], title?: string, author?: string, rules?: Partial<Rules>}} Puzzle */
/** @typedef {{puzzle: Puzzle, fill: boolean | null, touch: boolean | null, notes: string[], title: string}} Parsed From `editor.read`. */

export const MAX_SIDE = 100;
export const MAX_PAIRS = 500;

/** @type {Rules} */
export const DEFAULT_RULES = { fill: true, touch: true };

/** @type {(parsed: Parsed, usual?: Rules) => Rules} */
export const rulesIn = ({ fill, touch }, usual = DEFAULT_RULES) => ({
  fill: fill ?? usual.fill,
  touch: touch ?? usual.touch,
});

/** The note for a bad puzzle among good ones. @param {{number: number, message: string}} error */
export const leftOut = ({ number, message }) => `Puzzle ${number} was left out. ${message}`;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** A to Z and then a to z, or numbers from 1 when those are too few. @param {number} count */
export const defaultLabels = (count) =>
  Array.from({ length: count }, (_, index) => (count <= LETTERS.length ? LETTERS[index] : String(index + 1)));

/** @param {Puzzle} puzzle */
export const labelsOf = (puzzle) =>
  puzzle.labels?.length ? puzzle.labels : defaultLabels(puzzle.pairs.length);

/** Where a label comes among the letters (A to z, then AA on) or the numbers, or Infinity if it is neither. @param {string} label */
export function placeOf(label) {
  if (/^[1-9]\d{0,2}$/.test(label)) return Number(label) - 1;
  if (!/^[A-Za-z]{1,2}$/.test(label)) return Number.POSITIVE_INFINITY;
  return [...label].reduce((place, letter) => place * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;
}

/** Levels and challenges as they ship, in the format of docs/internals/levels.md. Python shares its cases. */

import { daysBetween } from "../../common/days.js";

/** @import {Board} from "./game.js" */
/** @import {Cell} from "./geometry.js" */

/** @typedef {{board: string, difficulty: import("./modes.js").Difficulty, rating?: number, lesson?: string, features?: object}} Packed */

/** @type {Record<string, Cell>} */
const MOVES = {
  U: [-1, 0],
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
  Q: [-1, -1],
  E: [-1, 1],
  Z: [1, -1],
  C: [1, 1],
};

/** @type {(number: number, divisor: number) => number} */
const modulo = (number, divisor) => ((number % divisor) + divisor) % divisor;

/** @param {Packed} packed @param {number} [symmetry] Of a square board with no features. @returns {Board & {solution: Cell[][]}} */
export function unpack({ board, difficulty, rating, features }, symmetry = 0) {
  const [size, ...paths] = board.split(" ");
  const [width, height] = size.split("x").map(Number);
  /** @type {(row: number, column: number) => Cell} */
  const turned = (row, column) => {
    const down = modulo(symmetry & 1 ? -1 - row : row, height);
    const across = modulo(symmetry & 2 ? -1 - column : column, width);
    return symmetry & 4 ? [across, down] : [down, across];
  };
  const solution = paths.map((text) => {
    const first = Number.parseInt(text, 10);
    let [row, column] = [Math.floor(first / width), first % width];
    const path = [turned(row, column)];
    for (const [, letter, run] of text.matchAll(/([A-Z])(\d*)/g)) {
      for (let left = Number(run || 1); left > 0; left--) {
        row += MOVES[letter][0];
        column += MOVES[letter][1];
        path.push(turned(row, column));
      }
    }
    return path;
  });
  /** @type {[Cell, Cell][]} */
  const pairs = solution.map((path) => [path[0], path[path.length - 1]]);
  return { width, height, pairs, ...features, solution, difficulty, ...(rating && { rating }) };
}

/** @param {{first: string, boards: string[], ratings?: string}} challenges `@built/challenge-boards`. @param {string} date */
export function challengeOn({ first, boards, ratings }, date) {
  const days = daysBetween(first, date);
  const symmetry = modulo(Math.floor(days / boards.length), 8);
  const place = modulo(days, boards.length);
  return unpack(
    { board: boards[place], difficulty: "expert", rating: Number(ratings?.[place] ?? 0) },
    symmetry,
  );
}

/** A Monday. */
export const FIRST_CHALLENGE = "2026-11-30";

/** Known without the boards themselves. @param {string} date */
export const challengeSide = (date) => Math.min(12, 7 + modulo(daysBetween(FIRST_CHALLENGE, date), 7));

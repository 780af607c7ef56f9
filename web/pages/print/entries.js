/** A puzzle with its answer, as plain data: what is gathered, drawn and, once printed, stored. */

import { dayBefore } from "../../common/days.js";
import { parseText, toText } from "../../numberlink/model/link-text.js";
import { DEFAULT_RULES } from "../../numberlink/model/puzzle.js";
import { parkFault } from "../../trail/model/validity.js";

/** @import {Cell} from "../../numberlink/model/geometry.js" */
/** @import {Path, Puzzle, Rules} from "../../numberlink/model/puzzle.js" */

/** @typedef {{at: number, name?: string, rating?: number}} Place `at` is its place in its supply. */
/** @typedef {Place & {puzzle: Puzzle, rules: Rules, verdict: string, paths: number[][]}} BoardEntry A path's cells are numbered in reading order. */
/**
 * @typedef {Place & {park: import("../../trail/model/park.js").Park, pose: string,
 *   answer: import("../../trail/view/paper-svg.js").Answer}} ParkEntry
 */
/** @typedef {BoardEntry | ParkEntry} Entry */

/**
 * @param {import("../../numberlink/model/game.js").Board} board
 * @param {{name?: string, rules?: Rules, verdict?: string}} [about]
 * @returns {BoardEntry}
 */
export function boardEntry(board, { name, rules = DEFAULT_RULES, verdict = "unique" } = {}) {
  const { solution = [], difficulty, date, rating, rules: _, ...puzzle } = board;
  const paths = solution.map((path) => path.map(([row, column]) => row * puzzle.width + column));
  return { at: 0, name, rating, puzzle, rules, verdict, paths };
}

/** @type {(entry: BoardEntry) => Path[]} */
export const solutionOf = ({ puzzle: { width }, paths }) =>
  paths.map((path) => path.map((cell) => /** @type {Cell} */ ([Math.floor(cell / width), cell % width])));

/** Whether what was stored can be drawn. @param {any} entry */
export function isWhole(entry) {
  try {
    if ("park" in entry) {
      const { route, steps, add } = entry.answer;
      const arePosts = (route ?? add.flat()).every((/** @type {number} */ post) => entry.park.posts[post]);
      const arePaths = (steps ?? []).every((/** @type {number} */ path) => entry.park.paths[path]);
      return !parkFault(entry.park) && arePosts && arePaths;
    }
    const { width, height } = entry.puzzle;
    /** @param {number} cell */
    const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < width * height;
    return (
      parseText(toText(entry.puzzle, entry.rules)) !== null &&
      entry.paths.every((/** @type {number[]} */ path) => path.length > 1 && path.every(isCell))
    );
  } catch {
    return false;
  }
}

/** @type {(date: string, days: number) => string} */
export const daysEarlier = (date, days) => Array.from({ length: days }).reduce(dayBefore, date);

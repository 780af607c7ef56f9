/** A short trace of each finished game, which outlives the game. It tells another device that its copy is done with. */

import { isCount } from "../../storage/record-format.js";
import { defineRecord } from "../../storage/storage.js";
import { digest } from "../digest.js";
import { doneMoves } from "../history.js";

/** @import {Saved} from "./slots.js" */

/** @typedef {[board: string, begun: number, moves: string]} Finish */
/** @typedef {import("../../storage/storage.js").StoredRecord<Finish[]>} Finishes */

const MOST_KEPT = 1000;

/** @type {(slot: string, board: string) => string} */
export const boardKey = (slot, board) => digest(`${slot} ${board}`);

/** Three characters a move, so that an earlier state's trace is the start of a later one's. @param {Saved} game */
const traceOf = (game) =>
  doneMoves(game)
    .map((move) => digest(JSON.stringify(move)).padStart(3).slice(-3))
    .join("");

/** Those of the first that the second lacks. @type {(finishes: Finish[], others: Finish[]) => Finish[]} */
export const finishesBut = (finishes, others) => {
  const known = new Set(others.map(String));
  return finishes.filter((finish) => !known.has(`${finish}`));
};

/** @type {(mine: Finish[], theirs: Finish[]) => Finish[]} */
const merge = (mine, theirs) =>
  [...mine, ...finishesBut(theirs, mine)].sort((a, b) => b[1] - a[1]).slice(0, MOST_KEPT);

/** @type {(finishes: Finish[], slot: string, board: string, game: Saved) => Finish[]} */
export const withFinish = (finishes, slot, board, game) =>
  merge(finishes, [[boardKey(slot, board), game.begun ?? 0, traceOf(game)]]);

/**
 * Whether one of them went through this very state. A game begun later is a replay, however alike it is.
 * @type {(finishes: Finish[], slot: string, board: string, game: Saved) => boolean}
 */
export const isFinishedIn = (finishes, slot, board, game) => {
  const key = boardKey(slot, board);
  return finishes.some(
    ([other, begun, trace]) => other === key && (game.begun ?? 0) <= begun && trace.startsWith(traceOf(game)),
  );
};

/** @param {{name: string}} kind @returns {Finishes} */
export const defineFinishes = ({ name }) =>
  defineRecord({
    name,
    version: 1,
    initial: () => /** @type {Finish[]} */ ([]),
    isValid: (/** @type {Finish[]} */ all) =>
      all.every(([board, begun, moves]) => [board, moves].every(isText) && isCount(begun)),
    merge,
  });

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

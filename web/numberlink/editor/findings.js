/** A board with its rules and all that has been learnt about it: what undo restores and a reload keeps. */

import { DEFAULT_RULES } from "../model/puzzle.js";
import { EMPTY_DRAFT, puzzleOf, structureOf } from "./draft.js";
import { picturePaths } from "./drawn-paths.js";

/** @import {Cell, Edge} from "../model/geometry.js" */
/** @import {Path, Rules} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */

/** @typedef {"unique" | "multiple" | "none" | "undecided"} Verdict */
/**
 * @typedef {object} Answer
 * @property {Verdict} verdict
 * @property {Path[][]} solutions
 * @property {Verdict} clean
 * @property {Cell[]} differences
 * @property {{message: string, cells: Cell[]} | null} cause Its message is a template.
 * @property {Rules[]} solvable_with
 */
/**
 * @typedef {object} Findings
 * @property {string} id The same for every version of one board.
 * @property {Draft} board
 * @property {Rules} rules
 * @property {string} [entry] The text of the entry in the setter's list that it was opened from or saved as.
 * @property {import("./shown.js").Shown} shown
 * @property {Path[]} drawn A picture's paths, and what hints have made of them.
 * @property {Answer | null} answer
 * @property {Edge[]} [suggestions] With no solution: each move of an end, from and to, that gives one clean solution.
 * @property {number | null} [rating] With one: from 1 to 5, or null if it could not be told.
 * @property {{count: number, exact: boolean}} [tally] With several: how many.
 * @property {boolean} [hasFixedWords] Version 1 stored a cause with its labels written in.
 */

export const MOST_COUNTED = 1000;

/** @type {Answer} */
export const NOTHING_KNOWN = {
  verdict: "undecided",
  solutions: [],
  clean: "undecided",
  differences: [],
  cause: null,
  solvable_with: [],
};

export const newBoardId = () => Math.random().toString(36).slice(2, 10);

/** @param {Draft} board @param {Rules} rules @returns {Findings} */
export function noFindings(board = EMPTY_DRAFT, rules = DEFAULT_RULES, id = newBoardId()) {
  return { id, board, rules, shown: { tag: "draft" }, drawn: picturePaths(board), answer: null };
}

/** What holds for every version that asks the same question. @param {Findings} findings */
export const knowledgeOf = ({ answer, suggestions, rating, tally }) => ({
  answer,
  suggestions,
  rating,
  tally,
});

/**
 * Equal for boards and rules that have the same answers.
 * @param {{board: Draft, rules: Rules}} findings
 */
export const questionOf = ({ board, rules }) => `${rules.fill} ${rules.touch} ${structureOf(board)}`;

/** @param {Answer | null} answer */
export const isDecided = (answer) => answer !== null && answer.verdict !== "undecided";

/**
 * Whether the search that follows a verdict could still add to it.
 * @param {Answer} answer
 */
export const lacksDetails = ({ verdict, clean, cause, solvable_with }) =>
  verdict === "none" ? !cause && solvable_with.length === 0 : verdict === "multiple" && clean === "undecided";

/**
 * The engine words its causes with whatever labels it is given. Given these, it makes templates like a hint's.
 * @param {Draft} board
 */
export function withTemplateLabels(board) {
  const puzzle = puzzleOf(board);
  return puzzle && { ...puzzle, labels: puzzle.labels.map((_, pair) => `{${pair}}`) };
}

/** @param {Findings} findings @param {Draft} board The same question, perhaps with other labels. @returns {Findings} */
export function relabelled(findings, board) {
  const { answer, hasFixedWords, ...rest } = findings;
  if (!hasFixedWords) return { ...findings, board };
  return { ...rest, board, answer: answer && { ...answer, cause: null } };
}

/** A board with its rules and all that has been learnt about it: what undo restores and a reload keeps. */

import { gridOf } from "../drawing.js";
import { sameCell } from "../geometry.js";
import { followHint } from "../hint.js";
import { DEFAULT_RULES } from "../puzzle.js";
import { EMPTY_DRAFT, labelIn, puzzleOf, structureOf } from "./draft.js";

/** @import {Cell} from "../geometry.js" */
/** @import {Path, Rules} from "../puzzle.js" */
/** @import {Hint} from "../hint.js" */
/** @import {Draft} from "./draft.js" */

/** @typedef {"unique" | "multiple" | "none" | "undecided"} Verdict */
/**
 * @typedef {object} Answer
 * @property {Verdict} verdict
 * @property {Path[][]} solutions
 * @property {Verdict} clean
 * @property {Cell[]} differences
 * @property {{message: string, cells: Cell[]} | null} cause
 * @property {Rules[]} solvable_with
 */
/** @typedef {{text: string, cells: Cell[], because: Cell[]}} Remark What the last hint said, and about where. */
/**
 * @typedef {object} Findings
 * @property {Draft} board
 * @property {Rules} rules
 * @property {Answer | null} answer
 * @property {number} chosen Which of two solutions is on the board.
 * @property {boolean} hidden Whether the board shows the hinted paths in place of the answer.
 * @property {Path[]} drawn The hinted paths.
 * @property {Remark | null} remark
 */

/** @type {Answer} */
export const NOTHING_KNOWN = {
  verdict: "undecided",
  solutions: [],
  clean: "undecided",
  differences: [],
  cause: null,
  solvable_with: [],
};

/** @param {Draft} board @param {Rules} rules @returns {Findings} */
export function noFindings(board = EMPTY_DRAFT, rules = DEFAULT_RULES) {
  return { board, rules, answer: null, chosen: 0, hidden: false, drawn: [], remark: null };
}

/**
 * Equal for positions that have the same answers.
 * @param {{board: Draft, rules: Rules}} findings
 */
export const questionOf = ({ board, rules }) => `${rules.fill} ${rules.touch} ${structureOf(board)}`;

/** @param {Answer | null} answer */
export const isDecided = (answer) => answer !== null && answer.verdict !== "undecided";

/**
 * Whether the search that follows a verdict could still add to it.
 * @param {Answer} answer
 */
export const lacksAfterword = ({ verdict, clean, cause, solvable_with }) =>
  verdict === "none" ? !cause && solvable_with.length === 0 : verdict === "multiple" && clean === "undecided";

/** @param {Findings} findings */
export const solutionOf = ({ answer, chosen }) => answer?.solutions[chosen] ?? answer?.solutions[0];

/** @param {Findings} findings */
export const showsAnswer = (findings) => !findings.hidden && solutionOf(findings) !== undefined;

/** @param {Findings} findings @param {Hint} hint @returns {Findings} */
export function withHint(findings, hint) {
  const fromSearch = hint.kind === "step" && hint.source === "search";
  const text = fromSearch
    ? `${hint.reason} This step comes from a solution, not from deduction alone.`
    : hint.reason;
  const remark = { text, cells: hint.kind === "step" ? hint.cells.slice(1) : [], because: hint.because };
  const puzzle = puzzleOf(findings.board);
  const drawn = puzzle
    ? followHint({ grid: gridOf(puzzle, findings.rules), drawing: findings.drawn }, hint)
    : [];
  return { ...findings, hidden: true, drawn, remark };
}

/**
 * Reveal one pair's line. Hints that followed another solution make way for it.
 * @param {Findings} findings
 * @param {string} label
 * @returns {Findings}
 */
export function withPath(findings, label) {
  const { board, answer } = findings;
  const solution = solutionOf(findings) ?? [];
  const line = solution.find((path) => labelIn(board, path[0]) === label);
  if (!line) return findings;
  const kept = findings.drawn.filter((path) => labelIn(board, path[0]) !== label && liesOn(solution, path));
  const text = `This is the path for ${label}${answer?.verdict === "unique" ? "" : ", in one solution that was found"}.`;
  return { ...findings, hidden: true, drawn: [...kept, line], remark: { text, cells: [], because: [] } };
}

/** @param {Path[]} solution @param {Path} path */
function liesOn(solution, path) {
  /** @param {Path} line */
  const opens = (line) => path.every((cell, place) => sameCell(cell, line[place]));
  return solution.some((line) => opens(line) || opens(line.toReversed()));
}

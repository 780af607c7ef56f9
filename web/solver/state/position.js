/** A board with its rules and all that has been learnt about it: what undo restores and a reload keeps. */

import { DEFAULT_RULES, sameCell } from "../../board/puzzle.js";
import { EMPTY_BOARD, labelIn, layoutOf } from "./board.js";

/** @import {Cell, Path, Rules} from "../../board/puzzle.js" */
/** @import {Board} from "./board.js" */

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
/** @typedef {{kind: "step" | "retract" | "solved", cells: Cell[], reason: string, because: Cell[], source: string}} Hint */
/** @typedef {{text: string, cells: Cell[], because: Cell[]}} Remark What the last hint said, and about where. */
/**
 * @typedef {object} Position
 * @property {Board} board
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

/** @param {Board} board @param {Rules} rules @returns {Position} */
export function freshPosition(board = EMPTY_BOARD, rules = DEFAULT_RULES) {
  return { board, rules, answer: null, chosen: 0, hidden: false, drawn: [], remark: null };
}

/**
 * Equal for positions that have the same answers.
 * @param {{board: Board, rules: Rules}} position
 */
export const questionOf = ({ board, rules }) => `${rules.fill} ${rules.touch} ${layoutOf(board)}`;

/** @param {Answer | null} answer */
export const isDecided = (answer) => answer !== null && answer.verdict !== "undecided";

/**
 * Whether the search that follows a verdict could still add to it.
 * @param {Answer} answer
 */
export const lacksAfterword = ({ verdict, clean, cause, solvable_with }) =>
  verdict === "none" ? !cause && solvable_with.length === 0 : verdict === "multiple" && clean === "undecided";

/** @param {Position} position */
export const solutionOf = ({ answer, chosen }) => answer?.solutions[chosen] ?? answer?.solutions[0];

/** @param {Position} position */
export const showsAnswer = (position) => !position.hidden && solutionOf(position) !== undefined;

/** @param {Position} position @param {Hint} hint @returns {Position} */
export function withHint(position, hint) {
  const fromSearch = hint.kind === "step" && hint.source === "search";
  const text = fromSearch
    ? `${hint.reason} This step comes from a solution, not from deduction alone.`
    : hint.reason;
  const remark = { text, cells: hint.kind === "step" ? hint.cells.slice(1) : [], because: hint.because };
  return { ...position, hidden: true, drawn: following(position, hint), remark };
}

/** @param {Position} position @param {Hint} hint @returns {Path[]} */
function following({ board, drawn }, { kind, cells }) {
  const [from, to] = cells;
  if (kind === "retract") {
    return drawn
      .map((path) => path.filter((cell) => !includes(cells, cell)))
      .filter((path) => path.length > 1);
  }
  if (kind !== "step" || !from || !to) return drawn;
  const half = drawn.find((path) => sameCell(path.at(-1), from)) ?? [from];
  const label = labelIn(board, half[0]);
  const other = drawn.find(
    (path) => path !== half && labelIn(board, path[0]) === label && includes(path, to),
  );
  const rest = other
    ? other
        .slice(
          0,
          other.findIndex((cell) => sameCell(cell, to)),
        )
        .reverse()
    : [];
  return [...drawn.filter((path) => path !== half && path !== other), [...half, to, ...rest]];
}

/**
 * Reveal one pair's line. Hints that followed another solution make way for it.
 * @param {Position} position
 * @param {string} label
 * @returns {Position}
 */
export function withPath(position, label) {
  const { board, answer } = position;
  const solution = solutionOf(position) ?? [];
  const line = solution.find((path) => labelIn(board, path[0]) === label);
  if (!line) return position;
  const kept = position.drawn.filter((path) => labelIn(board, path[0]) !== label && liesOn(solution, path));
  const text = `This is the path for ${label}${answer?.verdict === "unique" ? "" : ", in one solution that was found"}.`;
  return { ...position, hidden: true, drawn: [...kept, line], remark: { text, cells: [], because: [] } };
}

/** @param {Path[]} solution @param {Path} path */
function liesOn(solution, path) {
  /** @param {Path} line */
  const opens = (line) => path.every((cell, place) => sameCell(cell, line[place]));
  return solution.some((line) => opens(line) || opens(line.toReversed()));
}

/** @param {Cell[]} cells @param {Cell} cell */
const includes = (cells, cell) => cells.some((other) => sameCell(other, cell));

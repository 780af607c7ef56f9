/** A board with its rules and all that has been learnt about it: what undo restores and a reload keeps. */

import { sentences } from "../../shell/words.js";
import { gridOf } from "../model/drawing.js";
import { edgesBut } from "../model/edges.js";
import { edgesOf } from "../model/geometry.js";
import { followEdges, withRevealed } from "../model/hint.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { EMPTY_DRAFT, puzzleOf, structureOf } from "./draft.js";

/** @import {Play} from "../model/drawing.js" */
/** @import {Cell, Edge} from "../model/geometry.js" */
/** @import {Path, Rules} from "../model/puzzle.js" */
/** @import {Explanation} from "../model/hint.js" */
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
 * What the last hint said, and about where.
 * @typedef {object} Remark
 * @property {string} text A template, where `{0}` stands for the label of pair 0.
 * @property {Cell[]} cells
 * @property {Cell[]} because
 * @property {Cell[]} [clash]
 * @property {Edge[]} [ruledOut]
 * @property {Edge[]} [forced]
 */
/**
 * @typedef {object} Findings
 * @property {string} id The same for every version of one board.
 * @property {Draft} board
 * @property {Rules} rules
 * @property {Answer | null} answer
 * @property {number} chosen Which of two solutions is on the board.
 * @property {boolean} hidden Whether the board shows the hinted paths in place of the answer.
 * @property {Path[]} drawn The hinted paths and segments.
 * @property {Remark | null} remark
 * @property {Edge[]} [suggestions] With no solution: each move of an end, from and to, that gives one clean solution.
 * @property {string | null} [difficulty] Null if it could not be told.
 * @property {boolean} [hasFixedWords] Version 1 stored a cause and a remark with their labels written in.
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

export const newBoardId = () => Math.random().toString(36).slice(2, 10);

/** @param {Draft} board @param {Rules} rules @returns {Findings} */
export function noFindings(board = EMPTY_DRAFT, rules = DEFAULT_RULES, id = newBoardId()) {
  return { id, board, rules, answer: null, chosen: 0, hidden: false, drawn: [], remark: null };
}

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

/** @param {Findings} findings */
export const solutionOf = ({ answer, chosen }) => answer?.solutions[chosen] ?? answer?.solutions[0];

/** @param {Findings} findings */
export const showsAnswer = (findings) => !findings.hidden && solutionOf(findings) !== undefined;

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
  return { ...rest, board, remark: null, answer: answer && { ...answer, cause: null } };
}

/** @param {Findings} findings @param {(play: Play) => Play} change */
function redrawn({ board, rules, drawn }, change) {
  const puzzle = puzzleOf(board);
  return puzzle
    ? change({ grid: gridOf(puzzle, rules), drawing: drawn, marks: [], checkpoint: null }).drawing
    : [];
}

/** @param {Findings} findings @param {Explanation} hint @returns {Findings} */
export function withHint(findings, hint) {
  const { kind, say, edges, because, cases } = hint;
  const shownCase = cases.length === 1 ? cases[0] : undefined;
  /** @type {Remark} */
  const remark = {
    text: sentences(say.premise, say.why, say.move),
    cells: kind === "step" ? [edges[0][1]] : kind === "edge" ? edges[0] : [],
    because,
    clash: shownCase?.cells ?? [],
    ruledOut: [...hint.ruled_out, ...(shownCase?.edge && shownCase.is_drawn ? [shownCase.edge] : [])],
    forced: [...hint.moves, ...(shownCase?.moves ?? [])],
  };
  return { ...findings, hidden: true, drawn: redrawn(findings, (play) => followEdges(play, hint)), remark };
}

/**
 * Reveal one pair's path. Hints that followed another solution make way for it.
 * @param {Findings} findings
 * @param {number} pair
 * @returns {Findings}
 */
export function withPath(findings, pair) {
  const solution = solutionOf(findings) ?? [];
  const path = solution[pair];
  if (!path) return findings;
  const erase = edgesBut(findings.drawn.flatMap(edgesOf), solution.flatMap(edgesOf));
  const drawn = redrawn(findings, (play) => withRevealed(play, { path, erase }));
  const text = `This is the path for {${pair}}${findings.answer?.verdict === "multiple" ? ", in one of the answers" : ""}.`;
  return { ...findings, hidden: true, drawn, remark: { text, cells: [path[0]], because: [] } };
}

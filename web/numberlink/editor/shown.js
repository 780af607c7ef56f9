/** What is on show is one value with one tag. The board, the message, the buttons and every export derive from it. */

import { isBlank, placesOf } from "./draft.js";
import { setterPaths } from "./sketch.js";

/** @import {Explanation, HintStep} from "../model/hint.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Outline, Picture} from "./readings.js" */

/** @typedef {"solver" | "workshop"} PageName */
/** @typedef {{board: Draft, solution: Path[]}} Proposal */
/** @typedef {{text?: string, picture?: Picture, outline?: Partial<Outline>, isTyped?: boolean}} Input What is being read. */

/**
 * What may come with any tag, and goes when the tag does.
 * @typedef {object} Aside
 * @property {string} [trouble] Why the last thing asked for could not be done.
 * @property {string[]} [notes] The reader's.
 * @property {number} [guess] Which "Did you mean?" is on offer.
 * @property {Shown} [back] What this only interrupts.
 */
/**
 * `paths` are those of hints and of a half-played picture, and `drawing` is the setter's own.
 * @typedef {Aside & (
 *   | {tag: "start"}
 *   | {tag: "reading", input: Input}
 *   | {tag: "unread", input: Input, reason: string, draft?: Draft}
 *   | {tag: "draft", isNew?: boolean, isOverPicture?: boolean}
 *   | {tag: "paths", remark?: HintStep}
 *   | {tag: "picking"}
 *   | {tag: "hint", hint: Explanation, at: number, knowsPremise?: boolean}
 *   | {tag: "mistake", hint: Explanation}
 *   | {tag: "answer", which: number, picked?: string}
 *   | {tag: "drawing"}
 *   | {tag: "proposal", proposal: Proposal}
 * )} Shown
 */

/** @type {Shown} */
export const FIRST_ANSWER = { tag: "answer", which: 0 };

/** Without whatever interrupted it. @param {Shown} shown @returns {Shown} */
export const settled = (shown) => shown.back ?? (shown.trouble ? { ...shown, trouble: undefined } : shown);

/** What a reload brings back. @param {Shown} onShow @returns {Shown} */
export function lasting(onShow) {
  const shown = settled(onShow);
  switch (shown.tag) {
    case "answer":
      return { tag: "answer", which: shown.which };
    case "paths":
      return { tag: "paths", remark: shown.remark };
    case "picking":
    case "hint":
    case "mistake":
      return { tag: "paths" };
    default:
      return { tag: shown.tag === "drawing" ? "drawing" : "draft" };
  }
}

/**
 * For a board that has just come or changed. The solver never shows an answer unasked, and the workshop always does,
 * unless the setter has drawn every path.
 * @param {PageName} page
 * @param {Draft} board
 * @param {Shown} [before]
 * @returns {Shown}
 */
export function shownFor(page, board, before) {
  if (page === "solver" || isUnsure(board)) {
    const isOverPicture = before ? before.tag === "draft" && before.isOverPicture : isUnsure(board);
    return { tag: "draft", isOverPicture };
  }
  const isAllDrawn = setterPaths(board).length === placesOf(board).size && before?.tag !== "answer";
  return isAllDrawn || isBlank(board) ? { tag: "drawing" } : FIRST_ANSWER;
}

/** @param {Draft} board */
export const isUnsure = (board) => board.picture?.isSure === false;

/** Giving a puzzle, checking or editing it, or looking at what the page made of it. @type {(page: PageName, shown: Shown) => "give" | "edit" | "look"} */
export function stepOf(page, shown) {
  if (shown.tag === "start") return "give";
  if (shown.tag === "reading" || shown.tag === "unread") return shown.input.isTyped ? "give" : "look";
  return shown.tag === "draft" || page === "workshop" ? "edit" : "look";
}

/** Whether a tap or a key on the board may change it. @param {{page: PageName, shown: Shown}} state */
export const isEditable = ({ page, shown }) => stepOf(page, shown) === "edit" && shown.tag !== "proposal";

/** A proposal takes the title and the author that the board has now. @param {Findings} findings @returns {Draft} */
export const boardOnShow = ({ board, shown }) =>
  shown.tag === "proposal" ? { ...shown.proposal.board, title: board.title, author: board.author } : board;

/** The one on show, or else the first. @param {Findings} findings */
export const solutionOf = ({ answer, shown }) =>
  answer?.solutions[shown.tag === "answer" ? shown.which : 0] ?? answer?.solutions[0];

/** @param {Findings} findings */
export const showsAnswer = (findings) => findings.shown.tag === "answer" && !!solutionOf(findings);

/** @param {Findings} findings @returns {Path[]} */
export function drawingOnShow(findings) {
  const { board, drawn, shown } = findings;
  switch (shown.tag) {
    case "proposal":
      return shown.proposal.solution;
    case "answer":
      return solutionOf(findings) ?? setterPaths(board);
    case "drawing":
      return setterPaths(board);
    case "reading":
    case "unread":
      return drawingOnShow({ ...findings, shown: settled(shown) });
    default:
      return drawn;
  }
}

/** Whether the verdict, and what can be done about it, is what the page is talking about. @param {Shown} shown */
export const tellsVerdict = (shown) => shown.tag === "answer" || (shown.tag === "paths" && !shown.remark);

/** The move of an end that is on offer. @param {Findings} findings */
export const suggestionOf = ({ suggestions = [], shown }) =>
  tellsVerdict(shown) ? suggestions[(shown.guess ?? 0) % suggestions.length] : undefined;

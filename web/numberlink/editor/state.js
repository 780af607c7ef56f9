/** All that the solver page knows: its findings, their undo history, and what the user is in the middle of. */

import { doneMoves, record, redo, undo } from "../../common/history.js";
import { geometryOf } from "../model/geometry.js";
import { appearanceOf } from "./draft.js";
import { newBoardId, noFindings, questionOf, relabelled } from "./findings.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Path, Rules} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */

/** @typedef {import("../../common/history.js").History<Findings> & {first: Findings}} Versions Each move is what an edit left. */
/** @typedef {"solve" | "hint" | "repair" | "read" | "picture"} Task */
/** @typedef {{board: Draft, solution: Path[]}} Proposal */
/** @typedef {{task: Task, state: "running" | "paused" | "stopped", best?: Proposal}} Busy */
/**
 * What lasts only until the next edit.
 * @typedef {object} Moment
 * @property {Cell | null} firstTap The first of two taps.
 * @property {boolean} picking Whether the next label chosen is a path to show.
 * @property {Proposal | null} proposal
 * @property {string} error
 * @property {import("../../common/status.js").Action | null} remedy Offered with the error.
 * @property {string} preface Said before anything else.
 * @property {string[]} notes
 * @property {number} suggestion Which of them is on show.
 * @property {import("./sketch.js").Sketch | null} sketch The path that the setter is drawing.
 */
/**
 * @typedef {object} Lasting
 * @property {Cell | null} selected
 * @property {string} tool
 * @property {Busy | null} search For the verdict. It outlasts any other activity.
 * @property {Busy | null} activity
 * @property {boolean} isSetting Whether the workshop is on.
 * @property {boolean} isComparing Whether the board's picture lies under it.
 */
/** @typedef {Moment & Lasting} Transient */

/** Nothing is half done, and nothing awaits a choice. */
export const AT_REST = { firstTap: null, picking: false, proposal: null, error: "", preface: "" };

/** @type {Moment} */
const AFTER_EDIT = { ...AT_REST, remedy: null, notes: [], suggestion: 0, sketch: null };

export class EditorState {
  /** @type {Transient} */
  now = {
    ...AFTER_EDIT,
    selected: null,
    tool: "pairs",
    search: null,
    activity: null,
    isSetting: false,
    isComparing: false,
  };
  /** @type {{change: (() => void)[], edit: (() => void)[], question: (() => void)[]}} */
  #listeners = { change: [], edit: [], question: [] };

  /** @param {Versions} history */
  constructor(history = { first: noFindings(), moves: [], done: 0 }) {
    this.history = history;
  }

  get findings() {
    return doneMoves(this.history).at(-1) ?? this.history.first;
  }

  get board() {
    return this.findings.board;
  }

  /**
   * @param {"change" | "edit" | "question"} event Anything; an edit, undo or redo; one that changes the answers.
   * @param {() => void} listener
   */
  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /**
   * An undoable change. It drops the answer and the hints, unless they still hold.
   * @param {Draft} board
   * @param {{rules?: Rules, amend?: boolean, id?: string}} [options] `amend` makes it part of the edit before.
   */
  edit(board, { rules = this.findings.rules, amend = false, id = this.findings.id } = {}) {
    const same = questionOf({ board, rules }) === questionOf(this.findings);
    if (same && appearanceOf(board) === appearanceOf(this.board)) {
      this.set(AFTER_EDIT);
      return;
    }
    const kept = { ...this.history, moves: doneMoves(this.history) };
    const next = same ? relabelled(this.findings, board) : noFindings(board, rules);
    this.#moveTo(record(amend ? undo(kept) : kept, { ...next, id }));
  }

  /** An edit that puts another board in this one's place, so that both are kept. @param {Draft} board @param {Rules} [rules] */
  replace(board, rules, id = newBoardId()) {
    this.edit(board, { rules, id });
  }

  undo() {
    this.#moveTo(undo(this.history));
  }

  redo() {
    this.#moveTo(redo(this.history));
  }

  /** @param {Partial<Findings>} learnt About the board as it is, so not an edit. */
  learn(learnt) {
    const { moves, done } = this.history;
    const findings = { ...this.findings, ...learnt };
    this.history = {
      ...this.history,
      ...(done ? { moves: moves.with(done - 1, findings) } : { first: findings }),
    };
    this.#tell("change");
  }

  /** @param {Partial<Transient>} changes */
  set(changes) {
    this.now = { ...this.now, ...("error" in changes && { remedy: null }), ...changes };
    this.#tell("change");
  }

  /** @param {Versions} history */
  #moveTo(history) {
    if (history === this.history) return;
    const before = questionOf(this.findings);
    const { selected } = this.now;
    this.history = history;
    this.now = {
      ...this.now,
      ...AFTER_EDIT,
      selected: selected && geometryOf(this.board).isInside(selected) ? selected : null,
    };
    if (questionOf(this.findings) !== before) this.#tell("question");
    this.#tell("edit");
    this.#tell("change");
  }

  /** @param {"change" | "edit" | "question"} event */
  #tell(event) {
    for (const listener of this.#listeners[event]) listener();
  }
}

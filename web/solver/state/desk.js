/** All that the page knows: the position, its undo history, and what the user is in the middle of. */

import { isInside } from "../../board/puzzle.js";
import { freshPosition, questionOf } from "./position.js";

/** @import {Cell, Path, Rules} from "../../board/puzzle.js" */
/** @import {Board} from "./board.js" */
/** @import {Position} from "./position.js" */

/** @typedef {"solve" | "hint" | "repair" | "read"} Task */
/** @typedef {{task: Task, state: "running" | "paused" | "stopped"}} Activity */
/** @typedef {{board: Board, solution: Path[]}} Proposal */
/**
 * What lasts only until the next edit.
 * @typedef {object} Moment
 * @property {Cell | null} anchor The first of two taps.
 * @property {boolean} picking Whether the next label chosen is a path to show.
 * @property {Proposal | null} proposal
 * @property {string} error
 * @property {string[]} notes
 */
/** @typedef {Moment & {selected: Cell | null, tool: string, activity: Activity | null}} Transient */

/** @type {Moment} */
const CALM = { anchor: null, picking: false, proposal: null, error: "", notes: [] };
const MOST_UNDOS = 500;

export class Desk {
  /** @type {Position[]} */
  future = [];
  /** @type {Transient} */
  now = { ...CALM, selected: null, tool: "pairs", activity: null };
  /** @type {{change: (() => void)[], edit: (() => void)[], question: (() => void)[]}} */
  #listeners = { change: [], edit: [], question: [] };

  /** @param {Position} position @param {Position[]} past */
  constructor(position = freshPosition(), past = []) {
    this.position = position;
    this.past = past;
  }

  get board() {
    return this.position.board;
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
   * @param {Board} board
   * @param {{rules?: Rules, amend?: boolean}} [options] `amend` makes it part of the edit before.
   */
  edit(board, { rules = this.position.rules, amend = false } = {}) {
    const same = questionOf({ board, rules }) === questionOf(this.position);
    const renamed =
      board.style !== this.board.style || JSON.stringify(board.ends) !== JSON.stringify(this.board.ends);
    if (same && !renamed) {
      this.set({ anchor: null, error: "" });
      return;
    }
    if (!amend) this.past = [...this.past.slice(1 - MOST_UNDOS), this.position];
    this.future = [];
    this.#moveTo(same ? { ...this.position, board, remark: null } : freshPosition(board, rules));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Partial<Position>} learnt About the board as it is, so not an edit. */
  learn(learnt) {
    this.position = { ...this.position, ...learnt };
    this.#tell("change");
  }

  /** @param {Partial<Transient>} changes */
  set(changes) {
    this.now = { ...this.now, ...changes };
    this.#tell("change");
  }

  /** @param {Position[]} from @param {Position[]} to */
  #travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.#moveTo(position);
  }

  /** @param {Position} position */
  #moveTo(position) {
    const same = questionOf(position) === questionOf(this.position);
    const { selected } = this.now;
    this.position = position;
    this.now = {
      ...this.now,
      ...CALM,
      selected: selected && isInside(position.board, selected) ? selected : null,
    };
    if (!same) this.#tell("question");
    this.#tell("edit");
    this.#tell("change");
  }

  /** @param {"change" | "edit" | "question"} event */
  #tell(event) {
    for (const listener of this.#listeners[event]) listener();
  }
}

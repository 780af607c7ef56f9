/** The store of the solver and of the workshop: findings, their undo history, and what is in hand. It has no DOM. */

import { doneMoves, record, redo, undo } from "../../common/history.js";
import { geometryOf } from "../model/geometry.js";
import { appearanceOf } from "./draft.js";
import { knowledgeOf, newBoardId, noFindings, questionOf, relabelled } from "./findings.js";
import { settled, shownFor } from "./shown.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Rules} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
/** @import {PageName, Proposal, Shown} from "./shown.js" */

/** @typedef {import("../../common/history.js").History<Findings> & {first: Findings}} Versions Each move is what an edit or a hint left. */
/** @typedef {"solve" | "hint" | "check" | "repair" | "read" | "picture"} Task */
/** @typedef {{task: Task, state: "running" | "paused" | "stopped", best?: Proposal}} Busy */
/** @typedef {{board: Draft, rules?: Rules, notes?: string[], title?: string}} Choice A board that was read, or an example. */
/** @typedef {"change" | "turn" | "edit" | "question"} Happening Anything; something else on show; an edit, undo or redo; one that changes the answers. */
/**
 * What is in hand, and is never stored.
 * @typedef {object} Hand
 * @property {string} tool
 * @property {Cell | null} selected
 * @property {Cell | null} firstTap The first of two taps.
 * @property {import("./sketch.js").Sketch | null} sketch The path that the setter is drawing.
 * @property {Choice[]} choices All that came with this board.
 * @property {Busy | null} search For the verdict. It lasts as long as its question.
 * @property {Busy | null} work Anything else that the engine is doing. It lasts until something else is on show.
 */

export class EditorState {
  /** @type {Hand} */
  now = {
    tool: "pairs",
    selected: null,
    firstTap: null,
    sketch: null,
    choices: [],
    search: null,
    work: null,
  };
  /** @type {Record<Happening, (() => void)[]>} */
  #listeners = { change: [], turn: [], edit: [], question: [] };

  /** @param {PageName} page @param {Versions} [history] */
  constructor(page, history) {
    const blank = noFindings();
    /** @type {Shown} */
    const shown = page === "solver" ? { tag: "start" } : shownFor(page, blank.board);
    this.page = page;
    this.history = history ?? { first: { ...blank, shown }, moves: [], done: 0 };
    if (this.shown.tag === "drawing") this.now.tool = "paths";
  }

  get findings() {
    return this.history.moves[this.history.done - 1] ?? this.history.first;
  }

  get board() {
    return this.findings.board;
  }

  get shown() {
    return this.findings.shown;
  }

  /** Undo first takes back whatever is only proposed, or still on its way. */
  get isInterrupted() {
    return !!(this.shown.back || this.now.work);
  }

  /** @param {Happening} event @param {() => void} listener */
  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /** In place of whatever was on show, or was being worked out for that. @param {Shown} shown */
  show(shown) {
    this.#rewrite({ shown });
    this.now = { ...this.now, selected: null, firstTap: null, sketch: null };
    this.#tell("turn", "change");
  }

  /** More about what is on show. @param {Partial<Shown>} changes */
  adjust(changes) {
    this.learn({ shown: /** @type {Shown} */ ({ ...this.shown, ...changes }) });
  }

  /**
   * An undoable change. It drops the answer and the hints, unless they still hold.
   * @param {Draft} board
   * @param {{rules?: Rules, shown?: Shown, amend?: boolean, id?: string, entry?: string}} [options] `amend` makes it
   *   part of the edit before.
   */
  edit(board, options = {}) {
    const { findings, page } = this;
    const { rules = findings.rules, id = findings.id, amend } = options;
    const { shown = shownFor(page, board, settled(this.shown)) } = options;
    const entry = id === findings.id ? findings.entry : options.entry;
    const same = questionOf({ board, rules }) === questionOf(findings);
    if (same && appearanceOf(board) === appearanceOf(this.board)) {
      this.#rewrite({ entry });
      return this.show(shown);
    }
    const next = same && id === findings.id ? relabelled(findings, board) : noFindings(board, rules);
    this.#moveTo(this.#with({ ...next, id, entry, shown }, amend));
  }

  /** Another board takes this one's place, and both are kept. @param {Choice & {id?: string, entry?: string}} choice */
  replace({ board, rules = this.findings.rules, notes, id = newBoardId(), entry }) {
    const shown = { ...shownFor(this.page, board), isNew: true, notes };
    const tool = shown.tag === "drawing" ? "paths" : "pairs";
    this.now = { ...this.now, tool, selected: null, choices: [] };
    this.edit(board, { rules, id, entry, shown });
  }

  /** An edit that leaves on show whatever is there. @param {{title?: string, author?: string}} words */
  caption(words, amend = false) {
    this.history = this.#with({ ...this.findings, board: { ...this.board, ...words } }, amend);
    this.#tell("change");
  }

  /** A hint is a step for Undo, as an edit is. @param {Partial<Pick<Findings, "drawn" | "shown">>} given */
  help(given, amend = false) {
    this.#moveTo(this.#with({ ...this.findings, ...given }, amend));
  }

  undo() {
    if (this.isInterrupted) this.show(settled(this.shown));
    else this.#moveTo(undo(this.history));
  }

  redo() {
    if (this.history.done === this.history.moves.length) return;
    this.#rewrite({ shown: settled(this.shown) });
    this.#moveTo(redo(this.history));
  }

  /** @param {Partial<Findings>} learnt About the board as it is, so not an edit. */
  learn(learnt) {
    this.#rewrite(learnt);
    this.#tell("change");
  }

  /** Every version of this board now belongs to that entry of the setter's list. @param {string} entry */
  listAs(entry) {
    const { first, moves } = this.history;
    /** @param {Findings} version */
    const listed = (version) => (version.id === this.findings.id ? { ...version, entry } : version);
    this.history = { ...this.history, first: listed(first), moves: moves.map(listed) };
    this.#tell("change");
  }

  /** @param {Partial<Hand>} changes */
  set(changes) {
    this.now = { ...this.now, ...changes };
    this.#tell("change");
  }

  /** @param {Partial<Findings>} changes */
  #rewrite(changes) {
    const { moves, done } = this.history;
    const findings = { ...this.findings, ...changes };
    this.history = {
      ...this.history,
      ...(done ? { moves: moves.with(done - 1, findings) } : { first: findings }),
    };
  }

  /** @param {Findings} next */
  #with(next, amend = false) {
    this.#rewrite({ shown: settled(this.shown) });
    const kept = { ...this.history, moves: doneMoves(this.history) };
    return record(amend ? undo(kept) : kept, next);
  }

  /** @param {Versions} history */
  #moveTo(history) {
    if (history === this.history) return;
    const before = this.findings;
    const { selected } = this.now;
    this.history = history;
    const isSameQuestion = questionOf(this.findings) === questionOf(before);
    if (isSameQuestion && before.answer && !before.hasFixedWords) this.#rewrite(knowledgeOf(before));
    const stays = selected && geometryOf(this.board).isInside(selected);
    this.now = { ...this.now, firstTap: null, sketch: null, selected: stays ? selected : null };
    if (!isSameQuestion) this.#tell("question");
    this.#tell("turn", "edit", "change");
  }

  /** @param {Happening[]} events */
  #tell(...events) {
    for (const listener of events.flatMap((event) => this.#listeners[event])) listener();
  }
}

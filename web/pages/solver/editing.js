/** Taps and keys on the board become edits. */

import { BoardView } from "../../numberlink/board-view.js";
import {
  addPair,
  clearCell,
  isHole,
  labelIn,
  placesOf,
  setLabel,
  toggleHole,
  toggleWall,
} from "../../numberlink/editor/draft.js";
import { apart, sameCell } from "../../numberlink/geometry.js";

/** @import {Cell} from "../../numberlink/geometry.js" */
/** @import {Draft} from "../../numberlink/editor/draft.js" */
/** @import {EditorState} from "../../numberlink/editor/state.js" */

/** Digits typed this close together on one cell make one number. */
const NUMBER_MS = 1200;
/** How far from a cell's middle, in cells, a tap has to be to mean one of its sides. */
const SIDE_REACH = 0.2;

export class Editor {
  /** @type {{cell: Cell, label: string, time: number, board: Draft} | null} The last typing, and the board before it. */
  #typed = null;
  #state;
  #onPick;

  /** @param {Element} container @param {EditorState} state @param {(label: string) => void} onPick Shows one path. */
  constructor(container, state, onPick) {
    this.#state = state;
    this.#onPick = onPick;
    this.view = new BoardView(container, {
      label: "Puzzle board",
      onKey: (event, cell) => this.#key(event, cell),
      onCursor: (selected) => state.set({ selected }),
    });
    state.on("edit", () => {
      this.#typed = null;
    });
    this.view.grid.setAttribute("aria-describedby", "keys");
    this.view.grid.addEventListener("click", (event) => this.#click(event));
  }

  /** @param {string} label From the keypad. */
  choose(label) {
    const state = this.#state;
    const { picking, selected } = state.now;
    if (picking) this.#pick(label);
    else if (selected) state.edit(setLabel(state.board, selected, label));
    else state.set({ error: "Tap a cell first, and then its label." });
  }

  clearSelected() {
    const state = this.#state;
    if (state.now.selected) state.edit(clearCell(state.board, state.now.selected));
    else state.set({ error: "Tap the cell to clear first." });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const cell = this.view.cellAt(event);
    if (!cell) return;
    this.view.moveCursor(cell);
    const across =
      this.#state.now.tool === "walls" && !this.#state.now.picking ? this.#sideAt(event, cell) : null;
    if (!across) {
      this.#tap(cell);
      return;
    }
    this.#state.edit(toggleWall(this.#state.board, cell, across));
    this.#state.set({ selected: null });
  }

  /**
   * The cell across the side that was tapped, or null for a tap in the middle.
   * @param {MouseEvent} event
   * @param {Cell} cell
   * @returns {Cell | null}
   */
  #sideAt(event, cell) {
    const { around, centre, isInside } = this.view.geometry;
    const point = this.view.pointAt(event);
    const [across] = around(cell).sort((a, b) => apart(centre(a), point) - apart(centre(b), point));
    return apart(centre(cell), point) > SIDE_REACH && isInside(across) ? across : null;
  }

  /** @param {Cell} cell */
  #tap(cell) {
    const state = this.#state;
    const { tool, firstTap, picking } = state.now;
    const label = labelIn(state.board, cell);
    const vacant = label === undefined && !isHole(state.board, cell);
    this.#typed = null;
    if (picking) this.#pick(label);
    else if (tool === "holes") state.edit(toggleHole(state.board, cell));
    else if (sameCell(firstTap, cell)) state.set({ firstTap: null, selected: null });
    else if (firstTap && tool === "walls" && this.view.geometry.areAdjacent(firstTap, cell))
      state.edit(toggleWall(state.board, firstTap, cell));
    else if (firstTap && tool === "pairs" && vacant) state.edit(addPair(state.board, firstTap, cell));
    else state.set({ selected: cell, firstTap: vacant || tool === "walls" ? cell : null, error: "" });
  }

  /** @param {string | undefined} label */
  #pick(label) {
    if (label !== undefined && placesOf(this.#state.board).has(label)) this.#onPick(label);
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #key(event, cell) {
    const state = this.#state;
    const { key } = event;
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
    // While a path is being picked, no key edits.
    if (state.now.picking && key !== "Enter" && key !== " ") return false;
    const across = event.shiftKey ? this.view.arrowTarget(key, cell) : null;
    if (across) state.edit(toggleWall(state.board, cell, across));
    else if (key === "Enter" || key === " ") this.#tap(cell);
    else if (["Delete", "Backspace", "."].includes(key)) state.edit(clearCell(state.board, cell));
    else if (key === "#") state.edit(toggleHole(state.board, cell));
    else if (/^[\p{L}\p{N}]$/u.test(key) && event.altKey === event.ctrlKey) this.#type(event, cell);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #type({ key, timeStamp }, cell) {
    const state = this.#state;
    const last = this.#typed;
    const recent = last && sameCell(last.cell, cell) && timeStamp - last.time < NUMBER_MS;
    const begun = recent && /^\d{2,3}$/.test(last.label + key) ? last : null;
    const label = (begun?.label ?? "") + key;
    const board = begun?.board ?? state.board;
    state.edit(setLabel(state.board, cell, label), { amend: board !== state.board });
    this.#typed = { cell, label, time: timeStamp, board };
  }
}

/** Taps and keys on the board become edits. */

import {
  addPair,
  clearCell,
  isVacant,
  labelIn,
  loneLabels,
  placesOf,
  setLabel,
} from "../../numberlink/editor/draft.js";
import {
  toggleBridge,
  toggleHole,
  toggleWall,
  toggleWarp,
  warpFrom,
} from "../../numberlink/editor/shape-edits.js";
import { apart, sameCell } from "../../numberlink/model/geometry.js";
import { BoardView } from "../../numberlink/view/board-view.js";
import { Sketcher } from "./sketching.js";

/** @import {Cell, Point} from "../../numberlink/model/geometry.js" */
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
  #sketcher;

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
    this.#sketcher = new Sketcher(state, this.view);
    this.view.grid.addEventListener("click", (event) => this.#sketcher.isActive || this.#click(event));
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
    const state = this.#state;
    const cell = this.view.cellAt(event);
    if (!cell) return;
    const point = this.view.pointAt(event);
    const { across, centre, isInside } = this.view.geometry;
    const other = across(cell, point);
    const isOnSide = apart(centre(cell), point) > SIDE_REACH && isInside(other);
    this.view.moveCursor(cell);
    if (state.now.tool === "walls" && !state.now.picking && isOnSide) {
      state.edit(toggleWall(state.board, cell, other));
      state.set({ selected: null });
    } else this.#tap(cell, point);
  }

  /** @param {Cell} cell @param {Point} [point] */
  #tap(cell, point = this.view.geometry.centre(cell)) {
    const state = this.#state;
    const { tool, firstTap, picking } = state.now;
    this.#typed = null;
    if (picking) this.#pick(labelIn(state.board, cell));
    else if (this.#sketcher.isActive) this.#sketcher.tap(cell);
    else if (tool === "holes") state.edit(toggleHole(state.board, cell));
    else if (tool === "bridges") this.#bridge(cell);
    else if (tool === "warps") this.#warp(cell, point);
    else if (sameCell(firstTap, cell)) state.set({ firstTap: null, selected: null });
    else if (tool !== "walls") this.#pair(cell);
    else if (firstTap && this.view.geometry.areAdjacent(firstTap, cell))
      state.edit(toggleWall(state.board, firstTap, cell));
    else state.set({ selected: cell, firstTap: cell, error: "" });
  }

  /** Two taps pair two cells that are each empty, or an end with no partner. @param {Cell} cell */
  #pair(cell) {
    const state = this.#state;
    const { board } = state;
    const { firstTap, isComparing } = state.now;
    const lone = loneLabels(board);
    const isEmpty = isVacant(board, cell);
    const isFree = isEmpty || lone.includes(labelIn(board, cell) ?? "");
    // Over a picture, the one end that lacks a partner needs no tap of its own.
    const waiting = firstTap
      ? labelIn(board, firstTap)
      : isComparing && isEmpty && lone.length === 1
        ? lone[0]
        : undefined;
    if (waiting !== undefined && isFree) state.edit(setLabel(board, cell, waiting));
    else if (firstTap && isEmpty) state.edit(addPair(board, firstTap, cell));
    else state.set({ selected: cell, firstTap: isFree ? cell : null, error: "" });
  }

  /** @param {Cell} cell */
  #bridge(cell) {
    const state = this.#state;
    if (state.board.grid === "hex") state.set({ error: "A board of hexes cannot have bridges." });
    else state.edit(toggleBridge(state.board, cell));
  }

  /** @param {Cell} cell @param {Point} point */
  #warp(cell, point) {
    const state = this.#state;
    const warp = warpFrom(state.board, cell, point);
    if (warp) state.edit(toggleWarp(state.board, warp));
    else if (state.board.grid === "hex") state.set({ error: "A board of hexes cannot have warps." });
    else state.set({ error: "A warp opens on the rim, in a row or column of at least three cells." });
  }

  /** A wall between two cells, or on the rim a warp. @param {Cell} cell @param {Cell} other */
  #side(cell, other) {
    const { gate, isInside, isWarp } = this.view.geometry;
    if (isInside(other) && !isWarp(cell, other)) this.#state.edit(toggleWall(this.#state.board, cell, other));
    else this.#warp(cell, gate(cell, other));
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
    const isHolding = this.#sketcher.isActive && sameCell(state.now.firstTap, cell);
    const other = this.view.arrowTarget(key, cell, isHolding && event.shiftKey);
    if (other && isHolding) this.#sketcher.step(other);
    else if (other && event.shiftKey) this.#side(cell, other);
    else if (key === "Enter" || key === " ") this.#tap(cell);
    else if (["Delete", "Backspace", "."].includes(key)) state.edit(clearCell(state.board, cell));
    else if (key === "#") state.edit(toggleHole(state.board, cell));
    else if (key === "+") this.#bridge(cell);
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

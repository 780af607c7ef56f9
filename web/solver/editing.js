/** Taps and keys on the board become edits. */

import { distance, isInside, sameCell } from "../board/puzzle.js";
import { arrowTarget, BoardView } from "../board/view.js";
import {
  addPair,
  clearCell,
  isHole,
  labelIn,
  placesOf,
  setLabel,
  toggleHole,
  toggleWall,
} from "./state/board.js";

/** @import {Cell} from "../board/puzzle.js" */
/** @import {Board} from "./state/board.js" */
/** @import {Desk} from "./state/desk.js" */

/** Digits typed this close together on one cell make one number. */
const NUMBER_MS = 1200;
/** How far from a cell's middle, in cells, a tap has to be to mean one of its sides. */
const SIDE_REACH = 0.2;

export class Editor {
  /** @type {{cell: Cell, label: string, time: number, board: Board} | null} The last typing, and the board before it. */
  #typed = null;
  #desk;
  #onPick;

  /** @param {Element} container @param {Desk} desk @param {(label: string) => void} onPick Shows one path. */
  constructor(container, desk, onPick) {
    this.#desk = desk;
    this.#onPick = onPick;
    this.view = new BoardView(container, {
      label: "Puzzle board",
      onKey: (event, cell) => this.#key(event, cell),
      onCursor: (selected) => desk.set({ selected }),
    });
    desk.on("edit", () => {
      this.#typed = null;
    });
    this.view.grid.setAttribute("aria-describedby", "keys");
    this.view.grid.addEventListener("click", (event) => this.#click(event));
  }

  /** @param {string} label From the keypad. */
  choose(label) {
    const desk = this.#desk;
    const { picking, selected } = desk.now;
    if (picking) this.#pick(label);
    else if (selected) desk.edit(setLabel(desk.board, selected, label));
    else desk.set({ error: "Tap a cell first, and then its label." });
  }

  clearSelected() {
    const desk = this.#desk;
    if (desk.now.selected) desk.edit(clearCell(desk.board, desk.now.selected));
    else desk.set({ error: "Tap the cell to clear first." });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const cell = this.view.cellAt(event);
    if (!cell) return;
    this.view.moveCursor(cell);
    const across =
      this.#desk.now.tool === "walls" && !this.#desk.now.picking ? this.#sideAt(event, cell) : null;
    if (!across) {
      this.#tap(cell);
      return;
    }
    this.#desk.edit(toggleWall(this.#desk.board, cell, across));
    this.#desk.set({ selected: null });
  }

  /**
   * The cell across the side that was tapped, or null for a tap in the middle.
   * @param {MouseEvent} event
   * @param {Cell} cell
   * @returns {Cell | null}
   */
  #sideAt(event, [row, column]) {
    const [y, x] = this.view.pointAt(event);
    const [down, right] = [y - row - 0.5, x - column - 0.5];
    /** @type {Cell} */
    const across =
      Math.abs(down) > Math.abs(right) ? [row + Math.sign(down), column] : [row, column + Math.sign(right)];
    return Math.max(Math.abs(down), Math.abs(right)) > SIDE_REACH && isInside(this.#desk.board, across)
      ? across
      : null;
  }

  /** @param {Cell} cell */
  #tap(cell) {
    const desk = this.#desk;
    const { tool, anchor, picking } = desk.now;
    const label = labelIn(desk.board, cell);
    const vacant = label === undefined && !isHole(desk.board, cell);
    this.#typed = null;
    if (picking) this.#pick(label);
    else if (tool === "holes") desk.edit(toggleHole(desk.board, cell));
    else if (sameCell(anchor, cell)) desk.set({ anchor: null, selected: null });
    else if (anchor && tool === "walls" && distance(anchor, cell) === 1)
      desk.edit(toggleWall(desk.board, anchor, cell));
    else if (anchor && tool === "pairs" && vacant) desk.edit(addPair(desk.board, anchor, cell));
    else desk.set({ selected: cell, anchor: vacant || tool === "walls" ? cell : null, error: "" });
  }

  /** @param {string | undefined} label */
  #pick(label) {
    if (label !== undefined && placesOf(this.#desk.board).has(label)) this.#onPick(label);
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #key(event, cell) {
    const desk = this.#desk;
    const { key } = event;
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
    // While a path is being picked, no key edits.
    if (desk.now.picking && key !== "Enter" && key !== " ") return false;
    const across = event.shiftKey ? arrowTarget(key, cell) : null;
    if (across) desk.edit(toggleWall(desk.board, cell, across));
    else if (key === "Enter" || key === " ") this.#tap(cell);
    else if (["Delete", "Backspace", "."].includes(key)) desk.edit(clearCell(desk.board, cell));
    else if (key === "#") desk.edit(toggleHole(desk.board, cell));
    else if (/^[\p{L}\p{N}]$/u.test(key) && event.altKey === event.ctrlKey) this.#type(event, cell);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event @param {Cell} cell */
  #type({ key, timeStamp }, cell) {
    const desk = this.#desk;
    const last = this.#typed;
    const recent = last && sameCell(last.cell, cell) && timeStamp - last.time < NUMBER_MS;
    const begun = recent && /^\d{2,3}$/.test(last.label + key) ? last : null;
    const label = (begun?.label ?? "") + key;
    const board = begun?.board ?? desk.board;
    desk.edit(setLabel(desk.board, cell, label), { amend: board !== desk.board });
    this.#typed = { cell, label, time: timeStamp, board };
  }
}

/** What a tap or a key on the board does. Only while the puzzle is being edited does one change it. */

import { pathAt } from "../../model/drawing.js";
import { apart, geometryOf, sameCell } from "../../model/geometry.js";
import { addPair, clearCell, isVacant, labelIn, loneLabels, setLabel } from "../draft.js";
import { toggleBridge, toggleHole, toggleWall, toggleWarp, warpFrom } from "../shape-edits.js";
import { drawingOnShow, isEditable } from "../shown.js";

/** @import {Cell, Point} from "../../model/geometry.js" */
/** @import {Draft} from "../draft.js" */

/** Digits typed this close together on one cell make one number. */
const NUMBER_MS = 1200;
/** How far from a cell's middle, in cells, a tap has to be to mean one of its sides. */
const SIDE_REACH = 0.2;

export class Edits {
  /** @type {{cell: Cell, label: string, time: number, board: Draft} | null} The last typing, and the board before it. */
  #typed = null;
  #state;
  #hints;
  #sketcher;

  /** @param {import("../state.js").EditorState} state @param {import("./hints.js").Hints} hints @param {import("./sketching.js").Sketcher} sketcher */
  constructor(state, hints, sketcher) {
    this.#state = state;
    this.#hints = hints;
    this.#sketcher = sketcher;
    state.on("edit", () => {
      this.#typed = null;
    });
  }

  /** @param {Cell} cell @param {Point} [point] By default its middle. */
  tap(cell, point) {
    const state = this.#state;
    const { board, now, shown } = state;
    const { across, areAdjacent, centre, isInside } = geometryOf(board);
    const other = point && apart(centre(cell), point) > SIDE_REACH && across(cell, point);
    this.#typed = null;
    if (shown.trouble) state.adjust({ trouble: undefined });
    if (!isEditable(state)) this.#pick(cell);
    else if (this.#sketcher.isActive) this.#sketcher.tap(cell);
    else if (now.tool === "holes") state.edit(toggleHole(board, cell));
    else if (now.tool === "bridges") this.#bridge(cell);
    else if (now.tool === "warps") this.#warp(cell, point ?? centre(cell));
    else if (now.tool === "walls" && other && isInside(other)) {
      state.edit(toggleWall(board, cell, other));
      state.set({ selected: null });
    } else if (sameCell(now.firstTap, cell)) state.set({ firstTap: null, selected: null });
    else if (now.tool !== "walls") this.#pair(cell);
    else if (now.firstTap && areAdjacent(now.firstTap, cell))
      state.edit(toggleWall(board, now.firstTap, cell));
    else state.set({ selected: cell, firstTap: cell });
  }

  /** From the keypad. @param {string | null} label Null clears the cell. */
  label(label) {
    const state = this.#state;
    const { board, now } = state;
    if (!now.selected)
      state.adjust({ trouble: `Tap a cell first, and then ${label ? "its label" : "the eraser"}.` });
    else state.edit(label === null ? clearCell(board, now.selected) : setLabel(board, now.selected, label));
  }

  /** False if the key means nothing here. @param {string} key @param {Cell} cell @param {number} time */
  type(key, cell, time) {
    const state = this.#state;
    if (!isEditable(state)) return false;
    if (["Delete", "Backspace", "."].includes(key)) state.edit(clearCell(state.board, cell));
    else if (key === "#") state.edit(toggleHole(state.board, cell));
    else if (key === "+") this.#bridge(cell);
    else if (/^[\p{L}\p{N}]$/u.test(key)) this.#spell(key, cell, time);
    else return false;
    return true;
  }

  /** A wall between two cells, or on the rim a warp. @param {Cell} cell @param {Cell} other */
  side(cell, other) {
    const { board } = this.#state;
    const { gate, isInside, isWarp } = geometryOf(board);
    if (isInside(other) && !isWarp(cell, other)) this.#state.edit(toggleWall(board, cell, other));
    else this.#warp(cell, gate(cell, other));
  }

  /** The path to reveal, or the one to pick out of an answer. @param {Cell} cell */
  #pick(cell) {
    const state = this.#state;
    const { board, findings, shown } = state;
    const label = labelIn(board, pathAt(drawingOnShow(findings), cell)?.[0] ?? cell);
    if (shown.tag === "picking" && label !== undefined) this.#hints.reveal(label);
    else if (shown.tag === "answer") state.adjust({ picked: label === shown.picked ? undefined : label });
  }

  /** Two taps pair two cells that are each empty, or an end with no partner. @param {Cell} cell */
  #pair(cell) {
    const state = this.#state;
    const { board, shown } = state;
    const { firstTap } = state.now;
    const lone = loneLabels(board);
    const isEmpty = isVacant(board, cell);
    const isFree = isEmpty || lone.includes(labelIn(board, cell) ?? "");
    // Over a picture, the one end that lacks a partner needs no tap of its own.
    const isPlain = shown.tag === "draft" && shown.isOverPicture && isEmpty && lone.length === 1;
    const waiting = firstTap ? labelIn(board, firstTap) : isPlain ? lone[0] : undefined;
    if (waiting !== undefined && isFree) state.edit(setLabel(board, cell, waiting));
    else if (firstTap && isEmpty) state.edit(addPair(board, firstTap, cell));
    else state.set({ selected: cell, firstTap: isFree ? cell : null });
  }

  /** @param {Cell} cell */
  #bridge(cell) {
    const state = this.#state;
    if (state.board.grid === "hex") state.adjust({ trouble: "A board of hexes cannot have bridges." });
    else state.edit(toggleBridge(state.board, cell));
  }

  /** @param {Cell} cell @param {Point} point */
  #warp(cell, point) {
    const state = this.#state;
    const warp = warpFrom(state.board, cell, point);
    if (warp) state.edit(toggleWarp(state.board, warp));
    else if (state.board.grid === "hex") state.adjust({ trouble: "A board of hexes cannot have warps." });
    else state.adjust({ trouble: "A warp opens on the rim, in a row or column of at least three cells." });
  }

  /** @param {string} key @param {Cell} cell @param {number} time */
  #spell(key, cell, time) {
    const state = this.#state;
    const last = this.#typed;
    const recent = last && sameCell(last.cell, cell) && time - last.time < NUMBER_MS;
    const begun = recent && /^\d{2,3}$/.test(last.label + key) ? last : null;
    const label = (begun?.label ?? "") + key;
    const board = begun?.board ?? state.board;
    state.edit(setLabel(state.board, cell, label), { amend: board !== state.board });
    this.#typed = { cell, label, time, board };
  }
}

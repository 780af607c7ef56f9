/** The workshop's tool for drawing paths: by dragging, by tapping one cell after another, or with the keys. */

import { labelIn } from "../../numberlink/editor/draft.js";
import { drawingOnShow } from "../../numberlink/editor/scenes.js";
import { stepTo, strokeFrom, withStroke } from "../../numberlink/editor/sketch.js";
import { listenForPointer } from "../../numberlink/input/pointer.js";
import { headOf } from "../../numberlink/model/drawing.js";
import { sameCell } from "../../numberlink/model/geometry.js";

/** @import {Cell, Point} from "../../numberlink/model/geometry.js" */
/** @import {Stroke} from "../../numberlink/editor/sketch.js" */

export class Sketcher {
  /** The press under way. @type {{cell: Cell, stroke: Stroke | null, hasMoved: boolean, hasWarped: boolean} | null} */
  #press = null;
  #state;
  #view;

  /** @param {import("../../numberlink/editor/state.js").EditorState} state @param {import("../../numberlink/view/board-view.js").BoardView} view */
  constructor(state, view) {
    this.#state = state;
    this.#view = view;
    const cancel = () => {
      this.#press = null;
      if (state.now.stroke) state.set({ stroke: null });
    };
    state.on("edit", cancel);
    listenForPointer(view, {
      press: (point) => {
        const cell = view.geometry.cellAt(point);
        if (this.isActive)
          this.#press = { cell, stroke: this.#strokeFrom(cell), hasMoved: false, hasWarped: false };
      },
      drag: (points) => {
        for (const point of points) this.#dragTo(point);
      },
      release: () => {
        const press = this.#press;
        cancel();
        if (press?.hasMoved && press.stroke) this.#keep(press.stroke, null);
        else if (press) this.tap(press.cell);
      },
      cancel,
    });
  }

  get isActive() {
    const { tool, picking } = this.#state.now;
    return tool === "paths" && !picking;
  }

  /** The first tap takes up a path or begins one. Each later one is a step, and a tap on its head ends it. @param {Cell} cell */
  tap(cell) {
    const { firstTap } = this.#state.now;
    if (sameCell(firstTap, cell)) this.#state.set({ firstTap: null, selected: null });
    else if (!this.step(cell))
      this.#state.set({ firstTap: this.#strokeFrom(cell) && cell, selected: cell, error: "" });
  }

  /** Take the path that is held on to a neighbour, and right over any bridges. False if it cannot go there. @param {Cell} cell */
  step(cell) {
    const { board, now } = this.#state;
    const { areAdjacent, direction, isBridge, towards } = this.#view.geometry;
    const start = now.firstTap && areAdjacent(now.firstTap, cell) && this.#strokeFrom(now.firstTap);
    if (!start) return false;
    const way = direction(headOf(start.cells), cell);
    let [before, stroke] = [start, stepTo(board, start, cell)];
    while (stroke !== before && isBridge(headOf(stroke.cells)))
      [before, stroke] = [stroke, stepTo(board, stroke, towards(headOf(stroke.cells), way) ?? cell)];
    if (stroke === before) return false;
    this.#view.moveCursor(headOf(stroke.cells));
    this.#keep(stroke, headOf(stroke.cells));
    return true;
  }

  /** @param {Cell} cell */
  #strokeFrom(cell) {
    const { board, findings, now } = this.#state;
    const whole = drawingOnShow(findings, now).filter((path) => labelIn(board, headOf(path)) !== undefined);
    return strokeFrom(board, whole, cell);
  }

  /** @param {Stroke} stroke @param {Cell | null} held */
  #keep(stroke, held) {
    this.#state.edit(withStroke(this.#state.board, stroke));
    this.#state.learn({ hidden: false });
    this.#state.set({ firstTap: held, selected: held });
  }

  /** A warp ends the drag, since the path is then far from the finger. @param {Point} point */
  #dragTo(point) {
    const press = this.#press;
    const { across, cellAt, isInside, isWarp } = this.#view.geometry;
    const target = cellAt(point);
    while (press?.stroke && !press.hasWarped && !sameCell(headOf(press.stroke.cells), target)) {
      const head = headOf(press.stroke.cells);
      const next = across(head, point);
      const stroke = stepTo(this.#state.board, press.stroke, next);
      if (stroke === press.stroke || (isWarp(head, next) && isInside(target))) return;
      Object.assign(press, { stroke, hasMoved: true, hasWarped: isWarp(head, next) });
      this.#state.set({ stroke, proposal: null });
    }
  }
}

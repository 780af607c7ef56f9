/** The workshop's tool for drawing paths: by dragging, by tapping one cell after another, or with the keys. */

import { labelIn } from "../../numberlink/editor/draft.js";
import { drawingOnShow } from "../../numberlink/editor/scenes.js";
import { pathOf, sketchFrom, stepped, withSketch } from "../../numberlink/editor/sketch.js";
import { drag } from "../../numberlink/input/gesture.js";
import { listenForPointer } from "../../numberlink/input/pointer.js";
import { trackAt } from "../../numberlink/input/tracking.js";
import { headOf } from "../../numberlink/model/drawing.js";
import { sameCell } from "../../numberlink/model/geometry.js";

/** @import {Cell} from "../../numberlink/model/geometry.js" */
/** @import {Sketch} from "../../numberlink/editor/sketch.js" */

export class Sketcher {
  #state;
  #view;

  /** @param {import("../../numberlink/editor/state.js").EditorState} state @param {import("../../numberlink/view/board-view.js").BoardView} view */
  constructor(state, view) {
    this.#state = state;
    this.#view = view;
    /** The press under way. Its sketch is on show once it has moved. @type {{cell: Cell, sketch: Sketch | null} | null} */
    let press = null;
    const cancel = () => {
      press = null;
      if (state.now.sketch) state.set({ sketch: null });
    };
    state.on("edit", cancel);
    listenForPointer(view, {
      press: (point) => {
        if (!this.isActive) return;
        const track = trackAt(view.geometry, point);
        const sketch = this.#sketchFrom(track.cell);
        press = { cell: track.cell, sketch: sketch && { ...sketch, gesture: { ...sketch.gesture, track } } };
      },
      drag(points) {
        if (!press?.sketch) return;
        const { play, gesture } = press.sketch;
        press.sketch = {
          ...press.sketch,
          gesture: points.reduce((so, point) => drag(play, so, point), gesture),
        };
        if (press.sketch.gesture.stroke !== gesture.stroke)
          state.set({ sketch: press.sketch, proposal: null });
      },
      release: () => {
        const [cell, sketch] = [press?.cell, state.now.sketch];
        cancel();
        if (sketch) this.#keep(sketch, null);
        else if (cell) this.tap(cell);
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
      this.#state.set({ firstTap: this.#sketchFrom(cell) && cell, selected: cell, error: "" });
  }

  /** Take the path that is held on to a neighbour. False if it cannot go there. @param {Cell} cell */
  step(cell) {
    const { firstTap } = this.#state.now;
    const held = firstTap && this.#sketchFrom(firstTap);
    const sketch = held && stepped(held, cell);
    if (!sketch) return false;
    this.#view.moveCursor(headOf(pathOf(sketch)));
    this.#keep(sketch, headOf(pathOf(sketch)));
    return true;
  }

  /** @param {Cell} cell */
  #sketchFrom(cell) {
    const { board, findings, now } = this.#state;
    const whole = drawingOnShow(findings, now).filter((path) => labelIn(board, headOf(path)) !== undefined);
    return sketchFrom(board, whole, cell);
  }

  /** @param {Sketch} sketch @param {Cell | null} held */
  #keep(sketch, held) {
    this.#state.edit(withSketch(this.#state.board, sketch));
    this.#state.learn({ hidden: false });
    this.#state.set({ firstTap: held, selected: held });
  }
}

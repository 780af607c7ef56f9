/** The workshop's tool for drawing paths: by dragging, by tapping one cell after another, or with the keys. */

import { drag } from "../../input/gesture.js";
import { trackAt } from "../../input/tracking.js";
import { headOf } from "../../model/drawing.js";
import { geometryOf, sameCell } from "../../model/geometry.js";
import { drawingOnShow, isEditable } from "../shown.js";
import { pathOf, setterPaths, sketchFrom, stepped, withSketch } from "../sketch.js";

/** @import {Cell, Point} from "../../model/geometry.js" */
/** @import {Sketch} from "../sketch.js" */

export class Sketcher {
  /** The press under way. Its sketch is on show once it has moved. @type {{cell: Cell, sketch: Sketch | null} | null} */
  #press = null;
  #state;

  /** @param {import("../state.js").EditorState} state */
  constructor(state) {
    this.#state = state;
    state.on("turn", () => this.cancel());
  }

  get isActive() {
    return this.#state.now.tool === "paths" && isEditable(this.#state);
  }

  /** @param {Point} point */
  press(point) {
    if (!this.isActive) return;
    const track = trackAt(geometryOf(this.#state.board), point);
    const sketch = this.#sketchFrom(track.cell);
    this.#press = {
      cell: track.cell,
      sketch: sketch && { ...sketch, gesture: { ...sketch.gesture, track } },
    };
  }

  /** @param {Point[]} points */
  drag(points) {
    const press = this.#press;
    if (!press?.sketch) return;
    const { play, gesture } = press.sketch;
    press.sketch = { ...press.sketch, gesture: points.reduce((so, point) => drag(play, so, point), gesture) };
    if (press.sketch.gesture.stroke !== gesture.stroke) this.#state.set({ sketch: press.sketch });
  }

  release() {
    const [cell, sketch] = [this.#press?.cell, this.#state.now.sketch];
    this.cancel();
    if (sketch) this.#keep(sketch, null);
    else if (cell) this.tap(cell);
  }

  cancel() {
    this.#press = null;
    if (this.#state.now.sketch) this.#state.set({ sketch: null });
  }

  /** The first tap takes up a path or begins one. Each later one is a step, and a tap on its head ends it. @param {Cell} cell */
  tap(cell) {
    const { firstTap } = this.#state.now;
    if (sameCell(firstTap, cell)) this.#state.set({ firstTap: null, selected: null });
    else if (!this.step(cell)) this.#state.set({ firstTap: this.#sketchFrom(cell) && cell, selected: cell });
  }

  /** Take the path that is held on to a neighbour. False if it cannot go there. @param {Cell} cell */
  step(cell) {
    const { firstTap } = this.#state.now;
    const held = firstTap && this.#sketchFrom(firstTap);
    const sketch = held && stepped(held, cell);
    if (sketch) this.#keep(sketch, headOf(pathOf(sketch)));
    return !!sketch;
  }

  /** A stroke changes one of the paths on show, and the others become the setter's too. @param {Cell} cell */
  #sketchFrom(cell) {
    const { board, findings } = this.#state;
    return sketchFrom(board, setterPaths({ ...board, paths: drawingOnShow(findings) }), cell);
  }

  /** @param {Sketch} sketch @param {Cell | null} held */
  #keep(sketch, held) {
    this.#state.edit(withSketch(this.#state.board, sketch), { shown: { tag: "drawing" } });
    this.#state.set({ firstTap: held, selected: held });
  }
}

/** Drawing on a board: its view, and the stroke that a pointer or the keyboard has in hand on it. */

import { holdStillWhile } from "../common/touch.js";
import { BoardView } from "./board-view.js";
import { headOf } from "./drawing.js";
import { drag, erase, NO_GESTURE, press, release, shown, take } from "./gesture.js";
import { listenForPointer } from "./pointer.js";
import { sceneOf } from "./scene.js";
import { hasJoined, obstacle, step } from "./stroke.js";
import { blocked } from "./wording.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Contents} from "./scene.js" */
/** @import {Drawing, Play} from "./drawing.js" */
/** @import {Gesture} from "./gesture.js" */
/** @import {Stroke} from "./stroke.js" */

/**
 * @typedef {object} Owner
 * @property {() => Play | null} play Null while there is nothing to draw on.
 * @property {(before: Drawing, after: Drawing, gesture: Gesture) => void} onMove The stroke in hand has changed.
 * @property {(drawing: Drawing, held?: string) => void} onStroke A stroke is over. `held` is its pair's label.
 * @property {(text: string) => void} say
 */

export class DrawingInput {
  #view;
  #owner;
  #gesture = NO_GESTURE;
  /** A join puts the path down by itself, so an Enter out of habit must not pick it up and erase it. */
  #justJoined = false;

  /**
   * @param {Element} container
   * @param {Owner} owner
   */
  constructor(container, owner) {
    this.#owner = owner;
    this.#view = new BoardView(container, {
      label: "Board",
      onKey: (event, cursor) => this.#key(event, cursor),
    });
    this.#view.grid.setAttribute("aria-describedby", "keys");
    this.#view.grid.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.#view.cellOfElement(relatedTarget) && !this.#gesture.track) this.letGo();
    });
    listenForPointer(this.#view, {
      press: (point, reach) => {
        this.letGo();
        this.#change((play) => press(play, this.#gesture, point, reach));
      },
      drag: (points) =>
        this.#change((play) => points.reduce((gesture, point) => drag(play, gesture, point), this.#gesture)),
      release: () => this.#putDown(),
      cancel: () => this.#change(() => NO_GESTURE),
    });
    holdStillWhile(this.#view.grid, () => this.isDrawing);
  }

  get isDrawing() {
    return this.#gesture.stroke !== undefined;
  }

  get hasSelection() {
    return this.#gesture.selected !== undefined;
  }

  /** @param {Play} play */
  shown(play) {
    return shown(play, this.#gesture);
  }

  /**
   * @param {Play} play
   * @param {Partial<Contents>} extras
   */
  draw(play, extras) {
    const scene = sceneOf(play.grid.puzzle, this.shown(play));
    const { stroke, selected } = this.#gesture;
    const cell = stroke ? headOf(stroke.path) : selected;
    const label = stroke ? play.grid.labelOf(stroke.path) : undefined;
    const owner = label ? scene.ends.find((end) => end.label === label) : undefined;
    this.#view.draw({
      ...scene,
      ...extras,
      held: cell && owner && { ...owner, cell },
      marks: [
        ...(extras.marks ?? []),
        ...(selected ? [{ kind: /** @type {const} */ ("selected"), cells: [selected] }] : []),
      ],
    });
  }

  /** End any stroke and keep what it drew. A path that was only picked up goes back as it was. */
  letGo() {
    if (this.#gesture.moved) this.#putDown();
    else if (this.isDrawing) this.#change(() => NO_GESTURE);
  }

  /** Forget the stroke and the selection, because the play under them has changed. */
  drop() {
    this.#gesture = NO_GESTURE;
    this.#justJoined = false;
  }

  /** @param {Cell} cell */
  pointTo(cell) {
    this.#view.moveCursor(cell, { focus: this.#view.grid.contains(document.activeElement) });
  }

  focus() {
    this.#view.moveCursor(this.#view.cursor);
  }

  /** @param {(play: Play) => Gesture} next */
  #change(next) {
    const play = this.#owner.play();
    if (!play) return;
    const before = this.#gesture;
    this.#gesture = next(play);
    if (this.#gesture.stroke === before.stroke && this.#gesture.selected === before.selected) return;
    this.#owner.onMove(shown(play, before), this.shown(play), this.#gesture);
  }

  #putDown() {
    const play = this.#owner.play();
    const { stroke } = this.#gesture;
    if (!play || !stroke) return;
    const { gesture, drawing } = release(play, this.#gesture);
    this.#gesture = gesture;
    this.#owner.onStroke(drawing, play.grid.labelOf(stroke.path));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cursor
   */
  #key({ key, repeat, altKey, ctrlKey, metaKey }, cursor) {
    const play = this.#owner.play();
    const { stroke, track } = this.#gesture;
    if (!play || altKey || ctrlKey || metaKey || key === "Shift") return false;
    if (track && key !== "Escape") return key !== "Tab";
    const justJoined = this.#justJoined;
    this.#justJoined = false;
    const target = stroke && this.#view.arrowTarget(key, headOf(stroke.path));

    if (stroke && target) this.#step(play, stroke, target);
    else if (key === "Enter" || key === " ") {
      if (stroke && !repeat) this.#putDown();
      else if (!justJoined && !repeat) this.#pickUp(play, cursor);
    } else if (key === "Escape") this.#escape();
    else if (key === "Backspace" || key === "Delete") this.#erase(cursor);
    else return this.isDrawing && ["Home", "End", "PageUp", "PageDown"].includes(key);
    return true;
  }

  /**
   * @param {Play} play
   * @param {Cell} cursor
   */
  #pickUp(play, cursor) {
    this.#change(() => take(play, cursor));
    const { stroke } = this.#gesture;
    this.#owner.say(
      stroke
        ? `Holding ${play.grid.labelOf(stroke.path)}. Arrow keys draw, and Enter puts it down.`
        : "Nothing to pick up here. Start on a letter or a path.",
    );
  }

  /**
   * @param {Play} play
   * @param {Stroke} stroke
   * @param {Cell} target
   */
  #step({ grid }, stroke, target) {
    const inTheWay = obstacle(grid, stroke, headOf(stroke.path), target);
    if (inTheWay) return this.#owner.say(blocked(grid, inTheWay, target));
    const next = step(grid, stroke, target);
    this.#change(() => ({ stroke: next, moved: true }));
    if (hasJoined(next)) this.#putDown();
    this.#justJoined = hasJoined(next);
    this.#view.moveCursor(target);
  }

  #escape() {
    const wasHeld = this.isDrawing && !this.#gesture.moved;
    this.letGo();
    this.#change(() => NO_GESTURE);
    if (wasHeld) this.#owner.say("Let go. Nothing changed.");
  }

  /** @param {Cell} cursor */
  #erase(cursor) {
    this.letGo();
    const play = this.#owner.play();
    if (!play) return;
    this.drop();
    this.#owner.onStroke(erase(play, cursor));
  }
}

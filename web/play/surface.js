/** The playing surface: the board view, and the stroke that a pointer or the keyboard has in hand on it. */

import { sceneOf } from "../board/scene.js";
import { arrowTarget, BoardView } from "../board/view.js";
import { isEmbedded } from "../shell/embed.js";
import { holdStillWhile } from "../shell/touch.js";
import { listenForPointer } from "./pointer.js";
import { headOf } from "./state/drawing.js";
import { drag, EMPTY_HAND, erase, press, release, shown, take } from "./state/hand.js";
import { hasJoined, obstacle, step } from "./state/stroke.js";
import { blocked } from "./state/wording.js";

/** @import {Cell} from "../board/puzzle.js" */
/** @import {Contents} from "../board/scene.js" */
/** @import {Drawing} from "./state/drawing.js" */
/** @import {Hand, Position} from "./state/hand.js" */
/** @import {Stroke} from "./state/stroke.js" */

/**
 * @typedef {object} Owner
 * @property {() => Position | null} position Null while there is nothing to draw on.
 * @property {(before: Drawing, after: Drawing, hand: Hand) => void} onMove The stroke in hand has changed.
 * @property {(drawing: Drawing, held?: string) => void} onStroke A stroke is over. `held` is its pair's label.
 * @property {(text: string) => void} say
 */

export class Surface {
  #view;
  #owner;
  #hand = EMPTY_HAND;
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
      if (!this.#view.cellOfSquare(relatedTarget) && !this.#hand.finger) this.letGo();
    });
    listenForPointer(this.#view, {
      press: (point, reach) => {
        this.letGo();
        this.#change((position) => press(position, this.#hand, point, reach));
      },
      drag: (points) =>
        this.#change((position) => points.reduce((hand, point) => drag(position, hand, point), this.#hand)),
      release: () => this.#putDown(),
      cancel: () => this.#change(() => EMPTY_HAND),
    });
    if (isEmbedded) holdStillWhile(this.#view.grid, () => this.isDrawing);
  }

  get isDrawing() {
    return this.#hand.stroke !== undefined;
  }

  get hasSelection() {
    return this.#hand.selected !== undefined;
  }

  /** @param {Position} position */
  shown(position) {
    return shown(position, this.#hand);
  }

  /**
   * @param {Position} position
   * @param {Partial<Contents>} extras
   */
  draw(position, extras) {
    const scene = sceneOf(position.layout.puzzle, this.shown(position));
    const { stroke, selected } = this.#hand;
    const cell = stroke ? headOf(stroke.path) : selected;
    const label = stroke ? position.layout.labelOf(stroke.path) : undefined;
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
    if (this.#hand.moved) this.#putDown();
    else if (this.isDrawing) this.#change(() => EMPTY_HAND);
  }

  /** Forget the stroke and the selection, because the position under them has changed. */
  drop() {
    this.#hand = EMPTY_HAND;
    this.#justJoined = false;
  }

  /** @param {Cell} cell */
  pointTo(cell) {
    this.#view.moveCursor(cell, { focus: this.#view.grid.contains(document.activeElement) });
  }

  focus() {
    this.#view.moveCursor(this.#view.cursor);
  }

  /** @param {(position: Position) => Hand} next */
  #change(next) {
    const position = this.#owner.position();
    if (!position) return;
    const before = this.#hand;
    this.#hand = next(position);
    if (this.#hand.stroke === before.stroke && this.#hand.selected === before.selected) return;
    this.#owner.onMove(shown(position, before), this.shown(position), this.#hand);
  }

  #putDown() {
    const position = this.#owner.position();
    const { stroke } = this.#hand;
    if (!position || !stroke) return;
    const { hand, drawing } = release(position, this.#hand);
    this.#hand = hand;
    this.#owner.onStroke(drawing, position.layout.labelOf(stroke.path));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cursor
   */
  #key({ key, repeat, altKey, ctrlKey, metaKey }, cursor) {
    const position = this.#owner.position();
    const { stroke, finger } = this.#hand;
    if (!position || altKey || ctrlKey || metaKey || key === "Shift") return false;
    if (finger && key !== "Escape") return key !== "Tab";
    const justJoined = this.#justJoined;
    this.#justJoined = false;
    const target = stroke && arrowTarget(key, headOf(stroke.path));

    if (stroke && target) this.#step(position, stroke, target);
    else if (key === "Enter" || key === " ") {
      if (stroke && !repeat) this.#putDown();
      else if (!justJoined && !repeat) this.#pickUp(position, cursor);
    } else if (key === "Escape") this.#escape();
    else if (key === "Backspace" || key === "Delete") this.#erase(cursor);
    else return this.isDrawing && ["Home", "End", "PageUp", "PageDown"].includes(key);
    return true;
  }

  /**
   * @param {Position} position
   * @param {Cell} cursor
   */
  #pickUp(position, cursor) {
    this.#change(() => take(position, cursor));
    const { stroke } = this.#hand;
    this.#owner.say(
      stroke
        ? `Holding ${position.layout.labelOf(stroke.path)}. Arrow keys draw, and Enter puts it down.`
        : "Nothing to pick up here. Start on a letter or a path.",
    );
  }

  /**
   * @param {Position} position
   * @param {Stroke} stroke
   * @param {Cell} target
   */
  #step({ layout }, stroke, target) {
    const inTheWay = obstacle(layout, stroke, headOf(stroke.path), target);
    if (inTheWay) return this.#owner.say(blocked(layout, inTheWay, target));
    const next = step(layout, stroke, target);
    this.#change(() => ({ stroke: next, moved: true }));
    if (hasJoined(next)) this.#putDown();
    this.#justJoined = hasJoined(next);
    this.#view.moveCursor(target);
  }

  #escape() {
    const wasHeld = this.isDrawing && !this.#hand.moved;
    this.letGo();
    this.#change(() => EMPTY_HAND);
    if (wasHeld) this.#owner.say("Let go. Nothing changed.");
  }

  /** @param {Cell} cursor */
  #erase(cursor) {
    this.letGo();
    const position = this.#owner.position();
    if (!position) return;
    this.drop();
    this.#owner.onStroke(erase(position, cursor));
  }
}

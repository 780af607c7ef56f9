/** The board: a picture of the park, with a button over each post or path for the keyboard and screen readers. */

import { isSame } from "../../common/history.js";
import { holdStillWhile } from "../../common/touch.js";
import { el } from "../../shell/dom.js";
import { ARROWS, isSameTarget, placeOfTarget, targetByArrow } from "../input/aiming.js";
import { endOf } from "../model/walk.js";
import { ParkSvg } from "./park-svg.js";

/** @import {Target} from "../input/aiming.js" */
/** @import {Gesture} from "../input/gestures.js" */
/** @import {Park, Point} from "../model/park.js" */
/** @import {Look} from "./park-svg.js" */

/**
 * @typedef {object} Scene
 * @property {Park} park
 * @property {Look} look
 * @property {() => SVGElement[]} ground Asked for only when the park has changed.
 * @property {Target[]} choices What the arrow keys go among. Paths here get a button, as every post does.
 * @property {(target: Target) => string} label
 * @property {Target} [cursor] Where the keyboard goes whenever this, or the walk, changes.
 */
/**
 * What the board is being used for.
 * @typedef {object} Use
 * @property {(point: Point) => Gesture | undefined} press
 * @property {(target: Target) => void} choose Its button was pressed.
 * @property {(event: KeyboardEvent, target: Target) => boolean} [key] True if it took the key.
 */

/** A click this soon after a pointer is lifted is the same gesture. */
const CLICK_ECHO_MS = 400;

/** @param {Target} target */
const keyOf = ({ post, path }) => (post === undefined ? `path ${path}` : `post ${post}`);

export class ParkView {
  #board;
  #use;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {ParkSvg | undefined} */
  #picture;
  #ground = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Target | undefined} */
  #cursor;
  /** @type {{id: number, gesture: Gesture} | undefined} */
  #drag;
  #liftedAt = -CLICK_ECHO_MS;

  /** @param {HTMLElement} board @param {() => Use} use */
  constructor(board, use) {
    this.#board = board;
    this.#use = use;
    board.addEventListener("pointerdown", (event) => this.#press(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#lift(event));
    board.addEventListener(
      "pointercancel",
      ({ pointerId }) => pointerId === this.#drag?.id && this.cancelDrag(),
    );
    holdStillWhile(board, () => !!this.#drag && !this.#drag.gesture.isTapOnly);
  }

  /** @param {Scene | undefined} scene @param {string} ground Names the scene's ground, so that a change is noticed. */
  draw(scene, ground = "") {
    const hadFocus = document.hasFocus() && this.#board.contains(document.activeElement);
    const before = this.#scene;
    this.#scene = scene;
    if (!isSame(scene?.park, before?.park) || ground !== this.#ground) {
      this.#picture?.svg.remove();
      this.#picture = scene && new ParkSvg(scene.park, scene.ground());
      this.#ground = ground;
      if (this.#picture) this.#board.prepend(this.#picture.svg);
    }
    const targets = this.#showButtons(scene);
    if (!scene) return;
    this.#picture?.show(scene.look);
    /** @param {Scene} [one] */
    const state = (one) => [one?.cursor, one?.look.walk, one?.look.advice];
    const wanted = [!isSame(state(scene), state(before)) && scene.cursor, this.#cursor, scene.cursor];
    const cursor = wanted.find((one) => one && targets.some((target) => isSameTarget(target, one)));
    this.#moveCursor(cursor || targets[0], hadFocus);
  }

  focus() {
    const button = this.#cursor && this.#buttons.get(keyOf(this.#cursor));
    (button ?? this.#board).focus({ preventScroll: true });
  }

  cancelDrag() {
    const gesture = this.#endDrag();
    gesture?.cancel?.();
  }

  /** A button stays the same element for as long as its target lasts, and so keeps the focus. @param {Scene} [scene] */
  #showButtons(scene) {
    /** @type {Target[]} */
    const posts = scene?.park.posts.map((_, post) => ({ post })) ?? [];
    const targets = [...posts, ...(scene?.choices.filter(({ path }) => path !== undefined) ?? [])];
    const keys = new Set(targets.map(keyOf));
    for (const [key, button] of this.#buttons) {
      if (keys.has(key)) continue;
      this.#buttons.delete(key);
      button.remove();
    }
    for (const target of targets) {
      if (!scene) break;
      const button = this.#buttons.get(keyOf(target)) ?? this.#addButton(target);
      const [x, y] = placeOfTarget(scene.park, target);
      Object.assign(button.style, { left: `${x}%`, top: `${y}%` });
      button.setAttribute("aria-label", scene.label(target));
    }
    return targets;
  }

  /** @param {Target} target */
  #addButton(target) {
    const button = el("button", { class: target.post === undefined ? "path-button" : "post-button" });
    button.onclick = ({ detail, timeStamp }) => {
      if (detail !== 0 && timeStamp - this.#liftedAt <= CLICK_ECHO_MS) return;
      this.#cursor = target;
      this.#use().choose(target);
    };
    button.onkeydown = (event) => this.#key(event, target);
    this.#buttons.set(keyOf(target), button);
    return this.#board.appendChild(button);
  }

  /** @param {KeyboardEvent} event @param {Target} target */
  #key(event, target) {
    if (!this.#scene || event.altKey || event.ctrlKey || event.metaKey) return;
    const { park, look, choices } = this.#scene;
    const arrow = ARROWS[event.key];
    this.#cursor = target;
    if (this.#use().key?.(event, target)) return event.preventDefault();
    if (!arrow) return;
    event.preventDefault();
    const next =
      event.shiftKey || choices.length === 0
        ? targetByArrow(
            park,
            park.posts.map((_, post) => ({ post })),
            target,
            arrow,
          )
        : targetByArrow(park, choices, target, arrow, look.walk && endOf(park, look.walk));
    this.#moveCursor(next, true);
  }

  /** Tab stops at one button only. @param {Target | undefined} cursor @param {boolean} takeFocus */
  #moveCursor(cursor, takeFocus) {
    this.#cursor = cursor;
    for (const [key, button] of this.#buttons) button.tabIndex = cursor && key === keyOf(cursor) ? 0 : -1;
    if (takeFocus) this.focus();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#scene || !event.isPrimary || event.button !== 0) return;
    this.cancelDrag();
    const gesture = this.#use().press(this.#pointOf(event));
    if (!gesture) return;
    this.#drag = { id: event.pointerId, gesture };
    this.#board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (event.pointerId !== drag?.id) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) drag.gesture.move(this.#pointOf(sample));
    const origin = drag.gesture.origin();
    this.#picture?.showReach(origin && [origin, this.#pointOf(event)]);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#liftedAt = event.timeStamp;
    if (event.pointerId !== this.#drag?.id) return;
    this.#move(event);
    this.#endDrag()?.lift();
  }

  #endDrag() {
    const gesture = this.#drag?.gesture;
    this.#drag = undefined;
    this.#picture?.showReach(undefined);
    return gesture;
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#board.getBoundingClientRect();
    return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
  }
}

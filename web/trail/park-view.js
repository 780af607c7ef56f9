/** The board: a picture of the park, with a button over each post for the keyboard and screen readers. */

import { isSame } from "../common/history.js";
import { holdStillWhile } from "../common/touch.js";
import { el } from "../shell/dom.js";
import { ARROWS, DRAG_REACH, postByArrow, postNear, postsAlong } from "./aiming.js";
import { nextPosts, placeOf } from "./park.js";
import { ParkPicture } from "./picture.js";
import { scenery } from "./scenery.js";
import { postLabel } from "./wording.js";

/** @import {Park, Point, Walk} from "./park.js" */
/** @import {Position} from "./picture.js" */

/** A click this soon after a pointer is lifted is the same gesture. */
const CLICK_ECHO_MS = 400;

export class ParkView {
  #board;
  #onPost;
  /** @type {{park: Park, picture: ParkPicture, buttons: HTMLButtonElement[]} | undefined} */
  #shown;
  /** @type {Walk} */
  #walk = [];
  /** @type {{id: number, at: Point} | undefined} */
  #drag;
  #liftedAt = -CLICK_ECHO_MS;

  /**
   * @param {HTMLElement} board
   * @param {(post: number) => void} onPost The player wants to go there. It may not be legal.
   */
  constructor(board, onPost) {
    this.#board = board;
    this.#onPost = onPost;
    board.addEventListener("pointerdown", (event) => this.#press(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#lift(event));
    board.addEventListener(
      "pointercancel",
      ({ pointerId }) => pointerId === this.#drag?.id && this.#endDrag(),
    );
    holdStillWhile(board, () => this.#drag !== undefined);
  }

  /**
   * @param {Park | undefined} park
   * @param {Position} position
   */
  draw(park, position) {
    const hadFocus = document.hasFocus() && this.#board.contains(document.activeElement);
    if (!isSame(park, this.#shown?.park)) this.#build(park);
    if (!this.#shown || !park) return;
    const { walk, advice } = position;
    const hasMoved = `${walk}` !== `${this.#walk}` || advice !== undefined;
    this.#walk = walk;
    this.#shown.picture.show(position);
    for (const [post, button] of this.#shown.buttons.entries()) {
      button.setAttribute("aria-label", postLabel(park, walk, post));
    }
    if (hasMoved || !this.#cursor)
      this.#moveCursor(advice?.post ?? walk.at(-1) ?? nextPosts(park, walk)[0], hadFocus);
  }

  focus() {
    this.#cursor?.focus({ preventScroll: true });
  }

  get #cursor() {
    return this.#shown?.buttons.find((button) => button.tabIndex === 0);
  }

  /** @param {Park | undefined} park */
  #build(park) {
    this.#endDrag();
    this.#shown = park && {
      park,
      picture: new ParkPicture(park, [scenery(park)]),
      buttons: park.posts.map((place, post) => this.#button(place, post)),
    };
    this.#board.replaceChildren(...(this.#shown ? [this.#shown.picture.svg, ...this.#shown.buttons] : []));
  }

  /**
   * @param {Point} place
   * @param {number} post
   */
  #button([x, y], post) {
    const button = el("button", { class: "post-button", tabindex: -1 });
    button.style.left = `${x}%`;
    button.style.top = `${y}%`;
    button.onclick = ({ detail, timeStamp }) => {
      if (detail === 0 || timeStamp - this.#liftedAt > CLICK_ECHO_MS) this.#onPost(post);
    };
    button.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || !this.#shown || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#moveCursor(postByArrow(this.#shown.park, this.#walk, post, arrow, event.shiftKey), true);
    };
    return button;
  }

  /**
   * Tab stops at one post only.
   * @param {number | undefined} cursor
   * @param {boolean} takeFocus
   */
  #moveCursor(cursor, takeFocus) {
    for (const [post, button] of this.#shown?.buttons.entries() ?? [])
      button.tabIndex = post === cursor ? 0 : -1;
    if (takeFocus) this.focus();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#shown || !event.isPrimary || event.button !== 0) return;
    const at = this.#pointOf(event);
    const post = postNear(this.#shown.park, at);
    if (post === undefined) return;
    this.#onPost(post);
    if (post !== this.#walk.at(-1)) return;
    this.#drag = { id: event.pointerId, at };
    this.#board.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [drag, shown] = [this.#drag, this.#shown];
    if (event.pointerId !== drag?.id || !shown) return;
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const to = this.#pointOf(sample);
      for (const post of postsAlong(shown.park, drag.at, to)) {
        if (nextPosts(shown.park, this.#walk).includes(post)) this.#onPost(post);
      }
      drag.at = to;
    }
    const here = this.#walk.at(-1);
    const canGoOn = here !== undefined && nextPosts(shown.park, this.#walk).length > 0;
    shown.picture.showReach(canGoOn ? [placeOf(shown.park, here), drag.at] : undefined);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#liftedAt = event.timeStamp;
    if (event.pointerId !== this.#drag?.id || !this.#shown) return;
    this.#move(event);
    const post = postNear(this.#shown.park, this.#drag.at, DRAG_REACH);
    this.#endDrag();
    if (post !== undefined) this.#onPost(post);
  }

  #endDrag() {
    this.#drag = undefined;
    this.#shown?.picture.showReach(undefined);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#board.getBoundingClientRect();
    return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
  }
}

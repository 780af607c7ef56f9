/** The status line and its buttons. An action has one place: the first is at the right, the next beside it. */

import { el, write } from "../shell/dom.js";
import { ignorePressesBriefly } from "../shell/stray-presses.js";
import { sentences } from "../shell/words.js";

/** @typedef {{label: string, run: () => void, primary?: boolean}} Action */
/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [detail]
 * @property {string} [spoken] For a screen reader, what others can see on the board.
 * @property {"good" | "warning" | "bad"} [tone]
 * @property {(Action | false | null | undefined)[]} [actions] Those that are not on offer are skipped.
 * @property {string} [busy] Shows a progress bar, with these words, which are not read out.
 */

export class Status {
  /** @type {Action[]} */
  #actions = [];
  #parts = [el("span"), el("span", { class: "detail" }), el("span", { class: "visually-hidden" })];
  #line = el("p", { class: "message", role: "status", tabindex: -1 }, ...this.#parts);
  #busyWords = el("span");
  #busy = el(
    "div",
    { class: "status-busy", hidden: true },
    el("progress", { "aria-label": "Working" }),
    this.#busyWords,
  );
  #row = el("div", { class: "status-actions" });
  #places;
  #refocus;

  /**
   * @param {HTMLElement} container
   * @param {{places?: number, refocus?: () => void}} [options] `refocus` takes the focus from a button that goes.
   */
  constructor(container, { places = 2, refocus = () => {} } = {}) {
    this.#places = places;
    this.#refocus = refocus;
    container.prepend(this.#line, this.#busy, this.#row);
  }

  get hasFocus() {
    return document.activeElement === this.#line;
  }

  /** @param {Message} message */
  draw({ text, detail, spoken, tone, actions = [], busy }) {
    [text, detail, spoken].forEach((words, at) => {
      write(this.#parts[at], at && words ? ` ${words}` : sentences(words));
    });
    this.#line.dataset.tone = tone ?? "";
    this.#busy.hidden = busy === undefined;
    write(this.#busyWords, busy ?? "");
    this.#drawActions(actions.filter((action) => !!action));
  }

  /** @param {Action[]} actions */
  #drawActions(actions) {
    const before = this.#actions;
    this.#actions = actions;
    if (`${actions.map(({ label }) => label)}` === `${before.map(({ label }) => label)}`) return;
    const old = /** @type {HTMLElement[]} */ ([...this.#row.children]);
    const focused = old.find((button) => button === document.activeElement);
    const buttons = actions.map(({ label, primary }) => {
      const onclick = () => this.#actions.find((action) => action.label === label)?.run();
      const kept = old.find((button) => button.textContent === label);
      return kept ?? el("button", { class: primary && "primary", onclick }, label);
    });
    this.#row.replaceChildren(...buttons);
    this.#row.style.setProperty("--places", `${Math.max(this.#places, buttons.length)}`);
    buttons.forEach((button, place) => {
      if (old[place] && old[place] !== button) ignorePressesBriefly(button);
    });
    if (!focused) return;
    if (focused.isConnected) focused.focus({ preventScroll: true });
    else this.#refocus();
    // A board that is still being made cannot take the focus.
    if (document.activeElement === document.body) this.#line.focus({ preventScroll: true });
  }
}

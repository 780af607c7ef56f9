/** The status line and its buttons. Their room is reserved, so a message never moves anything. */

import { el, write } from "../shell/dom.js";
import { sentences } from "../shell/words.js";
import { placeActions } from "./action-places.js";

/** @typedef {{label: string, run: () => void, primary?: boolean}} Action */
/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [detail]
 * @property {string} [spoken] For a screen reader, what others can see on the board.
 * @property {"good" | "warning" | "bad"} [tone]
 * @property {Action[]} [actions]
 * @property {string} [busy] Shows a progress bar, with these words, which are not read out.
 */

/** Longer than any double tap. */
const DOUBLE_TAP_MS = 700;

export class Status {
  /** @type {Message} */
  message = { text: "" };
  #parts = [el("span"), el("span", { class: "detail" }), el("span", { class: "visually-hidden" })];
  #line = el("p", { class: "message", role: "status", tabindex: -1 }, ...this.#parts);
  #busyWords = el("span");
  #busy = el(
    "div",
    { class: "status-busy", hidden: true },
    el("progress", { "aria-label": "Working" }),
    this.#busyWords,
  );
  /** @type {import("./action-places.js").Press | undefined} */
  #press;
  #buttons;
  #refocus;

  /**
   * @param {HTMLElement} container
   * @param {{places?: number, refocus?: () => void}} [options] `refocus` takes the focus from a button that goes.
   */
  constructor(container, { places = 2, refocus = () => this.#line.focus({ preventScroll: true }) } = {}) {
    this.#refocus = refocus;
    this.#buttons = Array.from({ length: places }, (_, place) =>
      el("button", { hidden: true, onclick: () => this.#pressed(place) }),
    );
    const row = el(
      "div",
      { class: "status-actions" },
      ...this.#buttons.map((button) => el("div", {}, button)),
    );
    container.prepend(this.#line, this.#busy, row);
  }

  /** @param {Message} message */
  say(message) {
    const { text, detail, spoken, tone = "", actions = [], busy } = message;
    const focused = this.#buttons.find((button) => button === document.activeElement);
    const before = this.#line.textContent;
    this.message = message;
    [text, detail, spoken].forEach((words, at) => {
      write(this.#parts[at], at && words ? ` ${words}` : sentences(words));
    });
    this.#line.dataset.tone = tone;
    this.#busy.hidden = busy === undefined;
    write(this.#busyWords, busy ?? "");
    if (this.#line.textContent !== before) this.#line.scrollTop = 0;
    // A message that outgrows its room scrolls, which a keyboard must be able to do too.
    // It is measured without the padding that the last such message got.
    this.#line.tabIndex = -1;
    if (this.#line.scrollHeight > this.#line.clientHeight + 1) this.#line.tabIndex = 0;

    const shown = this.#buttons.map((button) => button.textContent || undefined);
    const labels = actions.map(({ label }) => label);
    placeActions(shown, labels, this.#press).forEach((label = "", place) => {
      const button = this.#buttons[place];
      if (button === focused && label !== shown[place]) this.#refocus();
      // A board that is still being made cannot take the focus.
      if (button === document.activeElement && label !== shown[place])
        this.#line.focus({ preventScroll: true });
      write(button, label);
      button.hidden = !label;
      button.classList.toggle("primary", !!actions[labels.indexOf(label)]?.primary);
    });
  }

  /** @param {number} place */
  #pressed(place) {
    const press = { place, label: this.#buttons[place].textContent ?? "", isRecent: true };
    this.#press = press;
    setTimeout(() => {
      press.isRecent = false;
      this.say(this.message);
    }, DOUBLE_TAP_MS);
    this.message.actions?.find(({ label }) => label === press.label)?.run();
  }
}

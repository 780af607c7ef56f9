/** The row of labels. It is one stop for Tab, and arrows move along it. */

import { placesOf } from "../../numberlink/editor/draft.js";
import { keypadLabels } from "../../numberlink/editor/labels.js";
import { coloursOf } from "../../numberlink/editor/scenes.js";
import { PAGE_THEME, paint } from "../../numberlink/view/palette.js";
import { el } from "../../shell/dom.js";

/** @import {Draft} from "../../numberlink/editor/draft.js" */

export class Keypad {
  /** @type {HTMLButtonElement[]} */
  #keys = [];
  /** @type {Draft | null} */
  #board = null;
  #element;
  #onLabel;

  /** @param {HTMLElement} element @param {(label: string) => void} onLabel */
  constructor(element, onLabel) {
    this.#element = element;
    this.#onLabel = onLabel;
    element.addEventListener("keydown", (event) => this.#move(event));
    element.addEventListener("focusin", ({ target }) => {
      for (const key of this.#keys) key.tabIndex = key === target ? 0 : -1;
    });
  }

  /** @param {Draft} board */
  draw(board) {
    if (board === this.#board) return;
    this.#board = board;
    const places = placesOf(board);
    const colours = coloursOf(board);
    const labels = keypadLabels(board.style, [...places.keys()]);
    if (
      labels.length !== this.#keys.length ||
      labels.some((label, at) => label !== this.#keys[at]?.textContent)
    ) {
      this.#rebuild(labels);
    }
    for (const key of this.#keys) {
      const label = key.textContent ?? "";
      key.dataset.used = String(Math.min(3, places.get(label)?.length ?? 0));
      const colour = colours.get(label);
      key.style.setProperty("--pair", colour === undefined ? "transparent" : paint(PAGE_THEME, colour).disc);
    }
  }

  /** @param {string[]} labels */
  #rebuild(labels) {
    const focused = this.#keys.findIndex((key) => key.matches(":focus"));
    this.#keys = labels.map((label, at) =>
      el("button", { tabindex: at ? -1 : 0, onclick: () => this.#onLabel(label) }, el("span", {}, label)),
    );
    this.#element.replaceChildren(...this.#keys);
    this.#keys[focused]?.focus();
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const at = this.#keys.findIndex((key) => key.tabIndex === 0);
    const top = this.#keys[0]?.offsetTop;
    const perRow = this.#keys.filter((key) => key.offsetTop === top).length;
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - perRow,
      ArrowDown: at + perRow,
      Home: 0,
      End: this.#keys.length - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    this.#keys[place]?.focus();
  }
}

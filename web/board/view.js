/** The live board: an SVG picture under a grid of named, focusable squares. It draws scenes and makes no moves. */

import { el, svgEl } from "../shell/dom.js";
import { PAGE_THEME } from "./palette.js";
import { layers, UNIT } from "./picture.js";
import { cellOf, indexOf, isInside } from "./puzzle.js";
import { squareNames } from "./scene.js";

/** @import {Cell, Shape} from "./puzzle.js" */
/** @import {Scene} from "./scene.js" */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The cell that an arrow key leads to, on the board or not; null for any other key.
 * @param {string} key
 * @param {Cell} cell
 * @returns {Cell | null}
 */
export function arrowTarget(key, [row, column]) {
  const step = ARROWS[key];
  return step ? [row + step[0], column + step[1]] : null;
}

export class BoardView {
  /** As wide as its container allows. Set `--board-max-height` on a parent to cap its height. */
  element = el("div", { class: "board" });
  /** Takes the pointer and keyboard events. */
  grid = el("div", { class: "board-grid", role: "grid" });

  #picture = svgEl("svg", { "aria-hidden": "true" });
  /** @type {Shape} */
  #shape = { width: 0, height: 0 };
  /** @type {HTMLElement[]} */
  #squares = [];
  /** @type {string[]} */
  #markup = [];
  /** @type {string[]} */
  #names = [];
  /** @type {Cell} */
  #cursor = [0, 0];

  /**
   * @param {Element} container
   * @param {object} options
   * @param {string} options.label The board's name for screen readers.
   * @param {(event: KeyboardEvent, cursor: Cell) => boolean} [options.onKey] Sees each key first, and returns
   *   true if it has used it. Otherwise arrows, Home, End, Page Up and Page Down move the cursor.
   * @param {(cursor: Cell) => void} [options.onCursor] Called when a square takes the focus.
   */
  constructor(container, { label, onKey, onCursor }) {
    this.grid.setAttribute("aria-label", label);
    this.element.append(this.#picture, this.grid);
    container.append(this.element);

    this.grid.addEventListener("keydown", (event) => {
      if (onKey?.(event, this.#cursor) || this.#navigate(event)) event.preventDefault();
    });
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOfSquare(target);
      if (!cell) return;
      this.moveCursor(cell, { focus: false });
      onCursor?.(this.#cursor);
    });
  }

  /** The one square that Tab reaches. */
  get cursor() {
    return this.#cursor;
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (scene.width !== this.#shape.width || scene.height !== this.#shape.height) this.#resize(scene);
    const markup = layers(scene, PAGE_THEME);
    markup.forEach((layer, depth) => {
      const group = this.#picture.children[depth] ?? this.#picture.appendChild(svgEl("g"));
      if (layer !== this.#markup[depth]) group.innerHTML = layer;
    });
    this.#markup = markup;

    const names = squareNames(scene);
    names.forEach((name, index) => {
      if (name !== this.#names[index]) this.#squares[index]?.setAttribute("aria-label", name);
    });
    this.#names = names;
  }

  /**
   * @param {Cell} cell Brought on to the board if it is off it.
   * @param {{focus?: boolean}} [options]
   */
  moveCursor([row, column], { focus = true } = {}) {
    const { width, height } = this.#shape;
    this.#square(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, column))];
    const square = this.#square(this.#cursor);
    square?.setAttribute("tabindex", "0");
    if (focus) square?.focus({ preventScroll: true });
  }

  /**
   * Where a pointer is, as a row and a column with fractions. It may be off the board.
   * @param {{clientX: number, clientY: number}} event
   * @returns {[row: number, column: number]}
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    return [((clientY - top) / height) * this.#shape.height, ((clientX - left) / width) * this.#shape.width];
  }

  /**
   * @param {{clientX: number, clientY: number}} event
   * @returns {Cell | null}
   */
  cellAt(event) {
    const [row, column] = this.pointAt(event);
    /** @type {Cell} */
    const cell = [Math.floor(row), Math.floor(column)];
    return isInside(this.#shape, cell) ? cell : null;
  }

  /**
   * For events with no position, such as a screen reader's click.
   * @param {EventTarget | null} target
   */
  cellOfSquare(target) {
    const index = this.#squares.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : cellOf(this.#shape, index);
  }

  /** @param {Cell} cell */
  #square(cell) {
    return this.#squares[indexOf(this.#shape, cell)];
  }

  /** @param {Shape} shape */
  #resize({ width, height }) {
    const hadFocus = this.grid.contains(document.activeElement);
    const rows = Array.from({ length: height }, () => el("div", { class: "board-row", role: "row" }));
    this.#shape = { width, height };
    this.#names = [];
    this.#squares = rows.flatMap((row) =>
      Array.from({ length: width }, () =>
        row.appendChild(el("div", { class: "board-square", role: "gridcell", tabindex: -1 })),
      ),
    );
    this.grid.replaceChildren(...rows);
    this.#picture.setAttribute("viewBox", `0 0 ${width * UNIT} ${height * UNIT}`);
    this.element.style.setProperty("--board-columns", String(width));
    this.element.style.setProperty("--board-rows", String(height));
    this.moveCursor(this.#cursor, { focus: hadFocus });
  }

  /** @param {KeyboardEvent} event */
  #navigate({ key, altKey, ctrlKey, metaKey }) {
    const [row, column] = this.#cursor;
    const { width, height } = this.#shape;
    /** @type {Record<string, Cell>} */
    const jumps = {
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? height : row, width],
      PageUp: [0, column],
      PageDown: [height, column],
    };
    const target = arrowTarget(key, this.#cursor) ?? jumps[key];
    if (!target || altKey || metaKey) return false;
    this.moveCursor(target);
    this.#square(this.#cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return true;
  }
}

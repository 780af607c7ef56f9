/** The live board: an SVG picture under a grid of named, focusable squares. It draws scenes and makes no moves. */

import { el, svgEl } from "../../shell/dom.js";
import { geometryOf } from "../model/geometry.js";
import { layers } from "./board-svg.js";
import { DARK, LIGHT, PAGE_THEME, variablesOf } from "./palette.js";
import { cellNames } from "./scene.js";
import { units } from "./svg.js";
import { Zoom } from "./zoom.js";

/** @import {Cell, Point, Shape} from "../model/geometry.js" */
/** @import {Scene} from "./scene.js" */

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "LQZ", ArrowRight: "REC" };

export class BoardView {
  /** As wide as its container allows. Set `--board-max-height` on a parent to cap its height. */
  element = el("div", { class: "board" });
  /** Takes the pointer and keyboard events. */
  grid = el("div", { class: "board-grid", role: "grid" });

  zoom = new Zoom(this.element);

  #numbers = ["across", "down"].map((way) =>
    el("div", { class: `board-numbers ${way}`, "aria-hidden": "true" }),
  );
  #picture = svgEl("svg", { "aria-hidden": "true" });
  /** @type {Shape} */
  #shape = { width: 1, height: 1 };
  /** @type {HTMLElement[]} */
  #cells = [];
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
   * @param {boolean} [options.zoomable]
   */
  constructor(container, { label, onKey, onCursor, zoomable }) {
    this.grid.setAttribute("aria-label", label);
    this.element.append(...this.#numbers, el("div", { class: "board-sheet" }, this.#picture, this.grid));
    if (zoomable) this.zoom.listen();
    followTheme();
    container.append(this.element);

    this.grid.addEventListener("keydown", (event) => {
      if (onKey?.(event, this.#cursor) || this.#navigate(event)) event.preventDefault();
    });
    this.grid.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOfElement(target);
      if (!cell) return;
      this.moveCursor(cell, { focus: false });
      onCursor?.(this.#cursor);
    });
  }

  get geometry() {
    return geometryOf(this.#shape);
  }

  /** The one square that Tab reaches. */
  get cursor() {
    return this.#cursor;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = `${this.geometry.extent}`;
    this.#shape = scene.shape;
    this.element.classList.toggle("has-warps", !!scene.shape.warps?.length);
    if (`${this.geometry.extent}` !== before || this.#cells.length === 0) this.#resize();
    const markup = layers(scene, PAGE_THEME);
    markup.forEach((layer, depth) => {
      const group = this.#picture.children[depth] ?? this.#picture.appendChild(svgEl("g"));
      if (layer !== this.#markup[depth]) group.innerHTML = layer;
    });
    this.#markup = markup;

    const names = cellNames(scene);
    names.forEach((name, index) => {
      if (name !== this.#names[index]) this.#cells[index]?.setAttribute("aria-label", name);
    });
    this.#names = names;
  }

  /**
   * @param {Cell} cell Brought on to the board if it is off it.
   * @param {{focus?: boolean}} [options]
   */
  moveCursor([row, column], { focus = true } = {}) {
    const { width, height } = this.#shape;
    this.#cell(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = [Math.max(0, Math.min(height - 1, row)), Math.max(0, Math.min(width - 1, column))];
    const square = this.#cell(this.#cursor);
    square?.setAttribute("tabindex", "0");
    if (focus) square?.focus({ preventScroll: true });
  }

  /**
   * The cell that an arrow key leads to, on the board or not. Where two lie that way, as hexagons do, it is the one
   * in the same row, or with Shift the other.
   * @param {string} key
   * @param {Cell} cell
   */
  arrowTarget(key, cell, shiftKey = false) {
    const targets = [...(ARROWS[key] ?? "")]
      .map((way) => this.geometry.towards(cell, way))
      .filter((other) => other !== undefined);
    return targets.find((other) => (other[0] === cell[0]) !== shiftKey) ?? targets.at(0);
  }

  /** Where a pointer is. It may be off the board. @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const [across, down] = this.geometry.extent;
    return [((clientX - left) / width) * across, ((clientY - top) / height) * down];
  }

  /** @param {{clientX: number, clientY: number}} event */
  cellAt(event) {
    const cell = this.geometry.cellAt(this.pointAt(event));
    return this.geometry.isInside(cell) ? cell : null;
  }

  /** For events with no position, such as a screen reader's click. @param {EventTarget | null} target */
  cellOfElement(target) {
    return this.geometry.all[this.#cells.indexOf(/** @type {HTMLElement} */ (target))] ?? null;
  }

  /** @param {Cell} cell */
  #cell(cell) {
    return this.#cells[this.geometry.index(cell)];
  }

  /** Scroll a zoomed board, or the page, until the cell shows. @param {Cell} cell */
  reveal(cell) {
    this.#cell(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** If the board is zoomed, bring these into view together. @param {Cell[]} cells */
  follow(cells) {
    this.zoom.fit(cells.flatMap((cell) => this.#cell(cell) ?? []));
  }

  #resize() {
    const { width, height } = this.#shape;
    const { all, centre, extent } = this.geometry;
    const hadFocus = this.grid.contains(document.activeElement);
    this.#names = [];
    this.#cells = all.map((cell) => {
      const element = el("div", { class: "board-square", role: "gridcell", tabindex: -1 });
      const drop = centre(cell)[1] - cell[0] - 0.5;
      if (drop) element.style.translate = `0 ${100 * drop}%`;
      return element;
    });
    const rows = Array.from({ length: height }, (_, row) =>
      this.#cells.slice(row * width, (row + 1) * width),
    );
    this.grid.replaceChildren(
      ...rows.map((cells) => el("div", { class: "board-row", role: "row" }, ...cells)),
    );
    // Rows and columns are evenly spaced on any grid, but need not reach its edges.
    const [first, second] = [centre([0, 0])[0], centre([0, 1])[0]];
    const [side, foot] = [1.5 * first - second / 2, extent[1] - height].map(
      (room) => `${(100 * room) / extent[0]}%`,
    );
    this.grid.style.padding = `0 ${side} ${foot}`;
    [width, height].forEach((length, axis) => {
      const numbers = Array.from({ length }, (_, at) => {
        const number = el("span", {}, `${at + 1}`);
        // Beside the first cell of its row or column.
        const place = centre(axis ? [at, 0] : [0, at])[axis] / extent[axis];
        number.style[axis ? "top" : "left"] = `${100 * place}%`;
        return number;
      });
      this.#numbers[axis].replaceChildren(...numbers);
    });
    this.#picture.setAttribute("viewBox", `0 0 ${units(extent[0])} ${units(extent[1])}`);
    this.element.style.setProperty("--board-columns", String(extent[0]));
    this.element.style.setProperty("--board-rows", String(extent[1]));
    if (this.zoom.factor > 1) this.zoom.set(1);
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
    const target = this.arrowTarget(key, this.#cursor) ?? jumps[key];
    if (!target || altKey || metaKey) return false;
    this.moveCursor(target);
    this.reveal(this.#cursor);
    return true;
  }
}

/** Keep the variables of PAGE_THEME true to `<html data-theme>`. */
function followTheme() {
  const root = document.documentElement;
  const apply = () => {
    for (const [name, colour] of variablesOf(root.dataset.theme === "dark" ? DARK : LIGHT))
      root.style.setProperty(name, colour);
  };
  new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme"] });
  apply();
}

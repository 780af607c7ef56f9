/** Pieces that the picker's tabs share. */

import { el, icon } from "../../shell/dom.js";

/**
 * The inside of a row: a coloured tile, then a title over a line.
 * @param {Node | string} sign
 * @param {number} hue
 * @param {string} title
 * @param {string} line
 */
export const rowParts = (sign, hue, title, line) => [
  tinted(el("span", { class: "tile", "aria-hidden": "true" }, sign), hue),
  el("span", { class: "row-words" }, el("b", {}, title), " ", el("small", {}, line)),
];

/** @template {HTMLElement} Element @param {Element} element @param {number} hue */
export function tinted(element, hue) {
  element.style.setProperty("--hue", String(hue));
  return element;
}

/**
 * One choice of a few.
 * @param {string} name
 * @param {[value: string, ...content: (Node | string)[]][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoice
 */
export function radios(name, options, chosen, onChoice) {
  const labels = options.map(([value, ...content]) => {
    const onchange = () => onChoice(value);
    return el(
      "label",
      {},
      el("input", { type: "radio", name, checked: value === chosen, onchange }),
      ...content,
    );
  });
  return el("fieldset", { class: "segmented", "aria-label": name }, ...labels);
}

/** What the marks in a grid mean. @param {Record<string, string>} meanings By `data-mark`. */
export const legend = (meanings) =>
  el(
    "p",
    { class: "legend", "aria-hidden": "true" },
    ...Object.entries(meanings).map(([mark, words]) => el("span", {}, el("i", { "data-mark": mark }), words)),
  );

/** A row to press, with a tick if it is done. @param {Node[]} parts From `rowParts`. @param {() => void} onclick */
export const card = (parts, onclick, isDone = false) =>
  el("button", { class: "card", "data-done": isDone, onclick }, ...parts, icon(isDone ? "check" : "next"));

/** A few large numbers, each over its name. @param {Record<string, string | number>} named */
export const figures = (named) =>
  el(
    "dl",
    { class: "figures" },
    ...Object.entries(named).map(([name, figure]) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, `${figure}`)),
    ),
  );

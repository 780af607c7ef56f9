/** The labels that the editor hands out, as letters or as numbers. */

import { defaultLabels, placeOf } from "../model/puzzle.js";

/** @typedef {"letters" | "numbers"} LabelStyle */

const LETTERS = defaultLabels(52);

/**
 * Letters run A to Z, a to z, and then AA, AB and so on.
 * @param {LabelStyle} style
 * @param {number} place From 0.
 * @returns {string}
 */
export function labelAt(style, place) {
  if (style === "numbers") return String(place + 1);
  const laps = Math.floor(place / LETTERS.length);
  return `${laps ? labelAt(style, laps - 1) : ""}${LETTERS[place % LETTERS.length]}`;
}

/** @param {string[]} labels @returns {LabelStyle} */
export const styleOf = (labels) =>
  labels.length > 0 && labels.every((label) => /^\d+$/.test(label)) ? "numbers" : "letters";

/** @param {LabelStyle} style @param {Iterable<string>} used */
export function freeLabel(style, used) {
  const taken = new Set(used);
  let place = 0;
  while (taken.has(labelAt(style, place))) place++;
  return labelAt(style, place);
}

/**
 * A new name for each label. C becomes 3 and 3 becomes C; any other takes the first that is free.
 * @param {string[]} labels
 * @param {LabelStyle} style
 */
export function restyled(labels, style) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const taken = new Set();
  for (const label of inLabelOrder(labels)) {
    const twin = Number.isFinite(placeOf(label)) ? labelAt(style, placeOf(label)) : null;
    const name = twin === null || taken.has(twin) ? freeLabel(style, taken) : twin;
    names.set(label, name);
    taken.add(name);
  }
  return names;
}

/** @param {Iterable<string>} labels */
const inLabelOrder = (labels) => [...labels].sort((a, b) => placeOf(a) - placeOf(b) || 0);

/**
 * What the keypad offers, in whole pages: the board's own unusual labels, and then at least 52 of the style.
 * @param {LabelStyle} style
 * @param {string[]} used
 * @param {number} pageSize
 */
export function keypadLabels(style, used, pageSize) {
  /** @param {number} length */
  const run = (length) => Array.from({ length }, (_, place) => labelAt(style, place));
  const usual = run(Math.max(LETTERS.length, used.length + 1));
  const own = inLabelOrder(used).filter((label) => !usual.includes(label));
  const length = pageSize * Math.ceil((own.length + usual.length) / pageSize);
  return [...new Set([...own, ...run(length)])].slice(0, length);
}

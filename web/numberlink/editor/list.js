/** The setter's list of puzzles, each as its link text. */

import { defineRecord } from "../../storage/storage.js";
import { parseText } from "../link-text.js";

export const puzzleList = defineRecord({
  name: "solver:list",
  title: "list of puzzles",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: (texts) => texts.every((/** @type {string} */ text) => parseText(text) !== null),
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

/** In the place of `old` if that is there, and else last. @param {string[]} list @param {string} text @param {string} [old] */
export function withPuzzle(list, text, old = "") {
  if (list.includes(text)) return list;
  return list.includes(old) ? list.with(list.indexOf(old), text) : [...list, text];
}

/** @param {string[]} list @param {string} text */
export function movedUp(list, text) {
  const place = list.indexOf(text);
  return place < 1 ? list : list.toSpliced(place - 1, 2, text, list[place - 1]);
}

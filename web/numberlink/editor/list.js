/** The setter's list of puzzles, each as its link text. */

import { MOST_REMOVED } from "../../common/saves.js";
import { defineRecord } from "../../storage/storage.js";
import { parseText } from "../model/link-text.js";

/** @param {string[]} texts */
const arePuzzles = (texts) => texts.every((text) => parseText(text) !== null);

export const puzzleList = defineRecord({
  name: "solver:list",
  title: "list of puzzles",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: arePuzzles,
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

/** What has left the list, the latest first. */
export const removedPuzzles = defineRecord({
  name: "solver:removed",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: arePuzzles,
  merge: latestOf,
});

/** @param {string[]} later @param {string[]} earlier */
function latestOf(later, earlier) {
  return [...new Set([...later, ...earlier])].slice(0, MOST_REMOVED);
}

/** Whatever the change removes or replaces can be had back. @param {(list: string[]) => string[]} change */
export function changeList(change) {
  const before = puzzleList.read();
  const after = puzzleList.update(change);
  const gone = before.filter((text) => !after.includes(text));
  removedPuzzles.update((earlier) =>
    latestOf(
      gone,
      earlier.filter((text) => !after.includes(text)),
    ),
  );
  return after;
}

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

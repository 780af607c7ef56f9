/** The setter's list of puzzles, each as its link text. */

import { digest } from "../../common/digest.js";
import { MOST_REMOVED } from "../../common/saves/saves.js";
import { defineRecord } from "../../storage/storage.js";
import { parseText } from "../model/link-text.js";

/** @typedef {{text: string, was: string}} Entry `was` names the texts that it has been saved over, in turn. */

/** @param {string} text */
const isPuzzle = (text) => parseText(text) !== null;

export const puzzleList = defineRecord({
  name: "solver:list",
  title: "list of puzzles",
  version: 2,
  migrations: { 1: (/** @type {string[]} */ texts) => texts.map((text) => ({ text, was: "" })) },
  initial: () => /** @type {Entry[]} */ ([]),
  isValid: (/** @type {Entry[]} */ list) =>
    list.every(({ text, was }) => isPuzzle(text) && typeof was === "string"),
  merge: mergeLists,
});

/** What has left the list, the latest first. */
export const removedPuzzles = defineRecord({
  name: "solver:removed",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: (texts) => texts.every(isPuzzle),
  merge: latestOf,
});

/** The records hold nothing that cannot be parsed. @param {string} text */
export const parsedEntry = (text) =>
  /** @type {NonNullable<ReturnType<typeof parseText>>} */ (parseText(text));

export const listedPuzzles = () => puzzleList.read().map(({ text }) => text);

/** @param {Entry} entry */
const historyOf = ({ text, was }) => `${was}${digest(text)} `;

/** @type {(list: Entry[], text: string) => number} */
const placeIn = (list, text) => list.findIndex((entry) => entry.text === text);

/** An entry that either side has updated comes once, as its later version. @param {Entry[]} mine @param {Entry[]} theirs */
function mergeLists(mine, theirs) {
  /** @type {(entry: Entry, others: Entry[]) => Entry} */
  const latest = (entry, others) =>
    (placeIn(others, entry.text) < 0 && others.find(({ was }) => was.startsWith(historyOf(entry)))) || entry;
  const all = [...mine.map((entry) => latest(entry, theirs)), ...theirs.map((entry) => latest(entry, mine))];
  return all.filter(({ text }, place) => placeIn(all, text) === place);
}

/** @param {string[]} later @param {string[]} earlier */
function latestOf(later, earlier) {
  return [...new Set([...later, ...earlier])].slice(0, MOST_REMOVED);
}

/** Whatever the change removes or replaces can be had back. @param {(list: Entry[]) => Entry[]} change */
export function changeList(change) {
  const before = listedPuzzles();
  const after = puzzleList.update(change).map(({ text }) => text);
  /** @param {string} text */
  const isGone = (text) => !after.includes(text);
  removedPuzzles.update((earlier) => latestOf(before.filter(isGone), earlier.filter(isGone)));
  return after;
}

/** In the place of `old` if that is there, and else last. @param {Entry[]} list @param {string} text @param {string} [old] */
export function withPuzzle(list, text, old = "") {
  if (placeIn(list, text) >= 0) return list;
  const place = placeIn(list, old);
  return place < 0 ? [...list, { text, was: "" }] : list.with(place, { text, was: historyOf(list[place]) });
}

/** @param {Entry[]} list @param {string} text */
export function movedUp(list, text) {
  const place = placeIn(list, text);
  return place < 1 ? list : list.toSpliced(place - 1, 2, list[place], list[place - 1]);
}

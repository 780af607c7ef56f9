/** The stored sheets and books. Each is known by its address on the print page. */

import { defineRecord, defineRecordFamily } from "../storage/storage.js";
import { isDate } from "./days.js";

/** @typedef {{address: string, date: string}} Draft */
/** @typedef {Draft & {pages: number, parts: unknown[][]}} Printed `parts` has each section's puzzles, with their answers. */

const MOST_DRAFTS = 20;

/** @param {any} draft */
const isDraft = ({ address, date }) => typeof address === "string" && isDate(date);

/** @param {Draft[]} drafts */
export const latestDrafts = (drafts) =>
  drafts
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .filter(({ address }, place, all) => all.findIndex((other) => other.address === address) === place)
    .slice(0, MOST_DRAFTS);

/** What was on show lately, the latest first. */
export const drafts = defineRecord({
  name: "print:drafts",
  version: 1,
  initial: () => /** @type {Draft[]} */ ([]),
  isValid: (list) => list.every(isDraft),
  merge: (mine, theirs) => latestDrafts([...mine, ...theirs]),
});

/** What went to a printer. Only its owner removes one. */
export const printed = defineRecordFamily({
  name: "print:printed",
  title: "printed sheets",
  version: 1,
  initial: () => /** @type {Printed} */ ({ address: "", date: "", pages: 0, parts: [] }),
  isValid: (sheet) => isDraft(sheet) && Number.isInteger(sheet.pages) && sheet.parts.every(Array.isArray),
  merge: (mine, theirs) => (theirs.date > mine.date ? theirs : mine),
});

/** The addresses that release 1.1 kept. Any of them may have been printed, so nothing pushes them out. */
export const undatedSheets = defineRecord({
  name: "print:sheets",
  title: "worksheets",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: (hashes) => hashes.every((/** @type {unknown} */ hash) => typeof hash === "string"),
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

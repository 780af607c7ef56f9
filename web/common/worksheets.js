import { defineRecord } from "../storage/storage.js";

const MOST_KEPT = 100;

/** @param {string[]} hashes */
export const latestSheets = (hashes) => [...new Set(hashes)].slice(0, MOST_KEPT);

/** The addresses of the worksheets made here, the latest first. Each has the seed that makes it again. */
export const worksheets = defineRecord({
  name: "print:sheets",
  title: "worksheets",
  version: 1,
  initial: () => /** @type {string[]} */ ([]),
  isValid: (hashes) => hashes.every((/** @type {unknown} */ hash) => typeof hash === "string"),
  merge: (mine, theirs) => latestSheets([...mine, ...theirs]),
});

/** All that Trail keeps on the device. */

import { defineRecord, defineRecordFamily } from "../shell/storage.js";
import { KINDS } from "./park.js";
import { isRound } from "./round.js";
import { parkFault } from "./validity.js";

/** @import {Park} from "./park.js" */
/** @import {Round} from "./round.js" */

/**
 * @typedef {object} Settings
 * @property {string} kind What New game makes.
 * @property {boolean} daily The daily park was on the board last.
 * @property {boolean} showLeft Posts show the paths still left.
 * @property {boolean} warn Say so as soon as the walk is past rescue.
 */

export const settings = defineRecord({
  name: "trail:settings",
  version: 1,
  initial: () =>
    /** @type {Settings} */ ({ kind: "garden-small", daily: false, showLeft: false, warn: false }),
  isValid: ({ kind, daily, showLeft, warn }) =>
    KINDS.includes(kind) && [daily, showLeft, warn].every((option) => typeof option === "boolean"),
  merge: (mine, theirs) => ({ ...theirs, kind: mine.kind, daily: mine.daily }),
});

/** `best` is the most paths in a park that was cleared. `unaided` counts the clears without a hint. */
export const scores = defineRecord({
  name: "trail:scores",
  version: 1,
  initial: () => ({ best: 0, clears: 0, unaided: 0 }),
  isValid: ({ best, clears, unaided }) =>
    [best, clears, unaided].every((count) => Number.isInteger(count) && count >= 0),
  merge: (mine, theirs) => ({
    best: Math.max(mine.best, theirs.best),
    clears: Math.max(mine.clears, theirs.clears),
    unaided: Math.max(mine.unaided, theirs.unaided),
  }),
});

/** One round for each kind of park, each daily and each shared link, so that none overwrites another. */
export const rounds = defineRecordFamily({
  name: "trail:round",
  version: 1,
  initial: () => /** @type {Round | null} */ (null),
  isValid: isRound,
  merge: (mine, theirs) => (mine?.walk.length && !mine.counted ? mine : theirs),
});

/** Parks made ahead of time, by kind. */
export const stock = defineRecordFamily({
  name: "trail:stock",
  version: 1,
  initial: () => /** @type {Park[]} */ ([]),
  isValid: (parks) => Array.isArray(parks) && !parks.some(parkFault),
  merge: (mine) => mine,
});

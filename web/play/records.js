/** Everything that this game keeps on the device. */

import { DEFAULT_RULES } from "../board/puzzle.js";
import { defineRecord, defineRecordFamily } from "../shell/storage.js";
import { furtherOn, isCount, isDate, newGame, restoreGame, savedForm } from "./state/game.js";
import { isBand, isMode } from "./state/modes.js";
import { mergeBests, mergeDailies } from "./state/records.js";

/** @import {Board, SavedGame} from "./state/game.js" */
/** @import {BandChoice, ModeId} from "./state/modes.js" */
/** @import {Bests, Dailies} from "./state/records.js" */

/** @param {unknown} data */
const isTable = (data) => typeof data === "object" && data !== null && !Array.isArray(data);

export const choices = defineRecord({
  name: "play:settings",
  version: 1,
  /** @returns {{mode: ModeId, band: BandChoice, lettered: boolean}} */
  initial: () => ({ mode: "5x5", band: "any", lettered: false }),
  isValid: ({ mode, band, lettered }) =>
    isMode(mode) && (band === "any" || isBand(band)) && typeof lettered === "boolean",
});

/** By slot: a mode, a daily's version and date, or a shared puzzle's text. */
export const games = defineRecordFamily({
  name: "play:game",
  version: 1,
  initial: () => /** @type {SavedGame | null} */ (null),
  isValid: (data) => Boolean(restoreGame(data)),
  merge: (mine, theirs) => (mine && theirs ? furtherOn(mine, theirs) : theirs),
});

/** Boards made ahead, by source. Null until the starter boards have been touched. */
export const spares = defineRecordFamily({
  name: "play:spares",
  version: 1,
  initial: () => /** @type {Board[] | null} */ (null),
  isValid: (/** @type {Board[]} */ boards) =>
    boards.every((board) => restoreGame(savedForm(newGame(board, DEFAULT_RULES)))),
  merge: (mine) => mine,
});

export const bests = defineRecord({
  name: "play:bests",
  version: 1,
  initial: () => /** @type {Bests} */ ({}),
  isValid: (data) => isTable(data) && Object.values(data).every(isCount),
  merge: mergeBests,
});

export const dailies = defineRecord({
  name: "play:dailies",
  version: 1,
  initial: () => /** @type {Dailies} */ ({}),
  isValid: (data) =>
    isTable(data) &&
    Object.entries(data).every(([date, { time, hints }]) => isDate(date) && isCount(time) && isCount(hints)),
  merge: mergeDailies,
});

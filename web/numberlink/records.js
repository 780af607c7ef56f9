/** Everything that the game keeps on the device. Times and results only ever merge, so no tab or import loses one. */

import { isDate } from "../common/days.js";
import { defineFinishes } from "../common/saves/finishes.js";
import { Saves } from "../common/saves/saves.js";
import { isCount, isTable } from "../storage/record-format.js";
import { defineRecord, defineRecordFamily } from "../storage/storage.js";
import { GAME_FACTS, isGame, newGame } from "./model/game.js";
import { isDifficulty } from "./model/modes.js";
import { DEFAULT_RULES } from "./model/puzzle.js";
import { mergeBests, mergeDailies, mergeLevels, mergeTrials } from "./model/scores.js";

/** @import {Board} from "./model/game.js" */

/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

export const choices = defineRecord({
  name: "play:settings",
  title: "settings",
  version: 2,
  migrations: { 1: (old) => ({ ...old, plain: false }) },
  initial: () => ({ mode: "", band: "any", lettered: false, plain: false }),
  isValid: ({ mode, band, lettered, plain }) =>
    typeof mode === "string" && (band === "any" || isDifficulty(band)) && [lettered, plain].every(isFlag),
});

export const pencilChoices = defineRecord({
  name: "play:pencil",
  title: "settings",
  version: 1,
  initial: () => ({ isOpen: false, isNumbered: false }),
  isValid: ({ isOpen, isNumbered }) => [isOpen, isNumbered].every(isFlag),
});

export const finishes = defineFinishes({ name: "play:finished" });

export const games = new Saves(
  {
    name: "play:game",
    version: 3,
    migrations: {
      1: (game) => ({ ...game, played: 0 }),
      2: (game) => (game.moves.length ? game : { ...game, strokes: {} }),
    },
    isValid: isGame,
  },
  GAME_FACTS,
  finishes,
);

/** The level that each embedded pack is on. */
export const packPlaces = defineRecordFamily({
  name: "play:place",
  version: 1,
  initial: () => 0,
  isValid: isCount,
  merge: (mine, theirs) => mine || theirs,
});

export const spares = defineRecordFamily({
  name: "play:spares",
  version: 1,
  initial: () => /** @type {Board[] | null} */ (null),
  isValid: (/** @type {Board[]} */ boards) => boards.every((board) => isGame(newGame(board, DEFAULT_RULES))),
  merge: (mine, theirs) => mine ?? theirs,
});

export const bests = defineRecord({
  name: "play:bests",
  title: "best times",
  version: 1,
  initial: () => /** @type {import("./model/scores.js").Bests} */ ({}),
  isValid: (data) => isTable(data, isCount),
  merge: mergeBests,
});

/** @param {any} result */
const isResult = ({ time, hints }) => isCount(time) && isCount(hints);

const DAILY_RESULTS = {
  title: "daily results",
  initial: () => /** @type {import("./model/scores.js").Dailies} */ ({}),
  isValid: (/** @type {unknown} */ data) =>
    isTable(data, (result, date) => isDate(date) && isResult(result) && typeof result.isLate === "boolean"),
  merge: mergeDailies,
};

export const dailies = defineRecord({
  ...DAILY_RESULTS,
  name: "play:dailies",
  version: 2,
  migrations: {
    // Every result counted for the streak. What is no table stays as it is, to be found damaged.
    1: (old) =>
      isTable(old, isResult)
        ? Object.fromEntries(
            Object.entries(old).map(([date, result]) => [date, { ...result, isLate: false }]),
          )
        : old,
  },
});

export const challenges = defineRecord({ ...DAILY_RESULTS, name: "play:challenges", version: 1 });

export const levelResults = defineRecord({
  name: "play:levels",
  title: "levels",
  version: 2,
  // Results from before strokes were counted have none.
  migrations: { 1: (old) => old },
  initial: () => /** @type {import("./model/scores.js").LevelResults} */ ({}),
  isValid: (data) =>
    isTable(
      data,
      (result) => isResult(result) && isCount(result.strokes ?? 0) && isFlag(result.isPerfect ?? false),
    ),
  merge: mergeLevels,
});

export const trialBests = defineRecord({
  name: "play:trials",
  title: "time trials",
  version: 1,
  initial: () => /** @type {Record<string, number>} */ ({}),
  isValid: (data) => isTable(data, isCount),
  merge: mergeTrials,
});

/** All that Trail keeps on the device. */

import { defineFinishes } from "../common/saves/finishes.js";
import { Saves } from "../common/saves/saves.js";
import { isCount, isTable } from "../storage/record-format.js";
import { defineRecord, defineRecordFamily } from "../storage/storage.js";
import { ALL_KINDS } from "./model/park.js";
import { roundFromVersion1 } from "./model/round.js";
import { GAME_FACTS, isGame } from "./model/saved.js";
import { fromVersion1, mergeScores } from "./model/scores.js";
import { parkFault } from "./model/validity.js";

/** @import {Park} from "./model/park.js" */

/** `kind` is what New game makes, `daily` whether the daily park was on the board last. The rest are the switches. */
export const settings = defineRecord({
  name: "trail:settings",
  title: "settings",
  version: 3,
  migrations: { 1: (old) => ({ ...old, showOdd: true }), 2: (old) => ({ ...old, isFormal: false }) },
  initial: () => ({
    kind: "garden-small",
    daily: false,
    showLeft: false,
    warn: false,
    showOdd: true,
    isFormal: false,
  }),
  isValid: ({ kind, daily, showLeft, warn, showOdd, isFormal }) =>
    ALL_KINDS.includes(kind) &&
    [daily, showLeft, warn, showOdd, isFormal].every((option) => typeof option === "boolean"),
});

export const scores = defineRecord({
  name: "trail:scores",
  title: "Trail scores",
  version: 2,
  migrations: { 1: fromVersion1 },
  initial: () => /** @type {import("./model/scores.js").Scores} */ ({ best: 0, device: "", tallies: {} }),
  isValid: ({ best, device, tallies }) =>
    isCount(best) &&
    typeof device === "string" &&
    isTable(tallies, ({ clears, unaided }) => isCount(clears) && isCount(unaided)),
  merge: mergeScores,
});

export const finishes = defineFinishes({ name: "trail:finished" });

export const rounds = new Saves(
  { name: "trail:round", version: 3, migrations: { 1: roundFromVersion1, 2: (old) => old }, isValid: isGame },
  GAME_FACTS,
  finishes,
);

export const spares = defineRecordFamily({
  name: "trail:stock",
  version: 1,
  initial: () => /** @type {Park[] | null} */ (null),
  isValid: (parks) => Array.isArray(parks) && !parks.some(parkFault),
  merge: (mine, theirs) => mine ?? theirs,
});

export const sparePostman = defineRecordFamily({
  name: "trail:postman",
  version: 1,
  initial: () => /** @type {import("../worker/requests.js").Result<"trail.postman">[] | null} */ (null),
  isValid: (sets) =>
    Array.isArray(sets) && sets.every(({ park, shortest }) => !parkFault(park) && shortest > 0),
  merge: (mine, theirs) => mine ?? theirs,
});

export const spareQuizzes = defineRecordFamily({
  name: "trail:quizzes",
  version: 1,
  initial: () => /** @type {import("../worker/requests.js").Result<"trail.quiz">[] | null} */ (null),
  isValid: (quizzes) => Array.isArray(quizzes) && !quizzes.some(({ park }) => parkFault(park)),
  merge: (mine, theirs) => mine ?? theirs,
});

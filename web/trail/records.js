/** All that Trail keeps on the device. */

import { Saves } from "../common/saves.js";
import { isCount, isTable } from "../storage/record-format.js";
import { defineRecord, defineRecordFamily } from "../storage/storage.js";
import { KINDS } from "./park.js";
import { isRound, ROUND_FACTS } from "./round.js";
import { fromVersion1, mergeScores } from "./scores.js";
import { parkFault } from "./validity.js";

/** `kind` is what New game makes, `daily` whether the daily park was on the board last. The rest are the switches. */
export const settings = defineRecord({
  name: "trail:settings",
  title: "settings",
  version: 1,
  initial: () => ({ kind: "garden-small", daily: false, showLeft: false, warn: false }),
  isValid: ({ kind, daily, showLeft, warn }) =>
    KINDS.includes(kind) && [daily, showLeft, warn].every((option) => typeof option === "boolean"),
});

export const scores = defineRecord({
  name: "trail:scores",
  title: "Trail scores",
  version: 2,
  migrations: { 1: fromVersion1 },
  initial: () => /** @type {import("./scores.js").Scores} */ ({ best: 0, device: "", tallies: {} }),
  isValid: ({ best, device, tallies }) =>
    isCount(best) &&
    typeof device === "string" &&
    isTable(tallies, ({ clears, unaided }) => isCount(clears) && isCount(unaided)),
  merge: mergeScores,
});

export const rounds = new Saves(
  {
    name: "trail:round",
    version: 2,
    migrations: {
      1: ({ walk, undone, ...rest }) => ({
        ...rest,
        moves: [...walk, ...undone],
        done: walk.length,
        played: 0,
      }),
    },
    isValid: isRound,
  },
  ROUND_FACTS,
);

export const spares = defineRecordFamily({
  name: "trail:stock",
  version: 1,
  initial: () => /** @type {import("./park.js").Park[] | null} */ (null),
  isValid: (parks) => Array.isArray(parks) && !parks.some(parkFault),
  merge: (mine, theirs) => mine ?? theirs,
});

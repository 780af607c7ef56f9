/** What the game puts in the picker. */

import { FREE_PLAY } from "../../../numberlink/sources/free-play.js";
import { TRIALS } from "../../../numberlink/sources/time-trial.js";
import { freePlayTab } from "./free-play.js";
import { levelsTab } from "./levels.js";
import { myGamesTab } from "./my-games.js";
import { timeTrialTab } from "./time-trial.js";
import { todayTab } from "./today.js";

/** @import {Source} from "../../../numberlink/sources/source.js" */

/** @typedef {import("../../../common/picker/picker.js").Picking<Source>} Picking */

/** @type {import("../../../common/picker/picker.js").Tab<Source>[]} */
export const TABS = [
  { name: "Today", sign: "calendar", fill: todayTab, holds: ({ date }) => date },
  { name: "Levels", sign: "levels", fill: levelsTab, holds: ({ level }) => level },
  { name: "Free play", sign: "shuffle", fill: freePlayTab, holds: ({ id }) => FREE_PLAY.has(id) },
  { name: "Time trial", sign: "timer", fill: timeTrialTab, holds: ({ id }) => TRIALS.has(id) },
  { name: "My games", sign: "folder", fill: myGamesTab, holds: () => true },
];

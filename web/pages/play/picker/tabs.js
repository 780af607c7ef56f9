/** What the game puts in the picker. */

import { FREE_PLAY } from "../../../numberlink/sources/free-play.js";
import { levelWithId } from "../../../numberlink/sources/levels.js";
import { freePlayTab } from "./free-play.js";
import { levelsTab } from "./levels.js";
import { myGamesTab } from "./my-games.js";
import { todayTab } from "./today.js";

/** @import {Source} from "../../../numberlink/sources/source.js" */

/** @typedef {import("../../../common/picker/picker.js").Picking<Source>} Picking */

/** @type {import("../../../common/picker/picker.js").Tab<Source>[]} */
export const TABS = [
  { name: "Today", sign: "calendar", fill: todayTab, holds: ({ date }) => date },
  { name: "Levels", sign: "levels", fill: levelsTab, holds: ({ id }) => levelWithId(id) },
  { name: "Free play", sign: "shuffle", fill: freePlayTab, holds: ({ id }) => FREE_PLAY.has(id) },
  { name: "My games", sign: "folder", fill: myGamesTab, holds: () => true },
];

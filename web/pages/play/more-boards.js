/** The page's late script: challenges, large levels and time-trial boards, which would double the wait for a first board. */

import challenges from "@built/challenge-boards";
import packs from "@built/level-packs";
import trials from "@built/trial-boards";

Object.assign(globalThis, { pathPairsLateData: { challenges, packs, trials } });

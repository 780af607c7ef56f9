/** The page's late script: years of daily challenges, which would double the wait for a first board. */

import challengeBoards from "@built/challenge-boards";

Object.assign(globalThis, { pathPairsLateData: challengeBoards });

/** Time trial: as many long-path boards of one size as there is time for. */

import starters from "@built/starter-boards";
import { fetchLateData, lateData, withLateData } from "../../common/late-script.js";
import { count } from "../../shell/words.js";
import { newGame } from "../model/game.js";
import { MODES, recipeFor } from "../model/modes.js";
import { unpack } from "../model/packed-boards.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { mergeTrials } from "../model/scores.js";
import { isWaitingToStart, runningOn, TRIAL_MINUTES, TRIAL_SIDES, trialId } from "../model/time-trial.js";
import { trialBests } from "../records.js";
import { boards } from "./free-play.js";
import { UNSCORED } from "./source.js";

/** @import {Board, Game} from "../model/game.js" */
/** @import {Source} from "./source.js" */

const SYMMETRIES = 8;
const MOST_DRAWS = 20;

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);

/** @param {number} side @param {number} minutes @returns {Source} */
function trialSource(side, minutes) {
  const id = trialId(side, minutes);
  // One difficulty, so that scores compare.
  const recipe = recipeFor(
    /** @type {import("../model/modes.js").Mode} */ (MODES.get(`long-${side}`)),
    "steady",
  );
  /** @param {Board} board */
  const gameOn = (board) => newGame(board, DEFAULT_RULES);

  /** It never waits: with no spare, a board of the build's is turned or mirrored. @param {(game: Game) => boolean} isMet */
  function nextGame(isMet) {
    const spare = boards.take(recipe, (board) => isMet(gameOn(board)));
    if (spare) return gameOn(spare);
    // A run that was reloaded may come to its next board before the late script has.
    const reserve = lateData()?.trials[side] ?? starters[recipe.id];
    for (let draws = 1; ; draws++) {
      const game = gameOn(unpack(reserve[below(reserve.length)], below(SYMMETRIES)));
      if (!isMet(game) || draws === MOST_DRAWS) return game;
    }
  }
  const run = () => ({ limit: minutes * 60_000, solved: 0, toBeat: trialBests.read()[id] ?? 0 });
  const aim = `Solve as many boards as you can in ${count(minutes, "minute")}. The clock starts with your first path.`;
  return {
    id,
    title: "Time trial",
    detail: `${side}×${side} · ${count(minutes, "minute")}`,
    slot: id,
    hash: `mode=${id}`,
    deal: (isMet) => withLateData("boards", () => ({ game: { ...nextGame(isMet), run: run() } })),
    onShow: fetchLateData,
    runOn(solved, isMet) {
      const game = runningOn({ run: run(), ...solved }, nextGame(isMet));
      trialBests.update((old) => mergeTrials(old, { [id]: game.run.solved }));
      return game;
    },
    stock: { suits: () => true, makeAhead: () => boards.makeAhead(recipe) },
    brief: (game) => ({
      kind: `Boards ${game.run?.solved ?? 0}`,
      notice: isWaitingToStart(game) ? aim : undefined,
    }),
    scoring: UNSCORED,
  };
}

export const TRIALS = new Map(
  TRIAL_SIDES.flatMap((side) =>
    TRIAL_MINUTES.map((minutes) => [trialId(side, minutes), trialSource(side, minutes)]),
  ),
);

/** A time trial is a run of games that hand on one clock. */

/** @import {Game} from "./game.js" */

/** @typedef {{limit: number, solved: number, toBeat: number}} Run `limit` is in milliseconds, and `toBeat` is the best before it. */

export const TRIAL_SIDES = [5, 6, 7, 8, 9];
export const TRIAL_MINUTES = [1, 2, 4];

/** @type {(side: number, minutes: number) => string} */
export const trialId = (side, minutes) => `trial-${side}-${minutes}`;

/** The clock waits for a run's first move. @param {Game} game */
export const isWaitingToStart = ({ run, moves }) => run?.solved === 0 && moves.length === 0;

/** @param {Game} game */
export const isTimeUp = ({ run, time }) => !!run && time >= run.limit;

/** The board that follows a solved one. @type {(solved: Game & {run: Run}, next: Game) => Game & {run: Run}} */
export const runningOn = ({ run, time }, next) => ({
  ...next,
  time,
  run: { ...run, solved: run.solved + 1 },
});

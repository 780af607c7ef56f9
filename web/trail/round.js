/** One round of Trail as plain data. Its moves are the posts visited. */

import { doneMoves, goTo, isHistory, NO_HISTORY, record } from "../common/history.js";
import { isCount } from "../storage/record-format.js";
import { parkToCode } from "./link.js";
import { isCleared, isLegalWalk, nextPosts } from "./park.js";
import { parkFault } from "./validity.js";

/** @import {Park, Walk} from "./park.js" */

/**
 * @typedef {object} Round
 * @property {Park} park
 * @property {Walk} moves
 * @property {number} done
 * @property {boolean} hinted
 * @property {boolean} counted Whether its clear is in the scores, so that Undo and Redo cannot add another.
 * @property {number} played
 */

/** @type {(park: Park) => Round} */
export const newRound = ({ posts, paths }) => ({
  park: { posts, paths },
  ...NO_HISTORY,
  hinted: false,
  counted: false,
  played: 0,
});

/** @param {Round} round */
export const isFinished = (round) => isCleared(round.park, doneMoves(round));

/** Start at the post or walk to it. An illegal move gives back the same round. @type {(round: Round, post: number) => Round} */
export const walkTo = (round, post) =>
  nextPosts(round.park, doneMoves(round)).includes(post) ? record(round, post) : round;

/** After a clear this is a new round. Before one it is the same round, and remembers its hints. @param {Round} round */
export const sameParkAgain = (round) => (isFinished(round) ? newRound(round.park) : goTo(round, 0));

/** @param {any} data */
export const isRound = (data) =>
  !parkFault(data?.park) &&
  isHistory(data) &&
  isLegalWalk(data.park, data.moves) &&
  isCount(data.played) &&
  [data.hinted, data.counted].every((flag) => typeof flag === "boolean");

/** @type {import("../common/saves.js").GameFacts<Round>} */
export const ROUND_FACTS = {
  boardOf: (round) => parkToCode(round.park),
  isFinished,
  progressOf: ({ park, done }) => [Math.max(0, done - 1), park.paths.length],
  combine: (round, other) => (isFinished(round) ? round : { ...round, hinted: round.hinted || other.hinted }),
};

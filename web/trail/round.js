/** One round of Trail as plain data, and the moves that change it. */

import { isCleared, isLegalWalk, nextPosts } from "./park.js";
import { parkFault } from "./validity.js";

/** @import {Park, Walk} from "./park.js" */

/**
 * @typedef {object} Round
 * @property {Park} park
 * @property {Walk} walk
 * @property {Walk} undone How the walk went on before Undo.
 * @property {boolean} hinted
 * @property {boolean} counted Whether its clear is in the records, so that Undo and Redo cannot add another.
 */

/**
 * @param {Park} park
 * @returns {Round}
 */
export function newRound({ posts, paths }) {
  return { park: { posts, paths }, walk: [], undone: [], hinted: false, counted: false };
}

/**
 * Start at the post or walk to it. An illegal move gives back the same round.
 * @param {Round} round
 * @param {number} post
 * @returns {Round}
 */
export function walkTo(round, post) {
  if (!nextPosts(round.park, round.walk).includes(post)) return round;
  return {
    ...round,
    walk: [...round.walk, post],
    undone: round.undone[0] === post ? round.undone.slice(1) : [],
  };
}

/**
 * Keep the first `length` posts of the walk. Redo brings back the rest.
 * @param {Round} round
 * @param {number} length
 * @returns {Round}
 */
export function goBack(round, length) {
  if (length >= round.walk.length || length < 0) return round;
  return {
    ...round,
    walk: round.walk.slice(0, length),
    undone: [...round.walk.slice(length), ...round.undone],
  };
}

/** @param {Round} round */
export function undo(round) {
  return goBack(round, round.walk.length - 1);
}

/** @param {Round} round */
export function redo(round) {
  return walkTo(round, round.undone[0] ?? -1);
}

/**
 * After a clear this is a new round. Before one it is the same round, and remembers its hints.
 * @param {Round} round
 */
export function sameParkAgain(round) {
  return isCleared(round.park, round.walk) ? newRound(round.park) : goBack(round, 0);
}

/**
 * @param {any} data
 * @returns {data is Round}
 */
export function isRound(data) {
  return (
    !parkFault(data?.park) &&
    Array.isArray(data.walk) &&
    Array.isArray(data.undone) &&
    isLegalWalk(data.park, [...data.walk, ...data.undone]) &&
    typeof data.hinted === "boolean" &&
    typeof data.counted === "boolean"
  );
}

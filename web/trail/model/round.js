/** One round of Trail as plain data: perhaps a question, perhaps paths to build, and a walk. */

import { digest } from "../../common/digest.js";
import { doneMoves, goTo, NO_HISTORY, record } from "../../common/history.js";
import { isSaved } from "../../common/saves/slots.js";
import { isCount } from "../../storage/record-format.js";
import { bare, isOneWay, lengthAlong, postsInUse, withoutPath, withPaths } from "./park.js";
import { parkFault } from "./validity.js";
import { hasRound, rightStarts, verdictOf } from "./verdict.js";
import { isCleared, NO_WALK, waysOn } from "./walk.js";

/** @import {Park} from "./park.js" */
/** @import {Walk} from "./walk.js" */

/** @typedef {boolean | "circuit" | "trail" | "neither"} Answer Whether it can be walked, or how. */
/**
 * @typedef {["start", post: number] | ["step", path: number] | ["answer", Answer]
 *   | ["build", from: number, to: number] | ["remove", path: number]} Move
 */
/**
 * @typedef {object} Round
 * @property {Park} park As it was set.
 * @property {boolean} asks Whether it opens with "Can it be walked?".
 * @property {number} [shortest] Only the postman has this: the length of the shortest round.
 * @property {Move[]} moves
 * @property {number} done
 * @property {number} hints
 * @property {string} [lastHint] Stands for the last hint that was counted.
 * @property {number | null} time In milliseconds. Null if it was begun before time was kept.
 * @property {boolean} counted Whether its clear is in the scores, so that Undo and Redo cannot add another.
 * @property {number} played
 * @property {number} [begun]
 */
/**
 * Where the moves have led. A walk may be tried while the question is open.
 * @typedef {object} Position
 * @property {"question" | "build" | "walk"} stage
 * @property {Park} park With the new paths last.
 * @property {number} built How many those are.
 * @property {number} fewest How many are needed.
 * @property {Walk} walk
 */

/** How many more paths than the fewest may be built. */
const MOST_SPARE = 6;
const ANSWERS = [true, false, "circuit", "trail", "neither"];

/** A park that cannot be walked is always a question. @type {(park: Park, asks?: boolean) => Round} */
export const newRound = (park, asks = false) => ({
  park: bare(park),
  asks: asks || !verdictOf(park).walkable,
  ...NO_HISTORY,
  hints: 0,
  time: 0,
  counted: false,
  played: 0,
});

/** @type {(set: {park: Park, shortest: number}) => Round} */
export const newPostmanRound = ({ park, shortest }) => ({ ...newRound(park), asks: false, shortest });

/** The same round, from the beginning. @param {Round} round */
export const anew = ({ park, asks, shortest }) =>
  shortest === undefined ? newRound(park, asks) : newPostmanRound({ park, shortest });

/** Nothing if the move is not legal. @type {(position: Position, move: Move) => Position | undefined} */
function after(position, move) {
  const { stage, park, built, fewest, walk } = position;
  if (move[0] === "answer" && stage === "question" && ANSWERS.includes(move[1])) {
    const canGoOn = fewest === 0 && rightStarts(park).includes(walk.start ?? -1);
    return { ...position, stage: fewest ? "build" : "walk", walk: canGoOn ? walk : NO_WALK };
  }
  if (stage === "build") {
    const changed = rebuilt(position, move);
    if (!changed) return undefined;
    const now = built + changed.paths.length - park.paths.length;
    const isDone = now === fewest && verdictOf(changed).walkable;
    return { ...position, park: changed, built: now, stage: isDone ? "walk" : "build" };
  }
  if (move[0] === "start" && walk.start === null && postsInUse(park).includes(move[1]))
    return { ...position, walk: { ...walk, start: move[1] } };
  if (move[0] !== "step" || !waysOn(park, walk).some(({ path }) => path === move[1])) return undefined;
  return { ...position, walk: { ...walk, steps: [...walk.steps, move[1]] } };
}

/** @type {(position: Position, move: Move) => Park | undefined} */
function rebuilt({ park, built, fewest }, move) {
  if (move[0] === "remove") {
    const isNew = isCount(move[1]) && move[1] < park.paths.length && move[1] >= park.paths.length - built;
    return isNew ? withoutPath(park, move[1]) : undefined;
  }
  if (move[0] !== "build" || built >= fewest + MOST_SPARE) return undefined;
  const [, from, to] = move;
  const areInUse = [from, to].every((post) => postsInUse(park).includes(post));
  return areInUse && from !== to ? withPaths(park, [from, to]) : undefined;
}

/** @type {(round: Round, moves: Move[]) => Position | undefined} */
function positionAfter({ park, asks, shortest }, moves) {
  /** @type {Position | undefined} */
  let position = {
    stage: asks ? "question" : "walk",
    park,
    built: 0,
    fewest: verdictOf(park).fewest,
    walk: shortest === undefined ? NO_WALK : { ...NO_WALK, isPostman: true },
  };
  for (const move of moves) position = position && after(position, move);
  return position;
}

/** @type {WeakMap<Round, Position>} */
const known = new WeakMap();

/** @param {Round} round */
export function positionOf(round) {
  const position = known.get(round) ?? /** @type {Position} */ (positionAfter(round, doneMoves(round)));
  known.set(round, position);
  return position;
}

/** Building the fewest paths solves a round, though the park may then be walked too. @param {Round} round */
export function isSolved(round) {
  const { stage, park, built, walk } = positionOf(round);
  return isCleared(park, walk) || (stage === "walk" && built > 0);
}

/** Whether nothing is left to better: the walk is done and, for the postman, as short as can be. @param {Round} round */
export function isPerfect(round) {
  const { park, walk } = positionOf(round);
  // Decimals that are added in another order may differ in their last digits.
  return isCleared(park, walk) && lengthAlong(park, walk.steps) <= (round.shortest ?? Infinity) * (1 + 1e-12);
}

/** An illegal move gives back the same round. @type {(round: Round, move: Move) => Round} */
export const make = (round, move) => (after(positionOf(round), move) ? record(round, move) : round);

/** Start at the post, or take the best path to it. @type {(round: Round, post: number) => Round} */
export function walkTo(round, post) {
  const { park, walk } = positionOf(round);
  if (walk.start === null) return make(round, ["start", post]);
  /** A new path before an old one, a one-way path while it can be used, and the shortest of the old. @param {number} path */
  const cost = (path) =>
    walk.steps.includes(path) ? lengthAlong(park, [path]) : isOneWay(park, path) ? -2 : -1;
  const paths = waysOn(park, walk).flatMap(({ path, to }) => (to === post ? [path] : []));
  return make(round, ["step", paths.sort((a, b) => cost(a) - cost(b))[0]]);
}

/** Back to just before a step of the walk, where 0 is its start. @type {(round: Round, step: number) => Round} */
export function backTo(round, step) {
  const places = doneMoves(round).flatMap(([kind], at) => (kind === "start" || kind === "step" ? [at] : []));
  const place = places.at(step - positionOf(round).walk.steps.length - 1) ?? round.done;
  // An answer that came later stands.
  const answer = doneMoves(round).find(([kind], at) => kind === "answer" && at > place);
  return answer ? make(goTo(round, place), answer) : goTo(round, place);
}

/** Those that the player has built. @param {Position} position */
export const newPaths = ({ park, built }) => [...park.paths.keys()].slice(park.paths.length - built);

/** Asking again in the same position is the same hint, and the question has only one. @param {Round} round */
export function withHintCounted(round) {
  const lastHint =
    positionOf(round).stage === "question" ? "question" : digest(JSON.stringify(doneMoves(round)));
  return round.lastHint === lastHint ? round : { ...round, hints: round.hints + 1, lastHint };
}

/** @param {Round} round */
export const hasHintForQuestion = (round) => round.lastHint === "question";

/** @param {any} data */
export const isRound = (data) =>
  !parkFault(data?.park) &&
  isSaved(data) &&
  [data.asks, data.counted].every((flag) => typeof flag === "boolean") &&
  (data.shortest === undefined
    ? data.asks || verdictOf(data.park).walkable
    : Number.isFinite(data.shortest) && !data.asks && hasRound(data.park)) &&
  [data.hints, data.time === null ? 0 : data.time].every(isCount) &&
  data.moves.every(Array.isArray) &&
  positionAfter(data, data.moves) !== undefined;

/**
 * Version 1 listed posts, and knew only whether there had been a hint.
 * @param {{park: Park, walk: number[], undone: number[], hinted: boolean, counted: boolean}} old
 * @returns {Round}
 */
export function roundFromVersion1({ park, walk, undone, hinted, counted }) {
  const posts = [...walk, ...undone];
  const round = posts.reduce(walkTo, newRound(park));
  if (round.done < posts.length) throw new RangeError("The walk does not follow the park's paths.");
  return { ...round, done: walk.length, hints: Number(hinted), time: posts.length ? null : 0, counted };
}

/** A walk is a list of paths, because a list of posts cannot tell two parallel paths apart. */

import { postsInUse, waysOut } from "./park.js";
import { rightStarts } from "./verdict.js";

/** @import {Park, Path} from "./park.js" */
/**
 * @typedef {object} Walk
 * @property {number | null} start
 * @property {number[]} steps
 * @property {boolean} [isPostman] Then it may repeat paths, and must end where it began.
 */
/**
 * What a hint points at.
 * @typedef {object} Advice
 * @property {number | null} [post] Where to go.
 * @property {number | null} [path] The way there.
 * @property {number | null} [bridge] The path to leave for later.
 * @property {number | null} [step] The step that went wrong, where 0 is the start.
 * @property {number[]} [stranded]
 * @property {number[]} [again] Paths that the postman should walk twice.
 * @property {Path[]} [add] Paths to build.
 * @property {number} [remove] A new path to take away.
 */

/** @type {Walk} */
export const NO_WALK = { start: null, steps: [] };

/** The posts visited, in order. @type {(park: Park, walk: Walk) => number[]} */
export function routeOf(park, { start, steps }) {
  const route = start === null ? [] : [start];
  for (const [step, path] of steps.entries()) {
    const [a, b] = park.paths[path];
    route.push(a === route[step] ? b : a);
  }
  return route;
}

/** Where the walker stands. @type {(park: Park, walk: Walk) => number | undefined} */
export const endOf = (park, walk) => routeOf(park, walk).at(-1);

/** The paths that the walk may take next. @param {Park} park @param {Walk} walk */
export function waysOn(park, walk) {
  const here = endOf(park, walk);
  if (here === undefined || isCleared(park, walk)) return [];
  return waysOut(park, here, walk.isPostman ? [] : walk.steps);
}

/**
 * Where the walk may begin, or where it may go next.
 * @param {Park} park
 * @param {Walk} walk
 * @param {boolean} showsOdd Without the markers any start is allowed, since a refusal would tell the rule.
 */
export function nextPosts(park, walk, showsOdd) {
  if (walk.start !== null) return [...new Set(waysOn(park, walk).map(({ to }) => to))];
  return showsOdd && !walk.isPostman ? rightStarts(park) : postsInUse(park);
}

/** @type {(park: Park, walk: Walk) => boolean} */
export const isCleared = (park, walk) =>
  walk.start !== null &&
  pathsWalked(walk) === park.paths.length &&
  (!walk.isPostman || endOf(park, walk) === walk.start);

/** Each counts once. @param {Walk} walk */
export const pathsWalked = ({ steps }) => new Set(steps).size;

/** @type {(park: Park, walk: Walk) => boolean} */
export const isDeadEnd = (park, walk) =>
  walk.start !== null && !isCleared(park, walk) && waysOn(park, walk).length === 0;

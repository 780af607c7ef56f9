/** Which post or path a tap, a drag or an arrow key means. */

import { curveFrom, curvesOf } from "../model/curves.js";
import { along, approach, bearing, bestOf, clearance, distance } from "../model/geometry.js";
import { POST_RADIUS, parallelTo, placeOf } from "../model/park.js";
import { endOf, nextPosts, waysOn } from "../model/walk.js";

/** @import {Park, Point} from "../model/park.js" */
/** @import {Walk} from "../model/walk.js" */
/** @typedef {{post?: number, path?: number}} Target One or the other. Neither means open ground. */

const TAP_REACH = 11;
export const DRAG_REACH = 7.5;
const PATH_REACH = 5.5;
/** This near to a post, a tap never means one of its paths. */
const POST_CLAIM = POST_RADIUS + 2;

/** The nearest post, if it is within a fingertip. @param {Park} park @param {Point} point */
export function postNear(park, point, reach = TAP_REACH) {
  const gaps = park.posts.map((place) => distance(place, point));
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : undefined;
}

/**
 * @param {Park} park
 * @param {Point} point
 * @param {number[]} paths Those that may be tapped.
 * @param {number} [reach]
 * @returns {Target}
 */
export function targetAt(park, point, paths, reach) {
  /** @param {number} path */
  const gap = (path) => clearance(point, [curvesOf(park)[path]]);
  const isOnPost = postNear(park, point, POST_CLAIM) !== undefined;
  const near = isOnPost ? [] : paths.filter((path) => gap(path) <= PATH_REACH);
  return near.length > 0
    ? { path: bestOf(near, (path) => -gap(path)) }
    : { post: postNear(park, point, reach) };
}

/** @type {(park: Park, target: Target) => Point} */
export const placeOfTarget = (park, { post, path = 0 }) =>
  post === undefined ? along(curvesOf(park)[path], 0.5).place : placeOf(park, post);

/** @type {(a: Target, b: Target) => boolean} */
export const isSameTarget = (a, b) => a.post === b.post && a.path === b.path;

/**
 * Every post that a drag passes through, in order, however fast it moves.
 * A post that a path runs close to is a smaller target, so that following that path does not catch it.
 * @param {Park} park
 * @param {Point} from
 * @param {Point} to
 */
export function postsAlong(park, from, to) {
  /** @param {number} post */
  const passing = (post) => curvesOf(park).filter((_, path) => !park.paths[path].includes(post));
  return park.posts
    .map((place, post) => ({ post, place, ...approach(place, from, to) }))
    .filter(
      ({ post, place, gap }) =>
        gap <= POST_RADIUS || (gap <= DRAG_REACH && gap <= clearance(place, passing(post)) / 2),
    )
    .sort((a, b) => a.along - b.along)
    .map(({ post }) => post);
}

/**
 * The path that a finger followed to a post: of parallel ones the nearest, and a loop only if it went round.
 * @param {Park} park
 * @param {Walk} walk
 * @param {number} post
 * @param {Point[]} trace Where the finger has been since the last step.
 */
export function pathTraced(park, walk, post, trace) {
  /** @param {number} path */
  const gap = (path) => clearance(placeOfTarget(park, { path }), [trace]);
  const isLoop = post === endOf(park, walk);
  const hasLeft = trace.some((point) => distance(point, placeOf(park, post)) > 2 * POST_RADIUS);
  // The postman may turn back, but not merely because the finger is still near the last post.
  const finger = trace.at(-1) ?? placeOf(park, post);
  const isNearer =
    distance(finger, placeOf(park, post)) < distance(finger, placeOf(park, endOf(park, walk) ?? post));
  const paths = waysOn(park, walk)
    .filter(({ path }) => isLoop || isNearer || !walk.steps.includes(path))
    .filter(({ to, path }) => to === post && (!isLoop || (hasLeft && gap(path) <= PATH_REACH)))
    .map(({ path }) => path);
  return paths.length > 0 ? bestOf(paths, (path) => -gap(path)) : undefined;
}

/**
 * What the keyboard chooses among: the next posts, but each path of its own where a post would not say which.
 * @type {(park: Park, walk: Walk, showsOdd: boolean) => Target[]}
 */
export function walkChoices(park, walk, showsOdd) {
  const here = endOf(park, walk);
  if (here === undefined) return nextPosts(park, walk, showsOdd).map((post) => ({ post }));
  return waysOn(park, walk).map(({ path, to }) =>
    to === here || parallelTo(park, path).length > 1 ? { path } : { post: to },
  );
}

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/**
 * From the walker, an arrow picks the path nearest to its direction. After that it goes to the next choice
 * further that way, and wraps round, so that any one arrow visits them all.
 * @param {Park} park
 * @param {Target[]} choices
 * @param {Target} focused
 * @param {Point} arrow
 * @param {number} [here] The walker's post.
 */
export function targetByArrow(park, choices, focused, arrow, here) {
  if (here !== undefined && focused.post === here) {
    return bestOf(choices, ({ post = here, path }) => {
      const towards =
        path === undefined ? placeOf(park, post) : along(curveFrom(park, path, here), 0.5).place;
      return Math.cos(bearing(placeOf(park, here), towards) - bearing([0, 0], arrow));
    });
  }
  /** Level ones go by the other axis. @param {Target} target */
  const howFar = (target) => {
    const [x, y] = placeOfTarget(park, target);
    return x * (arrow[0] + arrow[1] / 1000) + y * (arrow[1] + arrow[0] / 1000);
  };
  const order = [focused, ...choices.filter((choice) => !isSameTarget(choice, focused))];
  order.sort((a, b) => howFar(a) - howFar(b));
  return order[(order.indexOf(focused) + 1) % order.length];
}

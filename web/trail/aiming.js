/** Which post a tap, a drag or an arrow key means. */

import { approach, bearing, clearance, distance } from "./geometry.js";
import { nextPosts, POST_RADIUS, placeOf } from "./park.js";

/** @import {Park, Point, Walk} from "./park.js" */

const TAP_REACH = 11;
export const DRAG_REACH = 7.5;

/**
 * The nearest post, if it is within a fingertip.
 * @param {Park} park
 * @param {Point} point
 * @param {number} [reach]
 */
export function postNear(park, point, reach = TAP_REACH) {
  const gaps = park.posts.map((place) => distance(place, point));
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : undefined;
}

/**
 * Every post that a drag passes through, in order, however fast it moves.
 * A post that a path runs close to is a smaller target, so that following that path does not catch it.
 * @param {Park} park
 * @param {Point} from
 * @param {Point} to
 */
export function postsAlong(park, from, to) {
  return park.posts
    .map((place, post) => ({ post, place, ...approach(place, from, to) }))
    .filter(
      ({ post, place, gap }) =>
        gap <= POST_RADIUS || (gap <= DRAG_REACH && gap <= clearance(park, place, post) / 2),
    )
    .sort((a, b) => a.along - b.along)
    .map(({ post }) => post);
}

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/**
 * Arrow keys choose among the posts that can be walked to, or among all of them where there is none.
 * From the walker, an arrow picks the path nearest to its direction. After that it goes to the next post
 * further that way, and wraps round, so that any one arrow visits them all.
 * @param {Park} park
 * @param {Walk} walk
 * @param {number} focused
 * @param {Point} arrow
 * @param {boolean} [anyPost]
 */
export function postByArrow(park, walk, focused, arrow, anyPost = false) {
  const next = anyPost ? [] : nextPosts(park, walk);
  const from = placeOf(park, focused);
  if (focused === walk.at(-1) && next.length > 0) {
    /** @param {number} post */
    const alignment = (post) => Math.cos(bearing(from, placeOf(park, post)) - bearing([0, 0], arrow));
    return next.reduce((best, post) => (alignment(post) > alignment(best) ? post : best));
  }
  /** @param {number} post */
  const howFar = (post) => placeOf(park, post)[0] * arrow[0] + placeOf(park, post)[1] * arrow[1];
  const order = [...new Set([focused, ...(next.length > 0 ? next : park.posts.keys())])];
  order.sort((a, b) => howFar(a) - howFar(b) || (a - b) * (arrow[0] + arrow[1]));
  return order[(order.indexOf(focused) + 1) % order.length] ?? focused;
}

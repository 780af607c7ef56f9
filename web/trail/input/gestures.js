/** What a press, its movement and its release mean on a park. No DOM. */

import { distance } from "../model/geometry.js";
import { placeOf } from "../model/park.js";
import { endOf, waysOn } from "../model/walk.js";
import { DRAG_REACH, pathTraced, postNear, postsAlong, targetAt } from "./aiming.js";

/** @import {Target} from "./aiming.js" */
/** @import {Park, Point} from "../model/park.js" */
/** @import {Walk} from "../model/walk.js" */

/**
 * @typedef {object} Gesture
 * @property {(point: Point) => void} move
 * @property {() => void} lift
 * @property {() => Point | undefined} origin Where a line to the finger starts, if one is drawn.
 * @property {() => void} [cancel]
 * @property {boolean} [isTapOnly] In an embed, the page may scroll under it.
 */

/** A press that strays no further than this is a tap. */
const TAP_SLACK = 3.5;

/**
 * A press on a post goes there at once and may go on as a drag. A tap on a path takes that path.
 * @param {Point} start
 * @param {() => {park: Park, walk: Walk}} position
 * @param {(target: Target) => void} choose It may not be legal.
 * @returns {Gesture | undefined}
 */
export function walkGesture(start, position, choose) {
  const { park, walk } = position();
  const here = () => endOf(park, position().walk);
  const ways = waysOn(park, walk);
  let tapped = targetAt(
    park,
    start,
    ways.map(({ path }) => path),
  );
  if (tapped.post !== undefined && tapped.post !== here()) {
    choose(tapped);
    if (tapped.post !== here()) return undefined;
    tapped = {};
  } else if (tapped.post === undefined && tapped.path === undefined) return undefined;
  let trace = [start];

  /** @param {number} post */
  const pass = (post) => {
    const path = pathTraced(park, position().walk, post, trace);
    if (path === undefined) return;
    choose({ path });
    trace = trace.slice(-1);
    tapped = {};
  };
  return {
    move(point) {
      const from = trace.at(-1) ?? start;
      trace.push(point);
      if (distance(start, point) > TAP_SLACK) tapped = {};
      if (tapped.path === undefined) postsAlong(park, from, point).forEach(pass);
    },
    lift() {
      if (tapped.post !== undefined || tapped.path !== undefined) return choose(tapped);
      const post = postNear(park, trace.at(-1) ?? start, DRAG_REACH);
      if (post === undefined) return;
      pass(post);
      if (post !== here()) choose({ post });
    },
    origin: () => (waysOn(park, position().walk).length > 0 ? placeOf(park, here() ?? 0) : undefined),
  };
}

/**
 * For building and editing: a tap on anything, or a drag from a post.
 * @param {Point} start
 * @param {Park} park
 * @param {object} to
 * @param {number[]} to.paths Those that may be tapped.
 * @param {(target: Target, point: Point) => void} to.tap
 * @param {(post: number, onto: number | undefined, point: Point) => void} to.drop `onto` is the same post only
 *   after a trip away from it.
 * @param {(post: number, point: Point | undefined) => void} [to.carry] The post follows the finger, in place of a line.
 * @returns {Gesture}
 */
export function pointingGesture(start, park, { paths, tap, drop, carry }) {
  const target = targetAt(park, start, paths, DRAG_REACH + 1.5);
  const { post } = target;
  let [at, furthest] = [start, 0];
  return {
    isTapOnly: post === undefined,
    move(point) {
      at = point;
      furthest = Math.max(furthest, distance(start, point));
      if (post !== undefined && furthest > TAP_SLACK) carry?.(post, point);
    },
    lift() {
      const onto = postNear(park, at, DRAG_REACH + 1.5);
      const isWobble = !carry && post !== undefined && onto === post && furthest < 3 * TAP_SLACK;
      if (furthest <= TAP_SLACK || isWobble) tap(target, start);
      else if (post !== undefined) drop(post, onto, at);
    },
    cancel: () => post !== undefined && carry?.(post, undefined),
    origin: () => (post === undefined || carry ? undefined : placeOf(park, post)),
  };
}

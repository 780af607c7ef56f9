/** Distances, directions and the beds between paths. */

import { joinedTo, placeOf } from "./park.js";

/** @import {Park, Point} from "./park.js" */

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/**
 * In radians, clockwise from the right.
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @returns {Point}
 */
export function moved([x, y], angle, length) {
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/**
 * How close the segment from `a` to `b` comes to a point, and how far along it that is, from 0 to 1.
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
export function approach(point, a, b) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const along = Math.max(0, Math.min(1, share));
  return { along, gap: distance(point, [a[0] + along * dx, a[1] + along * dy]) };
}

/**
 * The distance to the nearest path, leaving out those that end at the post `except`.
 * @param {Park} park
 * @param {Point} point
 * @param {number} [except]
 */
export function clearance(park, point, except = -1) {
  const others = park.paths.filter((ends) => !ends.includes(except));
  return Math.min(...others.map(([a, b]) => approach(point, placeOf(park, a), placeOf(park, b)).gap));
}

/**
 * The outline of each patch of ground that paths enclose. A park whose paths cross has none.
 * @param {Park} park
 * @returns {Point[][]}
 */
export function beds(park) {
  if (hasCrossing(park)) return [];
  const clockwise = park.posts.map((place, post) =>
    joinedTo(park, post).sort((a, b) => bearing(place, placeOf(park, a)) - bearing(place, placeOf(park, b))),
  );
  const followed = new Set();
  /** Keep turning the same way until the edge of one patch is back at its start. @param {[number, number]} step */
  const outline = ([from, to]) => {
    const corners = [];
    while (!followed.has(`${from} ${to}`)) {
      followed.add(`${from} ${to}`);
      corners.push(placeOf(park, from));
      const ways = clockwise[to] ?? [];
      [from, to] = [to, ways.at(ways.indexOf(from) - 1) ?? from];
    }
    return corners;
  };
  // The outside of the park is followed the other way round, so its area is negative.
  return park.paths.flatMap(([a, b]) => [outline([a, b]), outline([b, a])]).filter((bed) => area(bed) > 0);
}

/** @param {Point[]} corners */
function area(corners) {
  return (
    corners.reduce((sum, corner, index) => sum + turn([0, 0], corners.at(index - 1) ?? corner, corner), 0) / 2
  );
}

/** @param {Park} park */
function hasCrossing(park) {
  const lines = park.paths.map(([a, b]) => ({ from: placeOf(park, a), to: placeOf(park, b) }));
  /** @type {(one: {from: Point, to: Point}, other: {from: Point, to: Point}) => boolean} */
  const splits = ({ from, to }, other) => turn(from, to, other.from) * turn(from, to, other.to) < 0;
  return lines.some((one) => lines.some((other) => splits(one, other) && splits(other, one)));
}

/**
 * Positive if a, b and c run clockwise.
 * @param {Point} a
 * @param {Point} b
 * @param {Point} c
 */
function turn(a, b, c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** Where a park's paths run. Parallel paths fan out, loops nest, and no path runs over a post that it can avoid. */

import { bearing, bestOf, COMPASS, clearance, distance, inset, moved } from "./geometry.js";
import { POST_RADIUS, parallelTo, placeOf, waysAt } from "./park.js";

/** @import {Line} from "./geometry.js" */
/** @import {Park, Point} from "./park.js" */

// These five are as in trail/curves.py, by which the classics and the quizzes are laid out.
const PARALLEL_GAP = 8;
const WIDEST_FAN = 32;
const LOOP_REACH = 13;
const LOOP_GROWTH = 5;
const LOOP_WIDTH = 0.95;

const DEEPEST_NEST = 20;
/** How far the middle of a path may move aside to pass a post, the least first. */
const DETOURS = [0, 6, -6, 10, -10, 14, -14, 20, -20];
/** The middle of a cubic curve moves this share of the way with its handles. */
const PULL = 0.75;
const PARTS = 24;

/** @type {WeakMap<Park, Line[]>} */
const known = new WeakMap();

/** One line for each path, from its first post to its second. @param {Park} park */
export function curvesOf(park) {
  const curves = known.get(park) ?? spacedCurves(park, POST_RADIUS + 1.4);
  known.set(park, curves);
  return curves;
}

/** A path's line, in the direction that leaves a post. @type {(park: Park, path: number, post: number, curves?: Line[]) => Line} */
export const curveFrom = (park, path, post, curves = curvesOf(park)) =>
  park.paths[path][0] === post ? curves[path] : curves[path].toReversed();

/** @param {Park} park @param {number} room To keep between a path and the centres of other posts. */
export function spacedCurves(park, room) {
  /** @type {Line[]} */
  const curves = [];
  for (const [first, ends] of park.paths.entries()) {
    if (curves[first]) continue;
    const [a, b] = [Math.min(...ends), Math.max(...ends)];
    const paths = parallelTo(park, first);
    const lines = a === b ? loops(park, a, paths.length) : fan(park, a, b, paths.length, room);
    for (const [rank, path] of paths.entries())
      curves[path] = park.paths[path][0] === a ? lines[rank] : lines[rank].toReversed();
  }
  return curves;
}

/** @type {(park: Park, a: number, b: number, count: number, room: number) => Line[]} */
function fan(park, a, b, count, room) {
  const [start, end] = [placeOf(park, a), placeOf(park, b)];
  const [angle, third] = [bearing(start, end), distance(start, end) / 3];
  const gap = Math.min(PARALLEL_GAP, WIDEST_FAN / count);
  /** @param {number} detour */
  const linesFor = (detour) =>
    Array.from({ length: count }, (_, rank) => {
      const bend = (detour + (rank - (count - 1) / 2) * gap) / PULL;
      const handles = [1, 2].map((part) =>
        moved(moved(start, angle, part * third), angle + Math.PI / 2, bend),
      );
      return bend === 0 ? [start, end] : cubic([start, ...handles, end]);
    });
  const others = park.posts.filter((_, post) => post !== a && post !== b);
  /** @param {Line[]} lines */
  const roomOf = (lines) => Math.min(room, ...others.map((place) => clearance(place, lines)));
  const direct = linesFor(0);
  if (roomOf(direct) === room) return direct;
  return bestOf([direct, ...DETOURS.slice(1).map(linesFor).filter(isInside)], roomOf);
}

/** @type {(park: Park, post: number, count: number) => Line[]} */
function loops(park, post, count) {
  const place = placeOf(park, post);
  const growth = Math.min(LOOP_GROWTH, DEEPEST_NEST / count);
  /** @param {number} angle */
  const linesFor = (angle) =>
    Array.from({ length: count }, (_, rank) => {
      const reach = (LOOP_REACH + rank * growth) / PULL;
      const [left, right] = [1, -1].map((side) =>
        moved(moved(place, angle, reach), angle + (side * Math.PI) / 2, reach * LOOP_WIDTH),
      );
      return cubic([place, left, right, place]);
    });
  const ways = waysAt(park, post)
    .filter(({ to }) => to !== post)
    .map(({ to }) => bearing(place, placeOf(park, to)));
  const usual = linesFor(widestGap(ways));
  if (isInside(usual)) return usual;
  const inside = COMPASS.filter((angle) => isInside(linesFor(angle)));
  if (inside.length === 0) return linesFor(bearing(place, [50, 50]));
  return linesFor(bestOf(inside, (angle) => -Math.max(-1, ...ways.map((way) => Math.cos(way - angle)))));
}

/** The direction that halves the widest angle between these. Up if there are none. @param {number[]} ways */
function widestGap(ways) {
  const angles = ways.length > 0 ? ways.toSorted((a, b) => a - b) : [Math.PI / 2];
  const gaps = angles.map((angle, at) => [angle, angles[at + 1] ?? angles[0] + 2 * Math.PI]);
  const [before, after] = bestOf(gaps, ([from, to]) => +(to - from).toFixed(6));
  return (before + after) / 2;
}

/** @param {Line[]} lines */
const isInside = (lines) => lines.every((line) => line.slice(1, -1).every((point) => inset(point) >= 0));

/** @type {(corners: Point[]) => Line} */
const cubic = ([a, b, c, d]) =>
  Array.from({ length: PARTS + 1 }, (_, part) => {
    const [t, s] = [part / PARTS, 1 - part / PARTS];
    /** @param {number} axis */
    const at = (axis) => s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return [at(0), at(1)];
  });

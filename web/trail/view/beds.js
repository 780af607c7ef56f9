/** The patches of ground that paths enclose. */

import { curvesOf } from "../model/curves.js";
import { bearing } from "../model/geometry.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Point} from "../model/park.js" */

/** The outline of each. A park whose paths cross has none. @type {(park: Park) => Line[]} */
export function beds(park) {
  const curves = curvesOf(park);
  if (hasCrossing(curves)) return [];
  // Each path has two sides, numbered so that `side ^ 1` runs the other way.
  const lines = curves.flatMap((line) => [line, line.toReversed()]);
  const starts = park.paths.flat();
  /** @param {number} side */
  const heading = (side) => bearing(lines[side][0], lines[side][1]);
  const clockwise = park.posts.map((_, post) =>
    [...starts.keys()].filter((side) => starts[side] === post).sort((a, b) => heading(a) - heading(b)),
  );
  const followed = new Set();
  /** Keep turning the same way until the edge of one patch is back at its start. @param {number} side */
  const outline = (side) => {
    const corners = [];
    while (!followed.has(side)) {
      followed.add(side);
      corners.push(...lines[side].slice(1));
      const ways = clockwise[starts[side ^ 1]];
      side = ways.at(ways.indexOf(side ^ 1) - 1) ?? side;
    }
    return corners;
  };
  // The outside of the park is followed the other way round, so its area is negative.
  return [...lines.keys()].map(outline).filter((bed) => area(bed) > 1);
}

/** @param {Line} corners */
const area = (corners) =>
  corners.reduce((sum, corner, index) => sum + turn([0, 0], corners.at(index - 1) ?? corner, corner), 0) / 2;

/** @param {Line[]} curves */
function hasCrossing(curves) {
  const parts = curves.flatMap((line) => line.slice(1).map((to, at) => [line[at], to]));
  /** @type {(one: Line, other: Line) => boolean} */
  const splits = ([from, to], [a, b]) => turn(from, to, a) * turn(from, to, b) < 0;
  return parts.some((one) => parts.some((other) => splits(one, other) && splits(other, one)));
}

/** Positive if a, b and c run clockwise. @type {(a: Point, b: Point, c: Point) => number} */
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

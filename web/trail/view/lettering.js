/** Where a post's name is written. */

import { bestOf, COMPASS, clearance, distance, inset, moved } from "../model/geometry.js";
import { placeOf, postName } from "../model/park.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Point} from "../model/park.js" */

const DISTANCE = 8.2;
const HALF_LETTER_WIDTH = 1.2;
const LONGEST_SHOWN = 16;

/** Whether every name is short enough to go on its post. @param {Park} park */
export const hasShortNames = ({ names = [] }) => names.every((name) => [...name].length <= 2);

/**
 * Beside the post: on the board, away from paths, and nearer to it than to any other post.
 * @param {Park} park
 * @param {number} post
 * @param {Line[]} curves
 */
export function letteringOf(park, post, curves) {
  const letters = [...postName(park, post)];
  const shown = letters.length > LONGEST_SHOWN ? [...letters.slice(0, LONGEST_SHOWN - 1), "…"] : letters;
  const half = (shown.length - 1) * HALF_LETTER_WIDTH;
  const place = placeOf(park, post);
  const others = park.posts.filter((_, other) => other !== post);
  /** @type {(angle: number) => Point} */
  const centreAt = (angle) => {
    const [x, y] = moved(place, angle, DISTANCE);
    const aside = x + half * Math.max(-1, Math.min(1, 2 * Math.cos(angle)));
    return [half ? Math.max(half + 4, Math.min(96 - half, aside)) : x, y];
  };
  /** A name may lie over a path, but not over the edge. @param {Point} spot */
  const roomAt = (spot) =>
    Math.min(
      clearance(spot, curves) - 1,
      3 * (distance(spot, place) - 6),
      ...others.map((other) => distance(spot, other) - 7),
      2 * inset(spot) - 4,
    );
  const angle = bestOf(COMPASS, (angle) => {
    const [x, y] = centreAt(angle);
    return Math.min(...(half ? [-1, -0.5, 0, 0.5, 1] : [0]).map((share) => roomAt([x + share * half, y])));
  });
  return { text: shown.join(""), centre: centreAt(angle), angle };
}

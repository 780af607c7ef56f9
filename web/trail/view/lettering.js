/** Where a park's words and numbers are written, so that none lies over another. */

import { along, bestOf, COMPASS, clearance, distance, inset, lengthOf, moved } from "../model/geometry.js";
import { POST_RADIUS, postName } from "../model/park.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Point} from "../model/park.js" */
/** @typedef {{centre: Point, half: Point}} Box */
/** @typedef {Box & {lines: string[], size: number, angle: number}} Lettering `size` is the font's. */

export const NUMBER_RADIUS = 3.1;
export const SMALL_POST = 3.4;
export const LINE_HEIGHT = 1.05;

const GAP_TO_POST = 6.3;
/** A font's size, the most letters of a name and the most on a line. The first that leaves no overlap is used. */
const STYLES = [
  [3.9, 40, 14],
  [3.2, 40, 12],
  [3.2, 14, 8],
  [3, 7, 7],
  [2.8, 3, 3],
];
/** Shares of a path's length at which its number may sit, the best first. */
const SHARES = Array.from({ length: 25 }, (_, at) => 0.5 + (at % 2 ? -1 : 1) * Math.ceil(at / 2) * 0.03);
/** With more, no place is clear, and looking for one is slow. */
const MOST_NUMBERS_PLACED = 80;

/** Whether every name is short enough to go on its post. @param {Park} park */
export const hasShortNames = ({ names = [] }) => names.every((name) => [...name].length <= 2);

/** Each post's name, beside it: on the board, and clear of the posts and the other names. @param {Park} park @param {Line[]} curves */
export function letteringsOf(park, curves) {
  const names = park.posts.map((_, post) => postName(park, post));
  /** @type {Box[]} */
  const lengths = park.lengths
    ? numberPlaces(park, curves.slice(0, park.paths.length)).map(({ place }) => ({
        centre: place,
        half: [4, 2.3],
      }))
    : [];
  /** @type {Lettering[]} */
  let letterings = [];
  for (const [size, most, widest] of STYLES) {
    const texts = shortened(names, most).map((name) => wrapped(name, widest));
    letterings = placed(park, curves, lengths, texts, size);
    const isClear = letterings.every(
      (box, post) => overlapAt(box, park, letterings.toSpliced(post, 1)) === 0,
    );
    if (isClear || hasShortNames(park)) break;
  }
  return letterings;
}

/** @type {(park: Park, curves: Line[], lengths: Box[], texts: string[][], size: number) => Lettering[]} */
function placed(park, curves, lengths, texts, size) {
  const choices = texts.map((lines, post) => {
    /** @type {Point} */
    const half = [(Math.max(...lines.map(widthOf)) * size) / 2, (lines.length * size * LINE_HEIGHT) / 2];
    const others = park.posts.toSpliced(post, 1);
    return COMPASS.map((angle) => {
      const [x, y] = moved(park.posts[post], angle, GAP_TO_POST);
      const centre = /** @type {Point} */ (
        [x + half[0] * leaning(Math.cos(angle)), y + half[1] * leaning(Math.sin(angle))].map((part, axis) =>
          Math.max(half[axis] + 1, Math.min(99 - half[axis], part)),
        )
      );
      /** A name may lie over a path if it must. @param {Point} spot */
      const roomAt = (spot) =>
        Math.min(
          clearance(spot, curves) - 1,
          ...others.map((other) => distance(spot, other) - 7),
          2 * inset(spot),
        );
      const spots = lines.join("").length > 2 ? [-0.9, -0.45, 0, 0.45, 0.9] : [0];
      const room = Math.min(...spots.map((share) => roomAt([centre[0] + share * half[0], centre[1]])));
      return {
        lines,
        size,
        angle,
        centre,
        half,
        room: room - 5 * overlapAt({ centre, half }, park, lengths),
      };
    });
  });
  const chosen = choices.map((places) => bestOf(places, ({ room }) => room));
  for (const post of [...chosen.keys(), ...chosen.keys(), ...chosen.keys()]) {
    const others = chosen.toSpliced(post, 1);
    chosen[post] = bestOf(choices[post], (box) => box.room - 1000 * overlapAt(box, park, others));
  }
  return chosen;
}

/** @param {number} share */
const leaning = (share) => Math.max(-1, Math.min(1, 2 * share));

/** In ems, on the generous side. @param {string} line */
const widthOf = (line) =>
  [...line].reduce(
    (sum, sign) =>
      sum +
      (sign > "\u2e7f" || /[MWmw…@%]/.test(sign)
        ? 1.1
        : /\p{Lu}/u.test(sign)
          ? 0.8
          : /[ iljtfr.,']/.test(sign)
            ? 0.42
            : 0.7),
    0,
  );

/** How deep a box lies in the posts and the other boxes. @type {(box: Box, park: Park, others: Box[]) => number} */
function overlapAt({ centre, half }, park, others) {
  /** @type {(point: Point, reach?: Point) => number[]} */
  const gaps = (point, reach = [0, 0]) =>
    [0, 1].map((axis) => Math.abs(point[axis] - centre[axis]) - half[axis] - reach[axis]);
  const depths = [
    ...others.map((other) => -Math.max(...gaps(other.centre, other.half))),
    ...park.posts.map((post) => POST_RADIUS - Math.hypot(...gaps(post).map((gap) => Math.max(0, gap)))),
  ];
  return depths.reduce((sum, depth) => sum + Math.max(0, depth), 0);
}

/** At spaces and hyphens where it can be. @param {string} name @param {number} widest */
function wrapped(name, widest) {
  const parts = name.match(new RegExp(`.{1,${widest}}(?:$|\\s|(?<=-))|.{1,${widest}}`, "gsu")) ?? [];
  return [...name].length <= widest + 2 ? [name] : parts.map((part) => part.trim());
}

/** Each name in at most so many signs. What is kept of it is a part that no other name has. @param {string[]} names @param {number} most */
export function shortened(names, most) {
  return names.map((name, post) => {
    const signs = [...name];
    if (signs.length <= most) return name;
    const others = names.toSpliced(post, 1);
    const [head, tail] = [signs.slice(0, most - 1).join(""), signs.slice(1 - most).join("")];
    if (!others.some((other) => other.startsWith(head))) return `${head}…`;
    if (!others.some((other) => other.endsWith(tail))) return `…${tail}`;
    const middles = signs.map((_, from) => signs.slice(from, from + most - 2).join(""));
    const middle = middles.find((part) => !others.some((other) => other.includes(part)));
    return middle ? `…${middle}…` : `${signs.slice(0, most - 3).join("")}#${post + 1}`;
  });
}

/**
 * Where each line's number or arrow goes: on that line, and clear of crossings, posts and the others.
 * @param {Park} park
 * @param {Line[]} lines
 */
export function numberPlaces(park, lines) {
  if (lines.length > MOST_NUMBERS_PLACED) return lines.map((line) => along(line, 0.4));
  const enough = 2.2 * NUMBER_RADIUS;
  const choices = lines.map((line, step) => {
    const others = lines.toSpliced(step, 1);
    return SHARES.map((share) => along(line, share)).map((pose) => {
      const toPosts = park.posts.map((post) => distance(post, pose.place) - SMALL_POST);
      return { ...pose, room: Math.min(enough, clearance(pose.place, others), ...toPosts) };
    });
  });
  const chosen = choices.map((poses) => bestOf(poses, ({ room }) => room));
  const shortestFirst = [...lines.keys()].sort((a, b) => lengthOf(lines[a]) - lengthOf(lines[b]));
  for (const step of [...shortestFirst, ...shortestFirst]) {
    const others = chosen.toSpliced(step, 1);
    chosen[step] = bestOf(choices[step], ({ place, room }) =>
      Math.min(room, ...others.map((other) => distance(other.place, place) - 1.5 * NUMBER_RADIUS)),
    );
  }
  return chosen;
}

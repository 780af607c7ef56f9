/** Distances and directions, of points and of lines through points. */

/** @import {Point} from "./park.js" */
/** @typedef {Point[]} Line Straight from each point to the next. */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);

/** In radians, clockwise from the right. @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(from: Point, angle: number, length: number) => Point} */
export const moved = ([x, y], angle, length) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];

/** How far inside the square a point is. @param {Point} point */
export const inset = ([x, y]) => Math.min(x, y, 100 - x, 100 - y);

/** Directions to try, every 15 degrees. */
export const COMPASS = Array.from({ length: 24 }, (_, turn) => (turn * Math.PI) / 12);

/** The first with the highest score. @type {<T>(choices: T[], score: (choice: T) => number) => T} */
export function bestOf(choices, score) {
  const scores = choices.map(score);
  return choices[scores.indexOf(Math.max(...scores))];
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

/** The distance to the nearest of the lines. @type {(point: Point, lines: Line[]) => number} */
export function clearance(point, lines) {
  let least = Infinity;
  for (const line of lines) {
    for (let at = 1; at < line.length; at++)
      least = Math.min(least, approach(point, line[at - 1], line[at]).gap);
  }
  return least;
}

/** The place and direction at a share of the way along a line. @param {Line} line @param {number} share */
export function along(line, share) {
  const reached = share * (line.length - 1);
  const part = Math.min(Math.floor(reached), line.length - 2);
  const [from, to] = [line[part], line[part + 1]];
  const angle = bearing(from, to);
  return { place: moved(from, angle, (reached - part) * distance(from, to)), angle };
}

/** @param {Line} line */
export const lengthOf = (line) =>
  line.slice(1).reduce((sum, point, at) => sum + distance(line[at], point), 0);

/** As an SVG path's `d`. @param {Line} line */
export const outlineOf = (line) => `M${line.map((point) => point.map((part) => +part.toFixed(2))).join(" ")}`;

/** As an SVG `transform`. @param {{place: Point, angle: number}} pose */
export const transformOf = ({ place, angle }) => `translate(${place}) rotate(${(angle * 180) / Math.PI})`;

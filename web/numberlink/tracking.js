/** Turns a pointer's places into moves from square to square, forgiving a shaky or hurried hand. */

import { sameCell } from "./geometry.js";

/** @import {Cell, Point, Shape} from "./geometry.js" */
/** @import {Glide} from "./stroke.js" */

/** @typedef {{point: Point, cell: Cell, clipped?: Cell}} Track */

// All in squares.
const SAMPLE_SPACING = 0.1;
/** How far past its square's edge a finger goes before it has left. */
const GRIP = 0.08;
/** Further than this from a square's middle, along both axes together, is only its corner. */
const CORNER = 0.75;
/** A finger this far off the board still runs along its edge. */
const VERGE = 0.6;

/**
 * @param {Point} point
 * @returns {Track}
 */
export function trackAt(point) {
  return { point, cell: [Math.floor(point[0]), Math.floor(point[1])] };
}

/**
 * Move in a straight line, however far, and list every square entered.
 * @param {Shape} shape
 * @param {Track} track
 * @param {Point} point
 * @returns {{track: Track, glides: Glide[]}}
 */
export function slide(shape, track, point) {
  const [down, across] = [point[0] - track.point[0], point[1] - track.point[1]];
  const samples = Math.ceil(Math.hypot(down, across) / SAMPLE_SPACING);
  let { cell, clipped } = track;
  /** @type {Glide[]} */
  const glides = [];
  for (let sample = 1; sample <= samples; sample++) {
    const row = onBoard(track.point[0] + (down * sample) / samples, shape.height);
    const column = onBoard(track.point[1] + (across * sample) / samples, shape.width);
    if (row === null || column === null) continue;
    /** @type {Cell} */
    const under = [Math.floor(row), Math.floor(column)];
    if (sameCell(under, cell)) continue;
    const gripped = Math.max(offMiddle(row, cell[0]), offMiddle(column, cell[1])) < 0.5 + GRIP;
    if (!gripped && offMiddle(row, under[0]) + offMiddle(column, under[1]) <= CORNER) {
      glides.push({ from: cell, to: under, clipped });
      [cell, clipped] = [under, undefined];
    } else if (under[0] === cell[0] || under[1] === cell[1]) {
      clipped = under;
    }
  }
  return { track: { point, cell, clipped }, glides };
}

/**
 * @param {number} place
 * @param {number} length
 */
function onBoard(place, length) {
  if (place < -VERGE || place > length + VERGE) return null;
  return Math.max(0.5, Math.min(length - 0.5, place));
}

/**
 * @param {number} place
 * @param {number} square
 */
function offMiddle(place, square) {
  return Math.abs(place - square - 0.5);
}

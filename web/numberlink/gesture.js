/**
 * What the player is holding. Presses, taps and keys go in; a finished stroke comes out as a new drawing.
 * Nothing reaches the game before then, so a cancelled stroke changes nothing.
 */

import { headOf, isWhole, pathAt } from "./drawing.js";
import { apart, sameCell } from "./geometry.js";
import { drawingWith, follow, hasJoined, obstacle, pickUp, step } from "./stroke.js";
import { slide, trackAt } from "./tracking.js";

/** @import {Cell, Point} from "./geometry.js" */
/** @import {Drawing, Play} from "./drawing.js" */
/** @import {Track} from "./tracking.js" */
/** @import {Stroke} from "./stroke.js" */

/**
 * @typedef {object} Gesture
 * @property {Stroke} [stroke] The stroke as it shows now.
 * @property {Track} [track] Present while a pointer is down.
 * @property {Stroke} [ifDragged] What this press picks up if it proves to be a drag and not a tap.
 * @property {Point} [nudge] Added to every point of a press that just missed what it was aimed at.
 * @property {boolean} [moved]
 * @property {Cell} [selected] The head that a tap on a neighbour extends.
 */

/** @type {Gesture} */
export const NO_GESTURE = {};

/** How far inside its square a near miss is put. */
const INSET = 0.2;

/**
 * @param {Play} play
 * @param {Gesture} gesture
 * @param {Point} point
 * @param {number} [reach] How far from its middle, in squares, a letter or a head can be caught.
 * @returns {Gesture}
 */
export function press(play, gesture, point, reach = 0) {
  const track = trackAt(point);
  const picked = pickUp(play.grid, play.drawing, track.cell) ?? undefined;
  const extended = gesture.selected && stepFrom(play, gesture.selected, track.cell);
  if (extended) return { track, stroke: extended, ifDragged: picked };
  return picked ? { track, stroke: picked } : nearMiss(play, point, reach);
}

/**
 * A fingertip is wider than a small square. Only what can be picked up with no loss is caught this way.
 * @param {Play} play
 * @param {Point} point
 * @param {number} reach
 * @returns {Gesture}
 */
function nearMiss({ grid, drawing }, point, reach) {
  /** @type {(cell: Cell) => number} */
  const away = (cell) => apart(point, grid.centre(cell));
  /** @type {(cell: Cell) => boolean} */
  const isLoose = (cell) => {
    const path = pathAt(drawing, cell);
    return path ? sameCell(headOf(path), cell) && !isWhole(grid, path) : grid.pairAt(cell) !== undefined;
  };
  const [cell] = grid
    .around(grid.cellAt(point))
    .filter((other) => away(other) <= reach && isLoose(other))
    .sort((a, b) => away(a) - away(b));
  if (!cell) return NO_GESTURE;
  /** @type {(axis: 0 | 1) => number} */
  const inward = (axis) =>
    Math.max(cell[axis] + INSET, Math.min(cell[axis] + 1 - INSET, point[axis])) - point[axis];
  /** @type {Point} */
  const nudge = [inward(0), inward(1)];
  return { ...take({ grid, drawing }, cell), track: trackAt(nudged(point, nudge)), nudge };
}

/**
 * @param {Point} point
 * @param {Point} [nudge]
 * @returns {Point}
 */
function nudged([row, column], [down, across] = [0, 0]) {
  return [row + down, column + across];
}

/**
 * @param {Play} play
 * @param {Gesture} gesture
 * @param {Point} point
 * @returns {Gesture}
 */
export function drag({ grid }, gesture, point) {
  if (!gesture.track || !gesture.stroke) return gesture;
  const { track, glides } = slide(grid.puzzle, gesture.track, nudged(point, gesture.nudge));
  if (glides.length === 0) return { ...gesture, track };
  const stroke = glides.reduce((so, glide) => follow(grid, so, glide), gesture.ifDragged ?? gesture.stroke);
  return { track, stroke, nudge: gesture.nudge, moved: true };
}

/**
 * Pick up with the keyboard.
 * @param {Play} play
 * @param {Cell} cell
 * @returns {Gesture}
 */
export function take({ grid, drawing }, cell) {
  const stroke = pickUp(grid, drawing, cell);
  return stroke ? { stroke } : NO_GESTURE;
}

/**
 * Let go. After a tap the head stays selected, ready for the next one.
 * @param {Play} play
 * @param {Gesture} gesture
 * @returns {{gesture: Gesture, drawing: Drawing}}
 */
export function release(play, gesture) {
  const { stroke, track, moved } = gesture;
  const tapped = stroke && track && !moved && !hasJoined(stroke);
  return { gesture: tapped ? { selected: headOf(stroke.path) } : NO_GESTURE, drawing: shown(play, gesture) };
}

/**
 * The drawing with the stroke in hand on it.
 * @param {Play} play
 * @param {Gesture} gesture
 */
export function shown({ grid, drawing }, { stroke }) {
  return stroke ? drawingWith(grid, stroke) : drawing;
}

/**
 * Pick up at one square and step to its neighbour, if that is allowed.
 * @param {Play} play
 * @param {Cell} from
 * @param {Cell} to
 */
export function stepFrom({ grid, drawing }, from, to) {
  const stroke = pickUp(grid, drawing, from);
  return stroke && !obstacle(grid, stroke, from, to) ? step(grid, stroke, to) : undefined;
}

/**
 * The drawing without the path on a square. On a bare letter, the half drawn from its twin is left alone.
 * @param {Play} play
 * @param {Cell} cell
 */
export function erase({ drawing }, cell) {
  const path = pathAt(drawing, cell);
  return drawing.filter((other) => !sameCell(other[0], path?.[0]));
}

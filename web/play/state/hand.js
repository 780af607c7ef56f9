/**
 * What the player is holding. Presses, taps and keys go in; a finished stroke comes out as a new drawing.
 * Nothing reaches the game before then, so a cancelled stroke changes nothing.
 */

import { around, sameCell } from "../../board/puzzle.js";
import { headOf, isWhole, pathAt } from "./drawing.js";
import { fingerAt, slide } from "./finger.js";
import { drawingWith, follow, hasJoined, obstacle, pickUp, step } from "./stroke.js";

/** @import {Cell} from "../../board/puzzle.js" */
/** @import {Drawing, Layout} from "./drawing.js" */
/** @import {Finger, Point} from "./finger.js" */
/** @import {Stroke} from "./stroke.js" */

/**
 * @typedef {object} Hand
 * @property {Stroke} [stroke] The stroke as it shows now.
 * @property {Finger} [finger] Present while a pointer is down.
 * @property {Stroke} [ifDragged] What this press picks up if it proves to be a drag and not a tap.
 * @property {Point} [nudge] Added to every point of a press that just missed what it was aimed at.
 * @property {boolean} [moved]
 * @property {Cell} [selected] The head that a tap on a neighbour extends.
 */

/** @typedef {{layout: Layout, drawing: Drawing}} Position */

/** @type {Hand} */
export const EMPTY_HAND = {};

/** How far inside its square a near miss is put. */
const INSET = 0.2;

/**
 * @param {Position} position
 * @param {Hand} hand
 * @param {Point} point
 * @param {number} [reach] How far from its middle, in squares, a letter or a head can be caught.
 * @returns {Hand}
 */
export function press(position, hand, point, reach = 0) {
  const finger = fingerAt(point);
  const picked = pickUp(position.layout, position.drawing, finger.cell) ?? undefined;
  const extended = hand.selected && stepFrom(position, hand.selected, finger.cell);
  if (extended) return { finger, stroke: extended, ifDragged: picked };
  return picked ? { finger, stroke: picked } : nearMiss(position, point, reach);
}

/**
 * A fingertip is wider than a small square. Only what can be picked up with no loss is caught this way.
 * @param {Position} position
 * @param {Point} point
 * @param {number} reach
 * @returns {Hand}
 */
function nearMiss({ layout, drawing }, point, reach) {
  /** @type {(cell: Cell) => number} */
  const away = ([row, column]) => Math.hypot(point[0] - row - 0.5, point[1] - column - 0.5);
  /** @type {(cell: Cell) => boolean} */
  const isLoose = (cell) => {
    const path = pathAt(drawing, cell);
    return path ? sameCell(headOf(path), cell) && !isWhole(layout, path) : layout.pairAt(cell) !== undefined;
  };
  const [cell] = around(fingerAt(point).cell)
    .filter((other) => away(other) <= reach && isLoose(other))
    .sort((a, b) => away(a) - away(b));
  if (!cell) return EMPTY_HAND;
  /** @type {(axis: 0 | 1) => number} */
  const inward = (axis) =>
    Math.max(cell[axis] + INSET, Math.min(cell[axis] + 1 - INSET, point[axis])) - point[axis];
  /** @type {Point} */
  const nudge = [inward(0), inward(1)];
  return { ...take({ layout, drawing }, cell), finger: fingerAt(nudged(point, nudge)), nudge };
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
 * @param {Position} position
 * @param {Hand} hand
 * @param {Point} point
 * @returns {Hand}
 */
export function drag({ layout }, hand, point) {
  if (!hand.finger || !hand.stroke) return hand;
  const { finger, glides } = slide(layout.puzzle, hand.finger, nudged(point, hand.nudge));
  if (glides.length === 0) return { ...hand, finger };
  const stroke = glides.reduce((so, glide) => follow(layout, so, glide), hand.ifDragged ?? hand.stroke);
  return { finger, stroke, nudge: hand.nudge, moved: true };
}

/**
 * Pick up with the keyboard.
 * @param {Position} position
 * @param {Cell} cell
 * @returns {Hand}
 */
export function take({ layout, drawing }, cell) {
  const stroke = pickUp(layout, drawing, cell);
  return stroke ? { stroke } : EMPTY_HAND;
}

/**
 * Let go. After a tap the head stays selected, ready for the next one.
 * @param {Position} position
 * @param {Hand} hand
 * @returns {{hand: Hand, drawing: Drawing}}
 */
export function release(position, hand) {
  const { stroke, finger, moved } = hand;
  const tapped = stroke && finger && !moved && !hasJoined(stroke);
  return { hand: tapped ? { selected: headOf(stroke.path) } : EMPTY_HAND, drawing: shown(position, hand) };
}

/**
 * The drawing with the stroke in hand on it.
 * @param {Position} position
 * @param {Hand} hand
 */
export function shown({ layout, drawing }, { stroke }) {
  return stroke ? drawingWith(layout, stroke) : drawing;
}

/**
 * Pick up at one square and step to its neighbour, if that is allowed.
 * @param {Position} position
 * @param {Cell} from
 * @param {Cell} to
 */
export function stepFrom({ layout, drawing }, from, to) {
  const stroke = pickUp(layout, drawing, from);
  return stroke && !obstacle(layout, stroke, from, to) ? step(layout, stroke, to) : undefined;
}

/**
 * The drawing without the path on a square. On a bare letter, the half drawn from its twin is left alone.
 * @param {Position} position
 * @param {Cell} cell
 */
export function erase({ drawing }, cell) {
  const path = pathAt(drawing, cell);
  return drawing.filter((other) => !sameCell(other[0], path?.[0]));
}

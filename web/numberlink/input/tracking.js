/** Turns a pointer's places into moves from cell to cell, forgiving a shaky or hurried hand. */

import { apart, sameCell } from "../model/geometry.js";

/** @import {Cell, Geometry, Point} from "../model/geometry.js" */

/**
 * @typedef {object} Glide A pointer's move between cells, which need not be neighbours.
 * @property {Cell} from
 * @property {Cell} to
 * @property {Cell} [clipped] A cell whose corner it crossed on the way.
 * @property {boolean} [isOut] It left the board by an opening that leads to `to`.
 */
/** @typedef {{point: Point, cell: Cell, clipped?: Cell}} Track */

// All in cells.
const SAMPLE_SPACING = 0.1;
/** A pointer this far off the board still runs along its edge. */
const VERGE = 0.6;
/** This far out through an opening, it has gone through. */
const THRESHOLD = 0.2;

/** @type {(geometry: Geometry, point: Point) => Track} */
export const trackAt = ({ cellAt }, point) => ({ point, cell: cellAt(point) });

/**
 * Move in a straight line, however far, and list every cell entered.
 * @param {Geometry} geometry
 * @param {Track} track
 * @param {Point} point
 * @returns {{track: Track, glides: Glide[]}}
 */
export function slide(geometry, track, point) {
  const { extent, cellAt, isInside, hasArrived, areAdjacent } = geometry;
  const samples = Math.ceil(apart(point, track.point) / SAMPLE_SPACING);
  /** @param {number} sample */
  const along = (sample) =>
    /** @type {Point} */ (
      track.point.map((start, axis) => start + ((point[axis] - start) * sample) / samples)
    );
  let { cell, clipped } = track;
  /** @type {Glide[]} */
  const glides = [];
  for (let sample = 1; sample <= samples; sample++) {
    const place = along(sample);
    const beyond = exitThrough(geometry, cell, along(sample - 1), place);
    if (beyond) glides.push({ from: cell, to: beyond, isOut: true });
    if (place.some((part, axis) => part < -VERGE || part > extent[axis] + VERGE)) continue;
    const onBoard = /** @type {Point} */ (
      place.map((part, axis) => Math.max(0.5, Math.min(extent[axis] - 0.5, part)))
    );
    const under = cellAt(onBoard);
    if (sameCell(under, cell) || !isInside(under)) continue;
    if (hasArrived(onBoard, cell, under)) {
      glides.push({ from: cell, to: under, clipped });
      [cell, clipped] = [under, undefined];
    } else if (areAdjacent(cell, under)) clipped = under;
  }
  return { track: { point, cell, clipped }, glides };
}

/**
 * Where a move leads that goes out through one of the cell's openings, and not merely along the rim.
 * @param {Geometry} geometry
 * @param {Cell} cell
 * @param {Point} before
 * @param {Point} after
 */
function exitThrough({ around, isWarp, gate, centre }, cell, before, after) {
  return around(cell).find((other) => {
    if (!isWarp(cell, other)) return false;
    const [middle, opening] = [centre(cell), gate(cell, other)];
    /** @param {Point} point */
    const outwards = ([x, y]) =>
      2 * ((x - opening[0]) * (opening[0] - middle[0]) + (y - opening[1]) * (opening[1] - middle[1]));
    const [was, is] = [outwards(before), outwards(after)];
    return was < THRESHOLD && is >= THRESHOLD && is - was > apart(before, after) / 2;
  });
}

/**
 * One stroke, from picking a path up to letting go. The other paths are kept as they were and cut only
 * when the drawing is asked for, so backing out of a cut restores them with no bookkeeping.
 */

import { cutBack, headOf, isWhole, pathAt, placeOn } from "./drawing.js";
import { apart, distance, sameCell } from "./geometry.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Path} from "./puzzle.js" */
/** @import {Drawing, Grid} from "./drawing.js" */

/**
 * @typedef {object} Stroke
 * @property {Path} path From its letter to the square in hand.
 * @property {Path} otherHalf From the twin letter; just that letter if nothing is drawn from it.
 * @property {Drawing} others The paths of the other pairs.
 */

/**
 * Take hold of the path or letter on a square, dropping whatever lies beyond it.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @returns {Stroke | null}
 */
export function pickUp(grid, drawing, cell) {
  const under = pathAt(drawing, cell);
  const path = under && grid.pairAt(cell) === undefined ? under.slice(0, placeOn(under, cell) + 1) : [cell];
  const pair = grid.pairAt(path[0]);
  const twin = grid.puzzle.pairs[pair ?? -1]?.find((end) => !sameCell(end, path[0]));
  if (!twin) return null;
  return {
    path,
    otherHalf: drawing.find((half) => sameCell(half[0], twin) && !isWhole(grid, half)) ?? [twin],
    others: drawing.filter((other) => grid.pairAt(other[0]) !== pair),
  };
}

/** @param {Stroke} stroke */
export function hasJoined({ path, otherHalf }) {
  return placeOn(otherHalf, headOf(path)) >= 0;
}

/**
 * The board as it would be if the stroke ended now.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @returns {Drawing}
 */
export function drawingWith(grid, { path, otherHalf, others }) {
  const taken = new Set(path.map(grid.index));
  const meeting = placeOn(otherHalf, headOf(path));
  const own = meeting < 0 ? [path, otherHalf] : [[...path, ...otherHalf.slice(0, meeting).reverse()]];
  return [
    ...others.flatMap((other) => cutBack(grid, other, taken)),
    ...own.filter((half) => half.length > 1),
  ];
}

/**
 * What stops a step from one square to the next, if anything.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Cell} from
 * @param {Cell} to
 * @returns {"edge" | "wall" | "letter" | null}
 */
export function obstacle(grid, { path }, from, to) {
  if (!grid.isOpen(to)) return "edge";
  if (!grid.canStep(from, to)) return "wall";
  const letter = grid.pairAt(to);
  return letter === undefined || letter === grid.pairAt(path[0]) ? null : "letter";
}

/**
 * One step from the head: onward, or back on to the path itself. A refused step gives the same stroke.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function step(grid, stroke, cell) {
  const { path } = stroke;
  if (obstacle(grid, stroke, headOf(path), cell)) return stroke;
  if (hasJoined(stroke) && !sameCell(cell, path.at(-2))) return stroke;
  const place = placeOn(path, cell);
  return { ...stroke, path: place < 0 ? [...path, cell] : path.slice(0, place + 1) };
}

/**
 * @typedef {object} Glide A finger's move between squares, which need not be neighbours.
 * @property {Cell} from
 * @property {Cell} to
 * @property {Cell} [clipped] A square whose corner it crossed on the way.
 */

/**
 * Follow a finger. It may have cut a corner, run past an obstacle, or left the board and come back.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Stroke}
 */
export function follow(grid, stroke, glide) {
  const place = placeOn(stroke.path, glide.to);
  if (place >= 0) {
    return isBackingUp(grid, stroke, glide, place)
      ? { ...stroke, path: stroke.path.slice(0, place + 1) }
      : stroke;
  }
  if (hasJoined(stroke)) return stroke;
  return routeTo(grid, stroke, glide).reduce((so, cell) => step(grid, so, cell), stroke);
}

/**
 * A finger that merely crosses its own path, after an overshoot or an obstacle, does not mean to erase it.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @param {number} place Where the finger now is on the path.
 */
function isBackingUp(grid, stroke, { from, to }, place) {
  const last = stroke.path.length - 1;
  const before = placeOn(stroke.path, from);
  const retracing = before > place && before - place <= 2;
  if (place === last - 1) return true;
  if (hasJoined(stroke)) return retracing && before === last;
  return retracing || (before === last && grid.canStep(from, to));
}

/**
 * The squares from the head to the finger. Catching up never makes a detour and never cuts a path that the
 * finger did not cross.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Cell[]}
 */
function routeTo(grid, stroke, glide) {
  const { from, to } = glide;
  const head = headOf(stroke.path);
  const drawn = new Set([...drawingWith(grid, stroke).flat(), ...stroke.otherHalf].map(grid.index));
  const own = new Set(stroke.path.map(grid.index));

  /** @type {(closed: Set<number>) => Cell[] | undefined} */
  const search = (closed) => {
    const tried = new Set(closed);
    /** @type {(here: Cell) => Cell[] | undefined} */
    const onwardFrom = (here) => {
      for (const next of stepsTowards(grid, here, glide)) {
        if (obstacle(grid, stroke, here, next)) continue;
        if (sameCell(next, to)) return [next];
        if (tried.has(grid.index(next))) continue;
        tried.add(grid.index(next));
        const rest = onwardFrom(next);
        if (rest) return [next, ...rest];
      }
      return undefined;
    };
    return onwardFrom(head);
  };

  const cutsCorner = sameCell(from, head) && distance(head, to) === 2;
  return search(drawn) ?? (cutsCorner ? search(own) : undefined) ?? [];
}

/**
 * The neighbours that are nearer the goal: the preferred one first, then the nearest, and across before down.
 * @param {Grid} grid
 * @param {Cell} here
 * @param {Glide} glide
 */
function stepsTowards({ around, centre }, here, { to, clipped }) {
  /** @param {Cell} cell */
  const away = (cell) => apart(centre(cell), centre(to));
  /** @param {Cell} cell */
  const rank = (cell) => (sameCell(cell, clipped) ? -1 : away(cell) + (cell[0] === here[0] ? 0 : 1e-6));
  return around(here)
    .filter((cell) => away(cell) < away(here))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * One stroke, from picking a path up to letting go. The other paths are kept as they were and cut only
 * when the drawing is asked for, so backing out of a cut restores them with no bookkeeping.
 */

import { distance, sameCell } from "../../board/puzzle.js";
import { cutBack, headOf, isWhole, pathAt, placeOn } from "./drawing.js";

/** @import {Cell, Path} from "../../board/puzzle.js" */
/** @import {Drawing, Layout} from "./drawing.js" */

/**
 * @typedef {object} Stroke
 * @property {Path} path From its letter to the square in hand.
 * @property {Path} otherHalf From the twin letter; just that letter if nothing is drawn from it.
 * @property {Drawing} others The paths of the other pairs.
 */

/**
 * Take hold of the path or letter on a square, dropping whatever lies beyond it.
 * @param {Layout} layout
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @returns {Stroke | null}
 */
export function pickUp(layout, drawing, cell) {
  const under = pathAt(drawing, cell);
  const path = under && layout.pairAt(cell) === undefined ? under.slice(0, placeOn(under, cell) + 1) : [cell];
  const pair = layout.pairAt(path[0]);
  const twin = layout.puzzle.pairs[pair ?? -1]?.find((end) => !sameCell(end, path[0]));
  if (!twin) return null;
  return {
    path,
    otherHalf: drawing.find((half) => sameCell(half[0], twin) && !isWhole(layout, half)) ?? [twin],
    others: drawing.filter((other) => layout.pairAt(other[0]) !== pair),
  };
}

/** @param {Stroke} stroke */
export function hasJoined({ path, otherHalf }) {
  return placeOn(otherHalf, headOf(path)) >= 0;
}

/**
 * The board as it would be if the stroke ended now.
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @returns {Drawing}
 */
export function drawingWith(layout, { path, otherHalf, others }) {
  const taken = new Set(path.map(layout.index));
  const meeting = placeOn(otherHalf, headOf(path));
  const own = meeting < 0 ? [path, otherHalf] : [[...path, ...otherHalf.slice(0, meeting).reverse()]];
  return [
    ...others.flatMap((other) => cutBack(layout, other, taken)),
    ...own.filter((half) => half.length > 1),
  ];
}

/**
 * What stops a step from one square to the next, if anything.
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @param {Cell} from
 * @param {Cell} to
 * @returns {"edge" | "wall" | "letter" | null}
 */
export function obstacle(layout, { path }, from, to) {
  if (!layout.isOpen(to)) return "edge";
  if (!layout.canStep(from, to)) return "wall";
  const letter = layout.pairAt(to);
  return letter === undefined || letter === layout.pairAt(path[0]) ? null : "letter";
}

/**
 * One step from the head: onward, or back on to the path itself. A refused step gives the same stroke.
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function step(layout, stroke, cell) {
  const { path } = stroke;
  if (obstacle(layout, stroke, headOf(path), cell)) return stroke;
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
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Stroke}
 */
export function follow(layout, stroke, glide) {
  const place = placeOn(stroke.path, glide.to);
  if (place >= 0) {
    return isBackingUp(layout, stroke, glide, place)
      ? { ...stroke, path: stroke.path.slice(0, place + 1) }
      : stroke;
  }
  if (hasJoined(stroke)) return stroke;
  return routeTo(layout, stroke, glide).reduce((so, cell) => step(layout, so, cell), stroke);
}

/**
 * A finger that merely crosses its own path, after an overshoot or an obstacle, does not mean to erase it.
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @param {number} place Where the finger now is on the path.
 */
function isBackingUp(layout, stroke, { from, to }, place) {
  const last = stroke.path.length - 1;
  const before = placeOn(stroke.path, from);
  const retracing = before > place && before - place <= 2;
  if (place === last - 1) return true;
  if (hasJoined(stroke)) return retracing && before === last;
  return retracing || (before === last && layout.canStep(from, to));
}

/**
 * The squares from the head to the finger. Catching up never makes a detour and never cuts a path that the
 * finger did not cross.
 * @param {Layout} layout
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Cell[]}
 */
function routeTo(layout, stroke, { from, to, clipped }) {
  const head = headOf(stroke.path);
  const drawn = new Set([...drawingWith(layout, stroke).flat(), ...stroke.otherHalf].map(layout.index));
  const own = new Set(stroke.path.map(layout.index));

  /** @type {(closed: Set<number>) => Cell[] | undefined} */
  const search = (closed) => {
    const tried = new Set(closed);
    /** @type {(here: Cell) => Cell[] | undefined} */
    const onwardFrom = (here) => {
      for (const next of stepsTowards(here, to, clipped)) {
        if (obstacle(layout, stroke, here, next)) continue;
        if (sameCell(next, to)) return [next];
        if (tried.has(layout.index(next))) continue;
        tried.add(layout.index(next));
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
 * The one or two neighbours that are nearer the goal: the preferred one first, or else the longer way first.
 * @param {Cell} here
 * @param {Cell} goal
 * @param {Cell | undefined} preferred
 * @returns {Cell[]}
 */
function stepsTowards([row, column], goal, preferred) {
  const [down, across] = [goal[0] - row, goal[1] - column];
  /** @type {Cell[]} */
  const steps = [
    [row, column + Math.sign(across)],
    [row + Math.sign(down), column],
  ];
  if (Math.abs(down) > Math.abs(across)) steps.reverse();
  if (sameCell(steps[1], preferred)) steps.reverse();
  return steps.filter((cell) => !sameCell(cell, [row, column]));
}

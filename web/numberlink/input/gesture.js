/**
 * What the player is holding. Presses, taps and keys go in; a finished gesture comes out as a new play.
 * Nothing reaches the game before then, so a cancelled gesture changes nothing.
 */

import { headOf, isWhole, pathAt } from "../model/drawing.js";
import { edgesBut, withMarks, withoutEdges } from "../model/edges.js";
import { apart, edgesOf, sameCell } from "../model/geometry.js";
import { drawingWith, follow, hasJoined, obstacle, pickUp, step } from "./stroke.js";
import { slide, trackAt } from "./tracking.js";

/** @import {Cell, Edge, Point} from "../model/geometry.js" */
/** @import {Play} from "../model/drawing.js" */
/** @import {Glide, Track} from "./tracking.js" */
/** @import {Stroke} from "./stroke.js" */

/** @typedef {"draw" | "cross" | "erase"} Tool */
/**
 * @typedef {object} Gesture
 * @property {Stroke} [stroke] The stroke as it shows now.
 * @property {{tool: Tool, edges: Edge[]}} [sweep] In place of a stroke: the edges that are being marked or erased.
 * @property {Track} [track] Present while a pointer is down.
 * @property {Point} [nudge] Added to every point of a press that just missed what it was aimed at.
 * @property {boolean} [moved]
 * @property {boolean} [isAway] The path went through a warp, and the pointer has yet to reach its head.
 * @property {Cell} [refused] What the pointer has run into.
 * @property {Cell} [selected] The cell from which a tap on a neighbour goes on.
 */

/** @type {Gesture} */
export const NO_GESTURE = {};

/** How far from the middle of its cell a near miss is put. */
const NEAR_MISS = 0.3;
/** How far from the middle of a cell a tap has to be to mean one of its sides. */
const SIDE_REACH = 0.22;

/**
 * @param {Play} play
 * @param {Gesture} gesture
 * @param {Point} point
 * @param {object} [options]
 * @param {number} [options.reach] How far from its middle, in cells, an end or a head can be caught.
 * @param {Tool} [options.tool]
 * @returns {Gesture}
 */
export function press(play, { selected }, point, { reach = 0, tool = "draw" } = {}) {
  const { grid } = play;
  const track = trackAt(grid, point);
  if (tool !== "draw") return { track, selected, sweep: { tool, edges: [] } };
  const extended = selected && stepFrom(play, selected, track.cell);
  if (extended) return { track, stroke: extended };
  const isBare = grid.pairAt(track.cell) === undefined && !pathAt(play.drawing, track.cell);
  const caught = isBare && nearMiss(play, point, reach);
  const stroke = pickUp(grid, play.drawing, track.cell);
  return caught || (stroke ? { track, stroke } : NO_GESTURE);
}

/**
 * A fingertip is wider than a small cell. Only what can be picked up with no loss is caught this way.
 * @param {Play} play
 * @param {Point} point
 * @param {number} reach
 * @returns {Gesture | undefined}
 */
function nearMiss(play, point, reach) {
  const { grid, drawing } = play;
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
  if (!cell) return undefined;
  const nudge = /** @type {Point} */ (
    grid
      .centre(cell)
      .map(
        (middle, axis) =>
          Math.max(middle - NEAR_MISS, Math.min(middle + NEAR_MISS, point[axis])) - point[axis],
      )
  );
  return { ...take(play, cell), track: trackAt(grid, nudged(point, nudge)), nudge };
}

/** @type {(point: Point, nudge?: Point) => Point} */
const nudged = ([x, y], [across, down] = [0, 0]) => [x + across, y + down];

/** @type {(play: Play, gesture: Gesture, point: Point) => Gesture} */
export const drag = (play, gesture, point) => {
  if (!gesture.track) return gesture;
  const { track, glides } = slide(play.grid, gesture.track, nudged(point, gesture.nudge));
  return { ...glides.reduce((so, glide) => glided(play, so, glide), gesture), track };
};

/** @param {Play} play @param {Gesture} gesture @param {Glide} glide @returns {Gesture} */
function glided({ grid, drawing }, gesture, glide) {
  const { sweep, nudge, moved, isAway } = gesture;
  const { from, to, isOut } = glide;
  if (sweep)
    return {
      sweep: { ...sweep, edges: grid.canStep(from, to) ? [...sweep.edges, [from, to]] : sweep.edges },
      moved: true,
    };
  // Only its first move shows that a press was no tap, and which lane of a bridge it meant.
  const held = moved ? gesture.stroke : pickUp(grid, drawing, from, to);
  if (!held || (isOut && !sameCell(headOf(held.path), from))) return gesture;
  if (isAway) return { ...gesture, isAway: !sameCell(to, headOf(held.path)) };
  const stroke = isOut ? step(grid, held, to) : follow(grid, held, glide);
  const isRefused =
    stroke === held &&
    !hasJoined(grid, held) &&
    ["end", "path"].includes(`${obstacle(grid, held, headOf(held.path), to)}`);
  return {
    stroke,
    nudge,
    moved: true,
    isAway: isOut && stroke !== held,
    refused: isRefused ? to : undefined,
  };
}

/** Pick up with the keyboard. @type {(play: Play, cell: Cell) => Gesture} */
export const take = ({ grid, drawing }, cell) => ({ stroke: pickUp(grid, drawing, cell) });

/**
 * Let go. After a tap the head stays selected, ready for the next one.
 * @param {Play} play
 * @param {Gesture} gesture
 * @param {boolean} [selectsEmpty] Whether a tap may begin a segment.
 * @returns {{gesture: Gesture, play: Play}}
 */
export function release(play, gesture, selectsEmpty = false) {
  const { stroke, sweep, track, moved } = gesture;
  if (sweep && track && !moved) {
    const edge = tappedEdge(play, track, gesture.selected);
    if (edge) return release(play, { sweep: { ...sweep, edges: [edge] } });
    return { gesture: sameCell(track.cell, gesture.selected) ? NO_GESTURE : { selected: track.cell }, play };
  }
  const isEmpty = stroke?.path.length === 1 && play.grid.pairAt(stroke.path[0]) === undefined;
  const tapped = stroke && track && !moved && !hasJoined(play.grid, stroke) && (selectsEmpty || !isEmpty);
  return { gesture: tapped ? { selected: headOf(stroke.path) } : NO_GESTURE, play: shown(play, gesture) };
}

/** The side that was tapped, or else the one between this cell and the last. @type {(play: Play, track: Track, selected?: Cell) => Edge | undefined} */
const tappedEdge = ({ grid }, { point, cell }, selected) => {
  if (apart(point, grid.centre(cell)) <= SIDE_REACH)
    return selected && grid.canStep(selected, cell) ? [selected, cell] : undefined;
  const other = grid.across(cell, point);
  return grid.canStep(cell, other) ? [cell, other] : undefined;
};

/** The play with the gesture in hand on it. A line drawn over a × replaces it. @param {Play} play @param {Gesture} gesture @returns {Play} */
export function shown(play, { stroke, sweep }) {
  if (stroke) {
    const drawing = drawingWith(play.grid, stroke);
    return { ...play, drawing, marks: edgesBut(play.marks, play.marks.length ? edgesOf(stroke.path) : []) };
  }
  if (!sweep?.edges.length) return play;
  if (sweep.tool === "erase") return withoutEdges(play, sweep.edges);
  // A sweep that starts on a × takes marks off.
  const isAdding = edgesBut(sweep.edges.slice(0, 1), play.marks).length > 0;
  return isAdding ? withMarks(play, sweep.edges) : { ...play, marks: edgesBut(play.marks, sweep.edges) };
}

/** Pick up at one cell and step to its neighbour, if that is allowed. @param {Pick<Play, "grid" | "drawing">} play @param {Cell} from @param {Cell} to */
function stepFrom({ grid, drawing }, from, to) {
  const stroke = pickUp(grid, drawing, from, to);
  const next = stroke && step(grid, stroke, to);
  return next === stroke ? undefined : next;
}

/** Without what is drawn on a cell. On a bare end, the half drawn from its twin is left alone. @type {(play: Play, cell: Cell) => Play} */
export const erase = (play, cell) => ({
  ...play,
  drawing: play.drawing.filter((line) => line !== pathAt(play.drawing, cell)),
});

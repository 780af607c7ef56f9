/** A setter starts from the answer: each path that is drawn leaves its two ends on the board as a pair. */

import { step } from "../input/stroke.js";
import { gridOf, headOf, isLegalPath, placeOn } from "../model/drawing.js";
import { geometryOf } from "../model/geometry.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { clearCell, labelIn, nextLabel, placesOf, setLabel } from "./draft.js";

/** @import {Gesture} from "../input/gesture.js" */
/** @import {Play} from "../model/drawing.js" */
/** @import {Cell} from "../model/geometry.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */

/**
 * The game's own stroke, as a segment on a board where whatever belongs to other pairs is a hole.
 * @typedef {{label: string, others: Path[], play: Play, gesture: Gesture}} Sketch `others` are those pairs' paths.
 */

/** @type {(board: Draft, taken?: Cell[]) => Play["grid"]} */
const emptyGrid = (board, taken = []) =>
  gridOf({ ...board, pairs: [], holes: [...board.holes, ...taken] }, DEFAULT_RULES);

/** @type {WeakMap<Draft, Path[]>} */
const knownPaths = new WeakMap();

/** Those of the drawn paths that still join a pair. @param {Draft} board */
export function setterPaths(board) {
  const known = knownPaths.get(board) ?? (board.paths ? undefined : []);
  if (known) return known;
  const [grid, ends] = [emptyGrid(board), new Map(board.ends.map(({ cell, label }) => [`${cell}`, label]))];
  const paths = (board.paths ?? []).filter(
    (path) =>
      path.filter((cell) => ends.has(`${cell}`)).length === 2 &&
      ends.get(`${path[0]}`) === (ends.get(`${headOf(path)}`) ?? null) &&
      grid.isOpen(path[0]) &&
      isLegalPath(grid, path),
  );
  knownPaths.set(board, paths);
  return paths;
}

/**
 * On a path, it takes that up from the cell. On an empty cell it begins a new pair.
 * @param {Draft} board
 * @param {Path[]} paths Those on show.
 * @param {Cell} cell
 * @returns {Sketch | null}
 */
export function sketchFrom(board, paths, cell) {
  const { isOpen, isBridge } = geometryOf(board);
  if (!isOpen(cell) || isBridge(cell)) return null;
  const under = paths.find((one) => placeOn(one, cell) >= 0) ?? [cell];
  const place = placeOn(under, cell);
  const label = labelIn(board, under[0]) ?? nextLabel(board);
  const others = paths.filter((one) => one !== under);
  const ends = board.ends.flatMap((end) => (end.label === label ? [] : [end.cell]));
  const grid = emptyGrid(board, [...ends, ...others.flat().filter((one) => !isBridge(one))]);
  const path = place === 0 ? under.toReversed() : under.slice(0, place + 1);
  return {
    label,
    others,
    play: { grid, drawing: [], marks: [], checkpoint: null },
    gesture: { stroke: { path, otherHalf: [], others: [] }, moved: true },
  };
}

/** @param {Sketch} sketch */
export const pathOf = ({ gesture }) => gesture.stroke?.path ?? [];

/** The path's two tips become its pair. One that is drawn back to nothing takes the pair away. @param {Draft} board @param {Sketch} sketch @returns {Draft} */
export function withSketch(board, sketch) {
  const { label, others } = sketch;
  const path = pathOf(sketch).slice(
    0,
    pathOf(sketch).findLastIndex((cell) => !geometryOf(board).isBridge(cell)) + 1,
  );
  const colour = board.ends.find((end) => end.label === label)?.colour;
  const cleared = (placesOf(board).get(label) ?? []).reduce(clearCell, board);
  if (path.length < 2) return { ...cleared, paths: others };
  const paired = setLabel(setLabel(cleared, path[0], label, colour), headOf(path), label);
  return { ...paired, paths: [...others, path] };
}

/** To a neighbour of its head, and right over any bridges. Null if it cannot go there. @param {Sketch} sketch @param {Cell} cell */
export function stepped(sketch, cell) {
  const { grid } = sketch.play;
  let { stroke } = sketch.gesture;
  if (!stroke || !grid.areAdjacent(headOf(stroke.path), cell)) return null;
  const way = grid.direction(headOf(stroke.path), cell);
  do {
    const next = step(grid, stroke, grid.towards(headOf(stroke.path), way) ?? cell);
    if (next === stroke) return null;
    stroke = next;
  } while (grid.isBridge(headOf(stroke.path)));
  return { ...sketch, gesture: { stroke } };
}

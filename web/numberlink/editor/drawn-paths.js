/** Paths that a person drew, in a picture or in the workshop, against the board as it is now. */

import { gridOf, isLegal, standingOf } from "../model/drawing.js";
import { edgesBut } from "../model/edges.js";
import { edgesOf } from "../model/geometry.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { placesOf, puzzleOf, strays } from "./draft.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Path, Rules} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */

/** Those in its picture, each as far as corrections to the board still allow. @param {Draft} board @returns {Path[]} */
export function picturePaths(board) {
  if (!board.picture?.drawn?.length) return [];
  const pairs = /** @type {[Cell, Cell][]} */ (
    [...placesOf(board).values()].filter((cells) => cells.length === 2)
  );
  const holes = [...board.holes, ...strays(board).flatMap(([, cells]) => cells)];
  const grid = gridOf({ ...board, pairs, holes }, DEFAULT_RULES);
  /** @type {Path[]} */
  const kept = [];
  for (const path of board.picture.drawn.filter(([start]) => grid.pairAt(start) !== undefined)) {
    const last = path.findLastIndex((_, at) => isLegal(grid, [...kept, path.slice(0, at + 1)]));
    if (last > 0) kept.push(path.slice(0, last + 1));
  }
  return kept;
}

/** Null while the board is no puzzle. @param {{board: Draft, rules: Rules}} setup @param {Path[]} paths */
export function standingOn({ board, rules }, paths) {
  const puzzle = puzzleOf(board);
  return puzzle && standingOf(gridOf(puzzle, rules), paths);
}

/** The cells through which two drawings go differently. @param {Path[]} one @param {Path[]} other */
export function differences(one, other) {
  const [ours, theirs] = [one.flatMap(edgesOf), other.flatMap(edgesOf)];
  return [...edgesBut(ours, theirs), ...edgesBut(theirs, ours)].flat();
}

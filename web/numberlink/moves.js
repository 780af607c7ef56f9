/** A game's moves. Each keeps only the paths that it changed, written short, so undo needs no limit. */

import { doneMoves } from "../common/history.js";
import { isLegalPath } from "./drawing.js";

/** @import {Cell, Geometry} from "./geometry.js" */
/** @import {Drawing, Grid} from "./drawing.js" */
/** @import {Path} from "./puzzle.js" */

/** @typedef {{erased: string[], drawn: string[]}} Move */

/** Its first cell and then its steps: "0,3:DDL". @type {(geometry: Geometry, path: Path) => string} */
export const writePath = ({ direction }, path) =>
  `${path[0]}:${path
    .slice(1)
    .map((cell, before) => direction(path[before], cell))
    .join("")}`;

/** Empty if the text is not a path. @type {(geometry: Geometry, text: string) => Path} */
export const readPath = ({ towards }, text) => {
  const [, row, column, steps] = /^(\d+),(\d+):([A-Z]*)$/.exec(text) ?? [];
  /** @type {Cell[]} */
  const path = steps === undefined ? [] : [[Number(row), Number(column)]];
  for (const direction of steps ?? "") {
    const next = towards(path[path.length - 1], direction);
    if (!next) return [];
    path.push(next);
  }
  return path;
};

/**
 * Null if they are no different, so that an idle touch costs no undo and keeps the redos.
 * @type {(grid: Grid, from: Drawing, to: Drawing) => Move | null}
 */
export const moveBetween = (grid, from, to) => {
  const [before, after] = [from, to].map((drawing) => drawing.map((path) => writePath(grid, path)));
  const erased = before.filter((path) => !after.includes(path));
  const drawn = after.filter((path) => !before.includes(path));
  return erased.length + drawn.length > 0 ? { erased, drawn } : null;
};

/** @param {Grid} grid @param {import("../common/history.js").History<Move>} history @returns {Drawing} */
export function drawingAfter(grid, history) {
  const paths = new Set();
  for (const { erased, drawn } of doneMoves(history)) {
    for (const text of erased) paths.delete(text);
    for (const text of drawn) paths.add(text);
  }
  return [...paths].map((text) => readPath(grid, text));
}

/** Whether play could have made them all, so that neither undo nor redo meets damage. @param {Grid} grid @param {Move[]} moves */
export function areLegalMoves(grid, moves) {
  /** @type {Map<string, Path>} */
  const paths = new Map();
  const covered = new Set();
  for (const { erased, drawn } of moves) {
    if (!Array.isArray(erased) || !Array.isArray(drawn)) return false;
    for (const text of erased) {
      for (const cell of paths.get(text) ?? []) covered.delete(grid.index(cell));
      if (!paths.delete(text)) return false;
    }
    for (const text of drawn) {
      const path = readPath(grid, text);
      const expected = covered.size + path.length;
      for (const cell of path) covered.add(grid.index(cell));
      if (covered.size !== expected || !isLegalPath(grid, path)) return false;
      paths.set(text, path);
    }
  }
  return true;
}

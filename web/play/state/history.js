/** Undo and redo. Each move keeps only the paths that it changed, written short, so no limit is needed. */

import { around, sameCell } from "../../board/puzzle.js";
import { isLegalPath } from "./drawing.js";

/** @import {Cell, Path} from "../../board/puzzle.js" */
/** @import {Drawing, Layout} from "./drawing.js" */

/** @typedef {{erased: string[], drawn: string[]}} Move */
/** @typedef {{drawing: Drawing, moves: Move[], done: number}} History The moves past `done` can be redone. */

/** @type {History} */
export const NO_HISTORY = { drawing: [], moves: [], done: 0 };

/** In the order of `around`. */
const DIRECTIONS = "ULRD";

/**
 * Its first square and then its steps: "0,3:DDL".
 * @param {Path} path
 */
export function writePath(path) {
  const steps = path.slice(1).map((cell, before) => {
    const choices = around(/** @type {Cell} */ (path[before]));
    return DIRECTIONS[choices.findIndex((choice) => sameCell(choice, cell))];
  });
  return `${path[0]}:${steps.join("")}`;
}

/**
 * @param {string} text
 * @returns {Path} Empty if the text is not a path.
 */
export function readPath(text) {
  const [, row, column, steps] = /^(\d+),(\d+):([ULRD]*)$/.exec(text) ?? [];
  if (steps === undefined) return [];
  /** @type {Cell} */
  let cell = [Number(row), Number(column)];
  const path = [cell];
  for (const direction of steps) {
    cell = /** @type {Cell} */ (around(cell)[DIRECTIONS.indexOf(direction)]);
    path.push(cell);
  }
  return path;
}

/**
 * The same history if the drawing is no different, so that an idle touch costs no undo and keeps the redos.
 * @param {History} history
 * @param {Drawing} drawing
 * @returns {History}
 */
export function record(history, drawing) {
  const before = history.drawing.map(writePath);
  const after = drawing.map(writePath);
  const erased = before.filter((path) => !after.includes(path));
  const drawn = after.filter((path) => !before.includes(path));
  if (erased.length + drawn.length === 0) return history;
  return {
    drawing,
    moves: [...history.moves.slice(0, history.done), { erased, drawn }],
    done: history.done + 1,
  };
}

/**
 * @param {History} history
 * @returns {History}
 */
export function undo(history) {
  const { drawing, moves, done } = history;
  const move = moves[done - 1];
  return move ? { drawing: exchange(drawing, move.drawn, move.erased), moves, done: done - 1 } : history;
}

/**
 * @param {History} history
 * @returns {History}
 */
export function redo(history) {
  const { drawing, moves, done } = history;
  const move = moves[done];
  return move ? { drawing: exchange(drawing, move.erased, move.drawn), moves, done: done + 1 } : history;
}

/**
 * @param {Drawing} drawing
 * @param {string[]} leaving
 * @param {string[]} coming
 */
function exchange(drawing, leaving, coming) {
  const starts = leaving.map((text) => readPath(text)[0]);
  return [
    ...drawing.filter((path) => !starts.some((start) => sameCell(start, path[0]))),
    ...coming.map(readPath),
  ];
}

/**
 * Rebuild a history from stored moves. All of them are checked, so neither undo nor redo can meet damage later.
 * @param {Layout} layout
 * @param {Move[]} moves
 * @param {number} done
 * @returns {History | null} Null if play could not have made these moves.
 */
export function replay(layout, moves, done) {
  /** @type {Map<string, Path>} */
  const paths = new Map();
  const covered = new Set();
  let history = done === 0 ? { ...NO_HISTORY, moves } : null;
  for (const [before, { erased, drawn }] of moves.entries()) {
    if (!Array.isArray(erased) || !Array.isArray(drawn)) return null;
    for (const text of erased) {
      for (const cell of paths.get(text) ?? []) covered.delete(layout.index(cell));
      if (!paths.delete(text)) return null;
    }
    for (const text of drawn) {
      const path = readPath(text);
      const expected = covered.size + path.length;
      for (const cell of path) covered.add(layout.index(cell));
      if (covered.size !== expected || !isLegalPath(layout, path)) return null;
      paths.set(writePath(path), path);
    }
    if (before + 1 === done) history = { drawing: [...paths.values()], moves, done };
  }
  return history;
}

/**
 * A game's moves. Each keeps only what it changed, written short, so undo needs no limit: "0,3:DDL" is a path
 * or a segment, "x0,3:D" a × mark, and "?" the checkpoint.
 */

import { doneMoves } from "../../common/history.js";
import { isLegalPath, nodesOf } from "./drawing.js";
import { inOrder } from "./geometry.js";

/** @import {Cell, Edge, Geometry} from "./geometry.js" */
/** @import {Grid, Play} from "./drawing.js" */
/** @import {Path} from "./puzzle.js" */

/** @typedef {{erased: string[], drawn: string[]}} Move */

const CHECKPOINT = "?";
const MARK = "x";

/** Its first cell and then its steps. @type {(geometry: Geometry, path: Path) => string} */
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

/** @param {Play} play */
export const written = ({ grid, drawing, marks, checkpoint }) => [
  ...drawing.map((path) => writePath(grid, path)),
  ...marks.map((edge) => MARK + writePath(grid, inOrder(edge))),
  ...(checkpoint ? [CHECKPOINT] : []),
];

/** Null if they are no different, so that an idle touch costs no undo and keeps the redos. @type {(from: Play, to: Play) => Move | null} */
export const moveBetween = (from, to) => {
  const [before, after] = [from, to].map(written);
  const erased = before.filter((text) => !after.includes(text));
  const drawn = after.filter((text) => !before.includes(text));
  return erased.length + drawn.length > 0 ? { erased, drawn } : null;
};

/** @param {Grid} grid @param {import("../../common/history.js").History<Move>} history @returns {Play} */
export function playAfter(grid, history) {
  /** @type {Set<string>} */
  const texts = new Set();
  /** @type {string[]} */
  let atCheckpoint = [];
  for (const { erased, drawn } of doneMoves(history)) {
    for (const text of erased) texts.delete(text);
    for (const text of drawn) texts.add(text);
    if (drawn.includes(CHECKPOINT)) atCheckpoint = [...texts];
  }
  /** @param {string[]} all */
  const read = (all) => ({
    drawing: all.map((text) => readPath(grid, text)).filter((path) => path.length > 0),
    marks: /** @type {Edge[]} */ (
      all.filter((text) => text[0] === MARK).map((text) => readPath(grid, text.slice(1)))
    ),
  });
  return { grid, ...read([...texts]), checkpoint: texts.has(CHECKPOINT) ? read(atCheckpoint) : null };
}

/** Whether play could have made them all, so that neither undo nor redo meets damage. @param {Grid} grid @param {Move[]} moves */
export function areLegalMoves(grid, moves) {
  /** The nodes that each text covers. @type {Map<string, number[]>} */
  const present = new Map();
  const covered = new Set();
  for (const { erased, drawn } of moves) {
    if (!Array.isArray(erased) || !Array.isArray(drawn)) return false;
    for (const text of erased) {
      for (const node of present.get(text) ?? []) covered.delete(node);
      if (!present.delete(text)) return false;
    }
    for (const text of drawn) {
      const isMark = text[0] === MARK;
      const cells = readPath(grid, isMark ? text.slice(1) : text);
      const isLegal = isMark
        ? cells.length === 2 && grid.canStep(cells[0], cells[1])
        : isLegalPath(grid, cells);
      const nodes = isMark ? [] : nodesOf(grid, cells);
      if ((!isLegal && text !== CHECKPOINT) || nodes.some((node) => covered.has(node))) return false;
      for (const node of nodes) covered.add(node);
      present.set(text, nodes);
    }
  }
  return true;
}

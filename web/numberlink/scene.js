/** A scene is everything that a board shows, as plain data. It need not be a legal puzzle. */

import { cellName, DIRECTIONS, geometryOf, sameCell } from "./geometry.js";
import { pairColours } from "./palette.js";
import { labelsOf } from "./puzzle.js";

/** @import {Cell, Shape} from "./geometry.js" */
/** @import {Path, Puzzle} from "./puzzle.js" */

/** @typedef {{cell: Cell, label: string, colour: number}} End */
/** @typedef {{cells: Path, label: string, colour: number}} Line */

/**
 * Each kind has its own shape, so that none depends on colour.
 * @typedef {"selected" | "target" | "reason" | "difference" | "problem" | "retract"} MarkKind
 */
/** @typedef {{kind: MarkKind, cells: Cell[]}} Mark */

/**
 * @typedef {object} Contents
 * @property {End[]} ends
 * @property {Line[]} [lines]
 * @property {Mark[]} [marks]
 * @property {boolean} [shadeEmpty] Shade the squares that no line covers.
 * @property {boolean} [lettered] Write a line's label on each of its squares.
 * @property {End | null} [held] The head of the line that is being drawn.
 */
/** @typedef {{shape: Shape} & Contents} Scene */

/** @type {WeakMap<Puzzle["pairs"], number[]>} */
const knownColours = new WeakMap();

/**
 * A puzzle with some paths on it: whole or partial, in any order, each starting at one of its pair's ends.
 * @param {Puzzle} puzzle
 * @param {Path[]} [paths]
 * @returns {Scene & {lines: Line[]}}
 */
export function sceneOf(puzzle, paths = []) {
  const { pairs } = puzzle;
  const colours = knownColours.get(pairs) ?? pairColours(pairs);
  knownColours.set(pairs, colours);
  const labels = labelsOf(puzzle);
  const ends = pairs.flatMap((cells, pair) =>
    cells.map((cell) => ({ cell, label: labels[pair] ?? "", colour: colours[pair] ?? 0 })),
  );
  const lines = paths.flatMap((cells) => {
    const end = ends.find(({ cell }) => sameCell(cell, cells[0]));
    return end ? [{ cells, label: end.label, colour: end.colour }] : [];
  });
  return { shape: puzzle, ends, lines };
}

/** @type {Record<MarkKind, string>} */
const MARK_WORDS = {
  selected: "selected",
  target: "hinted",
  reason: "part of the hint's reason",
  difference: "the answers differ here",
  problem: "problem here",
  retract: "take this back",
};

/**
 * What a screen reader says for each square, in reading order: "A, goes down, wall left, row 1, column 2".
 * @param {Scene} scene
 * @returns {string[]}
 */
export function cellNames(scene) {
  const { all, index, direction } = geometryOf(scene.shape);
  /** @type {(from: Cell, to: Cell) => string} */
  const directionName = (from, to) => DIRECTIONS[direction(from, to)];
  /** @type {string[][]} */
  const words = all.map(() => []);
  /** @type {(cell: Cell) => string[]} */
  const at = (cell) => words[index(cell)] ?? [];

  for (const hole of scene.shape.holes ?? []) at(hole).push("Hole");
  for (const { cell, label } of scene.ends) at(cell).push(label);
  for (const { cells, label } of scene.lines ?? []) {
    cells.forEach((cell, place) => {
      const beside = [cells[place - 1], cells[place + 1]].filter((other) => other !== undefined);
      if (at(cell).length === 0)
        at(cell).push(beside.length === 1 ? `Head of path ${label}` : `Path ${label}`);
      if (beside.length)
        at(cell).push(`goes ${beside.map((other) => directionName(cell, other)).join(" and ")}`);
    });
  }
  for (const square of words) if (square.length === 0) square.push("Empty");
  for (const [a, b] of scene.shape.walls ?? []) {
    at(a).push(`wall ${directionName(a, b)}`);
    at(b).push(`wall ${directionName(b, a)}`);
  }
  for (const { kind, cells } of scene.marks ?? []) for (const cell of cells) at(cell).push(MARK_WORDS[kind]);
  return words.map((square, place) => [...square, cellName(all[place])].join(", "));
}

/** A scene is everything that a board shows, as plain data. It need not be a legal puzzle. */

import { cellName, DIRECTIONS, geometryOf, sameCell } from "../model/geometry.js";
import { labelsOf } from "../model/puzzle.js";
import { coloursByLabel } from "./palette.js";

/** @import {Cell, Edge, Shape} from "../model/geometry.js" */
/** @import {Colour} from "./palette.js" */
/** @import {Path, Puzzle} from "../model/puzzle.js" */

/** What a screen reader says of each kind of mark. */
const CELL_WORDS = {
  selected: "selected",
  target: "hinted",
  reason: "part of the hint's reason",
  uncovered: "still to cover",
  difference: "the answers differ here",
  problem: "problem here",
};
const EDGE_WORDS = {
  cross: "crossed out",
  "tentative-cross": "crossed out on trial",
  tentative: "on trial",
  "ruled-out": "the hint rules out",
  suggested: "the hint draws",
  tried: "the hint tries",
  "left-out": "the hint tries leaving out",
  forced: "forced",
  earlier: "forced earlier",
  retract: "take this back",
};

/** @typedef {{cell: Cell, label: string, colour: Colour}} End */
/** @typedef {{cells: Path, label: string, colour: Colour}} Line */
/** @typedef {{kind: keyof typeof CELL_WORDS, cells: Cell[]}} Mark */
/** @typedef {{kind: keyof typeof EDGE_WORDS, edges: Edge[], colour?: Colour}} EdgeMark */

/**
 * @typedef {object} Contents
 * @property {End[]} ends
 * @property {Line[]} [lines]
 * @property {Path[]} [segments]
 * @property {Mark[]} [marks]
 * @property {EdgeMark[]} [edgeMarks]
 * @property {boolean} [lettered] Write a path's label on each of its cells.
 * @property {{cell: Cell, colour?: Colour}} [held] The head of what is being drawn.
 */
/** @typedef {{shape: Shape} & Contents} Scene */

/** @type {WeakMap<Puzzle, Map<string, number>>} */
const knownColours = new WeakMap();

/**
 * A puzzle with a drawing on it. Whatever does not start at an end is a segment.
 * @param {Puzzle} puzzle
 * @param {Path[]} [drawing]
 * @param {string[]} [own] Colours for the pairs, where they are not to be the usual ones.
 * @returns {Scene & {lines: Line[]}}
 */
export function sceneOf(puzzle, drawing = [], own = []) {
  const labels = labelsOf(puzzle);
  const colours =
    knownColours.get(puzzle) ??
    coloursByLabel(new Map(labels.map((label, pair) => [label, puzzle.pairs[pair]])));
  knownColours.set(puzzle, colours);
  const ends = labels.flatMap((label, pair) =>
    puzzle.pairs[pair].map((cell) => ({ cell, label, colour: own[pair] || (colours.get(label) ?? 0) })),
  );
  const starts = drawing.map((cells) => ends.find(({ cell }) => sameCell(cell, cells[0])));
  const lines = starts.flatMap((end, at) =>
    end ? [{ cells: drawing[at], label: end.label, colour: end.colour }] : [],
  );
  return { shape: puzzle, ends, lines, segments: drawing.filter((_, at) => !starts[at]) };
}

/**
 * What a screen reader says for each cell, in reading order: "A, goes down, wall left, row 1, column 2".
 * @param {Scene} scene
 */
export function cellNames({ shape, ends, lines = [], segments = [], marks = [], edgeMarks = [] }) {
  const { all, index, direction, canStep } = geometryOf(shape);
  /** @type {(from: Cell, to: Cell) => string} */
  const way = (from, to) => DIRECTIONS[direction(from, to)];
  /** @type {string[][]} */
  const words = all.map(() => []);
  /** @type {(cell: Cell) => string[]} */
  const at = (cell) => words[index(cell)] ?? [];
  /** @param {Edge[]} edges @param {string} word */
  const onBothSides = (edges, word) => {
    for (const [a, b] of edges.flatMap((edge) => [edge, edge.toReversed()]))
      at(a).push(`${word} ${way(a, b)}`);
  };

  for (const hole of shape.holes ?? []) at(hole).push("Hole");
  for (const bridge of shape.bridges ?? []) at(bridge).push("Bridge");
  for (const { cell, label } of ends) at(cell).push(label);
  const labelled = new Set(ends.map(({ cell }) => index(cell)));
  for (const { cells, label } of [...lines, ...segments.map((cells) => ({ cells, label: "" }))]) {
    cells.forEach((cell, place) => {
      const beside = [cells[place - 1], cells[place + 1]].filter((other) => other !== undefined);
      const names = label ? [`Head of path ${label}`, `Path ${label}`] : ["Tip of a segment", "Segment"];
      if (!labelled.has(index(cell))) at(cell).push(names[beside.length === 1 ? 0 : 1]);
      if (beside.length) at(cell).push(`goes ${beside.map((other) => way(cell, other)).join(" and ")}`);
    });
  }
  for (const cell of words) if (cell.length === 0) cell.push("Empty");
  onBothSides(shape.walls ?? [], "wall");
  onBothSides(shape.warps?.filter((warp) => canStep(...warp)) ?? [], "warp");
  for (const { kind, edges } of edgeMarks) onBothSides(edges, EDGE_WORDS[kind]);
  for (const { kind, cells } of marks) for (const cell of cells) at(cell).push(CELL_WORDS[kind]);
  return words.map((cell, place) => [...cell, cellName(all[place])].join(", "));
}

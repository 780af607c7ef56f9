/** The marks on a board's cells and edges. Each kind has its own shape, so that none depends on colour. */

import { edgesOf } from "../model/geometry.js";
import { paint } from "./palette.js";
import { stroke, tag, through } from "./svg.js";

/** @import {Theme} from "./palette.js" */
/** @import {Cell, Edge, Geometry} from "../model/geometry.js" */
/** @import {Layer} from "./board-svg.js" */
/** @import {EdgeMark, Mark} from "./scene.js" */

/** @type {(geometry: Geometry, cells: Cell[], inset?: number) => string} */
export const outlines = ({ outline }, cells, inset) =>
  cells.map((cell) => `${through(outline(cell, inset))}z`).join("");

/** From centre to centre. Through a warp it runs out of one opening and in at the other. @param {Geometry} geometry @param {Cell[]} cells */
export function route({ centre, isWarp, gate }, cells) {
  const runs = [[centre(cells[0])]];
  for (const [from, to] of edgesOf(cells)) {
    if (isWarp(from, to)) {
      runs[runs.length - 1].push(gate(from, to, 0.06));
      runs.push([gate(to, from, 0.06)]);
    }
    runs[runs.length - 1].push(centre(to));
  }
  return runs.map(through).join("");
}

/** @typedef {{framed: (inset: number) => string, each: (shape: string) => string}} CellPen Draws round the cells, or from each centre. */

/** @type {Record<Mark["kind"], (pen: CellPen, theme: Theme) => string>} */
const CELL_MARKS = {
  selected: ({ framed }, theme) => stroke(framed(0.05), theme.ink, 7),
  target: ({ each }, theme) => stroke(each("m-44 0a44 44 0 0 0 88 0a44 44 0 0 0-88 0"), theme.ink, 7),
  reason: ({ framed }, theme) => stroke(framed(0.05), theme.marker, 8, { "stroke-dasharray": "1 14" }),
  uncovered: ({ each }, theme) => stroke(each("h0"), theme.marker, 18),
  difference: ({ framed }, theme) => stroke(framed(0.07), theme.ink, 5, { "stroke-dasharray": "10 11.5" }),
  problem: ({ framed, each }, theme) => stroke(framed(0.05) + each("m27-45l18 18m-9-18l9 9"), theme.alarm, 8),
};

/** @type {Layer} */
export function cellMarks({ marks = [] }, theme, geometry) {
  const drawn = marks.map(({ kind, cells }) => {
    /** @type {CellPen} */
    const pen = {
      framed: (inset) => outlines(geometry, cells, inset),
      each: (shape) => cells.map((cell) => through([geometry.centre(cell)]) + shape).join(""),
    };
    return tag("g", { class: `board-mark-${kind}` }, CELL_MARKS[kind](pen, theme));
  });
  return drawn.join("");
}

/** The size of an arrowhead, as a share of the way from a centre to a side. */
const ARROW = 0.32;

/** @typedef {{along: string, crosses: (size: number) => string, arrows: () => string, colour?: string}} EdgePen */

/** @type {(d: string, colour: string, width: number, theme: Theme) => string} */
const cased = (d, colour, width, theme) => stroke(d, theme.paper, width + 8) + stroke(d, colour, width);

/** @type {Record<EdgeMark["kind"], (pen: EdgePen, theme: Theme) => string>} */
const EDGE_MARKS = {
  cross: ({ crosses }, theme) => cased(crosses(12), theme.ink, 6, theme),
  "tentative-cross": ({ crosses }, theme) =>
    cased(crosses(12), theme.ink, 9, theme) + stroke(crosses(12), theme.paper, 4),
  tentative: ({ along }, theme) => stroke(along, theme.paper, 11, { "stroke-dasharray": "0.1 25" }),
  "ruled-out": ({ crosses }, theme) => cased(crosses(11), theme.marker, 6, theme),
  suggested: ({ along }, theme) => stroke(along, theme.marker, 20, { "stroke-opacity": 0.85 }),
  tried: ({ along, arrows }, theme) => cased(along + arrows(), theme.marker, 12, theme),
  "left-out": ({ crosses }, theme) => cased(crosses(18), theme.marker, 10, theme),
  forced: ({ along, arrows, colour }, theme) => cased(along + arrows(), colour ?? theme.ink, 12, theme),
  earlier: ({ along, colour }, theme) => stroke(along, colour ?? theme.ink, 12, { "stroke-opacity": 0.4 }),
  retract: ({ crosses }, theme) => cased(crosses(18), theme.alarm, 9, theme),
};

/** @type {Layer} */
export function edgeMarks(scene, theme, geometry) {
  const { gate, isWarp } = geometry;
  /** @param {Edge} edge */
  const middles = ([a, b]) => [gate(a, b), ...(isWarp(a, b) ? [gate(b, a)] : [])];
  /** An arrowhead where the move leaves its cell. @param {Edge} edge */
  const arrow = ([a, b]) => {
    const [[x, y], [fromX, fromY]] = [gate(a, b), geometry.centre(a)];
    const [dx, dy] = [(x - fromX) * ARROW, (y - fromY) * ARROW];
    return through([
      [x - dx / 2 - dy, y - dy / 2 + dx],
      [x + dx / 2, y + dy / 2],
      [x - dx / 2 + dy, y - dy / 2 - dx],
    ]);
  };
  const drawn = (scene.edgeMarks ?? []).map(({ kind, edges, colour }) => {
    /** @type {EdgePen} */
    const pen = {
      along: edges.map((edge) => route(geometry, edge)).join(""),
      crosses: (r) =>
        edges
          .flatMap(middles)
          .map((point) => `${through([point])}m-${r}-${r}l${2 * r} ${2 * r}m0-${2 * r}l-${2 * r} ${2 * r}`)
          .join(""),
      arrows: () => edges.map(arrow).join(""),
      colour: colour === undefined ? undefined : paint(theme, colour).line,
    };
    return edges.length ? tag("g", { class: `board-mark-${kind}` }, EDGE_MARKS[kind](pen, theme)) : "";
  });
  return drawn.join("");
}

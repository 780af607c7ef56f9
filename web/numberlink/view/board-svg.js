/** A scene as SVG markup, with no DOM: the live view, exports and worksheets all draw through here. */

import { edgesOf, geometryOf } from "../model/geometry.js";
import { cellMarks, edgeMarks, outlines, route } from "./mark-svg.js";
import { LIGHT, PRINT, paint } from "./palette.js";
import { disc, escaped, lettering, stroke, tag, through, UNIT, units } from "./svg.js";

/** @import {Theme} from "./palette.js" */
/** @import {Edge, Geometry, Point} from "../model/geometry.js" */
/** @import {Scene} from "./scene.js" */

/** @typedef {(scene: Scene, theme: Theme, geometry: Geometry) => string} Layer */

/** From this many cells a side, discs grow to keep their letters legible on a phone. */
const CROWDED_SIDE = 12;
const SEGMENT_WIDTH = 18;

/**
 * A complete SVG document with its colours written in.
 * @param {Scene} scene
 * @param {{theme?: Theme, cellSize?: number, title?: string}} [options] `cellSize` is in pixels.
 */
export function boardSvg(scene, { theme = LIGHT, cellSize = 48, title = "Path Pairs puzzle" } = {}) {
  const margin = scene.shape.warps?.length ? 26 : 8;
  const [width, height] = geometryOf(scene.shape).extent.map((length) => units(length) + 2 * margin);
  const page = tag("rect", { x: -margin, y: -margin, width, height, fill: theme.paper });
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    width: Math.round((width * cellSize) / UNIT),
    height: Math.round((height * cellSize) / UNIT),
  };
  return tag("svg", attributes, tag("title", {}, escaped(title)) + page + layers(scene, theme).join(""));
}

/** From back to front. A view replaces only the layers whose markup has changed. @type {(scene: Scene, theme: Theme) => string[]} */
export const layers = (scene, theme) =>
  [paper, tints, rules, halo, lines, bridges, edgeMarks, discs, beads, cellMarks].map((layer) =>
    layer(scene, theme, geometryOf(scene.shape)),
  );

/** A stroke redraws the board many times, and some layers depend on its shape alone. @type {(layer: Layer) => Layer} */
const remembered = (layer) => {
  /** @type {WeakMap<Geometry, [Theme, string]>} */
  const known = new WeakMap();
  return (scene, theme, geometry) => {
    const [knownTheme, markup] = known.get(geometry) ?? [];
    if (knownTheme === theme && markup) return markup;
    const made = layer(scene, theme, geometry);
    known.set(geometry, [theme, made]);
    return made;
  };
};

const paper = remembered((_, theme, geometry) =>
  tag("path", { d: outlines(geometry, geometry.cells), fill: theme.paper }),
);

/** Covered cells take their path's colour. @type {Layer} */
function tints({ lines = [], marks = [] }, theme, geometry) {
  /** @type {(d: string, fill: string, opacity: number) => string} */
  const wash = (d, fill, opacity) => d && tag("path", { d, fill, "fill-opacity": opacity });
  const covered =
    theme === PRINT
      ? []
      : lines.map(({ cells, colour }) => wash(outlines(geometry, cells), paint(theme, colour).line, 0.2));
  const pointedAt = marks.flatMap(({ kind, cells }) =>
    kind === "reason" || kind === "uncovered" ? cells : [],
  );
  return covered.join("") + wash(outlines(geometry, pointedAt, 0.05), theme.marker, 0.28);
}

const rules = remembered(
  ({ shape: { width, height, holes = [], walls = [], warps = [] } }, theme, geometry) => {
    const { all, around, isInside, side, gate, canStep } = geometry;
    /** @param {Edge[]} edges */
    const sides = (edges) =>
      edges
        .flatMap(([a, b]) => [through(side(a, b)), ...(geometry.isWarp(a, b) ? [through(side(b, a))] : [])])
        .join("");
    const rim = all.flatMap((cell) =>
      around(cell).flatMap((other) => (isInside(other) ? [] : [/** @type {Edge} */ ([cell, other])])),
    );
    const closed = warps.filter((warp) => !canStep(...warp));
    // An opening has a post at each side, and a pair of them lead out of the frame.
    const posts = warps
      .filter((warp) => canStep(...warp))
      .flatMap((warp) => [warp, warp.toReversed()])
      .flatMap(([a, b]) => {
        const [from, to] = [gate(a, b), gate(a, b, 0.18)];
        return side(a, b).map(([x, y]) =>
          through([
            [x, y],
            [x + to[0] - from[0], y + to[1] - from[1]],
          ]),
        );
      });
    const hairline = Math.min(4, Math.max(2, width * 0.3, height * 0.3));
    const frame = warps.length ? 10 : 1.7 * hairline;
    return [
      stroke(outlines(geometry, all), theme.rule, hairline),
      tag("path", { d: outlines(geometry, holes), fill: theme.hole }),
      stroke(sides([...rim, ...closed]) + posts.join(""), theme.frame, frame),
      stroke(sides(walls), theme.ink, 12),
    ].join("");
  },
);

/** Wider than a cell, so that it shows round a fingertip. @type {Layer} */
function halo({ held }, theme, { centre }) {
  if (!held) return "";
  const [cx, cy] = centre(held.cell).map(units);
  const fill = held.colour === undefined ? theme.pencil : paint(theme, held.colour).line;
  return tag("circle", { cx, cy, r: 68, fill, "fill-opacity": 0.3 });
}

/** Paths and segments alike. @param {Scene} scene @param {Theme} theme */
const penStrokes = ({ lines = [], segments = [] }, theme) => [
  ...segments.map((cells) => ({
    cells,
    colour: theme.pencil,
    width: SEGMENT_WIDTH,
    name: "board-segment",
    isOwn: false,
  })),
  ...lines.map(({ cells, colour }) => ({
    cells,
    colour: paint(theme, colour).line,
    width: theme === PRINT ? 12 : 34,
    name: "board-line",
    isOwn: typeof colour === "string",
  })),
];

/** A colour from a picture may be the paper's own, so it has an outline. @type {Layer} */
function lines(scene, theme, geometry) {
  return penStrokes(scene, theme)
    .map(({ cells, colour, width, name, isOwn }) => {
      const d = route(geometry, cells);
      return (isOwn ? stroke(d, theme.pencil, width + 5) : "") + stroke(d, colour, width, { class: name });
    })
    .join("");
}

/** A deck between two rails carries the lane across, over the lane down. @type {Layer} */
function bridges(scene, theme, { centre, isBridge, index, node, gate }) {
  const decks = (scene.shape.bridges ?? []).map((cell) => {
    const start = through([centre(cell)]);
    return (
      tag("path", { d: `${start}m-40-24q40-12 80 0v48q-40 12-80 0z`, fill: theme.paper }) +
      stroke(`${start}m-40-24q40-12 80 0m0 48q-40 12-80 0`, theme.ink, 6)
    );
  });
  if (decks.length === 0) return "";
  const over = penStrokes(scene, theme).map(({ cells, colour, width }) => {
    const halves = edgesOf(cells)
      .flatMap((edge) => [edge, edge.toReversed()])
      .filter(([a, b]) => isBridge(a) && node(a, b) === index(a));
    return stroke(halves.map(([a, b]) => through([centre(a), gate(a, b)])).join(""), colour, width);
  });
  return tag("g", { class: "board-bridges" }, decks.join("") + over.join(""));
}

/** @param {Omit<import("./scene.js").End, "cell">} pair @param {Point} centre @param {number} radius @param {Theme} theme @param {string} name */
function labelled({ label, colour }, centre, radius, theme, name) {
  const rim = theme === PRINT ? theme.ink : typeof colour === "string" && theme.pencil;
  return tag(
    "g",
    { class: name },
    disc(centre, radius, label, paint(theme, colour), rim ? { stroke: rim, "stroke-width": 4 } : {}),
  );
}

/** @type {Layer} */
function discs({ shape, ends }, theme, { centre }) {
  const radius = Math.max(shape.width, shape.height) < CROWDED_SIDE ? 37 : 43;
  return lettering(ends.map((end) => labelled(end, centre(end.cell), radius, theme, "board-end")).join(""));
}

/** Small discs on a path's own cells. A loose head always has one, to show whose it is. @type {Layer} */
function beads(scene, theme, { index, centre, isBridge }) {
  const ends = new Set(scene.ends.map(({ cell }) => index(cell)));
  const markup = (scene.lines ?? []).flatMap((line) =>
    line.cells
      .filter(
        (cell, at) =>
          !ends.has(index(cell)) && (at === line.cells.length - 1 || (scene.lettered && !isBridge(cell))),
      )
      .map((cell) => labelled(line, centre(cell), 23, theme, "board-bead")),
  );
  return lettering(markup.join(""));
}

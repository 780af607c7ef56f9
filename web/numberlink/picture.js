/** A scene as SVG markup, with no DOM: the live view, exports and worksheets all draw through here. */

import { geometryOf } from "./geometry.js";
import { LIGHT, PRINT } from "./palette.js";

/** @import {Theme} from "./palette.js" */
/** @import {Cell, Geometry, Point} from "./geometry.js" */
/** @import {End, MarkKind, Scene} from "./scene.js" */

/** The side of a square, in SVG units. Browsers lay out text badly at sizes near 1. */
const UNIT = 100;
const MARGIN = 8;
/** From this many squares a side, discs grow to keep their letters legible on a phone. */
const CROWDED_SIDE = 12;
const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/**
 * A complete SVG document with its colours written in.
 * @param {Scene} scene
 * @param {{theme?: Theme, cellSize?: number, title?: string}} [options] `cellSize` is in pixels.
 */
export function boardSvg(scene, { theme = LIGHT, cellSize = 48, title = "Path Pairs puzzle" } = {}) {
  const [height, width] = geometryOf(scene.shape).extent.map((length) => units(length) + 2 * MARGIN);
  const page = tag("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: theme.paper });
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
    width: Math.round((width * cellSize) / UNIT),
    height: Math.round((height * cellSize) / UNIT),
  };
  return tag("svg", attributes, tag("title", {}, escaped(title)) + page + layers(scene, theme).join(""));
}

/** From back to front. A view replaces only the layers whose markup has changed. @type {(scene: Scene, theme: Theme) => string[]} */
export const layers = (scene, theme) =>
  [ground, wash, rules, halo, lines, discs, letters, marks].map((layer) =>
    layer(scene, theme, geometryOf(scene.shape)),
  );

/** @typedef {(scene: Scene, theme: Theme, geometry: Geometry) => string} Layer */

/** @type {Layer} */
function ground({ lines = [], shadeEmpty }, theme, geometry) {
  const covered = new Set(lines.flatMap(({ cells }) => cells.map(geometry.index)));
  const empty = geometry.cells.filter((cell) => !covered.has(geometry.index(cell)));
  const look = shadeEmpty ? { class: "board-shade", fill: theme.shade } : { fill: theme.paper };
  const tints = lines.map(({ cells, colour }) =>
    tag("path", { d: outlines(geometry, cells), fill: theme.tints[colour] }),
  );
  return tag("path", { d: outlines(geometry, empty), ...look }) + tints.join("");
}

/** Behind the lines and discs of a hint's reason, which keep their own colours. @type {Layer} */
function wash({ marks = [] }, theme, geometry) {
  const cells = marks.flatMap(({ kind, cells }) => (kind === "reason" ? cells : []));
  return cells.length
    ? tag("path", { d: outlines(geometry, cells, 0.05), fill: theme.marker, "fill-opacity": 0.22 })
    : "";
}

/** A stroke redraws the board many times, and its rules never change. @type {WeakMap<Geometry, string[]>} */
const knownRules = new WeakMap();

/** @type {Layer} */
function rules({ shape: { width, height, holes = [], walls = [] } }, theme, geometry) {
  const { all, around, isInside, side } = geometry;
  /** @param {Cell[][]} edges */
  const sides = (edges) => edges.map(([a, b]) => through(side(a, b))).join("");
  const rim = () =>
    all.flatMap((cell) => around(cell).flatMap((other) => (isInside(other) ? [] : [[cell, other]])));
  const [cells, frame, barriers] = knownRules.get(geometry) ?? [
    outlines(geometry, all),
    sides(rim()),
    sides(walls),
  ];
  knownRules.set(geometry, [cells, frame, barriers]);
  const hairline = Math.min(4, Math.max(width, height) * 0.3);
  return [
    stroke(cells, theme.rule, hairline),
    tag("path", { d: outlines(geometry, holes), fill: theme.hole }),
    stroke(frame, theme.ink, 1.7 * hairline),
    stroke(barriers, theme.ink, 12),
  ].join("");
}

/** Wider than a cell, so that it shows round a fingertip. @type {Layer} */
function halo({ held }, theme, { centre }) {
  if (!held) return "";
  const [cy, cx] = centre(held.cell).map(units);
  return tag("circle", { cx, cy, r: 68, fill: theme.lines[held.colour], "fill-opacity": 0.3 });
}

/** @type {Layer} */
function lines(scene, theme, { centre }) {
  const width = theme === PRINT ? 12 : 32;
  return (scene.lines ?? [])
    .map(({ cells, colour }) =>
      stroke(through(cells.map(centre)), theme.lines[colour], width, { class: "board-line" }),
    )
    .join("");
}

/** @type {Layer} */
function discs({ shape, ends }, theme, { centre }) {
  const radius = Math.max(shape.width, shape.height) < CROWDED_SIDE ? 37 : 43;
  return lettering(ends.map((end) => disc(end, centre(end.cell), radius, theme, "board-end")).join(""));
}

/** Small discs on a line's own cells. A loose head always has one, to show whose it is. @type {Layer} */
function letters(scene, theme, { index, centre }) {
  const ends = new Set(scene.ends.map(({ cell }) => index(cell)));
  const beads = (scene.lines ?? []).flatMap((line) =>
    (scene.lettered ? line.cells : line.cells.slice(-1))
      .filter((cell) => !ends.has(index(cell)))
      .map((cell) => disc(line, centre(cell), 23, theme, "board-bead")),
  );
  return lettering(beads.join(""));
}

/** @param {string} markup */
function lettering(markup) {
  return tag("g", { "font-family": FONT, "font-weight": 700, "text-anchor": "middle" }, markup);
}

/**
 * @param {Omit<End, "cell">} pair
 * @param {Point} centre
 * @param {number} radius
 * @param {Theme} theme
 * @param {string} className
 */
function disc({ label, colour }, centre, radius, theme, className) {
  const [cy, cx] = centre.map(units);
  const length = [...label].length;
  const size = Math.round(radius * Math.max(0.5, Math.min(1.2, 2.1 / length ** 0.9)));
  const rim = theme === PRINT ? { stroke: theme.ink, "stroke-width": 4 } : {};
  const squeeze = length > 4 ? { textLength: 1.7 * radius, lengthAdjust: "spacingAndGlyphs" } : {};
  const place = { x: cx, y: Math.round(cy + 0.36 * size), "font-size": size };
  const text = tag("text", { ...place, fill: theme.labels[colour], ...squeeze }, escaped(label));
  return tag(
    "g",
    { class: className },
    tag("circle", { cx, cy, r: radius, fill: theme.discs[colour], ...rim }) + text,
  );
}

/** @typedef {{framed: (inset: number) => string, each: (shape: string) => string}} MarkPen Draws round the cells, or from each centre. */

/** @type {Record<MarkKind, (pen: MarkPen, theme: Theme) => string>} */
const MARKS = {
  selected: ({ framed }, theme) => stroke(framed(0.05), theme.ink, 7),
  target: ({ each }, theme) => stroke(each("m-44 0a44 44 0 0 0 88 0a44 44 0 0 0-88 0"), theme.ink, 7),
  reason: ({ framed }, theme) => stroke(framed(0.05), theme.marker, 8, { "stroke-dasharray": "1 14" }),
  difference: ({ framed }, theme) => stroke(framed(0.07), theme.ink, 5, { "stroke-dasharray": "10 11.5" }),
  problem: ({ framed, each }, theme) => stroke(framed(0.05) + each("m27-45l18 18m-9-18l9 9"), theme.alarm, 8),
  retract: ({ each }, theme) => {
    const crosses = each("m-20-20l40 40m0-40l-40 40");
    return stroke(crosses, theme.paper, 19) + stroke(crosses, theme.alarm, 9);
  },
};

/** @type {Layer} */
function marks(scene, theme, geometry) {
  const drawn = (scene.marks ?? []).map(({ kind, cells }) => {
    /** @type {MarkPen} */
    const pen = {
      framed: (inset) => outlines(geometry, cells, inset),
      each: (shape) => cells.map((cell) => through([geometry.centre(cell)]) + shape).join(""),
    };
    return tag("g", { class: `board-mark-${kind}` }, MARKS[kind](pen, theme));
  });
  return drawn.join("");
}

/** @param {number} length In cell heights. */
export const units = (length) => Math.round(length * UNIT);

/** @param {Point[]} points */
const through = (points) => `M${points.map(([y, x]) => `${units(x)} ${units(y)}`).join("L")}`;

/** @type {(geometry: Geometry, cells: Cell[], inset?: number) => string} */
const outlines = ({ outline }, cells, inset) =>
  cells.map((cell) => `${through(outline(cell, inset))}z`).join("");

/**
 * @param {string} d
 * @param {string | undefined} colour
 * @param {number} width
 * @param {Attributes} [more]
 */
function stroke(d, colour, width, more = {}) {
  const rounded = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("path", {
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width.toFixed(1),
    ...rounded,
    ...more,
  });
}

/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * @param {string} name
 * @param {Attributes} attributes Our own values only: these are not escaped.
 * @param {string} [markup]
 */
function tag(name, attributes, markup = "") {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${markup}</${name}>`;
}

/**
 * Text as XML character data. What XML cannot hold at all becomes the replacement character.
 * @param {string} text
 */
function escaped(text) {
  return text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

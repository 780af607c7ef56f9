/** A scene as SVG markup, with no DOM: the live view, exports and worksheets all draw through here. */

import { LIGHT, PRINT } from "./palette.js";
import { geometryOf, indexOf } from "./puzzle.js";

/** @import {Theme} from "./palette.js" */
/** @import {Cell, Path} from "./puzzle.js" */
/** @import {End, MarkKind, Scene} from "./scene.js" */

/** The side of a square, in SVG units. Browsers lay out text badly at sizes near 1. */
export const UNIT = 100;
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
  const width = scene.width * UNIT + 2 * MARGIN;
  const height = scene.height * UNIT + 2 * MARGIN;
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

/**
 * The picture from back to front. A view replaces only the layers whose markup has changed.
 * @param {Scene} scene
 * @param {Theme} theme
 * @returns {string[]}
 */
export function layers(scene, theme) {
  return [ground, wash, grid, halo, lines, discs, letters, marks].map((layer) => layer(scene, theme));
}

/** @typedef {(scene: Scene, theme: Theme) => string} Layer */

/** @type {Layer} */
function ground(scene, theme) {
  const paper = tag("rect", { width: scene.width * UNIT, height: scene.height * UNIT, fill: theme.paper });
  const shade = scene.shadeEmpty
    ? tag("path", { class: "board-shade", d: squares(empty(scene)), fill: theme.shade })
    : "";
  const tints = (scene.lines ?? []).map(({ cells, colour }) =>
    tag("path", { d: squares(cells), fill: theme.tints[colour] }),
  );
  return paper + shade + tints.join("");
}

/** Behind the lines and discs of a hint's reason, which keep their own colours. @type {Layer} */
function wash({ marks = [] }, theme) {
  const cells = marks.flatMap(({ kind, cells }) => (kind === "reason" ? cells : []));
  return cells.length ? tag("path", { d: squares(cells, 5), fill: theme.marker, "fill-opacity": 0.22 }) : "";
}

/**
 * @param {Scene} scene
 * @returns {Cell[]}
 */
function empty(scene) {
  const covered = (scene.lines ?? []).flatMap(({ cells }) => cells);
  const places = new Set(covered.map((cell) => indexOf(scene, cell)));
  return geometryOf(scene).cells.filter((cell) => !places.has(indexOf(scene, cell)));
}

/** @type {Layer} */
function grid({ width, height, holes = [], walls = [] }, theme) {
  const across = Array.from({ length: height - 1 }, (_, row) => `M0 ${(row + 1) * UNIT}H${width * UNIT}`);
  const down = Array.from({ length: width - 1 }, (_, column) => `M${(column + 1) * UNIT} 0V${height * UNIT}`);
  const hairline = Math.min(4, Math.max(width, height) * 0.3);
  return [
    stroke([...across, ...down].join(""), theme.rule, hairline),
    tag("path", { d: squares(holes), fill: theme.hole }),
    stroke(`M0 0H${width * UNIT}V${height * UNIT}H0Z`, theme.ink, 1.7 * hairline),
    stroke(walls.map(wallOutline).join(""), theme.ink, 12),
  ].join("");
}

/** @param {[Cell, Cell]} wall */
function wallOutline([a, b]) {
  const corner = `M${Math.max(a[1], b[1]) * UNIT} ${Math.max(a[0], b[0]) * UNIT}`;
  return `${corner}${a[0] === b[0] ? "v" : "h"}${UNIT}`;
}

/** Wider than a square, so that it shows round a fingertip. @type {Layer} */
function halo({ held }, theme) {
  if (!held) return "";
  return tag("circle", { ...centre(held.cell), r: 68, fill: theme.lines[held.colour], "fill-opacity": 0.3 });
}

/** @type {Layer} */
function lines(scene, theme) {
  const width = theme === PRINT ? 12 : 32;
  return (scene.lines ?? [])
    .map(({ cells, colour }) => stroke(route(cells), theme.lines[colour], width, { class: "board-line" }))
    .join("");
}

/** @type {Layer} */
function discs({ width, height, ends }, theme) {
  const radius = Math.max(width, height) < CROWDED_SIDE ? 37 : 43;
  return lettering(ends.map((end) => disc(end, radius, theme, "board-end")).join(""));
}

/** Small discs on a line's own squares. A loose head always has one, to show whose it is. @type {Layer} */
function letters(scene, theme) {
  const ends = new Set(scene.ends.map(({ cell }) => indexOf(scene, cell)));
  const beads = (scene.lines ?? []).flatMap(({ cells, label, colour }) =>
    (scene.lettered ? cells : cells.slice(-1))
      .filter((cell) => !ends.has(indexOf(scene, cell)))
      .map((cell) => disc({ cell, label, colour }, 23, theme, "board-bead")),
  );
  return lettering(beads.join(""));
}

/** @param {string} markup */
function lettering(markup) {
  return tag("g", { "font-family": FONT, "font-weight": 700, "text-anchor": "middle" }, markup);
}

/**
 * @param {End} end
 * @param {number} radius
 * @param {Theme} theme
 * @param {string} className
 */
function disc({ cell, label, colour }, radius, theme, className) {
  const { cx, cy } = centre(cell);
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

/** @type {Record<MarkKind, (cells: Cell[], theme: Theme) => string>} */
const MARKS = {
  selected: (cells, theme) => stroke(squares(cells, 5), theme.ink, 7),
  target: (cells, theme) => stroke(cells.map(ring).join(""), theme.ink, 7),
  reason: (cells, theme) => stroke(squares(cells, 5), theme.marker, 8, { "stroke-dasharray": "1 14" }),
  difference: (cells, theme) => stroke(squares(cells, 7), theme.ink, 5, { "stroke-dasharray": "10 11.5" }),
  problem: (cells, theme) => stroke(squares(cells, 5) + cells.map(cornerFlag).join(""), theme.alarm, 8),
  retract: (cells, theme) => {
    const crosses = cells.map((cell) => `${moveTo(cell)}m-20-20l40 40m0-40l-40 40`).join("");
    return stroke(crosses, theme.paper, 19) + stroke(crosses, theme.alarm, 9);
  },
};

/** @type {Layer} */
function marks(scene, theme) {
  return (scene.marks ?? [])
    .map(({ kind, cells }) => tag("g", { class: `board-mark-${kind}` }, MARKS[kind](cells, theme)))
    .join("");
}

/** @param {Cell} cell */
function ring(cell) {
  return `${moveTo(cell)}m-44 0a44 44 0 0 0 88 0a44 44 0 0 0-88 0`;
}

/** @param {Cell} cell */
function cornerFlag(cell) {
  return `${moveTo(cell)}m27-45l18 18m-9-18l9 9`;
}

/** @param {Cell} cell */
function centre([row, column]) {
  return { cx: (column + 0.5) * UNIT, cy: (row + 0.5) * UNIT };
}

/** @param {Cell} cell */
function moveTo(cell) {
  const { cx, cy } = centre(cell);
  return `M${cx} ${cy}`;
}

/** @param {Path} cells */
function route(cells) {
  return cells.map((cell, place) => (place ? moveTo(cell).replace("M", "L") : moveTo(cell))).join("");
}

/**
 * @param {Cell[]} cells
 * @param {number} inset
 */
function squares(cells, inset = 0) {
  const side = UNIT - 2 * inset;
  return cells
    .map(([row, column]) => `M${column * UNIT + inset} ${row * UNIT + inset}h${side}v${side}h${-side}z`)
    .join("");
}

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

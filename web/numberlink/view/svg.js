/** SVG as text, with no DOM. */

/** @import {Point} from "../model/geometry.js" */

/** @typedef {Record<string, string | number | undefined>} Attributes */

/** The height of a cell, in SVG units. Browsers lay out text badly at sizes near 1. */
export const UNIT = 100;
const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/** @param {number} length In cell heights. */
export const units = (length) => Math.round(length * UNIT);

/** Path data. @param {Point[]} points */
export const through = (points) => `M${points.map(([x, y]) => `${units(x)} ${units(y)}`).join("L")}`;

/** @param {string} name @param {Attributes} attributes Our own values only: these are not escaped. */
export function tag(name, attributes, markup = "") {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${markup}</${name}>`;
}

/** @param {string} d @param {string} colour @param {number} width @param {Attributes} [more] */
export function stroke(d, colour, width, more = {}) {
  const rounded = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return (
    d &&
    tag("path", { d, fill: "none", stroke: colour, "stroke-width": width.toFixed(1), ...rounded, ...more })
  );
}

/** @param {string} markup */
export const lettering = (markup) =>
  markup && tag("g", { "font-family": FONT, "font-weight": 700, "text-anchor": "middle" }, markup);

/** Text as XML character data. What XML cannot hold at all becomes the replacement character. @param {string} text */
export const escaped = (text) =>
  text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");

/** @param {Point} centre @param {number} radius @param {string} text @param {{disc: string, label: string}} colours @param {Attributes} [rim] */
export function disc(centre, radius, text, colours, rim = {}) {
  const [cx, cy] = centre.map(units);
  const { length } = [...text];
  const size = Math.round(radius * Math.max(0.5, Math.min(1.2, 2.1 / length ** 0.9)));
  const squeeze = length > 4 ? { textLength: 1.7 * radius, lengthAdjust: "spacingAndGlyphs" } : {};
  const place = { x: cx, y: Math.round(cy + 0.36 * size), "font-size": size };
  return (
    tag("circle", { cx, cy, r: radius, fill: colours.disc, ...rim }) +
    tag("text", { ...place, fill: colours.label, ...squeeze }, escaped(text))
  );
}

/** Numbered pictures in a grid: the body of a page of puzzles or answers. */

import { el, svgEl } from "../../shell/dom.js";
import { MOST_RATING } from "./order.js";
import { gridOf } from "./paging.js";
import { canScan, qrCode } from "./qr.js";

/** @import {Item, Side} from "./items.js" */

/** @typedef {Side & {number?: number, rating?: number, item?: Item}} Figure With `item`, it has a QR code. */

/** In millimetres: the finest square that a phone reads with ease, and the largest code that a page can spare. */
const MODULE = 0.45;
const LARGEST_CODE = 44;
/** In millimetres, for guessing how many lines a remark takes. A wrong guess only makes its picture smaller. */
const LETTER_WIDTH = 1.5;
const LINE_HEIGHT = 3.6;

/** @param {HTMLElement} element @param {Record<string, number>} lengths */
export function withLengths(element, lengths) {
  for (const [name, value] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** @param {{perPage: number, figures: Figure[]}} page @param {import("./paging.js").Room} room */
export function figureGrid({ perPage, figures }, room) {
  const codes = figures.map(({ item }) => (item && canScan(item) ? qrCode(item) : undefined));
  const sizes = codes.map((code) => (code ? Math.max(room.code, code.modules * MODULE) : 0));
  const code = Math.min(LARGEST_CODE, Math.max(...sizes));
  const { columns, rows, isBeside, picture } = gridOf({ ...room, code }, perPage);
  const lines = figures.map(({ remark = "", boxes = [] }) =>
    Math.ceil((LETTER_WIDTH * columns * [remark, ...boxes].join("     ").length) / room.width),
  );
  const arrangement = code === 0 ? "alone" : isBeside ? "beside" : "below";
  const remarks = Math.max(...lines) && Math.min(picture / 3, 2 + LINE_HEIGHT * Math.max(...lines));
  const grid = el(
    "div",
    { class: `figures ${arrangement}`, "data-per-page": perPage },
    ...figures.map((figure, at) => figureOf(figure, codes[at]?.svg)),
  );
  return withLengths(grid, { columns, rows, code, remarks });
}

/** @param {Figure} figure @param {Element} [code] */
function figureOf({ picture, number, name = "", rating, remark, boxes = [], item }, code) {
  const ticks = boxes.flatMap((answer) => [el("span", { class: "tick" }, answer), " "]);
  return el(
    "figure",
    {},
    el(
      "figcaption",
      {},
      ...(number ? [el("b", {}, `${number}`), " "] : []),
      el("span", {}, name),
      ...(rating ? [" ", ratingSign(rating)] : []),
    ),
    picture,
    ...(remark ? [el("p", { class: "remark" }, `${remark} `, el("span", {}, ...ticks))] : []),
    ...(code
      ? [el("a", { class: "qr", href: item?.link, "aria-label": `Play puzzle ${number}` }, code)]
      : []),
  );
}

/** So many of five diamonds are black. @param {number} rating */
export function ratingSign(rating) {
  const diamonds = Array.from({ length: MOST_RATING }, (_, at) =>
    svgEl("path", { d: `M${12 * at + 6} 1.5l4.5 4.5-4.5 4.5-4.5-4.5z`, fill: at < rating ? "#000" : "none" }),
  );
  return el(
    "span",
    { class: "rating" },
    el("span", { class: "visually-hidden" }, `Rating ${rating} of ${MOST_RATING}`),
    svgEl(
      "svg",
      { viewBox: `0 0 ${12 * MOST_RATING} 12`, stroke: "#000", "aria-hidden": "true" },
      ...diamonds,
    ),
  );
}

/** What a worksheet is to hold, and how it is shared out over pages. */

import { randomSeed } from "../../common/spares.js";
import { isDifficulty, MODES } from "../../numberlink/modes.js";
import { KINDS, kindName, layoutAndSize } from "../../trail/park.js";

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {object} params What the generator is asked for.
 * @property {number} mostPerPage With more, it would be too small to draw on.
 */

/** @typedef {{game: "pairs" | "trail", board: string, band: string, count: number, seed: string}} Order */

export const MOST_PUZZLES = 24;
const USUAL_COUNT = 6;
const PAGE_LAYOUTS = [1, 2, 4, 6];

/** @type {Record<Order["game"], Map<string, Board>>} */
export const BOARDS = {
  pairs: new Map(
    [...MODES]
      .filter(([, { relaxed }]) => !relaxed)
      .map(([id, { title, params, side }]) => [
        id,
        { name: title, params, mostPerPage: side <= 9 ? 6 : side <= 12 ? 4 : 2 },
      ]),
  ),
  trail: new Map(
    KINDS.map((kind) => [
      kind,
      { name: kindName(kind), params: layoutAndSize(kind), mostPerPage: kind === "garden-large" ? 4 : 6 },
    ]),
  ),
};

/**
 * The nearest order that can be made, from an address or the form. Without a seed it is a new sheet.
 * @param {{get: (name: string) => unknown}} fields
 * @returns {Order}
 */
export function readOrder(fields) {
  const game = fields.get("game") === "trail" ? "trail" : "pairs";
  const [board, band] = [`${fields.get("board")}`, fields.get("band")];
  const seed = `${fields.get("seed") ?? ""}`;
  const count = Number.parseInt(`${fields.get("count")}`, 10);
  return {
    game,
    board: BOARDS[game].has(board) ? board : game === "trail" ? "garden-medium" : "7x7",
    band: game === "pairs" && isDifficulty(band) ? band : "any",
    count: Number.isNaN(count) ? USUAL_COUNT : Math.max(1, Math.min(MOST_PUZZLES, count)),
    seed: /^[0-9a-z]{1,8}$/.test(seed) ? seed : randomSeed().toString(36).slice(-6),
  };
}

/** @param {Order} order */
export function orderHash(order) {
  return `${new URLSearchParams({ ...order, count: `${order.count}` })}`;
}

/** @param {Order} order */
export function boardOf({ game, board }) {
  return /** @type {Board} */ (BOARDS[game].get(board));
}

/**
 * How many go on a page. A few puzzles are printed larger; answers need no room to draw.
 * @param {Order} order
 */
export function perPage(order) {
  const { mostPerPage } = boardOf(order);
  const puzzles = PAGE_LAYOUTS.find((room) => room >= Math.min(order.count, mostPerPage)) ?? mostPerPage;
  return { puzzles, answers: Math.max(4, puzzles) };
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
export function inPages(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

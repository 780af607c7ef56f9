/** What a worksheet is to hold. Its address says all of it, and its code enough to find it again. */

import { isDate, today } from "../../common/days.js";
import { digest } from "../../common/digest.js";
import { randomSeed } from "../../common/spares.js";
import { DIFFICULTY_CHOICES } from "../../numberlink/model/modes.js";

/**
 * Where a worksheet's puzzles come from.
 * @typedef {object} Supply
 * @property {"pairs" | "trail"} game
 * @property {string} group
 * @property {string} name
 * @property {"seed" | "level" | "date" | "given"} start What says which of its puzzles are meant.
 * @property {number} [most] How many it has, if that is known.
 * @property {boolean} [hasDifficulty]
 */
/**
 * @typedef {object} Order
 * @property {Supply["game"]} game
 * @property {string} board The supply's id.
 * @property {string} band
 * @property {number} count
 * @property {string} seed A seed, the first level or the last date.
 * @property {string[]} given Link texts, or parks' codes.
 * @property {string} title
 * @property {string} labels "letters", "numbers", or empty for the puzzle's own.
 * @property {string} markers "off" hides which posts are odd.
 * @property {string} ask "1" poses a given park as "Can it be walked?".
 */

const MOST_MADE = 24;
export const MOST_GIVEN = 100;
const USUAL_COUNT = 6;
const LONGEST_TITLE = 60;
const GIVEN = { pairs: { board: "own", field: "puzzle" }, trail: { board: "own-parks", field: "park" } };

/**
 * The nearest order that can be made, from an address or the form. Without a seed it is a new sheet.
 * @param {Map<string, Supply>} supplies
 * @param {URLSearchParams} fields
 * @returns {Order}
 */
export function readOrder(supplies, fields) {
  /** @param {string} name */
  const field = (name) => fields.get(name) ?? "";
  const game = field("game") === "trail" ? "trail" : "pairs";
  const given = fields.getAll(GIVEN[game].field).slice(0, MOST_GIVEN);
  const asked = supplies.get(field("board"));
  const isPossible = asked?.game === game && given.length === 0 && asked.start !== "given";
  const board = isPossible
    ? field("board")
    : given.length > 0
      ? GIVEN[game].board
      : game === "trail"
        ? "garden-medium"
        : "7x7";
  const supply = /** @type {Supply} */ (supplies.get(board));
  const seed = startOf(supply, field("seed"));
  const most = mostOf(supply, seed, given);
  const count = Number.parseInt(field("count"), 10);
  return {
    game,
    board,
    band:
      supply.hasDifficulty && DIFFICULTY_CHOICES.some(([id]) => id === field("band")) ? field("band") : "any",
    count:
      supply.start === "given"
        ? most
        : Math.max(1, Math.min(most, Number.isNaN(count) ? USUAL_COUNT : count)),
    seed,
    given,
    title: [...field("title").trim()].slice(0, LONGEST_TITLE).join(""),
    labels: game === "pairs" && ["letters", "numbers"].includes(field("labels")) ? field("labels") : "",
    markers: game === "trail" && field("markers") === "off" ? "off" : "",
    ask: supply.start === "given" && field("ask") === "1" ? "1" : "",
  };
}

/** @param {Supply} supply @param {string} asked */
function startOf({ start, most = 1 }, asked) {
  if (start === "seed") return /^[0-9a-z]{1,8}$/.test(asked) ? asked : randomSeed().toString(36).slice(-6);
  if (start === "date") return isDate(asked) && asked <= today() ? asked : today();
  return start === "level" ? `${Math.max(1, Math.min(most, Number.parseInt(asked, 10) || 1))}` : "";
}

/** How many puzzles a sheet can have. @type {(supply: Supply, seed: string, given: string[]) => number} */
export const mostOf = ({ start, most = MOST_MADE }, seed, given) =>
  start === "given" ? given.length : start === "level" ? most - Number(seed) + 1 : most;

/** The count comes last, so that the address ends in a digit. @param {Order} order */
export function orderHash({ given, count, ...rest }) {
  const named = Object.entries(rest).filter(([, value]) => value !== "");
  return `${new URLSearchParams([...named, ...given.map((text) => [GIVEN[rest.game].field, text]), ["count", `${count}`]])}`;
}

/** Short enough to type. It cannot hold given puzzles, and names a stored sheet instead. @param {Order} order */
export const codeOf = ({ board, band, count, seed, given }) =>
  given.length > 0
    ? `own.${digest(JSON.stringify(given))}`
    : [board, ...(band === "any" ? [] : [band]), count, seed].join(".");

/**
 * Undefined if it is not a code, or names a sheet that is not stored here.
 * @param {Map<string, Supply>} supplies
 * @param {string} typed
 * @param {string[]} stored The addresses of the sheets made here, which also have their titles.
 */
export function orderOfCode(supplies, typed, stored) {
  const code = typed.replace(/\s/g, "").toLowerCase();
  const [board, ...rest] = code.split(".");
  const [count, seed] = rest.slice(-2);
  const spelled = new URLSearchParams({
    game: supplies.get(board)?.game ?? "",
    board,
    band: rest.at(-3) ?? "",
    count,
    seed,
  });
  return [...stored, spelled]
    .map((fields) => readOrder(supplies, new URLSearchParams(fields)))
    .find((order) => codeOf(order) === code);
}

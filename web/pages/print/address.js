/**
 * An order as an address. The page writes `sheet=CODE` and then what a code leaves out. It also reads a bare `code=`,
 * and choices that are spelled out. The names of the second section's fields end in 2, and so on.
 */

import { encodedToEnd } from "../../shell/links.js";
import { codeOf, digestOf, readCode, TOO_NEW } from "./code.js";
import { GIVEN, MOST_PUZZLES, MOST_SECTIONS, nearestSection, OrderError, orderOf, POSES } from "./order.js";

/** @import {Order, Section, Supplies} from "./order.js" */

const UNCODED = /** @type {const} */ (["answers", "qr", "footer", "name", "title", "author"]);
/** A dotted code never held more new puzzles. */
const MOST_DOTTED = 24;

const DAMAGED = "That link is damaged or cut short, so its puzzles cannot be known.";
const ELSEWHERE =
  "That code is for somebody’s own puzzles, so it works only where the sheet was made. Its link works anywhere.";
const UNKNOWN = "No sheet has that code. Check each character, and that none is missing.";

/** @type {(name: string, place: number) => string} */
const named = (name, place) => (place === 0 ? name : `${name}${place + 1}`);

/** @param {Order} order */
export function addressOf(order) {
  const ofSections = order.sections.flatMap(({ heading, perPage, board, given }, place) => [
    [named("heading", place), heading],
    [named("per-page", place), `${perPage || ""}`],
    ...given.map((text) => [named(board === GIVEN.trail ? "park" : "puzzle", place), text]),
  ]);
  return [["sheet", codeOf(order)], ...UNCODED.map((name) => [name, order[name]]), ...ofSections]
    .flatMap(([name, value]) => (value ? [`${name}=${encodedToEnd(wellFormed(value))}`] : []))
    .join("&");
}

/** Half a surrogate pair cannot be encoded. @param {string} text */
const wellFormed = (text) => text.replace(/\p{Cs}/gu, "\ufffd");

/** What was typed or pasted, as an address: a code, or a sheet's link. @param {string} typed */
export function addressIn(typed) {
  const text = typed.replace(/\s/g, "");
  const [, hash] = /#((?:.*&)?(?:code|sheet|seed|puzzle|park)=.*)/.exec(text) ?? [];
  return hash ?? `code=${encodeURIComponent(text.replace(/^(?:sheet)?code[:=]?/i, ""))}`;
}

/**
 * An address that names particular puzzles gives those or an OrderError. Any other gives the nearest order there is.
 * @param {Supplies} supplies
 * @param {string} address
 * @param {() => string[]} [stored] The addresses of the sheets made here, which have the titles that a code lacks.
 * @returns {Order}
 */
export function readAddress(supplies, address, stored = () => []) {
  const fields = new URLSearchParams(address);
  const [sheet, code] = [fields.get("sheet"), fields.get("code")];
  if (sheet !== null) return codedOrder(supplies, sheet, fields, DAMAGED);
  if (code === null) return spelledOrder(supplies, fields);
  const order = code.includes(".")
    ? dottedOrder(supplies, code.replace(/\s/g, "").toLowerCase(), stored())
    : typedOrder(supplies, code, stored());
  return { ...order, answers: fields.get("answers") === "off" ? "off" : "" };
}

/** Undefined if it opens nothing. @param {Supplies} supplies @param {string} address */
export function tryAddress(supplies, address) {
  try {
    return readAddress(supplies, address);
  } catch (error) {
    if (error instanceof OrderError) return undefined;
    throw error;
  }
}

/** @param {URLSearchParams} fields @param {number} place @param {boolean} isTrail */
const uncodedIn = (fields, place, isTrail) => ({
  heading: fields.get(named("heading", place)) ?? "",
  perPage: Number(fields.get(named("per-page", place))),
  given: fields.getAll(named(isTrail ? "park" : "puzzle", place)),
});

/** @param {Supplies} supplies @param {string} code @param {URLSearchParams} fields @param {string} lacking What to say if its given puzzles are not all there. */
function codedOrder(supplies, code, fields, lacking) {
  const { sections, options } = readCode(code);
  const wanted = sections.map(({ givenDigest, ...coded }, place) => {
    if (!supplies.has(`${coded.board}`)) throw new OrderError(TOO_NEW);
    const uncoded = uncodedIn(fields, place, coded.board === GIVEN.trail);
    if (givenDigest !== (uncoded.given.length > 0 ? digestOf(uncoded.given) : undefined))
      throw new OrderError(lacking);
    return { ...coded, ...uncoded };
  });
  return orderOf(sectionsOf(supplies, wanted), { ...Object.fromEntries(fields), ...options });
}

/** @param {Supplies} supplies @param {string} code @param {string[]} stored */
function typedOrder(supplies, code, stored) {
  const meant = JSON.stringify(readCode(code).sections);
  const alike = stored.find((address) => {
    const order = address.startsWith("sheet=") && tryAddress(supplies, address);
    return order && JSON.stringify(readCode(codeOf(order)).sections) === meant;
  });
  return codedOrder(supplies, code, new URLSearchParams(alike), ELSEWHERE);
}

/** @param {Supplies} supplies @param {URLSearchParams} fields */
function spelledOrder(supplies, fields) {
  const places = [...Array(MOST_SECTIONS).keys()].filter(
    (place) => place === 0 || ["board", "puzzle", "park"].some((name) => fields.has(named(name, place))),
  );
  const wanted = places.map((place) => {
    /** @param {string} name */
    const field = (name) => fields.get(named(name, place)) ?? undefined;
    const count = Number.parseInt(field("count") ?? "", 10);
    const game = field("game") ?? (field("park") && "trail");
    return {
      ...uncodedIn(fields, place, game === "trail"),
      game,
      board: field("board"),
      band: field("band"),
      rating: Number.parseInt(field("rating") ?? "", 10),
      count: Number.isNaN(count) ? undefined : count,
      seed: field("seed"),
      markers: field("markers"),
      pose: POSES.find((pose) => field(pose) === "1"),
    };
  });
  return orderOf(sectionsOf(supplies, wanted), Object.fromEntries(fields));
}

/** @param {Supplies} supplies @param {Partial<Section>[]} wanted */
function sectionsOf(supplies, wanted) {
  let room = MOST_PUZZLES;
  return wanted.flatMap((one) => {
    if (room === 0) return [];
    const section = nearestSection(supplies, one, room);
    const names = /** @type {const} */ (["board", "band", "seed"]);
    if (one.seed && names.some((name) => one[name] && one[name] !== section[name]))
      throw new OrderError(DAMAGED);
    room -= section.count;
    return [section];
  });
}

/** The codes of release 1.1, such as `7x7.tricky.6.k3x9ab`, which have no check. @param {Supplies} supplies @param {string} code @param {string[]} stored */
function dottedOrder(supplies, code, stored) {
  const [board, ...rest] = code.split(".");
  const [count, seed] = rest.slice(-2);
  const spelled = `${new URLSearchParams({ board, band: rest.at(-3) ?? "", count, seed })}`;
  const found = [...stored.filter((address) => !address.startsWith("sheet=")), spelled]
    .map((address) => tryAddress(supplies, address))
    .find((order) => order && dottedCodeOf(supplies, order.sections[0]) === code);
  if (!found) throw new OrderError(board === "own" ? ELSEWHERE : UNKNOWN);
  return found;
}

/** @param {Supplies} supplies @param {Section} section */
function dottedCodeOf(supplies, { board, band, count, seed, given }) {
  if (given.length > 0) return `own.${digestOf(given)}`;
  const most = supplies.get(board)?.most ?? MOST_DOTTED;
  return [board, ...(band === "any" ? [] : [band]), Math.min(count, most), seed].join(".");
}

/** Which of a supply's puzzles go in: never one that is there already, and only those of the rating asked for. */

import { daysEarlier } from "./entries.js";
import { likenessOf } from "./likeness.js";

/** @import {Entry} from "./entries.js" */
/** @import {Order, Section, Supplies} from "./order.js" */

/** @typedef {Entry[][]} Parts The puzzles so far, by section. The last section that is there may be unfinished. */
/**
 * @typedef {object} Maker
 * @property {(section: Section, at: number) => Promise<Entry>} fetch
 * @property {(entry: Entry) => Promise<number | undefined>} rate
 * @property {(parts: Parts, passedOver: number) => void} report
 */

/** After this many repeats in a row, a generator has nothing new left to give. */
const MOST_REPEATS = 40;
/** After this many other ratings in a row, the one asked for is too rare among these boards. */
const MOST_MISSES = 150;

/** @param {Supplies} supplies @param {Order} order @param {Maker} maker */
export async function gather(supplies, { sections }, { fetch, rate, report }) {
  const seen = new Set();
  /** @type {Parts} */
  let parts = [];
  for (const [place, section] of sections.entries()) {
    const { count, picks } = section;
    const isEndless = supplies.get(section.board)?.start === "seed";
    let [repeats, misses] = [0, 0];
    parts = [...parts, []];
    for (const at of candidates(picks)) {
      const isOver = isEndless ? repeats === MOST_REPEATS || misses === MOST_MISSES : at === count;
      if (isOver || parts[place].length === count) break;
      const entry = await fetch(section, at);
      const likeness = likenessOf(entry);
      repeats = seen.has(likeness) ? repeats + 1 : 0;
      if (repeats > 0) continue;
      const rating = picks.includes(at) ? section.rating : await rate(entry);
      misses = section.rating && rating !== section.rating ? misses + 1 : 0;
      if (misses === 0) {
        seen.add(likeness);
        parts = parts.with(place, [...parts[place], { ...entry, at, rating }]);
      }
      report(parts, misses);
    }
  }
  return parts;
}

/** Those that were picked before, and then all that follow them. @param {number[]} picks */
function* candidates(picks) {
  yield* picks;
  for (let at = (picks.at(-1) ?? -1) + 1; ; at++) yield at;
}

/** The order, with the boards that its ratings have picked so far. @param {Order} order @param {Parts} parts @returns {Order} */
export const withPicks = (order, parts) => ({
  ...order,
  sections: order.sections.map((section, place) => {
    const picks = section.rating ? (parts[place] ?? []).map(({ at }) => at) : [];
    return picks.length >= section.picks.length ? { ...section, picks } : section;
  }),
});

/**
 * The order that gives exactly these puzzles and no more, which is the one whose code goes on paper.
 * @param {Supplies} supplies
 * @param {Order} order
 * @param {Parts} parts
 * @param {boolean} isDone
 * @returns {{order: Order, parts: Parts}}
 */
export function asMade(supplies, order, parts, isDone) {
  const sections = parts.flatMap((entries, place) => {
    const section = order.sections[place];
    const start = supplies.get(section.board)?.start;
    const isWhole = isDone || place + 1 < parts.length;
    if (entries.length === 0) return [];
    if (start === "seed") {
      const picks = section.rating ? entries.map(({ at }) => at) : [];
      return [{ ...section, count: entries.length, picks }];
    }
    const count = isWhole ? section.count : entries[entries.length - 1].at + 1;
    const seed = start === "date" ? daysEarlier(section.seed, section.count - count) : section.seed;
    return [{ ...section, count, seed, given: section.given.slice(0, count) }];
  });
  return { order: { ...order, sections }, parts: parts.filter((entries) => entries.length > 0) };
}

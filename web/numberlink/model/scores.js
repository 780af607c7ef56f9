/** Best times, and the results of dailies and levels. */

import { streakOf } from "../../common/days.js";

/** @typedef {Record<string, number>} Bests Milliseconds, by "SCORE KEY/DIFFICULTY". */
/** @typedef {{time: number, hints: number}} Result */
/** @typedef {Record<string, Result & {isLate: boolean}>} Dailies By the board's own UTC date. */
/** @typedef {Record<string, Result & {strokes?: number, isPerfect?: boolean}>} LevelResults By "PACK/NUMBER". */

/** Empty where a time would not compare with others. @type {(key: string, difficulty: string | null) => string} */
export const bestKey = (key, difficulty) => (key && difficulty ? `${key}/${difficulty}` : "");

/**
 * @template T
 * @param {(theirs: T, ours: T) => boolean} isBetter
 * @returns {(ours: Record<string, T>, theirs: Record<string, T>) => Record<string, T>}
 */
const keepingBetter = (isBetter) => (ours, theirs) => ({
  ...ours,
  ...Object.fromEntries(
    Object.entries(theirs).filter(([key, one]) => !Object.hasOwn(ours, key) || isBetter(one, ours[key])),
  ),
});

/** @type {(ours: Bests, theirs: Bests) => Bests} */
export const mergeBests = keepingBetter((theirs, ours) => theirs < ours);

/**
 * A day's first result stands, since a second go at a known board is not the same test. One that was on time
 * came before one that was late.
 * @type {(ours: Dailies, theirs: Dailies) => Dailies}
 */
export const mergeDailies = keepingBetter((theirs, ours) => ours.isLate && !theirs.isLate);

/** The fewest hints. Between equals, the best time and the fewest strokes may be from different goes. @type {(ours: LevelResults, theirs: LevelResults) => LevelResults} */
export function mergeLevels(ours, theirs) {
  const merged = Object.entries(theirs).map(([key, one]) => {
    const other = Object.hasOwn(ours, key) ? ours[key] : one;
    if (one.hints !== other.hints) return [key, one.hints < other.hints ? one : other];
    const isNeater =
      (one.strokes ?? Infinity) < (other.strokes ?? Infinity) || (one.isPerfect && !other.isPerfect);
    return [key, { ...(isNeater ? one : other), time: Math.min(one.time, other.time) }];
  });
  return { ...ours, ...Object.fromEntries(merged) };
}

/** The most boards solved, by trial. @type {(ours: Record<string, number>, theirs: Record<string, number>) => Record<string, number>} */
export const mergeTrials = keepingBetter((theirs, ours) => theirs > ours);

/** One streak from every kind of daily. @param {Dailies[]} kinds @param {boolean} [isYesterdayOpen] */
export const streakFrom = (kinds, isYesterdayOpen) =>
  streakOf(
    kinds.flatMap((results) => Object.keys(results).filter((date) => !results[date].isLate)),
    isYesterdayOpen,
  );

/** A tie, as the clock shows it, is no new best. @type {(time: number | undefined, best: number | undefined) => boolean} */
export const isNewBest = (time = Infinity, best = Infinity) =>
  Math.floor(time / 1000) < Math.floor(best / 1000);

/** A time with hints is no measure, so it is left out of both times. @param {Result[]} results */
export function summaryOf(results) {
  const times = results.filter(({ hints }) => hints === 0).map(({ time }) => time);
  const total = times.reduce((sum, time) => sum + time, 0);
  return {
    solved: results.length,
    ...(times.length > 0 && { best: Math.min(...times), average: total / times.length }),
  };
}

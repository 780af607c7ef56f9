/** Best times, daily results and the streak. Records only ever merge, so no tab or import can lose one. */

/** @typedef {Record<string, number>} Bests Milliseconds, by "mode/band". */
/** @typedef {{time: number, hints: number}} Result */
/** @typedef {Record<string, Result>} Dailies By the board's own UTC date. */

const DAY = 24 * 60 * 60 * 1000;

/**
 * @param {string} mode
 * @param {string} band
 */
export function bestKey(mode, band) {
  return `${mode}/${band}`;
}

/**
 * @param {Bests} ours
 * @param {Bests} theirs
 * @returns {Bests}
 */
export function mergeBests(ours, theirs) {
  const better = Object.entries(theirs).filter(
    ([key, time]) => time < (ours[key] ?? Number.POSITIVE_INFINITY),
  );
  return { ...ours, ...Object.fromEntries(better) };
}

/**
 * A day's first result stands: a second go at a known board is not the same test.
 * @param {Dailies} ours
 * @param {Dailies} theirs
 * @returns {Dailies}
 */
export function mergeDailies(ours, theirs) {
  return { ...theirs, ...ours };
}

/** @param {number} now Milliseconds since 1970. */
export function utcDate(now) {
  return new Date(now).toISOString().slice(0, 10);
}

/** @param {string} date */
export function dayBefore(date) {
  return utcDate(Date.parse(date) - DAY);
}

/** @param {number} now */
export function untilNextDaily(now) {
  return DAY - (now % DAY);
}

/**
 * Days solved in a row. The current run stays alive until today has been missed.
 * @param {Dailies} dailies
 * @param {number} now
 */
export function streakOf(dailies, now) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const date of Object.keys(dailies).sort()) runs.set(date, 1 + (runs.get(dayBefore(date)) ?? 0));
  const current = runs.get(utcDate(now)) ?? runs.get(utcDate(now - DAY)) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

/** The day, which turns at midnight UTC for everybody. Dates are "YYYY-MM-DD". */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dateAt(Date.now());

/** @param {string} date */
export const dayBefore = (date) => dateAt(Date.parse(date) - DAY_MS);

export const untilTomorrow = () => DAY_MS - (Date.now() % DAY_MS);

/** @param {any} value @returns {value is string} */
export const isDate = (value) => Date.parse(value) > 0 && dateAt(Date.parse(value)) === value;

/**
 * The daily to show: the one asked for if it has come; else today's, unless midnight came in mid-solve and
 * today's has not been opened.
 * @param {unknown} asked
 * @param {(date: string) => import("./saves.js").Stage | undefined} stageOn Nothing if it has not been opened.
 */
export function dateToOpen(asked, stageOn) {
  if (isDate(asked) && asked <= today()) return asked;
  return !stageOn(today()) && stageOn(dayBefore(today())) === "unfinished" ? dayBefore(today()) : today();
}

/** Days in a row. The current run stays alive until today has been missed. @param {string[]} dates */
export function streakOf(dates) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const date of dates.toSorted()) runs.set(date, 1 + (runs.get(dayBefore(date)) ?? 0));
  const current = runs.get(today()) ?? runs.get(dayBefore(today())) ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

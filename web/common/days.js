/** The day, which turns at midnight UTC for everybody. Dates are "YYYY-MM-DD". */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dateAt(Date.now());

/** @param {string} date */
export const dayBefore = (date) => dateAt(Date.parse(date) - DAY_MS);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const formatDate = (date, parts) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** "Friday 25 December". @param {string} date */
export const nameOfDay = (date) =>
  `${formatDate(date, { weekday: "long" })} ${formatDate(date, { day: "numeric", month: "long" })}`;

/** How long after midnight a daily that was opened on its day may still be finished. */
export const GRACE_HOURS = 2;

/** @param {number} time */
const localTime = (time) => new Date(time).toLocaleTimeString([], { timeStyle: "short" });

/** When the day next turns, by the player's own clock. */
export const dayTurn = () => localTime(Date.now() + untilTomorrow());

/** When yesterday's daily stops counting, by the player's own clock. */
export const graceEnd = () => localTime(Date.parse(today()) + (DAY_MS * GRACE_HOURS) / 24);

/** Whether finishing a date's daily now counts for the streak. @param {string} date @param {boolean} wasOpenedOnIt */
export const isInTime = (date, wasOpenedOnIt) =>
  Date.now() < Date.parse(date) + DAY_MS * (1 + (wasOpenedOnIt ? GRACE_HOURS / 24 : 0));

/** The dates of a month, which is "YYYY-MM", and how many places come before them in a week from Monday. @param {string} month */
export function datesIn(month) {
  const first = new Date(`${month}-01`);
  const dates = Array.from({ length: 31 }, (_, at) => dateAt(+first + at * DAY_MS));
  return { blanks: (first.getUTCDay() + 6) % 7, dates: dates.filter((date) => date.startsWith(month)) };
}

/** @type {(month: string, step: number) => string} */
export const monthAfter = (month, step) => dateAt(Date.parse(`${month}-15`) + step * 30 * DAY_MS).slice(0, 7);

export const untilTomorrow = () => DAY_MS - (Date.now() % DAY_MS);

/** @param {any} value @returns {value is string} */
export const isDate = (value) => Date.parse(value) > 0 && dateAt(Date.parse(value)) === value;

/** Why a link's date does not open its daily, if it does not. @param {string | null} asked */
export function dateFault(asked) {
  if (asked === null) return undefined;
  if (!isDate(asked)) return "The date in that link cannot be read, so this is the latest daily.";
  if (asked > today())
    return `The daily for ${formatDate(asked, { dateStyle: "long" })} is not out yet, so this is the latest one.`;
}

/**
 * The daily to show: the one asked for if it has come; else today's, unless midnight came in mid-solve and
 * today's has not been opened.
 * @param {unknown} asked
 * @param {(date: string) => import("./saves/slots.js").Stage | undefined} stageOn Nothing if it has not been opened.
 */
export function dateToOpen(asked, stageOn) {
  if (isDate(asked) && asked <= today()) return asked;
  return !stageOn(today()) && stageOn(dayBefore(today())) === "unfinished" ? dayBefore(today()) : today();
}

/**
 * Days in a row. The current run stays alive until a day has been missed for good.
 * @param {string[]} dates
 * @param {boolean} [isYesterdayOpen] Whether yesterday's daily can still be finished in time.
 */
export function streakOf(dates, isYesterdayOpen = false) {
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const date of dates.toSorted()) runs.set(date, 1 + (runs.get(dayBefore(date)) ?? 0));
  const yesterday = dayBefore(today());
  const waiting = isYesterdayOpen ? runs.get(dayBefore(yesterday)) : undefined;
  const current = runs.get(today()) ?? runs.get(yesterday) ?? waiting ?? 0;
  return { current, longest: Math.max(0, ...runs.values()) };
}

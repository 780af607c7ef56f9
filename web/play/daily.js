/** Which daily board to show, and how the streak stands. */

import starters from "@built/starter-boards";
import { dailies, games } from "./records.js";
import { savedGame } from "./session.js";
import { isInProgress } from "./state/game.js";
import { dayBefore, streakOf, utcDate } from "./state/records.js";

/** With the generator's version in it, a new generator never meets an old board under the same key. */
const STEM = `daily:v${starters.daily_version}:`;

export const today = () => utcDate(Date.now());

/** @param {string} date */
export const dailySlot = (date) => STEM + date;

export const streak = () => streakOf(dailies.read(), Date.now());

function earlierDates() {
  const dates = games.ids().flatMap((slot) => (slot.startsWith(STEM) ? [slot.slice(STEM.length)] : []));
  return dates.filter((date) => date < today());
}

/** Earlier dailies that were begun and not finished, oldest first. */
export function unfinishedDates() {
  return earlierDates().filter((date) => {
    const game = savedGame(dailySlot(date));
    return game && isInProgress(game);
  });
}

/** Today's, unless midnight came in mid-solve and today's has not been opened. */
export function dateToOpen() {
  const yesterday = dayBefore(today());
  return !savedGame(dailySlot(today())) && unfinishedDates().includes(yesterday) ? yesterday : today();
}

/** Results are kept apart, so an old board that is finished or untouched need not take up room. */
export function dropOldBoards() {
  const kept = unfinishedDates();
  for (const date of earlierDates()) if (!kept.includes(date)) games.at(dailySlot(date)).remove();
}

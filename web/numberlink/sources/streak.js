/** The two dailies, as far as the player's records go: what is solved, what can still count, and the one streak. */

import { dateToOpen, dayBefore, isInTime, today } from "../../common/days.js";
import { challengeSide } from "../model/packed-boards.js";
import { streakFrom, summaryOf } from "../model/scores.js";
import { challenges, dailies, games } from "../records.js";

/** @typedef {import("../model/game.js").Game & {wasOpenedLate?: boolean}} DailyGame */
/** @typedef {{id: string, title: string, results: typeof dailies, sideOn: (date: string) => number, slotOn: (date: string) => string}} Daily */

/** @type {Daily[]} */
export const DAILIES = [
  {
    id: "challenge",
    title: "Daily challenge",
    results: challenges,
    sideOn: challengeSide,
    slotOn: (date) => `challenge:${date}`,
  },
  {
    id: "daily",
    title: "Quick daily",
    results: dailies,
    sideOn: () => 9,
    slotOn: (date) => `daily:v1:${date}`,
  },
];

/** Whether finishing it now counts for the streak. @param {DailyGame} game */
export const isForStreak = (game) => !!game.date && isInTime(game.date, !game.wasOpenedLate);

/** @param {string} date */
export const isKept = (date) => DAILIES.some(({ results }) => results.read()[date]?.isLate === false);

/** Yesterday's dailies that can still save the streak. */
export function lastChances() {
  const date = dayBefore(today());
  if (!isInTime(date, true) || isKept(date)) return [];
  return DAILIES.filter(({ slotOn }) => {
    const game = games.read(slotOn(date));
    return game && !game.finished && isForStreak(game);
  });
}

export const streak = () =>
  streakFrom(
    DAILIES.map(({ results }) => results.read()),
    lastChances().length > 0,
  );

/** One of today's that is not solved: this kind if it can be. @param {Daily} daily */
export const unsolvedToday = (daily) => [daily, ...DAILIES].find(({ results }) => !results.read()[today()]);

/**
 * The day to show for a link's date, or for none.
 * @param {Daily} daily
 * @param {string | null} asked
 * @param {(date: string) => import("../../common/saves/slots.js").Stage | undefined} stageOn
 */
export function dayToPlay(daily, asked, stageOn) {
  const yesterday = dayBefore(today());
  const isSaving =
    lastChances().includes(daily) && stageOn(yesterday) && (stageOn(today()) ?? "untouched") === "untouched";
  if (asked === null && isSaving) return yesterday;
  /** @type {DailyGame | null} */
  const yesterdays = games.read(daily.slotOn(yesterday));
  return dateToOpen(asked, (date) =>
    date === yesterday && yesterdays?.wasOpenedLate ? undefined : stageOn(date),
  );
}

/** The one source of a daily's best time, for its finish and its table alike. @param {Daily} daily */
export function timesBySize({ results, sideOn }) {
  const all = Object.entries(results.read()).map(([date, result]) => ({ ...result, side: sideOn(date) }));
  const sides = [...new Set(all.map(({ side }) => side))].sort((a, b) => a - b);
  return new Map(sides.map((side) => [side, summaryOf(all.filter((result) => result.side === side))]));
}

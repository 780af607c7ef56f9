/** The two dailies, and the streak that either keeps. */

import { dateToOpen, dayBefore, isInTime, nameOfDay, today } from "../../common/days.js";
import { fetchLateData, lateData } from "../../common/late-script.js";
import { isEmbedded } from "../../environment.js";
import { count } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { newGame, solvedAs } from "../model/game.js";
import { challengeOn, challengeSide } from "../model/packed-boards.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { mergeDailies, streakFrom } from "../model/scores.js";
import { challenges, dailies, games } from "../records.js";
import { toFreePlay } from "./free-play.js";
import { UNSCORED } from "./source.js";

/** @import {Board, Game} from "../model/game.js" */
/** @import {Onward, Source} from "./source.js" */

/** @typedef {Game & {wasOpenedLate?: boolean}} DailyGame */
/**
 * @typedef {object} Daily
 * @property {string} id
 * @property {string} title
 * @property {typeof dailies} results
 * @property {(date: string) => number} sideOn
 * @property {(date: string, made: (board: Board) => {game: Game}) => Pick<Source, "slot" | "deal" | "link"> & {key: string}} on
 */

/** @type {Daily} */
const CHALLENGE = {
  id: "challenge",
  title: "Daily challenge",
  results: challenges,
  sideOn: challengeSide,
  on: (date, made) => ({
    slot: `challenge:${date}`,
    key: `challenge-${challengeSide(date)}`,
    link: `mode=challenge&date=${date}`,
    deal() {
      const open = () => made(challengeOn(lateData(), date));
      const words = { doing: "Fetching the challenge…", failure: "The challenge could not be fetched." };
      return lateData() ? open() : { job: fetchLateData(), ...words, made: open };
    },
  }),
};

/** @type {Daily} */
const QUICK = {
  id: "daily",
  title: "Quick daily",
  results: dailies,
  sideOn: () => 9,
  on: (date, made) => ({
    slot: `daily:v1:${date}`,
    key: "daily",
    deal: () => ({ job: engine.request("boards.daily", { date }), doing: "Making the daily board…", made }),
  }),
};

export const DAILIES = [CHALLENGE, QUICK];

export const streak = () => streakFrom(DAILIES.map(({ results }) => results.read()));

/** @param {DailyGame} game */
const isForStreak = (game) => !!game.date && isInTime(game.date, !game.wasOpenedLate);

/** @param {Daily} daily @param {string} [date] @returns {Source} */
export function dailySource(daily, date = today()) {
  const { id, title, results } = daily;
  const isToday = date === today();
  const result = () => results.read()[date];
  /** A day's result outlives its game, and the day stays solved. @param {Board} board */
  function made(board) {
    const game = { ...newGame({ ...board, date }, DEFAULT_RULES), wasOpenedLate: date < today() };
    return { game: result() && !isEmbedded ? solvedAs(game, result()) : game };
  }
  const { key, ...own } = daily.on(date, made);
  return {
    id,
    title,
    detail: nameOfDay(date),
    hash: isToday ? `mode=${id}` : `mode=${id}&date=${date}`,
    needsAddress: !isToday,
    date,
    ...own,
    after: () => afterDaily(daily, date),
    brief: (game) => ({
      notice: isForStreak(game) ? undefined : "This is a past day’s, so it will not count for the streak.",
      offer: isToday ? undefined : { label: "Play today’s", to: () => ({ source: dailySource(daily) }) },
    }),
    scoring: {
      ...UNSCORED,
      key,
      result,
      keep(game) {
        const kept = { time: game.time, hints: game.hints, isLate: !isForStreak(game) };
        results.update((old) => mergeDailies(old, { [date]: kept }));
      },
      standing() {
        if (result()?.isLate) return "It is recorded, but came too late for the streak.";
        return streak().current ? `Streak: ${count(streak().current, "day")}.` : "";
      },
    },
  };
}

/** @param {Daily} daily @param {string | null} date As a link has it. @param {import("../../common/source.js").StageIn} stageIn */
export function dailyToOpen(daily, date, stageIn) {
  /** @type {DailyGame | null} */
  const yesterdays = games.read(dailySource(daily, dayBefore(today())).slot);
  if (yesterdays?.wasOpenedLate && !date) return dailySource(daily);
  return dailySource(
    daily,
    dateToOpen(date, (day) => stageIn(dailySource(daily, day))),
  );
}

/** @param {Daily} daily @param {string} date @returns {Onward | null} */
function afterDaily(daily, date) {
  const isOpen = (/** @type {Daily} */ { results }) => !results.read()[today()];
  if (date !== today() && (isEmbedded || isOpen(daily)))
    return { source: dailySource(daily), note: "This is today’s." };
  const other = !isEmbedded && !isOpen(daily) && DAILIES.find(isOpen);
  if (other) return { source: dailySource(other), note: `This is today’s ${other.title.toLowerCase()}.` };
  return toFreePlay("The next daily comes at midnight UTC.");
}

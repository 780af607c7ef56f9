/** The two dailies as sources. Whatever they say of the day is worked out when it is asked for, since a tab outlasts one. */

import { dateFault, dayBefore, dayTurn, graceEnd, nameOfDay, today } from "../../common/days.js";
import { lateData, withLateData } from "../../common/late-script.js";
import { isEmbedded } from "../../environment.js";
import { count, sentences } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { newGame, solvedAs } from "../model/game.js";
import { challengeOn } from "../model/packed-boards.js";
import { DEFAULT_RULES } from "../model/puzzle.js";
import { mergeDailies } from "../model/scores.js";
import { resultText } from "./daily-result.js";
import { toFreePlay } from "./free-play.js";
import { UNSCORED } from "./source.js";
import { dayToPlay, isForStreak, isKept, lastChances, streak, timesBySize, unsolvedToday } from "./streak.js";

/** @import {Board, Game} from "../model/game.js" */
/** @import {Briefing, Onward, Source} from "./source.js" */
/** @import {Daily} from "./streak.js" */

/** @type {Record<string, (date: string, made: (board: Board) => {game: Game}) => ReturnType<Source["deal"]>>} */
const DEALERS = {
  challenge: (date, made) => withLateData("challenge", () => made(challengeOn(lateData().challenges, date))),
  daily: (date, made) => ({
    job: engine.request("boards.daily", { date }),
    doing: "Making the daily board…",
    made,
  }),
};

/** @param {Daily} daily @param {string} [date] @returns {Source} */
export function dailySource(daily, date = today()) {
  const { id, title, results } = daily;
  const link = `mode=${id}&date=${date}`;
  const result = () => results.read()[date];
  /** A day's result outlives its game, and the day stays solved. @param {Board} board */
  function made(board) {
    const game = { ...newGame({ ...board, date }, DEFAULT_RULES), wasOpenedLate: date < today() };
    return { game: result() && !isEmbedded ? solvedAs(game, result()) : game };
  }
  return {
    id,
    title,
    detail: nameOfDay(date),
    slot: daily.slotOn(date),
    link,
    get hash() {
      return date === today() ? `mode=${id}` : link;
    },
    get needsAddress() {
      return date !== today();
    },
    date,
    deal: () => DEALERS[id](date, made),
    after: () => afterDaily(daily, date),
    brief: (game) => briefing(daily, date, game),
    scoring: {
      ...UNSCORED,
      best: () => timesBySize(daily).get(daily.sideOn(date))?.best,
      shareText: (game) => resultText(daily, date, game),
      keep(game) {
        const kept = { time: game.time, hints: game.hints, isLate: !isForStreak(game) };
        results.update((old) => mergeDailies(old, { [date]: kept }));
      },
      standing() {
        if (result()?.isLate) return "It is recorded, but came too late for the streak.";
        const run = streak().current > 0 && `Streak: ${count(streak().current, "day")}.`;
        if (date !== today()) return sentences(run, unsolvedToday(daily) === daily && "Today’s is ready.");
        return sentences(run, lastChances().length > 0 ? lastCall() : `Next at ${dayTurn()}.`);
      },
    },
  };
}

const lastCall = () => `Finish yesterday’s by ${graceEnd()}, and it counts for your streak.`;

/** @param {Daily} daily @param {string} date @param {Game} game @returns {Briefing} */
function briefing(daily, date, game) {
  const [chance] = isEmbedded ? [] : lastChances();
  if (date === today()) {
    if (!chance) return {};
    const to = () => ({ source: dailySource(chance, dayBefore(today())) });
    return { notice: lastCall(), offer: { label: "Finish yesterday’s", to } };
  }
  if (isForStreak(game) && !isKept(date))
    return {
      kind: game.finished ? undefined : `Counts until ${graceEnd()}`,
      notice: `This is yesterday’s. Finish it by ${graceEnd()}, and it counts for your streak.`,
    };
  const open = isEmbedded ? daily : unsolvedToday(daily);
  return {
    notice: isKept(date)
      ? "This is a past day’s."
      : "This is a past day’s, so it will not count for the streak.",
    offer: open && { label: "Play today’s", to: () => ({ source: dailySource(open) }) },
  };
}

/** @param {Daily} daily @param {string | null} date As a link has it. @param {import("../../common/source.js").StageIn} stageIn */
export const dailyToOpen = (daily, date, stageIn) => ({
  source: dailySource(
    daily,
    dayToPlay(daily, date, (day) => stageIn(dailySource(daily, day))),
  ),
  fault: dateFault(date),
});

/** @param {Daily} daily @param {string} date @returns {Onward | null} */
function afterDaily(daily, date) {
  if (isEmbedded) return date === today() ? null : { source: dailySource(daily) };
  const [chance] = date === today() ? lastChances() : [];
  if (chance) return { source: dailySource(chance, dayBefore(date)) };
  const open = unsolvedToday(daily);
  if (open && (open !== daily || date !== today())) return { source: dailySource(open) };
  return toFreePlay(`The next daily comes at ${dayTurn()}.`);
}

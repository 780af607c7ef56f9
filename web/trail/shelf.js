/** Which stored round the page is playing, and how a finished one gets into the scores. */

import { parkToCode } from "./link.js";
import { isCleared, KINDS } from "./park.js";
import { rounds, scores } from "./records.js";

/** @import {Park} from "./park.js" */
/** @import {Round} from "./round.js" */

/** @typedef {{is: "kind", kind: string} | {is: "daily", date: string} | {is: "link", park: Park}} Source */

const DAY_MS = 86_400_000;

/** @returns {Source & {is: "daily"}} */
export function dailyOf(daysAgo = 0) {
  return { is: "daily", date: new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10) };
}

/** Today's daily, unless midnight interrupted yesterday's. */
export function dailyToResume() {
  const [today, yesterday] = [dailyOf(), dailyOf(1)];
  return !slotOf(today).read() && isUnderWay(slotOf(yesterday).read()) ? yesterday : today;
}

/** @param {Source} source */
function idOf(source) {
  if (source.is === "kind") return source.kind;
  return source.is === "daily" ? `daily-${source.date}` : `link-${parkToCode(source.park)}`;
}

/** @param {Source} source */
export function slotOf(source) {
  return rounds.at(idOf(source));
}

/** @param {Round | null} round */
export function isUnderWay(round) {
  return round !== null && round.walk.length + round.undone.length > 0 && !isCleared(round.park, round.walk);
}

/**
 * Store a round. The first time that it is seen cleared, it is counted.
 * @param {Source} source
 * @param {Round} round
 * @returns {{round: Round, isBest: boolean}}
 */
export function keep(source, round) {
  const isNewClear = isCleared(round.park, round.walk) && !round.counted;
  const kept = isNewClear ? { ...round, counted: true } : round;
  const isBest = isNewClear && round.park.paths.length > scores.read().best;
  if (isNewClear) {
    scores.update(({ best, clears, unaided }) => ({
      best: Math.max(best, round.park.paths.length),
      clears: clears + 1,
      unaided: unaided + (round.hinted ? 0 : 1),
    }));
  }
  slotOf(source).write(kept);
  return { round: kept, isBest };
}

const MOST_SPENT_ROUNDS = 40;

/**
 * Once there are many, drop the dailies and shared parks in which no walk is under way.
 * @param {Source} current
 */
export function tidy(current) {
  const needed = [...KINDS, idOf(current), idOf(dailyOf())];
  const others = rounds.ids().filter((id) => !needed.includes(id));
  if (others.length <= MOST_SPENT_ROUNDS) return;
  for (const id of others) if (!isUnderWay(rounds.at(id).read())) rounds.at(id).remove();
}

/** What finishing a board records, and what the page then says and offers. */

import { formatTime } from "../../common/clock.js";
import { playOf } from "../../numberlink/game.js";
import { DIFFICULTIES } from "../../numberlink/modes.js";
import { bests, dailies } from "../../numberlink/records.js";
import { bestKey, mergeBests, mergeDailies } from "../../numberlink/scores.js";
import { copyText } from "../../shell/share.js";
import { count } from "../../shell/words.js";
import { showRecords, streak } from "./panel.js";

/** @import {Game} from "../../numberlink/game.js" */

export class Results {
  #page;

  /** @param {import("../../common/game-page.js").GamePage<Game>} page */
  constructor(page) {
    this.#page = page;
  }

  /** Call once, when a game is first solved. @param {Game} game @returns {boolean} Whether it is a best time. */
  record({ date, time, hints, band }) {
    const key = bestKey(this.#page.current.source, band);
    const isBest = key !== "" && hints === 0 && !(bests.read()[key] <= time);
    if (date) dailies.update((old) => mergeDailies(old, { [date]: { time, hints } }));
    if (isBest) bests.update((old) => mergeBests(old, { [key]: time }));
    showRecords();
    return isBest;
  }

  /** @param {Game} game @param {boolean} isBest @returns {import("../../common/status.js").Message} */
  message(game, isBest) {
    const page = this.#page;
    const best = bests.read()[bestKey(page.current.source, game.band)];
    const result = dailies.read()[game.date ?? ""] ?? game;
    const copy = {
      label: "Copy result",
      run: () => copyText(dailyResult(game, result, streak().current), "Result copied"),
    };
    const next = { label: "Next", primary: true, run: () => page.whatNext()?.() };
    const actions = [...(page.whatNext() ? [next] : []), ...(game.date ? [copy] : [])];
    return { text: solved(game, { isBest, best }), tone: "good", actions };
  }
}

/**
 * @param {Game} game
 * @param {{isBest?: boolean, best?: number}} [record]
 */
function solved({ time, hints }, { isBest, best } = {}) {
  const opening = `Solved in ${formatTime(time)}`;
  if (hints) return `${opening} with ${count(hints, "hint")}, so no best time is set.`;
  if (isBest) return `${opening}. A new best time!`;
  return best === undefined ? `${opening}.` : `${opening}. Your best is ${formatTime(best)}.`;
}

/**
 * Tells nothing of the board but its size and difficulty.
 * @param {Game} game
 * @param {import("../../numberlink/scores.js").Result} result
 * @param {number} streak
 */
function dailyResult(game, { time, hints }, streak) {
  const [{ date, band }, { grid }] = [game, playOf(game)];
  const kind = [`${grid.puzzle.width}×${grid.puzzle.height}`, band && DIFFICULTIES[band]]
    .filter(Boolean)
    .join(", ");
  const help = hints ? `with ${count(hints, "hint")}` : "with no hints";
  const run = streak ? ` Streak: ${count(streak, "day")}.` : "";
  return `Path Pairs daily ${date} (${kind})\nSolved in ${formatTime(time)} ${help}.${run}`;
}

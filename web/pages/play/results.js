/** What finishing a board records, and what the page then says and offers. */

import { formatTime } from "../../common/clock.js";
import { isEmbedded, isInstalled } from "../../environment.js";
import { anew, playOf } from "../../numberlink/model/game.js";
import { DIFFICULTIES } from "../../numberlink/model/modes.js";
import { bestKey, mergeBests } from "../../numberlink/model/scores.js";
import { bests } from "../../numberlink/records.js";
import { streak } from "../../numberlink/sources/dailies.js";
import { pageLink } from "../../shell/links.js";
import { shareLink } from "../../shell/share.js";
import { count, sentences } from "../../shell/words.js";
import { store } from "./store.js";

/** @import {Game} from "../../numberlink/model/game.js" */
/** @import {Result} from "../../numberlink/model/scores.js" */
/** @import {Source} from "../../numberlink/sources/source.js" */

/** Call once, when a game is first solved. @param {Game} game @returns {boolean} Whether it is a best time. */
export function recordResult(game) {
  const { scoring } = store.source;
  // A second go at a board that already has its result is not the same test.
  const key = game.hints === 0 && !scoring.result() && bestKey(scoring.key, game.band);
  scoring.keep(game);
  if (!key) return false;
  // A tie, as the clock shows it, is no new best.
  const isBest = !(Math.floor(bests.read()[key] / 1000) * 1000 <= game.time);
  bests.update((old) => mergeBests(old, { [key]: game.time }));
  return isBest;
}

/** @param {Game} game @param {boolean} isBest @returns {import("../../common/status.js").Message} */
export function resultMessage(game, isBest) {
  const { source } = store;
  const [next, result] = [store.whatNext(), source.scoring.result()];
  const advice = result && streak().current > 1 && !isEmbedded && !isInstalled();
  return {
    text: headline(source, game),
    detail: sentences(
      comparison(source, game, isBest),
      source.scoring.standing(),
      advice && "Export to keep it safe.",
    ),
    tone: "good",
    actions: [
      next && { label: "Next", primary: true, run: next },
      result && {
        label: "share" in navigator ? "Share result" : "Copy result",
        run: () => shareResult(source, game, result),
      },
      source.scoring.canReplay && { label: "Play again", run: () => store.begin(anew(game)) },
    ],
  };
}

/** @param {Source} source @param {Game} game */
function headline({ scoring }, { time, hints }) {
  const help = hints ? ` with ${count(hints, "hint")}` : "";
  return scoring.isTimed ? `Solved in ${formatTime(time)}${help}.` : `Solved${help}!`;
}

/** @param {Source} source @param {Game} game @param {boolean} isBest */
function comparison(source, { band, hints }, isBest) {
  const key = bestKey(source.scoring.key, band);
  const best = bests.read()[key];
  if (key && hints) return "It sets no best time.";
  if (isBest) return "A new best time!";
  return best !== undefined && `Your best is ${formatTime(best)}.`;
}

/** Tells nothing of the board but its size and difficulty. @param {Source} source @param {Game} game @param {Result} result */
function shareResult(source, game, { time, hints }) {
  const { width, height } = playOf(game).grid.puzzle;
  const kind = [`${width}×${height}`, game.band && DIFFICULTIES[game.band]].filter(Boolean).join(", ");
  const name = source.title.toLowerCase();
  const run = streak().current > 0 && `Streak: ${count(streak().current, "day")}.`;
  const outcome = `Solved in ${formatTime(time)} with ${hints ? count(hints, "hint") : "no hints"}.`;
  const words = `Path Pairs ${name} ${source.date} (${kind})\n${sentences(outcome, run)}`;
  shareLink(pageLink("index", `mode=${source.id}&date=${source.date}`), { words, done: "Result copied" });
}

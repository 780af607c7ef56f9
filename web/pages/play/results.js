/** What finishing a board records, and what the page then says and offers. */

import { formatTime } from "../../common/clock.js";
import { isEmbedded, isInstalled } from "../../environment.js";
import { playOf } from "../../numberlink/model/game.js";
import { DIFFICULTIES } from "../../numberlink/model/modes.js";
import { bestKey, mergeBests } from "../../numberlink/model/scores.js";
import { bests } from "../../numberlink/records.js";
import { streak } from "../../numberlink/sources.js";
import { pageLink } from "../../shell/links.js";
import { shareLink } from "../../shell/share.js";
import { count, sentences } from "../../shell/words.js";
import { celebrate } from "./celebration.js";
import { showRecords, showSource } from "./panel.js";

/** @import {Game} from "../../numberlink/model/game.js" */
/** @import {Result} from "../../numberlink/model/scores.js" */
/** @import {Source} from "../../numberlink/sources.js" */

export class Results {
  #page;

  /** @param {import("./picker.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Call once, when a game is first solved. @param {Game} game @returns {boolean} Whether it is a best time. */
  record(game) {
    const { source } = this.#page.current;
    const key = bestKey(source, game.band);
    // A tie, as the clock shows it, is no new best.
    const isBest =
      key !== "" && game.hints === 0 && !(Math.floor(bests.read()[key] / 1000) * 1000 <= game.time);
    source.keepResult?.(game);
    if (key && game.hints === 0) bests.update((old) => mergeBests(old, { [key]: game.time }));
    showRecords();
    showSource(source);
    celebrate(game.hints === 0);
    return isBest;
  }

  /** @param {Game} game @param {boolean} isBest @returns {import("../../common/status.js").Message} */
  message(game, isBest) {
    const page = this.#page;
    const { source } = page.current;
    const result = source.result?.();
    const actions = [
      page.whatNext() && { label: "Next", primary: true, run: () => page.whatNext()?.() },
      result && {
        label: "share" in navigator ? "Share result" : "Copy result",
        run: () => shareResult(source, game, result),
      },
      source.canReplay && { label: "Play again", run: () => page.current.replay() },
    ].filter((action) => !!action);
    const advice = result && streak().current > 1 && !isEmbedded && !isInstalled();
    const detail = sentences(
      comparison(source, game, isBest),
      source.standing?.(),
      advice && "Install or export to keep it safe.",
    );
    return { text: headline(source, game), detail, tone: "good", actions };
  }
}

/** @param {Source} source @param {Game} game */
function headline({ isUntimed }, { time, hints }) {
  const help = hints ? ` with ${count(hints, "hint")}` : "";
  return isUntimed ? `Solved${help}!` : `Solved in ${formatTime(time)}${help}.`;
}

/** @param {Source} source @param {Game} game @param {boolean} isBest */
function comparison(source, { band, hints }, isBest) {
  const key = bestKey(source, band);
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

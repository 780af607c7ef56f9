/** What finishing a board records, and what the page then says and offers. */

import { formatTime } from "../../common/clock.js";
import { waysBack } from "../../common/game-page.js";
import { isEmbedded, isInstalled } from "../../environment.js";
import { anew } from "../../numberlink/model/game.js";
import { progressIn } from "../../numberlink/model/levels.js";
import { isNewBest } from "../../numberlink/model/scores.js";
import { isPerfect, strokesIn } from "../../numberlink/model/strokes.js";
import { levelResults } from "../../numberlink/records.js";
import { streak } from "../../numberlink/sources/streak.js";
import { pageLink } from "../../shell/links.js";
import { shareLink } from "../../shell/share.js";
import { count, sentences } from "../../shell/words.js";
import { reviewAction } from "./review.js";
import { store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Game} from "../../numberlink/model/game.js" */
/** @import {Source} from "../../numberlink/sources/source.js" */

/** A streak is worth a word about keeping it safe at two days, and then once a week. @param {number} days */
const isMilestone = (days) => days === 2 || (days > 0 && days % 7 === 0);

/** Call once, when a game is first solved. @param {Game} game */
export function recordResult(game) {
  const { scoring, level } = store.source;
  const hasLevelsLeft = () => !!level && !!progressIn(level.pack, levelResults.read()).next;
  const [best, hadLevelsLeft] = [scoring.best(game), hasLevelsLeft()];
  scoring.keep(game);
  // A level's first time beats nothing.
  const isBest = scoring.isTimed && !(level && best === undefined) && isNewBest(scoring.best(game), best);
  return { isBest, isPackDone: hadLevelsLeft && !hasLevelsLeft() };
}

/** @param {Game} game @param {boolean} isBest @returns {Message} */
export function resultMessage(game, isBest) {
  const { source } = store;
  const [next, words] = [store.whatNext(), source.scoring.shareText?.(game)];
  const advice = words && isMilestone(streak().current) && !isEmbedded && !isInstalled();
  return {
    text: headline(source, game),
    detail: sentences(
      neatness(source, game),
      source.scoring.isTimed && comparison(source, game, isBest),
      source.scoring.standing(),
      advice && "Export to keep it safe.",
    ),
    tone: "good",
    actions: [
      next && { label: "Next", primary: true, run: next },
      !!words && {
        label: "share" in navigator ? "Share result" : "Copy result",
        run: () => shareLink(pageLink("index", source.link), { words, done: "Result copied" }),
      },
      source.scoring.canReplay && { label: "Play again", run: () => store.begin(anew(game)) },
      reviewAction(game),
      ...waysBack(store),
    ],
  };
}

/** @param {import("../../numberlink/model/time-trial.js").Run} run @returns {Message} */
export function timeUpMessage({ solved, toBeat }) {
  const standing = toBeat > 0 ? `Your best is ${count(toBeat, "board")}.` : "A smaller size is quicker.";
  return {
    text: `Time’s up: ${count(solved, "board")}.`,
    detail: solved > toBeat ? "A new best!" : standing,
    tone: "good",
    actions: [{ label: "Play again", primary: true, run: () => store.deal() }],
  };
}

/** @param {Source} source @param {Game} game */
function headline({ scoring }, { time, hints }) {
  const help = hints ? ` with ${count(hints, "hint")}` : "";
  return scoring.isTimed ? `Solved in ${formatTime(time)}${help}.` : `Solved${help}!`;
}

/** @param {Source} source @param {Game} game */
function neatness({ level }, game) {
  if (isPerfect(game)) return "Perfect: one stroke a path.";
  const strokes = strokesIn(game);
  return !!level && !!strokes && game.hints === 0 && `${count(strokes, "stroke")}.`;
}

/** @param {Source} source @param {Game} game @param {boolean} isBest */
function comparison({ id, scoring }, game, isBest) {
  const [best, among] = [scoring.best(game), scoring.among?.(game)];
  if (game.hints) return id !== "shared" && "It sets no best time.";
  if (isBest) return among ? `A new best time for ${among}!` : "A new best time!";
  return (
    best !== undefined &&
    best !== game.time &&
    `Your best${among ? ` for ${among}` : ""} is ${formatTime(best)}.`
  );
}

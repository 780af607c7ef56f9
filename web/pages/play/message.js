/** What the status says and offers, for each thing that can be on show. */

import { waitingMessage, waysBack } from "../../common/game-page.js";
import { goal, remaining } from "../../numberlink/input/wording.js";
import { playOf } from "../../numberlink/model/game.js";
import { isTimeUp } from "../../numberlink/model/time-trial.js";
import { sentences } from "../../shell/words.js";
import { hintMessage } from "./hint-message.js";
import { stopAsking } from "./hints.js";
import { editPlay } from "./playing.js";
import { resultMessage, timeUpMessage } from "./results.js";
import { hasLetters } from "./settings.js";
import { store } from "./store.js";
import { impossibleMessage } from "./vetting.js";

/** @import {Action, Message} from "../../common/status.js" */
/** @import {Game} from "../../numberlink/model/game.js" */

/** @returns {Message} */
export function currentMessage() {
  const { game, shown, source } = store;
  const waiting = waitingMessage(store);
  if (waiting || !game) return waiting ?? { text: "" };
  const { grid, drawing, standing } = playOf(game);
  if (game.run && isTimeUp(game)) return timeUpMessage(game.run);
  if (standing.solved) return resultMessage(game, shown.tag === "moved" && !!shown.isBest);
  const warning = ["opened", "moved"].includes(shown.tag) && impossibleMessage(game);
  if (warning) return { ...warning, actions: [...(warning.actions ?? []), ...trialActions(game)] };
  switch (shown.tag) {
    case "asking":
      return { text: shown.doing, spoken: shown.aside, actions: [{ label: "Stop", run: stopAsking }] };
    case "hint":
      return hintMessage(game, shown);
    case "said":
      return { ...shown.message, actions: trialActions(game) };
    case "opened": {
      const { notice, offer } = source.brief?.(game) ?? {};
      const note = sentences(shown.note, notice);
      const offered = offer ? [{ label: offer.label, run: () => store.goOn(offer.to()) }] : [];
      const message =
        drawing.length > 0 ? progress(game, note) : { text: sentences(note, !game.run && goal(grid.rules)) };
      return { ...message, actions: [...trialActions(game), ...offered, ...waysBack(store)] };
    }
    default:
      return { ...progress(game, shown.tag === "moved" ? shown.news : ""), actions: trialActions(game) };
  }
}

/** @param {Game} game @param {string} [news] @returns {Message} */
function progress(game, news) {
  const { grid, standing } = playOf(game);
  if (standing.unjoined.length === 0) return { text: remaining(grid, standing), tone: "warning" };
  const left = store.source.brief?.(game).lesson ?? remaining(grid, standing, hasLetters(game));
  // News of a move names pairs by their letters, which with plain dots only a screen reader knows.
  const isUnseen = !hasLetters(game) && store.shown.tag === "moved";
  return isUnseen ? { text: left, spoken: news } : { text: sentences(news, left) };
}

/** While a checkpoint is set, the trial may be kept or dropped. @param {Game} game @returns {Action[]} */
function trialActions(game) {
  const { checkpoint } = playOf(game);
  if (!checkpoint) return [];
  return [
    { label: "Keep it", run: () => editPlay({ checkpoint: null }, "Kept.") },
    {
      label: "Back to checkpoint",
      run: () => editPlay({ ...checkpoint, checkpoint: null }, "Back at the checkpoint."),
    },
  ];
}

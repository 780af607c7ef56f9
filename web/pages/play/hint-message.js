/** What the page says and offers about hints. */

import { followLabel } from "../../numberlink/model/hint.js";
import { fillObvious, followHint, stepBy, stepsOf } from "./hints.js";
import { openTechnique } from "./techniques.js";

/** @import {Message} from "../../common/status.js" */

/**
 * @param {import("../../numberlink/model/game.js").Game} game
 * @param {Extract<import("./store.js").Shown, {tag: "hint"}>} shown
 * @returns {Message}
 */
export function hintMessage(game, shown) {
  const { hint, at, aside } = shown;
  // Worded afresh, since the settings may have changed what the board shows.
  const steps = stepsOf(game, shown);
  const { text, spoken, part } = steps[at];
  const [isLast, hasChain] = [at === steps.length - 1, steps.some((step) => step.part === "chain")];
  const isInChain = part === "chain" || steps[at + 1]?.part === "chain";
  const isObvious = followLabel(hint) === "Draw it" && !hint.cases.length && hint.technique !== "search";
  const actions = [
    { label: followLabel(hint), run: followHint },
    isLast
      ? { label: "The technique", run: () => openTechnique(hint.technique) }
      : { label: isInChain ? "Next" : "Tell me more", run: () => stepBy(1) },
    hasChain && at > 0 && { label: "Back", run: () => stepBy(-1) },
    isObvious && { label: "Fill in the obvious", run: fillObvious },
  ];
  return { text, spoken: aside || spoken, actions };
}

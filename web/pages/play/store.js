/** The game page's one store. Commands change it, and draw.js shows it. */

import { thisFrame } from "../../common/frame.js";
import { GameStore } from "../../common/game-store.js";
import { isWaitingToStart } from "../../numberlink/model/time-trial.js";
import { games } from "../../numberlink/records.js";
import { catalogue } from "../../numberlink/sources/catalogue.js";
import { engine } from "../../worker/engine.js";

/** @import {Explanation, HintStep} from "../../numberlink/model/hint.js" */

/**
 * What is on show with the board. `aside` is for a screen reader, where other words have to stay.
 * @typedef {{tag: "moved", news?: string, isBest?: boolean, isPackDone?: boolean}
 *   | {tag: "said", message: import("../../common/status.js").Message}
 *   | {tag: "asking", doing: string, aside?: string}
 *   | {tag: "hint", hint: Explanation, knowsPremise?: boolean, steps: HintStep[], at: number, aside?: string}} Shown
 */

/** @type {GameStore<import("../../numberlink/model/game.js").Game, import("../../numberlink/sources/source.js").More, Shown>} */
export const store = new GameStore({
  saves: games,
  catalogue,
  engine,
  frame: thisFrame,
  isTimed: (game) => !game.finished && !isWaitingToStart(game),
});

/** A passing word, which takes nothing from a hint. @param {string} text */
export function remark(text) {
  const { shown } = store;
  if (shown.tag === "hint" || shown.tag === "asking") store.show({ ...shown, aside: text });
  else if (store.game) store.show({ tag: "said", message: { text } });
}

/** Trail's one store, for a round and for the editor's park alike. Commands change it, and draw.js shows it. */

import { thisFrame } from "../../common/frame.js";
import { GameStore } from "../../common/game-store.js";
import { rounds } from "../../trail/records.js";
import { catalogue } from "../../trail/sources.js";
import { engine } from "../../worker/engine.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Park} from "../../trail/model/park.js" */
/** @import {Advice, Walk} from "../../trail/model/walk.js" */
/** @import {BuildHint, ParkAnswer, WalkHint} from "../../worker/requests.js" */

/**
 * What is on show with the park. A mistake's `walk` ends with the wrong step. `picked` is the post that a new path
 * starts from, and `carried` the park with a post under the finger.
 * @typedef {{tag: "moved", isBest?: boolean, spoken?: string, newPost?: number}
 *   | {tag: "said", message: Message}
 *   | {tag: "walk-hint", hint: WalkHint}
 *   | {tag: "mistake", hint: WalkHint, walk: Walk}
 *   | {tag: "build-hint", hint: BuildHint, advice: Advice}
 *   | {tag: "picked", post: number, advice?: Advice, spoken?: string}
 *   | {tag: "replay", steps: number}
 *   | {tag: "carried", park: Park}
 *   | {tag: "answer", answer: ParkAnswer}} Shown
 */

/** @type {GameStore<import("../../trail/model/saved.js").Game, unknown, Shown>} */
export const store = new GameStore({
  saves: rounds,
  catalogue,
  engine,
  frame: thisFrame,
  // The clock is never shown, but an embed tells its host.
  isTimed: (game) => "park" in game && game.moves.length > 0 && !game.counted,
});

export const roundOnShow = () => (store.game && "park" in store.game ? store.game : null);

export const draftOnShow = () => (store.game && "draft" in store.game ? store.game : null);

/** @param {Message} message */
export const say = (message) => store.show({ tag: "said", message });

/**
 * For a hint, which the player waits for.
 * @template {import("../../worker/requests.js").Op} Name
 * @param {Name} op
 * @param {import("../../worker/requests.js").Params<Name>} params
 */
export function askForHint(op, params) {
  if (engine.state.status !== "ready") say({ text: "The hint is on its way…" });
  return store.request.ask(op, params, { onError: ({ message }) => say({ text: message, tone: "bad" }) });
}

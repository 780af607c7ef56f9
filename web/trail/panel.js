/** Everything around the board: the choice of park, the counters, the message and the buttons. */

import { byId, el } from "../shell/dom.js";
import { isCleared, isDeadEnd, layoutAndSize, oddPosts } from "./park.js";
import { scores, settings } from "./records.js";
import { goBack } from "./round.js";
import { dailyOf } from "./shelf.js";
import { counted } from "./wording.js";

/** @import {Game} from "./game.js" */

/** @param {Game} game */
export function drawPanel(game) {
  drawChoice(game);
  drawCounters(game);
  drawMessage(game);
  drawButtons(game);
  byId("show-left", HTMLInputElement).checked = settings.read().showLeft;
  byId("warn", HTMLInputElement).checked = settings.read().warn;
}

/**
 * The one thing that the message offers to do.
 * @param {Game} game
 * @returns {{label: string, take: () => void} | undefined}
 */
export function offerOf(game) {
  const { round, advice } = game;
  if (!round)
    return game.message.tone === "bad"
      ? { label: "Try again", take: () => game.open(game.source) }
      : undefined;
  if (isCleared(round.park, round.walk)) {
    return { label: game.replayed === undefined ? "Replay" : "Stop", take: () => game.toggleReplay() };
  }
  if (advice?.kind === "retract") {
    return { label: "Go back there", take: () => game.play((now) => goBack(now, advice.step ?? 0)) };
  }
  if (isDeadEnd(round.park, round.walk)) return { label: "Show me why", take: () => game.hint() };
  const isOldDaily = game.source.is === "daily" && game.source.date !== dailyOf().date;
  return isOldDaily ? { label: "Today’s park", take: () => game.open(dailyOf()) } : undefined;
}

/** @param {Game} game */
function drawChoice({ source }) {
  const { layout, size } =
    source.is === "kind" ? layoutAndSize(source.kind) : { layout: source.is, size: "" };
  byId("linked-choice").hidden = source.is !== "link";
  byId("layout", HTMLSelectElement).value = layout;
  for (const input of byId("sizes").querySelectorAll("input")) input.checked = input.value === size;
}

/** @param {Game} game */
function drawCounters({ round, replayed }) {
  const { best, clears, unaided } = scores.read();
  const counters = {
    "count-paths": round?.park.paths.length,
    "count-odd": round && oddPosts(round.park).length,
    "count-walked": round && Math.max(0, (replayed ?? round.walk.length) - 1),
    "score-best": best ? counted(best, "path") : undefined,
    "score-clears": clears,
    "score-unaided": unaided,
  };
  for (const [id, value] of Object.entries(counters)) byId(id).textContent = `${value ?? "–"}`;
}

/** @type {unknown} */
let shownMessage;

/** @param {Game} game */
function drawMessage({ message }) {
  // Writing it again would have a screen reader say it again.
  if (message === shownMessage) return;
  shownMessage = message;
  const status = byId("status");
  status.dataset.tone = message.tone ?? "";
  status.replaceChildren(message.text);
  if (message.spoken) status.append(el("span", { class: "visually-hidden" }, ` ${message.spoken}`));
}

/** @param {Game} game */
function drawButtons(game) {
  const { round } = game;
  const cleared = round !== null && isCleared(round.park, round.walk);
  const usable = {
    undo: round?.walk.length,
    redo: round?.undone.length,
    hint: round && !cleared,
    again: round?.walk.length,
    share: round,
  };
  // A button that is truly disabled would drop the keyboard's focus.
  for (const [id, isUsable] of Object.entries(usable)) byId(id).setAttribute("aria-disabled", `${!isUsable}`);
  byId("new-game").classList.toggle("primary", cleared);
  const offer = offerOf(game);
  byId("offer").hidden = !offer;
  byId("offer").textContent = offer?.label ?? "";
}

/** Hints for the question, for building and for the walk, and the warning that a walk is past rescue. */

import { isEmbedded } from "../../environment.js";
import { isFormal, showsOdd } from "../../trail/lesson.js";
import { isPerfect, newPaths, positionOf, withHintCounted } from "../../trail/model/round.js";
import { isCleared, isDeadEnd } from "../../trail/model/walk.js";
import { settings } from "../../trail/records.js";
import { soundWarning } from "../../trail/view/sounds.js";
import { engine } from "../../worker/engine.js";
import { askForHint, roundOnShow, say, store } from "./store.js";

/** @import {Position} from "../../trail/model/round.js" */

/** @param {Position["walk"]} walk */
const hintOp = ({ isPostman }) => (isPostman ? "trail.round_hint" : "trail.hint");

export async function hintAtRound() {
  const round = roundOnShow();
  const position = round && positionOf(round);
  if (!position || isPerfect(round)) return;
  if (position.stage === "question") return helpToAnswer(position);
  const { park, walk } = position;
  if (position.stage === "walk") {
    const hint = await askForHint(hintOp(walk), { park, walk });
    if (!hint) return;
    // A warning has told as much already.
    if (store.shown.tag !== "mistake") countHint();
    return adviseWalking(position, hint);
  }
  const built = newPaths(position);
  const hint = await askForHint("trail.build_hint", {
    park: round.park,
    added: built.map((path) => park.paths[path]),
  });
  if (!hint) return;
  countHint();
  store.show({
    tag: "build-hint",
    hint,
    advice: hint.kind === "add" ? { add: [hint.posts] } : { remove: built[hint.index] },
  });
}

/** Ask whether the walk can still finish, if the player wants warnings or is reading one. */
export async function checkRescue() {
  const round = roundOnShow();
  const isWarned = store.shown.tag === "mistake";
  if (!round || !(settings.read().warn || isWarned)) return;
  const position = positionOf(round);
  const { stage, park, walk } = position;
  if (stage !== "walk" || walk.steps.length === 0 || isCleared(park, walk)) return;
  // Asking now would cancel a hint that is on its way, or replace one.
  if (store.request.job || store.shown.tag === "walk-hint") return;
  // An embed fetches the engine only for something that the player asked for there.
  if (isEmbedded && engine.state.status !== "ready") return;
  const hint = await store.request.ask(hintOp(walk), { park, walk }, { background: true });
  if (hint?.kind !== "retract") return;
  if (!isWarned && hint.step === walk.steps.length && !isDeadEnd(park, walk)) soundWarning();
  adviseWalking(position, hint);
}

function countHint() {
  const round = roundOnShow();
  if (round) store.save(withHintCounted(round));
}

/** @param {Position} position */
function helpToAnswer({ park }) {
  countHint();
  const rule = park.one_way
    ? "Count the ways in and out of each post. Only a walk’s start and finish may differ, by one, and the park must be in one piece."
    : "The odd posts are now marked. A walk allows two at most, and needs the park in one piece.";
  const nudge = "Each post now shows how many paths meet there. How many does passing through use up?";
  say({
    text: `${showsOdd() ? rule : nudge} ${isFormal() ? "Circuit, trail or neither?" : "Can it be walked?"}`,
  });
}

/** @param {Position} position @param {import("../../worker/requests.js").WalkHint} hint */
function adviseWalking({ walk }, hint) {
  if (hint.kind !== "retract") return store.show({ tag: "walk-hint", hint });
  store.show({ tag: "mistake", hint, walk: { ...walk, steps: walk.steps.slice(0, hint.step ?? 0) } });
}

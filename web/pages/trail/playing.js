/** Playing the round that is on show: the question, building and walking. */

import { tellOfSolve } from "../../common/game-page.js";
import { goTo, isSame } from "../../common/history.js";
import { pointingGesture, walkGesture } from "../../trail/input/gestures.js";
import { isFormal } from "../../trail/lesson.js";
import { degreeOf } from "../../trail/model/park.js";
import { anew, isSolved, make, newPaths, positionOf, walkTo } from "../../trail/model/round.js";
import { withClear } from "../../trail/model/scores.js";
import { endOf, isCleared, isDeadEnd, nextPosts } from "../../trail/model/walk.js";
import { scores } from "../../trail/records.js";
import { soundMove } from "../../trail/view/sounds.js";
import { refusal } from "../../trail/view/wording.js";
import { marksOf } from "./scene.js";
import { roundOnShow, say, store } from "./store.js";

/** @import {Target} from "../../trail/input/aiming.js" */
/** @import {Move, Round} from "../../trail/model/round.js" */

const REPLAY_STEP_MS = 380;

/** @type {import("../../trail/view/park-view.js").Use} */
export const playing = {
  press(point) {
    const round = roundOnShow();
    if (!round) return undefined;
    const position = positionOf(round);
    if (position.stage !== "build")
      return walkGesture(point, () => positionOf(roundOnShow() ?? round), choose);
    return pointingGesture(point, position.park, {
      paths: newPaths(position),
      tap: choose,
      drop: (post, onto) => onto !== undefined && onto !== post && build(post, onto),
    });
  },
  choose,
  key({ key }) {
    const isPicking = key === "Escape" && store.shown.tag === "picked";
    if (isPicking) store.show({ tag: "moved" });
    return isPicking;
  },
};

/** @param {Move} move */
export const makeMove = (move) => changeRound((round) => make(round, move));

/** @param {(round: Round) => Round} change */
export function changeRound(change) {
  const before = roundOnShow();
  const round = before && change(before);
  if (!round || round === before) return;
  const position = positionOf(round);
  const { park, walk } = position;
  const isSolve = isSolved(round) && !round.counted;
  const walked = isCleared(park, walk) ? park.paths.length : 0;
  const isBest = walked > scores.read().best;
  if (isSolve) scores.update((old) => withClear(old, { walked, hints: round.hints }));
  else if (isBest) scores.update((old) => ({ ...old, best: walked }));
  const { shown } = store;
  // What went wrong stays to be read for as long as the walk holds that step.
  const isStillWrong =
    shown.tag === "mistake" &&
    isSame(shown.walk, { ...walk, steps: walk.steps.slice(0, shown.walk.steps.length) });
  store.play(
    { ...round, counted: round.counted || isSolve },
    isStillWrong ? shown : { tag: "moved", isBest },
  );
  if (round.done > before.done) soundMove(position, isSolve);
  if (isSolve) tellOfSolve(store);
}

/** Once solved, this is a new round. Until then it is the same one, and remembers its hints. */
export function sameParkAgain() {
  const round = roundOnShow();
  if (round && isSolved(round)) store.begin(anew(round));
  else changeRound((now) => goTo(now, 0));
}

/** @param {number} total The steps of the walk. */
export function replay(total, steps = 0) {
  const shown = /** @type {const} */ ({ tag: "replay", steps });
  store.show(steps < total ? shown : { tag: "moved" });
  setTimeout(() => store.shown === shown && replay(total, steps + 1), REPLAY_STEP_MS);
}

/** @param {Target} target */
function choose({ post, path }) {
  const round = roundOnShow();
  if (!round || store.shown.tag === "replay") return;
  const position = positionOf(round);
  const { stage, park, walk } = position;
  if (path !== undefined) return makeMove([stage === "build" ? "remove" : "step", path]);
  if (stage === "build") return pick(post);
  if (post === undefined) return;
  if (nextPosts(park, walk, marksOf(round) === "odd").includes(post))
    return changeRound((now) => walkTo(now, post));
  const isExplained = isDeadEnd(park, walk) || store.shown.tag === "mistake";
  if (!isExplained && !isCleared(park, walk) && post !== endOf(park, walk))
    say(refusal(position, post, isFormal()));
}

/** @param {number | undefined} post */
function pick(post) {
  const { shown } = store;
  if (shown.tag !== "picked") {
    const advice = shown.tag === "build-hint" ? shown.advice : undefined;
    if (post !== undefined) store.show({ tag: "picked", post, advice });
  } else if (post === undefined || post === shown.post) store.show({ tag: "moved" });
  else build(shown.post, post);
}

/** @param {number} from @param {number} to */
function build(from, to) {
  const round = roundOnShow();
  makeMove(["build", from, to]);
  if (!round || store.game !== round) return;
  const text = [from, to].every((post) => degreeOf(round.park, post))
    ? "That is far more paths than it needs. Undo, or tap a new path to take it away."
    : "A post that no path meets need not be visited.";
  say({ text, tone: "warning" });
}

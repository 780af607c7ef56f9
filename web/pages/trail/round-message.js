/** What the status says and offers during a round. */

import { today } from "../../common/days.js";
import { waysBack } from "../../common/game-page.js";
import { isEmbedded } from "../../environment.js";
import { sentences } from "../../shell/words.js";
import { isFormal, showsOdd } from "../../trail/lesson.js";
import { postName } from "../../trail/model/park.js";
import { backTo, isPerfect, isSolved, positionOf } from "../../trail/model/round.js";
import { parkIn } from "../../trail/model/saved.js";
import { isCleared, isDeadEnd, routeOf } from "../../trail/model/walk.js";
import { rounds } from "../../trail/records.js";
import { classicOf, EDITOR, isSamePark } from "../../trail/sources.js";
import { progress, reasonFor, route, strandedPaths } from "../../trail/view/wording.js";
import { openInEditor } from "./editing.js";
import { hintAtRound } from "./hints.js";
import { changeRound, makeMove, replay } from "./playing.js";
import { say, store } from "./store.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Answer, Round} from "../../trail/model/round.js" */

/** From right to left. @type {[string, Answer][]} */
const ANSWERS = [
  ["No", false],
  ["Yes", true],
];
/** @type {[string, Answer][]} */
const FORMAL_ANSWERS = [
  ["Neither", "neither"],
  ["Trail", "trail"],
  ["Circuit", "circuit"],
];

/** @param {Round} round @returns {Message} */
export function roundMessage(round) {
  const { park, walk } = positionOf(round);
  if (store.shown.tag === "replay") {
    const actions = [{ label: "Stop", run: () => store.show({ tag: "moved" }) }];
    return { text: "Replaying your route.", spoken: `${route(park, routeOf(park, walk))}.`, actions };
  }
  const message = wordsFor(round);
  return { ...message, actions: [...mainActions(round), ...(message.actions ?? []), ...otherActions(round)] };
}

/** @param {Round} round @returns {Message} */
function wordsFor(round) {
  const { shown } = store;
  const { park, walk } = positionOf(round);
  const standing = (isBest = false) =>
    progress(round, { showsOdd: showsOdd(), isFormal: isFormal(), isBest, lesson: classicOf(round)?.shows });
  switch (shown.tag) {
    case "said":
      return shown.message;
    case "picked":
      return { text: `Tap the post that the new path from ${postName(park, shown.post)} leads to.` };
    case "walk-hint": {
      const { kind, post, reason } = shown.hint;
      const move = `${kind === "start" ? "Start at" : "Walk to"} ${postName(park, post ?? 0)}.`;
      if (showsOdd() || (kind !== "start" && !walk.isPostman)) return { text: reason };
      return { text: sentences(move, !!shown.hint.again?.length && "Walk the marked paths twice.") };
    }
    case "mistake": {
      const { reason, step, stranded = [] } = shown.hint;
      const unexplained = walk.isPostman
        ? `Step ${step} lost it.`
        : !step && `No walk from ${postName(park, walk.start ?? 0)} takes every path.`;
      const why = (!showsOdd() && unexplained) || reason;
      return {
        text: `${walk.isPostman ? "Not the shortest" : isDeadEnd(park, walk) ? "Dead end" : "Past rescue"}. ${why}`,
        spoken: strandedPaths(park, stranded),
        tone: "bad",
        actions: [{ label: "Go back there", run: () => changeRound((now) => backTo(now, step ?? 0)) }],
      };
    }
    case "build-hint": {
      const [{ reason, posts }, { remove }] = [shown.hint, shown.advice];
      if (remove !== undefined)
        return {
          text: reason,
          actions: [{ label: "Take it away", run: () => makeMove(["remove", remove]) }],
        };
      const text = showsOdd() ? reason : `Build a path from ${route(park, posts, " to ")}.`;
      return { text, actions: [{ label: "Build it", run: () => makeMove(["build", ...posts]) }] };
    }
    case "opened":
      return { ...standing(), text: sentences(shown.note, standing().text), actions: waysBack(store) };
    default:
      return standing(shown.tag === "moved" && shown.isBest);
  }
}

/** @param {Round} round @returns {NonNullable<Message["actions"]>} */
function mainActions(round) {
  const { stage, park, walk } = positionOf(round);
  if (isCleared(park, walk)) {
    const canImprove = !isPerfect(round) && store.shown.tag !== "mistake";
    return [
      { label: "Replay", run: () => replay(walk.steps.length) },
      canImprove && { label: "Show me why", run: hintAtRound },
    ];
  }
  if (stage === "question")
    return (isFormal() ? FORMAL_ANSWERS : ANSWERS).map(([label, answer]) => ({
      label,
      primary: true,
      run: () => makeMove(["answer", answer]),
    }));
  return [
    isDeadEnd(park, walk) && store.shown.tag !== "mistake" && { label: "Show me why", run: hintAtRound },
  ];
}

/** @param {Round} round @returns {NonNullable<Message["actions"]>} */
function otherActions(round) {
  const { id, date = today() } = store.source;
  const isAnswered = isSolved(round) || round.moves[round.done - 1]?.[0] === "answer";
  const why = () => say({ text: classicOf(round)?.shows ?? reasonFor(round.park) });
  const draft = id === "shared" && !isEmbedded && rounds.read(EDITOR.slot);
  return [
    round.asks && !showsOdd() && isAnswered && { label: "Why?", run: why },
    draft && isSamePark(parkIn(draft), round.park) && { label: "Edit", run: () => openInEditor(round.park) },
    date !== today() && { label: "Today’s park", run: () => store.whatNext()?.() },
  ];
}

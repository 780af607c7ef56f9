/** The message under the board, and what can be done about it. */

import { isDecided, showsAnswer, solutionOf } from "../../numberlink/editor/findings.js";
import { isSketching, suggestionOf } from "../../numberlink/editor/scenes.js";
import { switchName } from "../../numberlink/editor/verdict-wording.js";
import { messageFor } from "../../numberlink/editor/wording.js";
import { sentences } from "../../shell/words.js";
import { compareAnswers, compareRepair } from "./comparisons.js";

/** @import {Activity} from "./activity.js" */

/**
 * @typedef {object} Parts
 * @property {import("../../numberlink/editor/state.js").EditorState} state
 * @property {Activity} search
 * @property {Activity} work
 * @property {import("./answers.js").Answers} answers
 * @property {import("./repairing.js").Repairer} repairer
 * @property {import("./pictures.js").Pictures} pictures
 */
/** @typedef {[isOffered: unknown, label: string, run: () => void]} Offer */

/** @param {Parts} parts @returns {import("../../common/status.js").Message} */
export function outcomeOf(parts) {
  const { state, search, work } = parts;
  const { findings, now } = state;
  // A search goes on for a little after its verdict, but the question is no longer open.
  const awaited = work.busy ? work : now.proposal || isDecided(findings.answer) ? null : search;
  const message = messageFor(findings, now);
  const notes = now.error ? [] : now.notes.map((note) => `Note: ${note}`);
  return {
    ...message,
    text: sentences(!now.error && now.preface, message.text),
    detail: sentences(message.detail, ...notes),
    busy: awaited?.isRunning ? sentences(awaited.seconds > 0 && `${awaited.seconds} s`) : undefined,
    actions: offers(parts).flatMap(([isOffered, label, run]) => (isOffered ? [{ label, run }] : [])),
  };
}

/** The most needed first. @param {Parts} parts @returns {Offer[]} */
function offers(parts) {
  const { state, work, repairer } = parts;
  const { proposal, remedy } = state.now;
  if (remedy) return [[true, remedy.label, remedy.run]];
  if (proposal) {
    return [
      [true, "Apply this change", () => repairer.apply()],
      [true, "Cancel", () => repairer.cancel()],
      [true, "Before and after", () => compareRepair(state, proposal)],
    ];
  }
  if (!work.busy) return [...answerOffers(parts), ...pictureOffers(parts)];
  const isRepair = work.busy.task === "repair";
  const canGoOn = isRepair || work.busy.task === "hint";
  return [
    [work.isRunning, "Stop", () => (canGoOn ? work.halt() : work.cancel())],
    [!work.isRunning, "Keep going", () => work.resume()],
    [isRepair || !work.isRunning, "Cancel", () => work.cancel()],
  ];
}

/** @param {Parts} parts @returns {Offer[]} */
function answerOffers({ state, search, answers, repairer, pictures }) {
  const { findings, now } = state;
  const { answer, rules, suggestions = [] } = findings;
  const shown = showsAnswer(findings);
  const sketching = isSketching(findings, now);
  const move = suggestionOf(findings, now);
  const hasNone = answer?.verdict === "none" && !sketching;
  /** @param {Partial<typeof findings>} learnt */
  const learn = (learnt) => () => state.learn({ ...learnt, remark: null });
  /** @type {Offer[]} */
  const switches = (answer?.solvable_with ?? []).map((other) => [
    hasNone,
    switchName(rules, other),
    () => answers.solveUnder(other),
  ]);
  return [
    [search.isRunning && !isDecided(answer), "Stop", () => search.halt()],
    [!search.isRunning && answer?.verdict === "undecided", "Keep going", () => answers.findVerdict()],
    [shown && !sketching, "Hide answer", learn({ hidden: true })],
    [!shown && solutionOf(findings), "Show answer", learn({ hidden: false })],
    [shown && answer?.solutions.length === 2, "Both answers", () => compareAnswers(state)],
    [!shown && findings.drawn.length > 0, "Clear hints", learn({ drawn: [] })],
    [move, "Move the end", () => move && answers.acceptSuggestion(move)],
    ...switches,
    [
      hasNone && pictures.isAtHand && !now.isComparing,
      "Show picture",
      () => state.set({ isComparing: true }),
    ],
    [move && suggestions.length > 1, "Another guess", () => state.set({ suggestion: now.suggestion + 1 })],
    // Its proposal shows an answer, so it is not for someone who has hidden that.
    [
      (shown && answer?.verdict === "multiple") || (hasNone && repairer.keep === "pairs"),
      "Make it unique",
      () => repairer.propose(),
    ],
    [search.isRunning && isDecided(answer), "Stop", () => search.halt()],
  ];
}

/** @param {Parts} parts @returns {Offer[]} */
function pictureOffers({ state, pictures }) {
  const { board, answer } = state.findings;
  const { isComparing } = state.now;
  const isAtHand = pictures.isAtHand && (isComparing || !answer);
  return [
    [board.picture?.isSure === false && !answer, "Looks right", () => pictures.approve()],
    [isAtHand, isComparing ? "Hide picture" : "Show picture", () => state.set({ isComparing: !isComparing })],
    [isAtHand && isComparing, "Move corners", () => pictures.moveCorners()],
  ];
}

/** The message under the board, and what can be done about it. */

import { isDecided, showsAnswer, solutionOf } from "../../numberlink/editor/findings.js";
import { sceneWith } from "../../numberlink/editor/scenes.js";
import { messageFor, switchName } from "../../numberlink/editor/wording.js";
import { PAGE_THEME } from "../../numberlink/palette.js";
import { boardSvg } from "../../numberlink/picture.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { sentences } from "../../shell/words.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */

/**
 * @param {EditorState} state
 * @param {import("./answers.js").Answers} answers
 * @param {import("./activity.js").Activity} work
 * @returns {import("../../common/status.js").Message}
 */
export function outcomeOf(state, answers, work) {
  const { findings, now } = state;
  const { answer, rules } = findings;
  const { activity, proposal } = now;
  const running = activity?.state === "running";
  const calm = !proposal && (!activity || activity.task === "solve");
  const shown = !proposal && showsAnswer(findings);
  const hidden = !proposal && !shown;
  // A search goes on for a little after its verdict, but the question is no longer open.
  const decided = activity?.task === "solve" && isDecided(answer);
  const stop = () => (activity?.task === "read" ? work.cancel() : work.halt());
  /** The most needed first, since there is room for three. @type {[isOffered: unknown, label: string, run: () => void][]} */
  const offers = [
    [running && !decided, "Stop", stop],
    [
      activity ? !running && !decided : answer?.verdict === "undecided",
      "Keep going",
      () => answers.keepGoing(),
    ],
    [proposal, "Apply this change", () => answers.apply()],
    [proposal, "Cancel", () => state.set({ proposal: null })],
    [shown, "Hide answer", () => state.learn({ hidden: true, remark: null })],
    [hidden && solutionOf(findings), "Show answer", () => state.learn({ hidden: false, remark: null })],
    [calm && shown && answer?.solutions.length === 2, "Both answers", () => compare(state)],
    [hidden && findings.drawn.length > 0, "Clear hints", () => state.learn({ drawn: [], remark: null })],
    [calm && answer?.verdict === "multiple", "Make it unique", () => answers.propose()],
  ];
  for (const other of answer?.solvable_with ?? [])
    offers.push([calm, switchName(rules, other), () => answers.solveUnder(other)]);
  offers.push([running && decided, "Stop", stop]);
  const message = messageFor(findings, now);
  return {
    ...message,
    detail: sentences(message.detail, ...now.notes.map((note) => `Note: ${note}`)),
    busy: running && !decided ? sentences(work.seconds > 0 && `${work.seconds} s`) : undefined,
    actions: offers.flatMap(([isOffered, label, run]) => (isOffered ? [{ label, run }] : [])),
  };
}

/** @param {EditorState} state */
function compare(state) {
  const { answer, board, chosen } = state.findings;
  const buttons = answer?.solutions.map((solution, index) => {
    const picture = el("span", { "aria-hidden": "true" });
    picture.innerHTML = boardSvg(
      sceneWith(board, solution, [{ kind: "difference", cells: answer.differences }]),
      { theme: PAGE_THEME },
    );
    const choose = () => {
      state.learn({ chosen: index });
      dialog.close();
    };
    const name = `Answer ${index + 1}${index === 0 && answer.clean === "unique" ? ", clean" : ""}`;
    return el("button", { "aria-pressed": `${index === chosen}`, onclick: choose }, picture, name);
  });
  const dialog = openDialog("Both answers", el("div", { class: "two-answers" }, ...(buttons ?? [])));
}

/** The message under the board, and what can be done about it. */

import { PAGE_THEME } from "../board/palette.js";
import { boardSvg } from "../board/picture.js";
import { byId, el } from "../shell/dom.js";
import { isDecided, showsAnswer, solutionOf } from "./state/position.js";
import { sceneWith } from "./state/scenes.js";
import { messageFor, switchName } from "./state/wording.js";

/** @import {Answers} from "./answers.js" */
/** @import {Desk} from "./state/desk.js" */
/** @import {Work} from "./work.js" */

/** @param {Desk} desk @param {Answers} answers @param {Work} work @returns {() => void} Shows the desk. */
export function offerOutcome(desk, answers, work) {
  /** @type {Record<string, () => void>} */
  const actions = {
    stop: () => (desk.now.activity?.task === "read" ? work.cancel() : work.halt()),
    "keep-going": () => answers.keepGoing(),
    "make-unique": () => answers.propose(),
    apply: () => answers.apply(),
    dismiss: () => desk.set({ proposal: null }),
    "hide-answer": () => desk.learn({ hidden: true, remark: null }),
    "show-answer": () => desk.learn({ hidden: false, remark: null }),
    "clear-hints": () => desk.learn({ drawn: [], remark: null }),
    "switch-0": () => trySwitch(0),
    "switch-1": () => trySwitch(1),
    "answer-0": () => desk.learn({ chosen: 0 }),
    "answer-1": () => desk.learn({ chosen: 1 }),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;

  /** @param {number} index */
  function trySwitch(index) {
    const rules = desk.position.answer?.solvable_with[index];
    if (rules) desk.edit(desk.board, { rules });
    answers.solve();
  }

  /** @type {unknown[]} */
  let pictured = [];
  return () => {
    const focused = document.activeElement;
    showMessage(desk);
    for (const [id, shown] of Object.entries(visibility(desk))) byId(id).hidden = !shown;
    const { answer, board, rules, chosen } = desk.position;
    answer?.solvable_with.slice(0, 2).forEach((other, index) => {
      byId(`switch-${index}`).textContent = switchName(rules, other);
    });
    for (const index of [0, 1]) byId(`answer-${index}`).ariaPressed = String(index === chosen);
    if (pictured[0] !== answer || pictured[1] !== board) drawAnswers(desk);
    pictured = [answer, board];
    keepFocus(focused);
  };
}

/** @param {Desk} desk */
function visibility({ position, now: { activity, proposal } }) {
  const { answer } = position;
  const running = activity?.state === "running";
  const calm = !proposal && (!activity || activity.task === "solve");
  const shown = showsAnswer(position);
  const switches = calm ? (answer?.solvable_with.length ?? 0) : 0;
  // A search goes on for a little after its verdict, but the question is no longer open.
  const decided = activity?.task === "solve" && isDecided(answer);
  return {
    progress: running && !decided,
    stop: running,
    "keep-going": activity ? !running && !decided : answer?.verdict === "undecided",
    "make-unique": calm && answer?.verdict === "multiple",
    apply: proposal !== null,
    dismiss: proposal !== null,
    "hide-answer": !proposal && shown,
    "show-answer": !proposal && !shown && solutionOf(position) !== undefined,
    "clear-hints": !proposal && !shown && position.drawn.length > 0,
    "switch-0": switches > 0,
    "switch-1": switches > 1,
    "two-answers": !proposal && shown && answer?.solutions.length === 2,
  };
}

/** @param {Desk} desk */
function showMessage({ position, now }) {
  const { headline, detail = "", tone = "" } = messageFor(position, now);
  const lines = [headline, detail.trim(), ...now.notes.map((note) => `Note: ${note}`)].filter(Boolean);
  const status = byId("message");
  status.dataset.tone = tone;
  // Writing the same words again would have a screen reader repeat them.
  if (status.textContent !== lines.map((line) => `${line} `).join("")) {
    status.replaceChildren(...lines.map((line) => el("p", {}, `${line} `)));
  }
}

/** @param {Desk} desk */
function drawAnswers({ position: { answer, board } }) {
  if (answer?.solutions.length !== 2) return;
  answer.solutions.forEach((solution, index) => {
    const scene = sceneWith(board, solution, [{ kind: "difference", cells: answer.differences }]);
    byId(`answer-${index}-picture`).innerHTML = boardSvg(scene, { theme: PAGE_THEME });
    byId(`answer-${index}-name`).textContent =
      `Answer ${index + 1}${index === 0 && answer.clean === "unique" ? ", clean" : ""}`;
  });
}

/** A button that goes away hands the focus to the one that takes its place. @param {Element | null} focused */
function keepFocus(focused) {
  if (!focused?.closest("#outcome [hidden]")) return;
  /** @type {HTMLElement | null} */
  const heir = document.querySelector("#actions button:not([hidden])");
  const asker = focused.id === "hide-answer" || focused.id === "show-answer";
  const twin = asker ? byId(focused.id === "hide-answer" ? "show-answer" : "hide-answer") : null;
  (twin?.hidden === false ? twin : (heir ?? byId("solve"))).focus({ preventScroll: true });
}

/** The solver, for someone who is stuck: give a puzzle, check it, and take as much help as is wanted. */

import { hashOf } from "../../numberlink/editor/exports.js";
import { isDecided, questionOf } from "../../numberlink/editor/findings.js";
import { startEditor } from "../../numberlink/editor/page/start.js";
import { showsAnswer } from "../../numberlink/editor/shown.js";
import { byId } from "../../shell/dom.js";
import { announceSolved } from "../../shell/embed.js";
import { startPage } from "../../shell/page.js";
import { RECORD_KINDS } from "../records.js";

/** @import {EmbedChoice} from "../../shell/embed-dialog.js" */

startPage({ kinds: RECORD_KINDS, embeds, readiness: () => ({ solved: false, board: "solver" }) });

const { state, answers, hints, reader } = startEditor("solver", draw);
const shapes = byId("shapes", HTMLDetailsElement);
/** The questions whose whole answer has been on show. A hint needs an answer too, but is none. @type {Set<string>} */
const answered = new Set();

byId("solve").onclick = () => reader.whenRead(() => answers.solve());
byId("hint").onclick = () => reader.whenRead(() => hints.next());
byId("one-path").onclick = () => reader.whenRead(() => hints.choosePath());
byId("edit").onclick = () => reader.whenRead(() => state.show({ tag: "draft" }));
// A tool that is folded away must not go on working unseen.
shapes.ontoggle = () => shapes.open || state.set({ tool: "pairs", firstTap: null });

function draw() {
  const { findings } = state;
  byId("one-path").ariaPressed = String(findings.shown.tag === "picking");
  if (!showsAnswer(findings) || !isDecided(findings.answer) || answered.has(questionOf(findings))) return;
  answered.add(questionOf(findings));
  announceSolved({ board: "solver" });
}

/** @returns {EmbedChoice[]} */
function embeds() {
  const hash = hashOf(state.findings);
  /** @type {EmbedChoice} */
  const empty = { label: "The solver", page: "solver" };
  if (!hash) return [empty];
  return [
    { label: "The solver, with this puzzle", page: "solver", hash },
    { label: "This puzzle, to play", page: "index", hash },
    empty,
  ];
}

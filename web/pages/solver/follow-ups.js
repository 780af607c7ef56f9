/** What the page asks by itself once it has a verdict: a misplaced end, and in the workshop the difficulty. */

import { LatestRequest } from "../../common/latest-request.js";
import { puzzleOf } from "../../numberlink/editor/draft.js";
import { isSketching } from "../../numberlink/editor/scenes.js";
import { engine } from "../../worker/engine.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @import {Findings} from "../../numberlink/editor/findings.js" */

/** @param {EditorState} state */
export function askFollowUps(state) {
  askWhen(
    state,
    ({ answer, suggestions }) =>
      answer?.verdict === "none" && !suggestions && !isSketching(state.findings, state.now),
    "solver.suggest",
    ({ moves }) => ({
      suggestions: moves.map(
        ({ from, to }) => /** @type {import("../../numberlink/model/geometry.js").Edge} */ ([from, to]),
      ),
    }),
  );
  askWhen(
    state,
    ({ answer, difficulty }) =>
      state.now.isSetting && answer?.verdict === "unique" && difficulty === undefined,
    "boards.grade",
    ({ difficulty }) => ({ difficulty }),
  );
}

/**
 * At most once for each question.
 * @template {"solver.suggest" | "boards.grade"} Name
 * @param {EditorState} state
 * @param {(findings: Findings) => boolean} isWanted
 * @param {Name} op
 * @param {(result: import("../../worker/requests.js").Result<Name>) => Partial<Findings>} learnt
 */
function askWhen(state, isWanted, op, learnt) {
  const request = new LatestRequest(engine);
  let isAsked = false;
  state.on("question", () => {
    request.cancel();
    isAsked = false;
  });
  state.on("change", async () => {
    const puzzle = !isAsked && isWanted(state.findings) && puzzleOf(state.board);
    if (!puzzle) return;
    isAsked = true;
    const result = await request.ask(op, { puzzle, rules: state.findings.rules });
    if (result) state.learn(learnt(result));
  });
}

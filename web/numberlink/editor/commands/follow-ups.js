/** What is asked unbidden: a misplaced end, and in the workshop the verdict, the rating and how many solutions. */

import { LatestRequest } from "../../../common/latest-request.js";
import { puzzleOf } from "../draft.js";
import { isDecided, MOST_COUNTED } from "../findings.js";
import { tellsVerdict } from "../shown.js";

/** @import {Edge} from "../../model/geometry.js" */
/** @import {Findings} from "../findings.js" */
/** @import {Progress, Result} from "../../../worker/requests.js" */

/** A run of quick edits costs one search. */
const SETTLING_MS = 150;
const PATIENCE_MS = 5000;

/** @param {import("../state.js").EditorState} state @param {import("../../../worker/client.js").EngineClient} engine @param {import("./answers.js").Answers} answers */
export function askFollowUps(state, engine, answers) {
  /**
   * At most once for each question.
   * @template {"solver.suggest" | "solver.count" | "boards.grade"} Name
   * @param {(findings: Findings) => boolean} isWanted
   * @param {Name} op
   * @param {(result: Result<Name>) => Partial<Findings>} learnt
   * @param {(progress: Progress<Name>) => Partial<Findings>} [learntSoFar] For a request with no time limit of its own.
   */
  function askWhen(isWanted, op, learnt, more = {}, learntSoFar) {
    const request = new LatestRequest(engine);
    let isAsked = false;
    state.on("question", () => {
      request.cancel();
      isAsked = false;
    });
    async function ask() {
      const puzzle = !isAsked && isWanted(state.findings) && puzzleOf(state.board);
      if (!puzzle) return;
      isAsked = true;
      const params = { puzzle, rules: state.findings.rules, ...more };
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      /** @type {Progress<Name>} */
      let soFar;
      /** @param {Progress<Name>} progress */
      function onProgress(progress) {
        soFar = progress;
        if (!learntSoFar) return;
        timer ??= setTimeout(() => {
          request.cancel();
          state.learn(learntSoFar(soFar));
        }, PATIENCE_MS);
      }
      const result = await request.ask(op, params, { onProgress });
      clearTimeout(timer);
      if (result) state.learn(learnt(result));
    }
    state.on("change", ask);
    ask();
  }

  askWhen(
    ({ answer, suggestions, shown }) => answer?.verdict === "none" && !suggestions && tellsVerdict(shown),
    "solver.suggest",
    ({ moves }) => ({ suggestions: moves.map(({ from, to }) => /** @type {Edge} */ ([from, to])) }),
  );
  if (state.page !== "workshop") return;
  askWhen(
    ({ answer, rating }) => answer?.verdict === "unique" && rating === undefined,
    "boards.grade",
    ({ rating }) => ({ rating }),
  );
  askWhen(
    ({ answer, tally }) => answer?.verdict === "multiple" && !tally,
    "solver.count",
    ({ count, exact }) => ({ tally: { count, exact } }),
    { most: MOST_COUNTED },
    ({ count }) => ({ tally: { count, exact: false } }),
  );

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const check = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!state.now.search && !isDecided(state.findings.answer)) answers.findVerdict();
    }, SETTLING_MS);
  };
  state.on("edit", check);
  check();
}

/** Make it unique: a proved change, which is only proposed until it is applied. */

import { labelsOf } from "../../model/puzzle.js";
import { draftOf, inPairOrder, puzzleOf } from "../draft.js";
import { standingOn } from "../drawn-paths.js";
import { NOTHING_KNOWN } from "../findings.js";
import { workshopChoices } from "../records.js";
import { boardOnShow, drawingOnShow, FIRST_ANSWER, settled, solutionOf } from "../shown.js";

/** @import {Path, Puzzle} from "../../model/puzzle.js" */
/** @import {Proposal} from "../shown.js" */

export class Repairs {
  #state;
  #work;

  /** @param {import("../state.js").EditorState} state @param {import("./activity.js").Activity} work */
  constructor(state, work) {
    this.#state = state;
    this.#work = work;
    // The best so far is already proved, so a repair that halts offers it.
    state.on("change", () => work.busy?.best && !work.isRunning && this.#show(work.busy.best));
  }

  /** What a repair keeps. Only the workshop moves ends. */
  get keep() {
    return this.#state.page === "workshop" ? workshopChoices.read().keep : "ends";
  }

  /** It builds on the solution that is on the board. */
  async propose() {
    const state = this.#state;
    const { findings } = state;
    const { board, rules } = findings;
    const puzzle = puzzleOf(board);
    if (!puzzle) return;
    const onShow = drawingOnShow(findings);
    const isSolution = standingOn(findings, onShow)?.solved;
    const keep = isSolution ? inPairOrder(board, onShow) : solutionOf(findings);
    state.show(isSolution || !keep ? settled(state.shown) : FIRST_ANSWER);
    const repair = await this.#work.run(
      "repair",
      "repair.run",
      { puzzle, rules, keep, mode: this.keep },
      { onProgress: (best) => this.#work.update({ best: this.#proposalOf(best) }) },
    );
    if (repair) this.#show(this.#proposalOf(repair));
  }

  apply() {
    const state = this.#state;
    const { findings, shown } = state;
    if (shown.tag !== "proposal") return;
    const { solution } = shown.proposal;
    const isDrawn = shown.back?.tag === "drawing";
    state.edit(
      { ...boardOnShow(findings), ...(isDrawn && { paths: solution }) },
      { shown: isDrawn ? { tag: "drawing" } : FIRST_ANSWER },
    );
    state.learn({ answer: { ...NOTHING_KNOWN, verdict: "unique", solutions: [solution] } });
  }

  /** @param {Proposal} proposal */
  #show(proposal) {
    this.#state.show({ tag: "proposal", proposal, back: settled(this.#state.shown) });
  }

  /** @param {{puzzle: Puzzle, solution: Path[]}} repair @returns {Proposal} */
  #proposalOf({ puzzle, solution }) {
    const { ends, style } = this.#state.board;
    const colours = labelsOf(puzzle).map((label) => ends.find((end) => end.label === label)?.colour);
    const board = { ...draftOf(puzzle, colours), style };
    return { board, solution: inPairOrder(board, solution) };
  }
}

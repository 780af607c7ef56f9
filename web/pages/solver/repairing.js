/** Make it unique: a proved change, which is only proposed until it is applied. */

import { draftOf, inPairOrder, puzzleOf } from "../../numberlink/editor/draft.js";
import { NOTHING_KNOWN, solutionOf } from "../../numberlink/editor/findings.js";
import { workshopChoices } from "../../numberlink/editor/records.js";
import { drawingOnShow } from "../../numberlink/editor/scenes.js";
import { AT_REST } from "../../numberlink/editor/state.js";
import { gridOf, standingOf } from "../../numberlink/model/drawing.js";
import { labelsOf } from "../../numberlink/model/puzzle.js";

/** @import {EditorState, Proposal} from "../../numberlink/editor/state.js" */
/** @import {Path, Puzzle} from "../../numberlink/model/puzzle.js" */

export class Repairer {
  #state;
  #work;

  /** @param {EditorState} state @param {import("./activity.js").Activity} work */
  constructor(state, work) {
    this.#state = state;
    this.#work = work;
    // The best so far is already proved, so a repair that halts offers it.
    state.on("change", () => {
      const best = work.busy?.best;
      if (!best || work.isRunning) return;
      work.cancel();
      state.set({ proposal: best });
    });
    // A repair under way has the old labels and title.
    state.on("edit", () => work.busy?.task === "repair" && work.cancel());
  }

  /** What a repair keeps. Only the workshop moves ends. */
  get keep() {
    return this.#state.now.isSetting ? workshopChoices.read().keep : "ends";
  }

  async propose() {
    const state = this.#state;
    const { board, rules } = state.findings;
    const puzzle = puzzleOf(board);
    if (!puzzle) return;
    const onShow = drawingOnShow(state.findings, state.now);
    const isSolution = standingOf(gridOf(puzzle, rules), onShow).solved;
    const keep = isSolution ? inPairOrder(board, onShow) : solutionOf(state.findings);
    state.set({ ...AT_REST, selected: null });
    const repair = await this.#work.run(
      "repair",
      "repair.run",
      { puzzle, rules, keep, mode: this.keep },
      {
        onProgress: (best) => this.#work.update({ best: this.#proposalOf(best) }),
      },
    );
    if (repair) state.set({ proposal: this.#proposalOf(repair) });
  }

  apply() {
    const { proposal } = this.#state.now;
    if (!proposal) return;
    this.#state.edit(proposal.board);
    this.#state.learn({ answer: { ...NOTHING_KNOWN, verdict: "unique", solutions: [proposal.solution] } });
  }

  cancel() {
    this.#work.cancel();
    this.#state.set({ proposal: null });
  }

  /** @param {{puzzle: Puzzle, solution: Path[]}} repair @returns {Proposal} */
  #proposalOf({ puzzle, solution }) {
    const { ends, style } = this.#state.board;
    const colours = labelsOf(puzzle).map((label) => ends.find((end) => end.label === label)?.colour);
    const board = { ...draftOf(puzzle, colours), style };
    return { board, solution: inPairOrder(board, solution) };
  }
}

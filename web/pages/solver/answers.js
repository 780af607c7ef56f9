/** Asking the engine about the board: the verdict, hints, one path, and a repair. */

import { draftOf, inPairOrder, puzzleOf } from "../../numberlink/editor/draft.js";
import {
  isDecided,
  lacksAfterword,
  NOTHING_KNOWN,
  solutionOf,
  withHint,
  withPath,
} from "../../numberlink/editor/findings.js";
import { strayMessage } from "../../numberlink/editor/wording.js";
import { announceSolved } from "../../shell/embed.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @import {Answer} from "../../numberlink/editor/findings.js" */
/** @import {Activity} from "./activity.js" */

/**
 * The puzzle on the board, or else null and a message that says what is missing.
 * @param {EditorState} state
 */
export function neededPuzzle(state) {
  const puzzle = puzzleOf(state.board);
  if (!puzzle)
    state.set({ error: strayMessage(state.board)?.text ?? "Put at least one pair on the board first." });
  return puzzle;
}

export class Answers {
  /** @type {string | null} The path to show as soon as a solution is found. */
  #wanted = null;
  #hintsOwed = 0;
  #state;
  #work;

  /** @param {EditorState} state @param {Activity} work */
  constructor(state, work) {
    this.#state = state;
    this.#work = work;
  }

  solve() {
    if (!neededPuzzle(this.#state)) return;
    this.#wanted = null;
    this.#state.set({ selected: null, firstTap: null, picking: false, proposal: null, error: "" });
    this.#state.learn({ hidden: false, remark: null });
    this.#search();
  }

  /** @param {import("../../numberlink/puzzle.js").Rules} rules */
  solveUnder(rules) {
    this.#state.edit(this.#state.board, { rules });
    this.solve();
  }

  /** After a reload there is no search to go back to, so it starts again. */
  keepGoing() {
    if (this.#state.now.activity) this.#work.resume();
    else this.#search();
  }

  /** @param {string} label */
  showPath(label) {
    this.#state.set({ picking: false, selected: null, proposal: null, error: "" });
    if (solutionOf(this.#state.findings)) {
      this.#state.learn(withPath(this.#state.findings, label));
      return;
    }
    this.#wanted = label;
    this.#state.learn({ hidden: true, remark: null });
    this.#search();
  }

  /** Presses that come faster than the answers each still earn a step. */
  async hint() {
    const state = this.#state;
    const puzzle = neededPuzzle(state);
    const { activity } = state.now;
    if (activity?.task === "hint" && activity.state === "running") {
      this.#hintsOwed++;
      return;
    }
    state.set({ selected: null });
    for (this.#hintsOwed = 1; puzzle && this.#hintsOwed > 0; this.#hintsOwed--) {
      const { drawn, rules } = state.findings;
      const hint = await this.#work.run("hint", "hints.next", {
        puzzle,
        drawn,
        rules,
        solution: solutionOf(state.findings),
      });
      if (!hint) return;
      state.learn(withHint(state.findings, hint));
    }
  }

  async propose() {
    const state = this.#state;
    const params = {
      puzzle: puzzleOf(state.board),
      rules: state.findings.rules,
      keep: solutionOf(state.findings),
    };
    const repair = await this.#work.run("repair", "editor.repair", params);
    if (!repair) return;
    const board = { ...draftOf(repair.puzzle), style: state.board.style };
    state.set({ proposal: { board, solution: inPairOrder(board, repair.solution) } });
  }

  apply() {
    const { proposal } = this.#state.now;
    if (!proposal) return;
    this.#state.edit(proposal.board);
    this.#state.learn({ answer: { ...NOTHING_KNOWN, verdict: "unique", solutions: [proposal.solution] } });
  }

  async #search() {
    const { board, rules, answer } = this.#state.findings;
    if (this.#state.now.activity?.task === "solve") {
      this.#work.resume();
      return;
    }
    if (answer && isDecided(answer) && !lacksAfterword(answer)) {
      this.#work.cancel();
      return;
    }
    const search = this.#work.run("solve", "solver.solve", { puzzle: puzzleOf(board), rules }, (known) =>
      this.#hear(known),
    );
    this.#hear(answer ?? NOTHING_KNOWN);
    const result = await search;
    if (result) this.#hear(result);
  }

  /** @param {Answer} answer A verdict stands, even while a new search works its way back to it. */
  #hear(answer) {
    const wasDecided = isDecided(this.#state.findings.answer);
    if (wasDecided && !isDecided(answer)) return;
    if (!wasDecided && isDecided(answer) && answer.solutions.length > 0) announceSolved();
    const findings = { ...this.#state.findings, answer };
    const label = answer.solutions.length > 0 && findings.hidden ? this.#wanted : null;
    if (label !== null) this.#wanted = null;
    this.#state.learn(label === null ? findings : withPath(findings, label));
  }
}

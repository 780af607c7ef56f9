/** Asking the engine about the board: the verdict, hints and one path. */

import { moveEnd, placesOf, puzzleOf } from "../../numberlink/editor/draft.js";
import {
  isDecided,
  lacksDetails,
  NOTHING_KNOWN,
  solutionOf,
  withHint,
  withPath,
  withTemplateLabels,
} from "../../numberlink/editor/findings.js";
import { AT_REST } from "../../numberlink/editor/state.js";
import { strayMessage } from "../../numberlink/editor/wording.js";

/** @import {Cell, Edge} from "../../numberlink/model/geometry.js" */
/** @import {Draft} from "../../numberlink/editor/draft.js" */
/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @import {Answer} from "../../numberlink/editor/findings.js" */
/** @import {Rules} from "../../numberlink/model/puzzle.js" */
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
  /** What to do as soon as a solution is found. @type {(() => void) | null} */
  #onSolution = null;
  #hintsOwed = 0;
  /** What the engine has proved for earlier hints. It ignores that of another puzzle. @type {unknown} */
  #known;
  #state;
  #search;
  #work;
  #reveal;

  /** @param {EditorState} state @param {Activity} search @param {Activity} work @param {(cell: Cell) => void} reveal Scrolls to it. */
  constructor(state, search, work, reveal) {
    this.#state = state;
    this.#search = search;
    this.#work = work;
    this.#reveal = reveal;
    state.on("question", () => {
      this.#onSolution = null;
    });
  }

  solve() {
    if (!neededPuzzle(this.#state)) return;
    this.#begin();
    this.#state.learn({ hidden: false, remark: null });
    this.findVerdict();
  }

  /** @param {Rules} rules */
  solveUnder(rules) {
    this.#changeQuestion(this.#state.board, rules);
  }

  /** @param {Edge} move */
  acceptSuggestion([from, to]) {
    this.#changeQuestion(moveEnd(this.#state.board, from, to), this.#state.findings.rules);
  }

  /** @param {string} label */
  showPath(label) {
    const state = this.#state;
    const pair = [...placesOf(state.board).keys()].indexOf(label);
    this.#withSolution(() => this.#show(withPath(state.findings, pair)));
  }

  /** Presses that come faster than the answers each still earn a step. */
  hint() {
    if (!neededPuzzle(this.#state)) return;
    const isHinting = this.#work.isRunning && this.#work.busy?.task === "hint";
    const isWaiting = this.#search.isRunning && this.#onSolution === this.#giveHints;
    if (isHinting || isWaiting) this.#hintsOwed++;
    else {
      this.#hintsOwed = 1;
      this.#withSolution(this.#giveHints);
    }
  }

  /** A search that was stopped goes on. After a reload there is none, so it starts again. */
  async findVerdict() {
    const { board, rules, answer } = this.#state.findings;
    if (this.#search.busy) return this.#search.resume();
    if (answer && isDecided(answer) && !lacksDetails(answer)) return;
    const puzzle = withTemplateLabels(board);
    if (!puzzle) return;
    const search = this.#search.run(
      "solve",
      "solver.solve",
      { puzzle, rules },
      {
        onProgress: (known) => this.#hear(known),
      },
    );
    this.#hear(answer ?? NOTHING_KNOWN);
    const result = await search;
    if (result) this.#hear(result);
  }

  #begin() {
    this.#onSolution = null;
    this.#work.cancel();
    this.#state.set({ ...AT_REST, selected: null, isComparing: false });
  }

  /** Someone who has not asked for the answer is still not shown it. @param {Draft} board @param {Rules} rules */
  #changeQuestion(board, rules) {
    const { hidden } = this.#state.findings;
    this.#state.edit(board, { rules });
    this.#state.learn({ hidden });
    this.findVerdict();
  }

  /** A stopped search that has found a solution stays as it is. @param {() => void} act */
  #withSolution(act) {
    this.#begin();
    if (solutionOf(this.#state.findings)) return act();
    this.#onSolution = act;
    this.#state.learn({ hidden: true, remark: null });
    this.findVerdict();
  }

  #giveHints = async () => {
    const state = this.#state;
    for (; this.#hintsOwed > 0; this.#hintsOwed--) {
      const { board, drawn, rules } = state.findings;
      const puzzle = puzzleOf(board);
      if (!puzzle) return;
      const params = { puzzle, drawn, rules, solution: solutionOf(state.findings), known: this.#known };
      const hint = await this.#work.run("hint", "hints.explain", params);
      if (!hint) return;
      this.#known = hint.known;
      this.#show(withHint(state.findings, hint));
    }
  };

  /** @param {import("../../numberlink/editor/findings.js").Findings} findings */
  #show(findings) {
    this.#state.learn(findings);
    const cell = findings.remark?.cells[0] ?? findings.remark?.because[0];
    if (cell) this.#reveal(cell);
  }

  /** @param {Answer} answer A verdict stands, even while a new search works its way back to it. */
  #hear(answer) {
    const { findings } = this.#state;
    if (isDecided(findings.answer) && !isDecided(answer)) return;
    this.#state.learn({ answer });
    if (answer.solutions.length === 0) return;
    const act = this.#onSolution;
    this.#onSolution = null;
    act?.();
  }
}

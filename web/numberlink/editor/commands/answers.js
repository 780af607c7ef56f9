/** Asking the engine for the verdict. */

import { moveEnd, puzzleOf } from "../draft.js";
import { isDecided, lacksDetails, NOTHING_KNOWN, withTemplateLabels } from "../findings.js";
import { boardOnShow, FIRST_ANSWER, solutionOf } from "../shown.js";
import { strayMessage } from "../wording.js";

/** @import {Edge} from "../../model/geometry.js" */
/** @import {Rules} from "../../model/puzzle.js" */
/** @import {Draft} from "../draft.js" */
/** @import {Answer} from "../findings.js" */
/** @import {EditorState} from "../state.js" */

/** The puzzle on show, or else null and a message that says what is missing. @param {EditorState} state */
export function neededPuzzle(state) {
  const board = boardOnShow(state.findings);
  const puzzle = puzzleOf(board);
  if (!puzzle && state.shown.tag !== "unread")
    state.adjust({ trouble: strayMessage(board)?.text ?? "Put at least one pair on the board first." });
  return puzzle;
}

export class Answers {
  /** What to do as soon as a solution is found. @type {(() => void) | null} */
  onSolution = null;
  #state;
  #search;

  /** @param {EditorState} state @param {import("./activity.js").Activity} search */
  constructor(state, search) {
    this.#state = state;
    this.#search = search;
    state.on("turn", () => {
      this.onSolution = null;
    });
  }

  solve() {
    const state = this.#state;
    if (!neededPuzzle(state)) return;
    // A picture's notes are about solutions too, under rules of their own.
    state.show({ ...FIRST_ANSWER, notes: state.board.picture ? undefined : state.shown.notes });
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

  /** The answer stays hidden. A stopped search that has found one stays as it is. @param {() => void} act */
  withSolution(act) {
    if (!neededPuzzle(this.#state)) return;
    this.#state.show({ tag: "paths" });
    if (solutionOf(this.#state.findings)) return act();
    this.onSolution = act;
    this.findVerdict();
  }

  /** A search that was stopped goes on. After a reload there is none, so it starts again. */
  async findVerdict() {
    const { board, rules, answer } = this.#state.findings;
    if (this.#search.busy) return this.#search.resume();
    if (answer && isDecided(answer) && !lacksDetails(answer)) return;
    const puzzle = withTemplateLabels(board);
    if (!puzzle) return;
    /** @param {Answer} known */
    const onProgress = (known) => this.#hear(known);
    const search = this.#search.run("solve", "solver.solve", { puzzle, rules }, { onProgress });
    this.#hear(answer ?? NOTHING_KNOWN);
    const result = await search;
    if (result) this.#hear(result);
  }

  /** Someone who has not asked for the answer is still not shown it. @param {Draft} board @param {Rules} rules */
  #changeQuestion(board, rules) {
    const state = this.#state;
    state.edit(board, { rules, shown: state.shown.tag === "answer" ? FIRST_ANSWER : { tag: "paths" } });
    this.findVerdict();
  }

  /** @param {Answer} answer A verdict stands, even while a new search works its way back to it. */
  #hear(answer) {
    if (isDecided(this.#state.findings.answer) && !isDecided(answer)) return;
    this.#state.learn({ answer });
    if (answer.solutions.length === 0) return;
    const act = this.onSolution;
    this.onSolution = null;
    act?.();
  }
}

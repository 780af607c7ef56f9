/** Less help than the whole answer: the game's hints, one path, and where a half-played picture went wrong. */

import { gridOf } from "../../model/drawing.js";
import { followEdges, withRevealed } from "../../model/hint.js";
import { worded } from "../../model/hint-words.js";
import { labelsOn, puzzleOf } from "../draft.js";
import { standingOn } from "../drawn-paths.js";
import { looksOf, stepsOf } from "../scenes.js";
import { settled, solutionOf } from "../shown.js";
import { neededPuzzle } from "./answers.js";

/** @import {Play} from "../../model/drawing.js" */
/** @import {Cell} from "../../model/geometry.js" */
/** @import {Path} from "../../model/puzzle.js" */
/** @import {Shown} from "../shown.js" */

const CHECKS = {
  yes: "So far, so good: these paths can still be finished. Hint goes on from here.",
  undecided: "Ten seconds were not enough to tell whether these paths can be finished.",
};
const FINISHED = "These paths finish the puzzle.";

/** @param {string} text @param {Cell[]} cells @returns {Shown} */
const said = (text, cells = [], spoken = "") => ({
  tag: "paths",
  remark: { text, spoken, marks: [{ kind: "target", cells }], edgeMarks: [] },
});

export class Hints {
  /** What the engine has proved for earlier hints. It ignores that of another puzzle. @type {unknown} */
  #known;
  /** What hints assume of a puzzle is said only once. */
  #knowsPremise = false;
  #state;
  #work;
  #answers;

  /** @param {import("../state.js").EditorState} state @param {import("./activity.js").Activity} work @param {import("./answers.js").Answers} answers */
  constructor(state, work, answers) {
    this.#state = state;
    this.#work = work;
    this.#answers = answers;
    state.on("question", () => {
      this.#knowsPremise = false;
    });
  }

  /** Tell more of the hint on show. After its last step, make its move and go on to the next hint. */
  next() {
    const state = this.#state;
    const { shown, board } = state;
    if (this.#work.busy?.task === "hint") return this.#work.resume();
    if (shown.tag === "mistake") return state.show({ tag: "hint", hint: shown.hint, at: 0 });
    const step = shown.tag === "hint" && stepsOf(board, shown)[shown.at + 1];
    if (step) {
      this.#knowsPremise ||= step.part === "premise";
      return state.adjust({ at: shown.at + 1, trouble: undefined });
    }
    this.follow();
    this.#withSolution(async () => {
      const hint = await this.#ask("hint", "hints.explain");
      if (hint) state.help({ shown: { tag: "hint", hint, at: 0, knowsPremise: this.#knowsPremise } });
    });
  }

  /** A hint and its move are one step for Undo. */
  follow() {
    const { shown } = this.#state;
    if (shown.tag !== "hint" && shown.tag !== "mistake") return;
    const drawn = this.#redrawn((play) => followEdges(play, shown.hint));
    const isFinished = standingOn(this.#state.findings, drawn)?.solved;
    this.#state.help({ drawn, shown: isFinished ? said(FINISHED) : { tag: "paths" } }, true);
  }

  findMistake() {
    this.#withSolution(async () => {
      const reply = await this.#ask("check", "hints.check");
      if (!reply) return;
      if (reply.answer !== "no") return this.#state.show(said(CHECKS[reply.answer]));
      const hint = await this.#ask("check", "hints.explain");
      if (hint) this.#state.help({ shown: { tag: "mistake", hint } });
    });
  }

  /** It always asks which, and a second press takes the question back. */
  choosePath() {
    const state = this.#state;
    const back = settled(state.shown);
    if (neededPuzzle(state)) state.show(state.shown.tag === "picking" ? back : { tag: "picking", back });
  }

  /** @param {string} [label] By default the path with the least left to draw. */
  reveal(label) {
    const state = this.#state;
    const labels = labelsOn(state.board);
    const pair = label === undefined ? undefined : labels.indexOf(label);
    if (pair === -1) return;
    this.#answers.withSolution(async () => {
      const reply = await this.#ask("hint", "hints.reveal", { pair });
      if (!reply) return;
      const drawn = this.#redrawn((play) => withRevealed(play, reply));
      const { text, spoken } = worded(reply.say, labels, looksOf(state.board));
      state.help({ drawn, shown: said(text, [reply.path[0]], spoken) });
    });
  }

  /** @param {Path[]} drawn What stays. */
  clear(drawn) {
    this.#state.help({ drawn, shown: { tag: "paths" } });
  }

  /** Unless there is nothing left to draw. @param {() => void} act */
  #withSolution(act) {
    const state = this.#state;
    const isFinished = standingOn(state.findings, state.findings.drawn)?.solved;
    this.#answers.withSolution(isFinished ? () => state.show(said(FINISHED)) : act);
  }

  /** @template {"hints.explain" | "hints.check" | "hints.reveal"} Name @param {"hint" | "check"} task @param {Name} op */
  async #ask(task, op, more = {}) {
    const { findings } = this.#state;
    const { rules, drawn } = findings;
    const puzzle = puzzleOf(findings.board);
    if (!puzzle) return null;
    const params = { puzzle, rules, drawn, solution: solutionOf(findings), known: this.#known, ...more };
    const reply = await this.#work.run(task, op, params);
    if (reply) this.#known = reply.known;
    return reply;
  }

  /** @param {(play: Play) => Play} change */
  #redrawn(change) {
    const { board, rules, drawn } = this.#state.findings;
    const puzzle = puzzleOf(board);
    if (!puzzle) return drawn;
    return change({ grid: gridOf(puzzle, rules), drawing: drawn, marks: [], checkpoint: null }).drawing;
  }
}

/** Asking the engine about the board: the verdict, hints, one path, and a repair. */

import { announceSolved } from "../shell/embed.js";
import { boardOf, inPairOrder, puzzleOf } from "./state/board.js";
import {
  isDecided,
  lacksAfterword,
  NOTHING_KNOWN,
  solutionOf,
  withHint,
  withPath,
} from "./state/position.js";
import { strayMessage } from "./state/wording.js";

/** @import {Desk} from "./state/desk.js" */
/** @import {Answer} from "./state/position.js" */
/** @import {Work} from "./work.js" */

/**
 * The puzzle on the desk, or else null and a message that says what is missing.
 * @param {Desk} desk
 */
export function neededPuzzle(desk) {
  const puzzle = puzzleOf(desk.board);
  if (!puzzle)
    desk.set({ error: strayMessage(desk.board)?.headline ?? "Put at least one pair on the board first." });
  return puzzle;
}

export class Answers {
  /** @type {string | null} The path to show as soon as a solution is found. */
  #wanted = null;
  #hintsOwed = 0;
  #desk;
  #work;

  /** @param {Desk} desk @param {Work} work */
  constructor(desk, work) {
    this.#desk = desk;
    this.#work = work;
  }

  solve() {
    if (!neededPuzzle(this.#desk)) return;
    this.#wanted = null;
    this.#desk.set({ selected: null, anchor: null, picking: false, proposal: null, error: "" });
    this.#desk.learn({ hidden: false, remark: null });
    this.#search();
  }

  /** After a reload there is no search to go back to, so it starts again. */
  keepGoing() {
    if (this.#desk.now.activity) this.#work.resume();
    else this.#search();
  }

  /** @param {string} label */
  showPath(label) {
    this.#desk.set({ picking: false, selected: null, proposal: null, error: "" });
    if (solutionOf(this.#desk.position)) {
      this.#desk.learn(withPath(this.#desk.position, label));
      return;
    }
    this.#wanted = label;
    this.#desk.learn({ hidden: true, remark: null });
    this.#search();
  }

  /** Presses that come faster than the answers each still earn a step. */
  async hint() {
    const desk = this.#desk;
    const puzzle = neededPuzzle(desk);
    const { activity } = desk.now;
    if (activity?.task === "hint" && activity.state === "running") {
      this.#hintsOwed++;
      return;
    }
    desk.set({ selected: null });
    for (this.#hintsOwed = 1; puzzle && this.#hintsOwed > 0; this.#hintsOwed--) {
      const { drawn, rules } = desk.position;
      const hint = await this.#work.run("hint", "hints.next", {
        puzzle,
        drawn,
        rules,
        solution: solutionOf(desk.position),
      });
      if (!hint) return;
      desk.learn(withHint(desk.position, hint));
    }
  }

  async propose() {
    const desk = this.#desk;
    const params = {
      puzzle: puzzleOf(desk.board),
      rules: desk.position.rules,
      keep: solutionOf(desk.position),
    };
    const repair = await this.#work.run("repair", "editor.repair", params);
    if (!repair) return;
    const board = { ...boardOf(repair.puzzle), style: desk.board.style };
    desk.set({ proposal: { board, solution: inPairOrder(board, repair.solution) } });
  }

  apply() {
    const { proposal } = this.#desk.now;
    if (!proposal) return;
    this.#desk.edit(proposal.board);
    this.#desk.learn({ answer: { ...NOTHING_KNOWN, verdict: "unique", solutions: [proposal.solution] } });
  }

  async #search() {
    const { board, rules, answer } = this.#desk.position;
    if (this.#desk.now.activity?.task === "solve") {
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
    const wasDecided = isDecided(this.#desk.position.answer);
    if (wasDecided && !isDecided(answer)) return;
    if (!wasDecided && isDecided(answer) && answer.solutions.length > 0) announceSolved();
    const position = { ...this.#desk.position, answer };
    const label = answer.solutions.length > 0 && position.hidden ? this.#wanted : null;
    if (label !== null) this.#wanted = null;
    this.#desk.learn(label === null ? position : withPath(position, label));
  }
}

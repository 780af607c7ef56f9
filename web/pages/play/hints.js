/** Asking for a hint, showing it and following it. */

import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../engine/engine.js";
import { knownSolution, playOf, withDrawing } from "../../numberlink/game.js";
import { followHint, hintMarks } from "../../numberlink/hint.js";
import { sounds } from "../../numberlink/sounds.js";
import { changes, newsOf } from "../../numberlink/wording.js";

export class Hints {
  /** @type {import("../../numberlink/hint.js").Hint | null} */
  #hint = null;
  #request = new LatestRequest(engine);
  #playing;

  /** @param {import("./playing.js").Playing} playing */
  constructor(playing) {
    this.#playing = playing;
  }

  get isActive() {
    return this.#hint !== null || this.#request.job !== null;
  }

  get marks() {
    return this.#hint ? hintMarks(this.#hint) : [];
  }

  forget() {
    this.#request.cancel();
    this.#hint = null;
  }

  /** With a hint on show, make its move and go on to the next. */
  async next() {
    const playing = this.#playing;
    const { input, status } = playing;
    input.letGo();
    this.#follow();
    if (!playing.game || playOf(playing.game).standing.solved || this.#request.job) return;
    playing.page.attend();
    const { grid, drawing } = playOf(playing.game);
    const stop = () => {
      this.forget();
      playing.report("Stopped.");
    };
    status.say({ text: "Looking for a hint…", actions: [{ label: "Stop", run: stop }] });
    const hint = await this.#request.ask(
      "hints.next",
      { puzzle: grid.puzzle, rules: grid.rules, drawn: drawing, solution: knownSolution(playing.game) },
      { onError: ({ message }) => status.say({ text: `No hint. ${message}`, tone: "bad" }) },
    );
    if (!hint) return;
    this.#hint = hint;
    if (!playing.game.finished) playing.save({ ...playing.game, hints: playing.game.hints + 1 });
    playing.draw();
    if (!input.isDrawing && hint.cells[0]) input.pointTo(hint.cells[0]);
    const label = hint.kind === "step" ? "Draw it" : "Take back";
    status.say({ text: hint.reason, actions: [{ label, run: () => this.#follow() }] });
  }

  #follow() {
    const { game } = this.#playing;
    if (!game || !this.#hint) return;
    const play = playOf(game);
    const drawing = followHint(play, this.#hint);
    const news = changes(play.grid, play.drawing, drawing);
    if (news.joined.length) sounds.join();
    this.#playing.edit((now) => withDrawing(now, drawing), newsOf(news));
  }
}

/** Help with the game on show: a hint in its steps, Check my work and Reveal a path. Each counts as a hint. */

import { LatestRequest } from "../../common/latest-request.js";
import { changes, newsOf } from "../../numberlink/input/wording.js";
import { knownSolution, playOf, withHintCounted, withPlay } from "../../numberlink/model/game.js";
import { fillLabels, followEdges, hintSteps, withRevealed } from "../../numberlink/model/hint.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { engine } from "../../worker/engine.js";
import { openTechniques } from "./techniques.js";

/** @import {Explanation, HintStep} from "../../numberlink/model/hint.js" */
/** @import {Message} from "../../common/status.js" */

/** @type {Record<string, Message>} */
const VERDICTS = {
  yes: { text: "So far, so good: this can still be finished.", tone: "good" },
  no: { text: "This cannot be finished as it stands.", tone: "bad" },
  undecided: { text: "Ten seconds were not enough to tell whether this can be finished.", tone: "warning" },
};

export class Hints {
  /** @type {{hint: Explanation, steps: HintStep[], at: number} | null} */
  #shown = null;
  /** What the engine has proved about the puzzle so far, which saves it doing so again. @type {unknown} */
  #known;
  #request = new LatestRequest(engine);
  #playing;

  /** @param {import("./playing.js").Playing} playing */
  constructor(playing) {
    this.#playing = playing;
  }

  get isActive() {
    return this.#shown !== null || this.#request.job !== null;
  }

  get step() {
    return this.#shown?.steps[this.#shown.at];
  }

  forget() {
    this.#request.cancel();
    this.#shown = null;
  }

  /** Tell more of the hint on show. After its last step, make its move and go on to the next hint. */
  async next() {
    this.#playing.input.letGo();
    const shown = this.#shown;
    if (shown && shown.at < shown.steps.length - 1) return this.#show({ ...shown, at: shown.at + 1 });
    this.#follow();
    const hint = await this.#ask("hints.explain", "Looking for a hint…");
    if (!hint || !this.#playing.game) return;
    if (!this.#playing.input.isDrawing && hint.look[0]) this.#playing.input.pointTo(hint.look[0]);
    this.#show({ hint, steps: hintSteps(hint, playOf(this.#playing.game).grid.labels), at: 0 });
  }

  async check() {
    const reply = await this.#ask("hints.check", "Checking…");
    if (reply) this.#playing.say(VERDICTS[reply.answer]);
  }

  /** @param {number} [pair] By default the one with the least left to draw. */
  async reveal(pair) {
    const reply = await this.#ask("hints.reveal", "Looking for a path…", { pair });
    const done = this.#playing.game?.done;
    // The reply is about the drawing as it was before any stroke that is now in hand.
    if (reply) this.#playing.input.letGo();
    if (!reply || !this.#playing.game || this.#playing.game.done !== done) return;
    const news = fillLabels(reply.say, playOf(this.#playing.game).grid.labels);
    this.#playing.edit((game) => withPlay(game, withRevealed(playOf(game), reply)), news);
  }

  /** @param {string} op @param {string} doing */
  async #ask(op, doing, more = {}) {
    const playing = this.#playing;
    playing.input.letGo();
    if (!playing.game || playOf(playing.game).standing.solved || this.#request.job) return null;
    this.forget();
    playing.page.attend();
    playing.draw();
    const { grid, drawing, marks } = playOf(playing.game);
    const stop = () => {
      this.forget();
      playing.report("Stopped.");
    };
    playing.status.say({ text: doing, actions: [{ label: "Stop", run: stop }] });
    const reply = await this.#request.ask(
      op,
      {
        puzzle: grid.puzzle,
        rules: grid.rules,
        drawn: drawing,
        marks,
        solution: knownSolution(playing.game),
        known: this.#known,
        ...more,
      },
      { onError: ({ message }) => playing.say({ text: `No hint. ${message}`, tone: "bad" }) },
    );
    if (!reply) return null;
    this.#known = reply.known;
    if (reply.answer !== "undecided") playing.save(withHintCounted(playing.game, op));
    return reply;
  }

  /** @param {{hint: Explanation, steps: HintStep[], at: number}} shown */
  #show(shown) {
    const { hint, steps, at } = shown;
    this.#shown = shown;
    this.#playing.draw();
    const follow = {
      label: hint.kind === "step" || hint.kind === "edge" ? "Draw it" : "Take back",
      run: () => this.#follow(),
    };
    const more =
      at < steps.length - 1
        ? { label: "Tell me more", run: () => this.next() }
        : { label: "The technique", run: () => openTechniques(hint.technique) };
    this.#playing.status.say({ text: steps[at].text, actions: [follow, more] });
  }

  #follow() {
    const { game } = this.#playing;
    if (!game || !this.#shown) return;
    const before = playOf(game);
    const after = followEdges(before, this.#shown.hint);
    const news = changes(before.grid, before.drawing, after.drawing);
    if (news.joined.length) sounds.join();
    this.#playing.edit((now) => withPlay(now, after), newsOf(news));
  }
}

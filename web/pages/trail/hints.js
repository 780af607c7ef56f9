/** Hints for the question, for building and for the walk, and the warning that a walk is past rescue. */

import { isSame } from "../../common/history.js";
import { LatestRequest } from "../../common/latest-request.js";
import { isEmbedded } from "../../environment.js";
import { showsOdd } from "../../trail/markers.js";
import { postName } from "../../trail/model/park.js";
import { backTo, positionOf } from "../../trail/model/round.js";
import { isCleared, isDeadEnd } from "../../trail/model/walk.js";
import { settings } from "../../trail/records.js";
import { soundWarning } from "../../trail/view/sounds.js";
import { route, strandedPaths } from "../../trail/view/wording.js";
import { engine } from "../../worker/engine.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Path} from "../../trail/model/park.js" */
/** @import {Advice} from "../../trail/view/park-svg.js" */
/** @import {Position, Round} from "../../trail/model/round.js" */
/** @import {Walk} from "../../trail/model/walk.js" */
/** @typedef {Advice & {kind: "start" | "step" | "retract" | "solved", reason: string}} WalkHint From `trail.hint`. */
/** @typedef {{kind: "add" | "remove", reason: string, posts: Path, index: number}} BuildHint From `trail.build_hint`. */

export class Hints {
  /** What the board points at. @type {Advice | undefined} */
  advice;
  hasHelpedToAnswer = false;
  /** Why the walk is past rescue, and the walk up to its wrong step. @type {{hint: WalkHint, walk: Walk} | undefined} */
  #mistake;
  #request = new LatestRequest(engine);
  #playing;

  /** @param {import("./playing.js").Playing} playing */
  constructor(playing) {
    this.#playing = playing;
  }

  get isPastRescue() {
    return this.#mistake !== undefined;
  }

  /** The explanation of a wrong step, for as long as the walk holds that step. @returns {Message | undefined} */
  get message() {
    const { round } = this.#playing;
    if (!round || !this.#mistake) return undefined;
    const { park, walk } = positionOf(round);
    const { reason, step, stranded = [] } = this.#mistake.hint;
    const why =
      step || showsOdd() ? reason : `No walk from ${postName(park, walk.start ?? 0)} takes every path.`;
    return {
      text: `${isDeadEnd(park, walk) ? "Dead end" : "Past rescue"}. ${why}`,
      spoken: strandedPaths(park, stranded),
      tone: "bad",
      actions: [{ label: "Go back there", run: () => this.#playing.play((now) => backTo(now, step ?? 0)) }],
    };
  }

  drop() {
    this.#request.cancel();
    this.advice = this.#mistake = undefined;
    this.hasHelpedToAnswer = false;
  }

  /** Call after a move. @param {Round} round */
  follow(round) {
    const { start, steps } = positionOf(round).walk;
    const wrong = this.#mistake?.walk;
    this.#request.cancel();
    if (!wrong || !isSame(wrong, { start, steps: steps.slice(0, wrong.steps.length) }))
      this.advice = this.#mistake = undefined;
  }

  async give() {
    const { round } = this.#playing;
    if (!round) return;
    const position = positionOf(round);
    const { stage, park, walk, built } = position;
    if (isCleared(park, walk)) return;
    if (stage === "question") return this.#helpToAnswer();
    if (engine.state.status !== "ready") this.#playing.say({ text: "The hint is on its way…" });
    const [op, params] =
      stage === "build"
        ? ["trail.build_hint", { park: round.park, added: park.paths.slice(park.paths.length - built) }]
        : ["trail.hint", { park, walk }];
    const hint = await this.#request.ask(op, params, {
      onError: ({ message }) => this.#playing.say({ text: message, tone: "bad" }),
    });
    if (!hint) return;
    // The same hint again tells nothing more.
    const before = this.advice;
    if (stage === "build") this.#adviseBuilding(position, hint);
    else this.#adviseWalking(position, hint);
    if (!isSame(before, this.advice)) this.#playing.countHint();
  }

  /** Ask whether the walk can still finish, if the player wants warnings or is reading one. */
  async checkRescue() {
    const { round } = this.#playing;
    if (!round || !(settings.read().warn || this.#mistake)) return;
    const position = positionOf(round);
    const { stage, park, walk } = position;
    if (stage !== "walk" || walk.steps.length === 0 || isCleared(park, walk)) return;
    // Asking now would cancel a hint that is on its way, or replace one.
    if (this.#request.job || (this.advice && !this.#mistake)) return;
    // An embed fetches the engine only for something that the player asked for there.
    if (isEmbedded && engine.state.status !== "ready") return;
    /** @type {WalkHint | null} */
    const hint = await this.#request.ask("trail.hint", { park, walk }, { background: true });
    if (hint?.kind !== "retract") return;
    if (!this.#mistake && hint.step === walk.steps.length && !isDeadEnd(park, walk)) soundWarning();
    this.#adviseWalking(position, hint);
  }

  #helpToAnswer() {
    if (!this.hasHelpedToAnswer) this.#playing.countHint();
    this.hasHelpedToAnswer = true;
    const text = showsOdd()
      ? "The odd posts are now marked. A walk allows two at most, and needs the park in one piece. Can it be walked?"
      : "Each post now shows how many paths meet there. How many does passing through use up? Can it be walked?";
    this.#playing.say({ text });
  }

  /** @param {Position} position @param {WalkHint} hint */
  #adviseWalking({ park, walk }, hint) {
    this.advice = hint;
    if (hint.kind === "retract")
      this.#mistake = { hint, walk: { start: walk.start, steps: walk.steps.slice(0, hint.step ?? 0) } };
    const tellsRule = hint.kind === "start" && !showsOdd();
    this.#playing.say(
      this.message ?? { text: tellsRule ? `Start at ${postName(park, hint.post ?? 0)}.` : hint.reason },
    );
  }

  /** @param {Position} position @param {BuildHint} hint */
  #adviseBuilding({ park, built }, { kind, reason, posts, index }) {
    const playing = this.#playing;
    if (kind === "add") {
      this.advice = { add: [posts] };
      const text = showsOdd() ? reason : `Build a path from ${route(park, posts, " to ")}.`;
      return playing.say({
        text,
        actions: [{ label: "Build it", run: () => playing.make(["build", ...posts]) }],
      });
    }
    const path = park.paths.length - built + index;
    this.advice = { remove: path };
    playing.say({
      text: reason,
      actions: [{ label: "Take it away", run: () => playing.make(["remove", path]) }],
    });
  }
}

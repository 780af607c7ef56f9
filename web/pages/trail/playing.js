/** Playing the round that is on show: steps, undo, hints, warnings and the replay. */

import { today } from "../../common/days.js";
import { doneMoves, goTo, redo, undo } from "../../common/history.js";
import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../engine/engine.js";
import { isEmbedded } from "../../environment.js";
import { announceSolved } from "../../shell/embed.js";
import { isDeadEnd } from "../../trail/park.js";
import { scores, settings } from "../../trail/records.js";
import { isFinished, walkTo } from "../../trail/round.js";
import { withClear } from "../../trail/scores.js";
import { soundStep, soundWarning } from "../../trail/sounds.js";
import { progress, refusal, route, strandedPaths } from "../../trail/wording.js";

/** @import {Action, Message, Status} from "../../common/status.js" */
/** @import {Advice} from "../../trail/picture.js" */
/** @import {Round} from "../../trail/round.js" */

const REPLAY_STEP_MS = 380;

export class Playing {
  /** @type {Advice | undefined} */
  advice;
  /** How many posts of the route a replay has reached. @type {number | undefined} */
  replayed;
  #request = new LatestRequest(engine);
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #replayTimer;
  #page;
  #status;
  #draw;

  /** @param {import("../../common/game-page.js").GamePage<Round>} page @param {Status} status @param {() => void} draw */
  constructor(page, status, draw) {
    this.#page = page;
    this.#status = status;
    this.#draw = draw;
  }

  get round() {
    return this.#page.current.game;
  }

  /** @param {{actions?: Action[], isBest?: boolean}} [opening] */
  show({ actions, isBest } = {}) {
    this.leave();
    if (this.round) this.#say({ ...progress(this.round, isBest), actions });
    this.checkRescue();
  }

  leave() {
    this.#request.cancel();
    clearInterval(this.#replayTimer);
    this.advice = this.replayed = undefined;
  }

  undo() {
    this.play(undo);
  }

  redo() {
    this.play(redo);
  }

  /** @param {number} post */
  goTo(post) {
    const { round } = this;
    if (!round || post === doneMoves(round).at(-1) || isFinished(round)) return;
    const next = walkTo(round, post);
    if (next === round) this.#say(refusal(round, post));
    else this.play(() => next);
  }

  /** @param {(round: Round) => Round} move */
  play(move) {
    const before = this.round;
    const round = before && move(before);
    if (!round || round === before) return;
    const isNewClear = isFinished(round) && !round.counted;
    const isBest = isNewClear && round.park.paths.length > scores.read().best;
    if (isNewClear) scores.update((old) => withClear(old, round));
    this.#page.attend();
    this.#page.current.save({ ...round, counted: round.counted || isNewClear });
    this.show({ isBest });
    if (round.done > before.done) soundStep(round);
    if (isNewClear) announceSolved();
  }

  async hint() {
    if (!this.round || isFinished(this.round)) return;
    if (engine.state.status !== "ready") this.#say({ text: "The hint is on its way…" });
    const advice = await this.#ask(this.round, {
      onError: ({ message }) => this.#say({ text: message, tone: "bad" }),
    });
    if (!advice) return;
    this.#page.current.save({ ...this.round, hinted: true });
    this.#advise(this.round, advice);
  }

  /** If the player wants warnings, ask whether the walk can still finish. */
  async checkRescue() {
    const { round } = this;
    if (!round || round.done < 2 || isFinished(round) || !settings.read().warn) return;
    // Asking again would cancel a hint that is on its way, or repeat a warning.
    if (this.#request.job || this.advice) return;
    // An embed fetches the engine only for something that the player asked for there.
    if (isEmbedded && engine.state.status !== "ready") return;
    const advice = await this.#ask(round, { background: true });
    if (advice?.kind !== "retract") return;
    if (advice.step === round.done - 1 && !isDeadEnd(round.park, doneMoves(round))) soundWarning();
    this.#advise(round, advice);
  }

  /** @param {Round} round @param {Parameters<LatestRequest["ask"]>[2]} options */
  #ask(round, options) {
    return this.#request.ask("trail.hint", { park: round.park, walk: doneMoves(round) }, options);
  }

  /** @param {Round} round */
  #replay(round) {
    this.replayed = 1;
    this.#say({ text: "Replaying your route.", spoken: `${route(round.moves)}.` });
    this.#replayTimer = setInterval(() => {
      this.replayed = (this.replayed ?? 0) + 1;
      if (this.replayed >= round.done) this.show();
      else this.#draw();
    }, REPLAY_STEP_MS);
  }

  /** @param {Round} round @param {Advice} advice */
  #advise(round, advice) {
    this.advice = advice;
    if (advice.kind !== "retract") return this.#say({ text: advice.reason });
    const text = `${isDeadEnd(round.park, doneMoves(round)) ? "Dead end" : "Past rescue"}. ${advice.reason}`;
    this.#say({ text, spoken: strandedPaths(round.park, advice.stranded), tone: "bad" });
  }

  /** @param {Message} message */
  #say(message) {
    this.#draw();
    this.#status.say({ ...message, actions: [...(message.actions ?? []), ...this.#offers()] });
  }

  /** @returns {Action[]} */
  #offers() {
    const { round, advice } = this;
    if (!round) return [];
    if (this.replayed !== undefined) return [{ label: "Stop", run: () => this.show() }];
    if (isFinished(round)) return [{ label: "Replay", run: () => this.#replay(round) }];
    if (advice?.kind === "retract")
      return [{ label: "Go back there", run: () => this.play((now) => goTo(now, advice.step ?? 0)) }];
    if (isDeadEnd(round.park, doneMoves(round))) return [{ label: "Show me why", run: () => this.hint() }];
    const { date = today() } = this.#page.current.source;
    return date === today() ? [] : [{ label: "Today’s park", run: () => this.#page.whatNext()?.() }];
  }
}

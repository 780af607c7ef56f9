/** The game in play: the round, what is being said about it, and the requests to Python. It has no DOM. */

import { announceSolved, isEmbedded } from "../shell/embed.js";
import { EngineError, engine, request } from "../shell/engine.js";
import { isCleared, isDeadEnd } from "./park.js";
import { settings } from "./records.js";
import { newRound, walkTo } from "./round.js";
import { keep, slotOf } from "./shelf.js";
import { soundStep, soundWarning } from "./sounds.js";
import { takePark } from "./supply.js";
import { progress, refusal, route, strandedPaths } from "./wording.js";

/** @import {Job} from "../shell/engine.js" */
/** @import {Advice} from "./picture.js" */
/** @import {Round} from "./round.js" */
/** @import {Source} from "./shelf.js" */
/** @import {Message} from "./wording.js" */

const REPLAY_STEP_MS = 380;

export class Game {
  /** @type {Source} */
  source = { is: "kind", kind: settings.read().kind };
  /** Null while the daily park is on its way. @type {Round | null} */
  round = null;
  /** @type {Message} */
  message = { text: "" };
  /** @type {Advice | undefined} */
  advice;
  /** How many posts of the route a replay has reached. @type {number | undefined} */
  replayed;
  /** The last request about this position, answered or not. @type {Job | undefined} */
  #job;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #replayTimer;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Source} source Take up its stored round, or begin one. */
  open(source) {
    this.source = source;
    const stored = slotOf(source).read();
    if (stored) this.#show(stored);
    else if (source.is === "kind") this.begin(source.kind);
    else if (source.is === "link") this.#show(newRound(source.park));
    else this.#fetchDaily(source.date);
  }

  /** @param {string} kind */
  begin(kind) {
    this.source = { is: "kind", kind };
    this.#commit(newRound(takePark(kind, this.round?.park)));
  }

  /** Take up what another tab did to this round, so that neither undoes the other. */
  catchUp() {
    const stored = slotOf(this.source).read();
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.round)) this.#show(stored);
  }

  /** @param {number} post */
  goTo(post) {
    if (!this.round || post === this.round.walk.at(-1)) return;
    if (isCleared(this.round.park, this.round.walk)) return;
    const round = walkTo(this.round, post);
    if (round === this.round) this.say(refusal(round, post));
    else this.play(() => round);
  }

  /** @param {(round: Round) => Round} move */
  play(move) {
    const before = this.round;
    const round = before && move(before);
    if (!round || round === before) return;
    this.#commit(round);
    if (round.walk.length > before.walk.length) soundStep(round);
    if (isCleared(round.park, round.walk) && !round.counted) announceSolved();
  }

  /** @param {Message} message */
  say(message) {
    this.message = message;
    this.#onChange();
  }

  async hint() {
    const { round } = this;
    if (!round || isCleared(round.park, round.walk)) return;
    if (engine.state.status !== "ready") this.say({ text: "The hint is on its way…" });
    const advice = await this.#ask("trail.hint", { park: round.park, walk: round.walk });
    if (!advice) return;
    this.round = keep(this.source, { ...round, hinted: true }).round;
    this.#advise(advice);
  }

  /** If the player wants warnings, ask whether the walk can still finish. */
  async checkRescue() {
    const { round } = this;
    if (!round || round.walk.length < 2 || isCleared(round.park, round.walk) || !settings.read().warn) return;
    // Asking again would cancel a hint that is on its way, or repeat a warning.
    if (this.#job) return;
    // An embed fetches the engine only for something that the player asked for there.
    if (isEmbedded && engine.state.status !== "ready") return;
    const advice = await this.#ask("trail.hint", { park: round.park, walk: round.walk }, true);
    if (advice?.kind !== "retract") return;
    if (advice.step === round.walk.length - 1 && !isDeadEnd(round.park, round.walk)) soundWarning();
    this.#advise(advice);
  }

  toggleReplay() {
    const { round } = this;
    if (!round) return;
    if (this.replayed !== undefined) return this.#show(round);
    this.replayed = 1;
    this.say({ text: "Replaying your route.", spoken: `${route(round.walk)}.` });
    this.#replayTimer = setInterval(() => {
      this.replayed = (this.replayed ?? 0) + 1;
      if (this.replayed >= round.walk.length) this.#show(round);
      else this.#onChange();
    }, REPLAY_STEP_MS);
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.advice = advice;
    if (advice.kind !== "retract" || !this.round) return this.say({ text: advice.reason });
    const { park, walk } = this.round;
    const text = `${isDeadEnd(park, walk) ? "Dead end" : "Past rescue"}. ${advice.reason}`;
    this.say({ text, spoken: strandedPaths(park, advice.stranded), tone: "bad" });
  }

  /** @param {string} date */
  async #fetchDaily(date) {
    this.#leavePosition();
    this.round = null;
    this.say({ text: "Laying out today’s park…" });
    const park = await this.#ask("trail.daily", { date });
    if (park) this.#commit(slotOf(this.source).read() ?? newRound(park));
  }

  /** @param {Round} round */
  #commit(round) {
    const kept = keep(this.source, round);
    this.#show(kept.round, kept.isBest);
  }

  /**
   * @param {Round} round
   * @param {boolean} [isBest]
   */
  #show(round, isBest) {
    this.#leavePosition();
    this.round = round;
    this.say(progress(round, isBest));
    this.checkRescue();
  }

  #leavePosition() {
    this.#job?.cancel();
    clearInterval(this.#replayTimer);
    this.#job = this.advice = this.replayed = undefined;
  }

  /**
   * Null if it failed, or if the position was left before the answer came.
   * @param {string} op
   * @param {object} params
   * @param {boolean} [background]
   */
  async #ask(op, params, background = false) {
    this.#job?.cancel();
    const job = request(op, params, { background });
    this.#job = job;
    try {
      const result = await job.result;
      return job === this.#job ? result : null;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (job === this.#job) this.#job = undefined;
      if (!background) this.say({ text: error.message, tone: "bad" });
      return null;
    }
  }
}

/** One thing that the engine is doing for this page, with its Stop and its pause after ten seconds. */

import { Clock } from "../../../common/clock.js";
import { LatestRequest } from "../../../common/latest-request.js";

/** @import {EngineClient, EngineError} from "../../../worker/client.js" */
/** @import {Op, Params, Progress, Result} from "../../../worker/requests.js" */
/** @import {Busy, EditorState, Task} from "../state.js" */

const TICK_MS = 500;
const PATIENCE_MS = 10_000;
/** The other tasks end by themselves. @type {Task[]} */
const ENDLESS = ["solve", "repair"];

export class Activity {
  #clock = new Clock();
  #limit = PATIENCE_MS;
  /** Counts the tasks, so that one can tell if another has replaced it. */
  #run = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;
  #state;
  #engine;
  #request;
  #field;

  /** @param {EditorState} state @param {EngineClient} engine @param {"search" | "work"} field Where the state shows it. */
  constructor(state, engine, field) {
    this.#state = state;
    this.#engine = engine;
    this.#request = new LatestRequest(engine);
    this.#field = field;
    state.on(field === "search" ? "question" : "turn", () => this.cancel());
    state.on("change", () => this.#keepTime());
    engine.subscribe(() => this.#keepTime());
  }

  get busy() {
    return this.#state.now[this.#field];
  }

  get isRunning() {
    return this.busy?.state === "running";
  }

  get seconds() {
    return Math.floor(this.#clock.time / 1000);
  }

  /**
   * Replaces whatever was running. By default an error goes to the page's message.
   * @template {Op} Name
   * @param {Task} task
   * @param {Name} op
   * @param {Params<Name>} params
   * @param {{onProgress?: (progress: Progress<Name>) => void, onError?: (reason: string, details: EngineError["details"]) => void}} [listeners]
   * @returns {Promise<Result<Name> | null>} Null if it failed, or if the page has moved on.
   */
  async run(task, op, params, { onProgress, onError } = {}) {
    const asked = this.#request.ask(op, params, {
      onProgress,
      onError: ({ message, details }) => {
        // The frame says why the engine is missing, and offers to try again.
        const hasFailed = this.#engine.state.status === "failed";
        if (onError) onError(hasFailed ? "This needs the engine. Press Retry." : message, details);
        else this.#state.adjust({ trouble: hasFailed ? "Press Retry, and then ask again." : message });
      },
    });
    this.#start(task);
    const run = this.#run;
    const result = await asked;
    if (this.#run === run) this.cancel();
    return result;
  }

  /**
   * Show the page's own slow work as the task that it leads up to, so that it can be stopped and replaced alike.
   * @template Made
   * @param {Task} task
   * @param {Promise<Made>} work
   * @returns {Promise<Made | undefined>} Undefined if the page has moved on.
   */
  async prepare(task, work) {
    this.#request.cancel();
    this.#start(task);
    const run = this.#run;
    const result = await work;
    if (this.#run !== run || !this.busy) return undefined;
    this.cancel();
    return result;
  }

  /** @param {"paused" | "stopped"} state Either way, the work done so far is kept. */
  halt(state = "stopped") {
    this.#request.job?.pause();
    this.update({ state });
  }

  /** From where it was, until it ends or is stopped. */
  resume() {
    if (this.isRunning) return;
    this.#request.job?.resume();
    this.#limit = Number.POSITIVE_INFINITY;
    this.update({ state: "running" });
  }

  /** @param {Partial<Busy>} changes */
  update(changes) {
    if (this.busy) this.#state.set({ [this.#field]: { ...this.busy, ...changes } });
  }

  cancel() {
    this.#request.cancel();
    if (this.busy) this.#state.set({ [this.#field]: null });
  }

  /** Time spent waiting for the engine to start does not count. */
  #keepTime() {
    this.#clock.run(this.isRunning && this.#engine.state.status === "ready");
    if (this.isRunning) {
      const tick = () => (this.#clock.time >= this.#limit ? this.halt("paused") : this.#state.set({}));
      this.#ticker ??= setInterval(tick, TICK_MS);
    } else {
      clearInterval(this.#ticker);
      this.#ticker = undefined;
    }
  }

  /** @param {Task} task */
  #start(task) {
    this.#run++;
    this.#clock.time = 0;
    this.#limit = ENDLESS.includes(task) ? PATIENCE_MS : Number.POSITIVE_INFINITY;
    this.#state.set({ [this.#field]: { task, state: "running" } });
  }
}

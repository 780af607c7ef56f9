/** One thing that the engine is doing for this page, with its Stop and its pause after ten seconds. */

import { Clock } from "../../common/clock.js";
import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../worker/engine.js";

/** @import {Listeners} from "../../common/latest-request.js" */
/** @import {Op, Params, Result} from "../../worker/requests.js" */
/** @import {Busy, EditorState, Task} from "../../numberlink/editor/state.js" */

const TICK_MS = 250;
const PATIENCE_MS = 10_000;
/** The other tasks end by themselves. @type {Task[]} */
const ENDLESS = ["solve", "repair"];

export class Activity {
  #request = new LatestRequest(engine);
  #clock = new Clock();
  #limit = PATIENCE_MS;
  #state;
  #field;

  /** @param {EditorState} state @param {"search" | "activity"} field Where the state shows it. @param {() => void} onTick */
  constructor(state, field, onTick) {
    this.#state = state;
    this.#field = field;
    state.on("question", () => this.cancel());
    // Time spent waiting for the engine to start does not count.
    const runClock = () => this.#clock.run(this.isRunning && engine.state.status === "ready");
    state.on("change", runClock);
    engine.subscribe(runClock);
    setInterval(() => {
      if (!this.isRunning) return;
      if (this.#clock.time >= this.#limit) this.halt("paused");
      else onTick();
    }, TICK_MS);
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
   * @param {Listeners<Name>} [listeners]
   * @returns {Promise<Result<Name> | null>} Null if it failed, or if the page has moved on.
   */
  async run(task, op, params, { onProgress, onError } = {}) {
    const asked = this.#request.ask(op, params, {
      onProgress,
      onError: (error) => {
        // The frame says why the engine is missing, and offers to try again.
        if (engine.state.status === "failed") this.#state.set({ error: "Press Retry, and then ask again." });
        else if (onError) onError(error);
        else this.#state.set({ error: error.message });
      },
    });
    this.#start(task);
    const result = await asked;
    if (!this.#request.job) this.cancel();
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
    const { busy } = this;
    const result = await work;
    if (this.busy !== busy) return undefined;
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

  /** @param {Task} task */
  #start(task) {
    this.#clock.time = 0;
    this.#limit = ENDLESS.includes(task) ? PATIENCE_MS : Number.POSITIVE_INFINITY;
    this.#state.set({ [this.#field]: { task, state: "running" } });
  }
}

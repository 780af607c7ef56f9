/** The one thing that the engine is doing for this page, with its Stop and its pause after ten seconds. */

import { EngineError, engine, request } from "../shell/engine.js";

/** @import {Job} from "../shell/engine.js" */
/** @import {Desk, Task} from "./state/desk.js" */

const TICK_MS = 250;
const PATIENCE_MS = 10_000;

export class Work {
  /** @type {Job | null} */
  #job = null;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #spent = 0;
  #desk;
  #onTick;

  /** @param {Desk} desk @param {(seconds: number) => void} onTick */
  constructor(desk, onTick) {
    this.#desk = desk;
    this.#onTick = onTick;
    desk.on("question", () => this.cancel());
  }

  /**
   * Replaces whatever was running. An error goes to the page's message.
   * @param {Task} task
   * @param {string} op
   * @param {object} params
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>} Null if it failed, or if the page has moved on.
   */
  async run(task, op, params, onProgress = () => {}) {
    this.#job?.cancel();
    const job = request(op, params, { onProgress });
    this.#job = job;
    this.#spent = 0;
    this.#running(task, task === "read" ? Number.POSITIVE_INFINITY : PATIENCE_MS);
    try {
      const result = await job.result;
      return job === this.#job ? result : null;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (job === this.#job) this.#desk.set({ error: error.message });
      return null;
    } finally {
      if (job === this.#job) this.cancel();
    }
  }

  /** @param {"paused" | "stopped"} state Either way, the work done so far is kept. */
  halt(state = "stopped") {
    const { activity } = this.#desk.now;
    clearInterval(this.#timer);
    this.#job?.pause();
    if (activity) this.#desk.set({ activity: { ...activity, state } });
  }

  /** From where it was, until it ends or is stopped. */
  resume() {
    const { activity } = this.#desk.now;
    this.#job?.resume();
    if (activity) this.#running(activity.task, Number.POSITIVE_INFINITY);
  }

  cancel() {
    clearInterval(this.#timer);
    this.#job?.cancel();
    this.#job = null;
    if (this.#desk.now.activity) this.#desk.set({ activity: null });
  }

  /** @param {Task} task @param {number} limit Time spent waiting for the engine to start does not count. */
  #running(task, limit) {
    let last = performance.now();
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      const now = performance.now();
      if (engine.state.status === "ready") this.#spent += now - last;
      last = now;
      this.#onTick(Math.floor(this.#spent / 1000));
      if (this.#spent >= limit) this.halt("paused");
    }, TICK_MS);
    this.#onTick(Math.floor(this.#spent / 1000));
    this.#desk.set({
      activity: { task, state: "running" },
      error: "",
      anchor: null,
      picking: false,
      proposal: null,
    });
  }
}

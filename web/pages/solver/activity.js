/** The one thing that the engine is doing for this page, with its Stop and its pause after ten seconds. */

import { Clock } from "../../common/clock.js";
import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../engine/engine.js";

/** @import {EditorState, Task} from "../../numberlink/editor/state.js" */

const TICK_MS = 250;
const PATIENCE_MS = 10_000;

export class Activity {
  #request = new LatestRequest(engine);
  #clock = new Clock();
  #limit = PATIENCE_MS;
  #state;

  /** @param {EditorState} state @param {() => void} onTick */
  constructor(state, onTick) {
    this.#state = state;
    state.on("question", () => this.cancel());
    // Time spent waiting for the engine to start does not count.
    const runClock = () =>
      this.#clock.run(state.now.activity?.state === "running" && engine.state.status === "ready");
    state.on("change", runClock);
    engine.subscribe(runClock);
    setInterval(() => {
      if (state.now.activity?.state !== "running") return;
      if (this.#clock.time >= this.#limit) this.halt("paused");
      else onTick();
    }, TICK_MS);
  }

  get seconds() {
    return Math.floor(this.#clock.time / 1000);
  }

  /**
   * Replaces whatever was running. An error goes to the page's message.
   * @param {Task} task
   * @param {string} op
   * @param {object} params
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>} Null if it failed, or if the page has moved on.
   */
  async run(task, op, params, onProgress) {
    const asked = this.#request.ask(op, params, {
      onProgress,
      onError: ({ message }) => this.#state.set({ error: message }),
    });
    this.#clock.time = 0;
    this.#running(task, task === "read" ? Number.POSITIVE_INFINITY : PATIENCE_MS);
    const result = await asked;
    if (!this.#request.job) this.cancel();
    return result;
  }

  /** @param {"paused" | "stopped"} state Either way, the work done so far is kept. */
  halt(state = "stopped") {
    const { activity } = this.#state.now;
    this.#request.job?.pause();
    if (activity) this.#state.set({ activity: { ...activity, state } });
  }

  /** From where it was, until it ends or is stopped. */
  resume() {
    const { activity } = this.#state.now;
    this.#request.job?.resume();
    if (activity) this.#running(activity.task, Number.POSITIVE_INFINITY);
  }

  cancel() {
    this.#request.cancel();
    if (this.#state.now.activity) this.#state.set({ activity: null });
  }

  /** @param {Task} task @param {number} limit */
  #running(task, limit) {
    this.#limit = limit;
    this.#state.set({
      activity: { task, state: "running" },
      error: "",
      firstTap: null,
      picking: false,
      proposal: null,
    });
  }
}

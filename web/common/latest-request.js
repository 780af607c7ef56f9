/** The latest request wins: asking again cancels the one before, whose answer or failure is never heard. */

import { EngineError } from "../worker/client.js";

/** @import {EngineClient, Job} from "../worker/client.js" */

/** @typedef {{onProgress?: (progress: any) => void, onError?: (error: EngineError) => void}} Listeners */

export class LatestRequest {
  /** Null when nothing is awaited. @type {Job | null} */
  job = null;
  #engine;

  /** @param {EngineClient} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @param {string} op
   * @param {object} params
   * @param {Listeners & {background?: boolean}} [options]
   * @returns {Promise<any>} Null if it failed, or was cancelled or replaced.
   */
  ask(op, params, options = {}) {
    return this.follow(this.#engine.request(op, params, options), options.onError);
  }

  /** @param {Job} job One that is under way already. @param {Listeners["onError"]} [onError] */
  async follow(job, onError) {
    this.cancel();
    this.job = job;
    const result = await job.result.catch((error) => error);
    if (this.job !== job) return null;
    this.job = null;
    if (!(result instanceof EngineError)) return result;
    onError?.(result);
    return null;
  }

  cancel() {
    this.job?.cancel();
    this.job = null;
  }
}

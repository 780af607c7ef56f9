/** The latest request wins: asking again cancels the one before, whose answer or failure is never heard. */

import { EngineError } from "../worker/client.js";

/** @import {EngineClient, Job, RequestOptions} from "../worker/client.js" */
/** @import {Op, Params, Result} from "../worker/requests.js" */

/** @template {Op} Name @typedef {RequestOptions<Name> & {onError?: (error: EngineError) => void}} Listeners */

export class LatestRequest {
  /** Null when nothing is awaited. @type {Job | null} */
  job = null;
  #engine;

  /** @param {EngineClient} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @template {Op} Name
   * @param {Name} op
   * @param {Params<Name>} params
   * @param {Listeners<Name>} [options]
   * @returns {Promise<Result<Name> | null>} Null if it failed, or was cancelled or replaced.
   */
  ask(op, params, options = {}) {
    return this.follow(this.#engine.request(op, params, options), options.onError);
  }

  /** @template Outcome @param {Job<Outcome>} job One that is under way already. @param {(error: EngineError) => void} [onError] @returns {Promise<Outcome | null>} */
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

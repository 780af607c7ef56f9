/** @import { Lane, Order, Report } from "./thread/protocol.js" */
/** @import { Op, Params, Progress, Result } from "./requests.js" */

/**
 * @template [Outcome=any]
 * @typedef {object} Job
 * @property {Promise<Outcome | null>} result Null once cancelled. Rejects with an EngineError.
 * @property {() => void} cancel
 * @property {() => void} pause Keeps the work done so far.
 * @property {() => void} resume
 * @property {(onProgress: (progress: any) => void) => void} promote Makes a background job a foreground one, now that someone waits for it.
 */

/**
 * @template {Op} Name
 * @typedef {object} RequestOptions
 * @property {(progress: Progress<Name>) => void} [onProgress] Never called after cancel.
 * @property {boolean} [background] Run only while no foreground job can, and outlast a failure to start.
 */
/**
 * @typedef {object} EngineState
 * @property {"loading" | "ready" | "failed"} status
 * @property {number} fraction How much of the download has arrived.
 * @property {boolean} awaited Whether a foreground job is unanswered.
 *
 * @typedef {{send: (order: Order) => void, stop: () => void}} Connection
 *
 * @typedef {object} Pending
 * @property {string} request
 * @property {boolean} background
 * @property {boolean} paused
 * @property {number} deaths Workers that have died while it ran.
 * @property {(progress: any) => void} onProgress
 * @property {(result: any) => void} resolve
 * @property {(error: EngineError) => void} reject
 */

/** Its message is a sentence for the player. */
export class EngineError extends Error {
  /**
   * @param {string} message
   * @param {"refused" | "unavailable"} kind Whether Python refused the request, or could not be asked.
   * @param {Record<string, any>} [details] Python's whole reply.
   */
  constructor(message, kind, details = {}) {
    super(message);
    this.name = "EngineError";
    this.kind = kind;
    this.details = details;
  }
}

// Counted in ticks, so that a laptop waking from sleep does not take its worker for dead.
const TICK_MS = 1000;
const MOST_SILENT_TICKS = 30;
// Once all has arrived, Python starts without a word, and slowly on an old or busy device.
const MOST_STARTING_TICKS = 120;
const MOST_DEATHS = 2;

/** Jobs carry their whole position, so when a worker dies its jobs are simply given to the next one. */
export class EngineClient {
  /** @type {Map<number, Pending>} */
  #jobs = new Map();
  /** @type {Set<(state: EngineState) => void>} */
  #listeners = new Set();
  /** @type {Connection | undefined} */
  #connection;
  /** @type {EngineState["status"]} */
  #status = "loading";
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  #fraction = 0;
  #silentTicks = 0;
  #lastId = 0;
  #connect;

  /** @param {(onReport: (report: Report) => void) => Connection} connect Starts a worker. */
  constructor(connect) {
    this.#connect = connect;
  }

  /** @returns {EngineState} */
  get state() {
    const awaited = [...this.#jobs.values()].some((job) => laneOf(job) === "foreground");
    return { status: this.#status, fraction: this.#fraction, awaited };
  }

  /** @param {(state: EngineState) => void} listener Called whenever the state may have changed. */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** Start the worker, or try again after a failure. */
  start() {
    if (this.#connection) return;
    this.#status = "loading";
    this.#fraction = this.#silentTicks = 0;
    const connection = this.#connect((report) => {
      if (connection === this.#connection) this.#receive(report);
    });
    this.#connection = connection;
    this.#watchdog = setInterval(() => this.#tick(), TICK_MS);
    this.#notify();
  }

  /**
   * @template {Op} Name
   * @param {Name} op
   * @param {Params<Name>} params
   * @param {RequestOptions<Name>} [options]
   * @returns {Job<Result<Name>>}
   */
  request(op, params, { onProgress = () => {}, background = false } = {}) {
    const id = ++this.#lastId;
    const request = JSON.stringify({ op, params });
    const result = new Promise((resolve, reject) => {
      this.#jobs.set(id, { request, background, paused: false, deaths: 0, onProgress, resolve, reject });
    });
    this.#send({ type: "run", id, request, lane: background ? "background" : "foreground" });
    this.#wake(background);
    return {
      result,
      cancel: () => {
        this.#send({ type: "cancel", id });
        this.#take(id)?.resolve(null);
      },
      pause: () => this.#change(id, { paused: true }),
      resume: () => this.#change(id, { paused: false }),
      promote: (onProgress) => this.#change(id, { background: false, onProgress }),
    };
  }

  /** Load some code in idle time. If that fails, so will the real request. @template {Op} Name @param {Name} op @param {Params<Name>} params */
  prepare(op, params) {
    this.request(op, params, { background: true }).result.catch(() => {});
  }

  /** @param {boolean} background Only something that the player asked for retries a failed start. */
  #wake(background) {
    if (!background || this.#status !== "failed") this.start();
    this.#notify();
  }

  /**
   * @param {number} id
   * @param {Partial<Pending>} change
   */
  #change(id, change) {
    const job = this.#jobs.get(id);
    if (!job) return;
    Object.assign(job, change);
    this.#send({ type: "move", id, lane: laneOf(job) });
    this.#wake(laneOf(job) !== "foreground");
  }

  /** @param {Order} order Dropped until the worker is ready, when it is told of every job afresh. */
  #send(order) {
    if (this.#status === "ready") this.#connection?.send(order);
  }

  /** @param {Report} report */
  #receive(report) {
    this.#silentTicks = 0;
    if (report.type === "reply") return this.#answer(report.id, JSON.parse(report.reply));
    if (report.type === "crashed") return this.#lose(report.message);
    if (report.type === "loading") this.#fraction = report.fraction;
    else {
      this.#status = "ready";
      for (const [id, job] of this.#jobs)
        this.#send({ type: "run", id, request: job.request, lane: laneOf(job) });
    }
    this.#notify();
  }

  /**
   * @param {number} id
   * @param {{type: string, result?: any, message: string, progress?: any}} reply
   */
  #answer(id, reply) {
    if (reply.type === "result") this.#take(id)?.resolve(reply.result);
    else if (reply.type === "error") this.#take(id)?.reject(new EngineError(reply.message, "refused", reply));
    else if ("progress" in reply) this.#jobs.get(id)?.onProgress(reply.progress);
  }

  /** @param {number} id */
  #take(id) {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    this.#notify();
    return job;
  }

  #tick() {
    const expectsNews = this.#status === "loading" || [...this.#jobs.values()].some((job) => !job.paused);
    this.#silentTicks = expectsNews ? this.#silentTicks + 1 : 0;
    const isStarting = this.#status === "loading" && this.#fraction >= 1;
    if (this.#silentTicks >= (isStarting ? MOST_STARTING_TICKS : MOST_SILENT_TICKS))
      this.#lose("The worker stopped answering.");
  }

  /** @param {string} cause */
  #lose(cause) {
    console.warn(`Path Pairs engine: ${cause}`);
    clearInterval(this.#watchdog);
    this.#connection?.stop();
    this.#connection = undefined;
    if (this.#status === "ready") this.#replaceWorker();
    else this.#giveUp();
  }

  #replaceWorker() {
    for (const [id, job] of this.#jobs) {
      if (job.paused || ++job.deaths < MOST_DEATHS) continue;
      this.#take(id)?.reject(new EngineError("The engine stopped while working on that.", "unavailable"));
    }
    this.start();
  }

  #giveUp() {
    this.#status = "failed";
    for (const [id, job] of this.#jobs) {
      if (laneOf(job) !== "foreground") continue;
      // The frame says that it could not start, and offers Retry.
      this.#take(id)?.reject(new EngineError("That needs the engine.", "unavailable"));
    }
    this.#notify();
  }

  #notify() {
    const state = this.state;
    for (const listener of this.#listeners) listener(state);
  }
}

/**
 * @param {Pending} job
 * @returns {Lane}
 */
function laneOf(job) {
  if (job.paused) return "paused";
  return job.background ? "background" : "foreground";
}

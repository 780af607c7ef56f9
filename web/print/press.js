/** Makes a worksheet's puzzles one after another, and can be stopped at any moment. */

import { EngineError, request } from "../shell/engine.js";
import { GAMES } from "./games.js";

/** @import {Job} from "../shell/engine.js" */
/** @import {Item} from "./games.js" */
/** @import {Order} from "./order.js" */

class Stopped extends Error {}

export class Press {
  /** @type {Item[]} */
  items = [];
  /** Why the work ended early, if it failed. */
  fault = "";
  /** @type {{job?: Job} | undefined} */
  #run;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#run !== undefined;
  }

  /**
   * @param {Order} order
   * @param {Item[]} [kept] Puzzles already made for the same kind of order.
   */
  async start(order, kept = []) {
    this.#run?.job?.cancel();
    /** @type {{job?: Job}} */
    const run = {};
    this.#run = run;
    this.items = kept.slice(0, order.count);
    this.fault = "";
    /** @type {import("./games.js").Ask} */
    const ask = async (op, params) => {
      run.job = request(op, params);
      const result = await run.job.result;
      if (run !== this.#run) throw new Stopped();
      return result;
    };
    try {
      while (this.items.length < order.count) {
        this.#onChange();
        const item = await GAMES[order.game].make(order, Math.floor(Math.random() * 2 ** 48), ask);
        if (this.items.every(({ link }) => link !== item.link)) this.items.push(item);
      }
    } catch (error) {
      if (error instanceof Stopped) return;
      if (!(error instanceof EngineError)) throw error;
      this.fault = error.message;
    }
    this.stop();
  }

  /** What has been made so far stays. */
  stop() {
    this.#run?.job?.cancel();
    this.#run = undefined;
    this.#onChange();
  }
}

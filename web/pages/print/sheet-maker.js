/** Gets a worksheet's puzzles one after another, and can be stopped at any moment. */

import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../worker/engine.js";
import { SUPPLIES } from "./supplies.js";

/** After this many repeats in a row, a generator has nothing new left to give. */
const MOST_REPEATS = 40;

export class SheetMaker {
  /** @type {import("./items.js").Item[]} */
  items = [];
  /** How the work ended, if it has. @type {"running" | "done" | "stopped" | "failed"} */
  state = "running";
  fault = "";
  /** Puzzles fetched so far, of which some were repeats. */
  #fetched = 0;
  #run = 0;
  #request = new LatestRequest(engine);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {import("./order.js").Order} order @param {boolean} goesOn Whether the puzzles so far still belong to it. */
  async make(order, goesOn) {
    const run = ++this.#run;
    const supply = SUPPLIES.get(order.board);
    if (!goesOn) [this.items, this.#fetched] = [[], 0];
    this.#request.cancel();
    this.state = "running";
    /** @param {Error} error */
    const onError = ({ message }) => {
      this.fault = message;
      this.#end("failed");
    };
    /** @type {import("./supplies.js").Ask} */
    const ask = (op, params, onProgress) => this.#request.ask(op, params, { onError, onProgress });
    const isWanting = () => (supply?.start === "seed" ? this.items.length : this.#fetched) < order.count;
    for (let repeats = 0; supply && isWanting() && repeats < MOST_REPEATS; ) {
      this.#onChange();
      const item = await supply.fetch(order, this.#fetched, ask).catch(onError);
      if (!item || run !== this.#run) return;
      this.#fetched++;
      repeats = this.items.some(({ likeness }) => likeness === item.likeness) ? repeats + 1 : 0;
      if (repeats === 0) this.items.push(item);
    }
    this.#end("done");
  }

  /** What has been made so far stays. */
  stop() {
    this.#end("stopped");
  }

  /** @param {SheetMaker["state"]} state */
  #end(state) {
    this.#run++;
    this.#request.cancel();
    this.state = state;
    this.#onChange();
  }
}

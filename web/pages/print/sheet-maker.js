/** Makes a worksheet's puzzles one after another from its seed, and can be stopped at any moment. */

import { LatestRequest } from "../../common/latest-request.js";
import { engine } from "../../engine/engine.js";
import { GAMES } from "./games.js";

/** @import {Item} from "./games.js" */

export class SheetMaker {
  /** @type {Item[]} */
  items = [];
  /** Why the work ended early, if it failed. */
  fault = "";
  /** The seeds used so far. Some gave a puzzle that the sheet had already. */
  #tried = 0;
  #request = new LatestRequest(engine);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#request.job !== null;
  }

  /** @param {import("./order.js").Order} order @param {boolean} goesOn Whether only its count is new. */
  async make(order, goesOn) {
    if (!goesOn) [this.items, this.#tried] = [[], 0];
    this.fault = "";
    this.#request.cancel();
    /** @param {Error} error */
    const onError = ({ message }) => {
      this.fault = message;
      this.#onChange();
    };
    /** @type {import("./games.js").Ask} */
    const ask = (op, params) => {
      const answer = this.#request.ask(op, params, { onError });
      this.#onChange();
      return answer;
    };
    while (this.items.length < order.count) {
      const item = await GAMES[order.game].make(
        order,
        Number.parseInt(order.seed, 36) * 1000 + this.#tried,
        ask,
      );
      if (!item) return;
      this.#tried++;
      if (this.items.every(({ link }) => link !== item.link)) this.items.push(item);
    }
    this.#onChange();
  }

  /** What has been made so far stays. */
  stop() {
    this.#request.cancel();
    this.#onChange();
  }
}

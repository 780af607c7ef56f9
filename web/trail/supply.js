/** Where new parks come from. Taking one never waits: Python tops up the stock in idle time. */

import starters from "@built/starter-parks";
import { request } from "../shell/engine.js";
import { parkToCode } from "./link.js";
import { layoutAndSize } from "./park.js";
import { stock } from "./records.js";

/** @import {Park} from "./park.js" */

const STOCKED = 3;

/** @type {Set<string>} */
const restocking = new Set();

/**
 * @param {string} kind
 * @param {Park} [last] The park that it must differ from.
 * @returns {Park}
 */
export function takePark(kind, last) {
  /** @param {Park} park */
  const isNew = (park) => !last || parkToCode(park) !== parkToCode(last);
  const [next, ...rest] = stock.at(kind).read().filter(isNew);
  stock.at(kind).write(rest);
  const spares = starters[kind].filter(isNew);
  return next ?? spares[Math.floor(Math.random() * spares.length)];
}

/** @param {string} kind */
export async function restock(kind) {
  if (restocking.has(kind)) return;
  restocking.add(kind);
  try {
    for (let wanted = STOCKED - stock.at(kind).read().length; wanted > 0; wanted--) {
      const params = { ...layoutAndSize(kind), seed: Math.floor(Math.random() * 2 ** 48) };
      const park = await request("trail.generate", params, { background: true }).result;
      if (park) stock.at(kind).update((parks) => [...parks, park].slice(0, STOCKED));
    }
  } catch {
    // Nobody is waiting: the starter parks stand in, and the next New game asks again.
  } finally {
    restocking.delete(kind);
  }
}

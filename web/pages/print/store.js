/** The print page's one store. A worksheet is its address, seed and all, so a reload or Back gives the same one. */

import { LatestRequest } from "../../common/latest-request.js";
import { Store } from "../../common/store.js";
import { engine } from "../../worker/engine.js";
import { readOrder } from "./order.js";
import { SUPPLIES } from "./supplies.js";

/** @import {Order} from "./order.js" */

/** @typedef {{tag: "making" | "done" | "stopped"} | {tag: "failed", fault: string}} Work How far the sheet has come. */
/**
 * @typedef {object} State
 * @property {Order} order
 * @property {import("./items.js").Item[]} items
 * @property {number} fetched Puzzles so far, of which some were repeats.
 * @property {Work} work
 * @property {{tag: "sheet", note: string} | {tag: "reading"} | {tag: "refused", reason: string}} shown
 * @property {boolean} withAnswers
 */

/** After this many repeats in a row, a generator has nothing new left to give. */
const MOST_REPEATS = 40;

/** @param {URLSearchParams | string} [fields] */
export const orderIn = (fields) => readOrder(SUPPLIES, new URLSearchParams(fields));

/** @param {Order} order */
export const supplyOf = ({ board }) => /** @type {import("./supplies.js").Entry[1]} */ (SUPPLIES.get(board));

/** @type {Store<State>} */
export const store = new Store(
  /** @type {State} */ ({
    order: orderIn(),
    items: [],
    fetched: 0,
    work: { tag: "making" },
    shown: { tag: "sheet", note: "" },
    withAnswers: true,
  }),
);

const request = new LatestRequest(engine);

/** Get whatever puzzles the order still lacks, one after another. */
export async function makeSheet() {
  const { order } = store.state;
  const supply = supplyOf(order);
  /** @type {Work} */
  const work = { tag: "making" };
  setWork(work);
  /** @param {Error} error */
  const onError = ({ message }) =>
    void (store.state.work === work && setWork({ tag: "failed", fault: message }));
  /** @type {import("./supplies.js").Ask} */
  const ask = (op, params, onProgress) => request.ask(op, params, { onError, onProgress });
  for (let repeats = 0; repeats < MOST_REPEATS; ) {
    const { items, fetched } = store.state;
    if ((supply.start === "seed" ? items.length : fetched) >= order.count) break;
    const item = await supply.fetch(order, fetched, ask).catch(onError);
    if (!item || store.state.work !== work) return;
    repeats = items.some(({ likeness }) => likeness === item.likeness) ? repeats + 1 : 0;
    store.set({ fetched: fetched + 1, items: repeats ? items : [...items, item] });
  }
  setWork({ tag: "done" });
}

/** What has been made so far stays. @param {Work} work */
export function setWork(work) {
  request.cancel();
  store.set({ work });
}

/** What Print would put on paper: nothing while the sheet is being made. */
export const canPrint = () => store.state.work.tag !== "making" && store.state.items.length > 0;

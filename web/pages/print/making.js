/** Getting an order's puzzles from the engine. It always starts from the first, and what it has made comes at once. */

import { LatestRequest } from "../../common/latest-request.js";
import { EngineError } from "../../worker/client.js";
import { engine } from "../../worker/engine.js";
import { addressOf } from "./address.js";
import { gather, withPicks } from "./gathering.js";
import { dropDraft, keepDraft, printedParts } from "./keeping.js";
import { OrderError } from "./order.js";
import { store } from "./store.js";
import { ratingOf, SUPPLIES, supplyOf } from "./supplies.js";

/** @import {Entry} from "./entries.js" */
/** @import {Section} from "./order.js" */
/** @import {Work} from "./store.js" */

class Interrupted extends Error {}

const request = new LatestRequest(engine);
/** What each run of puzzles has given so far, by their places in it. @type {Map<string, Entry[]>} */
let fetched = new Map();
/** @type {WeakMap<Entry, number | undefined>} */
const ratings = new WeakMap();
/** The latest call of `make` is the only one that is heard. */
let turn = 0;

/** Past days count back from the last, so their places move with the count. @param {Section} section */
function runOf(section) {
  const { board, band, seed, given, pose, count } = section;
  return JSON.stringify([board, band, seed, given, pose, supplyOf(section).start === "date" && count]);
}

export async function make() {
  const { order } = store.state;
  const parts = printedParts(SUPPLIES, order);
  interrupt();
  if (parts) return store.set({ parts, work: { tag: "done" } });
  store.set({ parts: [], work: { tag: "making", passedOver: 0 } });
  fetched = new Map(order.sections.map(runOf).map((run) => [run, fetched.get(run) ?? []]));
  const mine = turn;
  try {
    store.set({ parts: await gather(SUPPLIES, order, makerFor(mine)) });
    end({ tag: "done" });
  } catch (error) {
    if (mine !== turn) return;
    const fault = /** @type {Error} */ (error).message;
    const isGiven = order.sections.some(({ given }) => given.length > 0);
    const isRefused =
      error instanceof EngineError ? isGiven && error.kind === "refused" : error instanceof OrderError;
    if (!isRefused) return end({ tag: "failed", fault });
    dropDraft(SUPPLIES, order);
    refuse(fault);
  }
}

/** @param {number} mine @returns {import("./gathering.js").Maker} */
function makerFor(mine) {
  const goOn = () => {
    if (mine !== turn) throw new Interrupted();
  };
  /** @type {import("./supplies.js").Ask} */
  const ask = (op, params, onProgress) =>
    new Promise((resolve, reject) => {
      goOn();
      request
        .ask(op, params, { onError: reject, onProgress })
        .then((result) => (result === null ? reject(new Interrupted()) : resolve(result)));
    });
  return {
    async fetch(section, at) {
      const run = fetched.get(runOf(section)) ?? [];
      run[at] ??= await supplyOf(section).fetch(section, at, ask);
      goOn();
      return run[at];
    },
    async rate(entry) {
      if (!ratings.has(entry)) ratings.set(entry, await ratingOf(entry, ask));
      goOn();
      return ratings.get(entry);
    },
    report: (parts, passedOver) => store.set({ parts, work: { tag: "making", passedOver } }),
  };
}

function interrupt() {
  turn++;
  request.cancel();
}

/** What has been made stays, and the address learns which boards were picked. @param {Work} work */
function end(work) {
  interrupt();
  const order = withPicks(store.state.order, store.state.parts);
  history.replaceState(null, "", `#${addressOf(order)}`);
  keepDraft(SUPPLIES, order);
  store.set({ order, work });
}

export const stop = () => store.state.work.tag === "making" && end({ tag: "stopped" });

/** Nothing is on show but the reason. @param {string} fault */
export function refuse(fault) {
  interrupt();
  store.set({ parts: [], work: { tag: "refused", fault }, shown: { tag: "sheet", note: "" } });
}

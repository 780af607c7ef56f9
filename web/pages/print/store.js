/** The print page's one store. A sheet is its address, seeds and all, so a reload or Back gives the same one. */

import { Store } from "../../common/store.js";
import { readAddress } from "./address.js";
import { asMade } from "./gathering.js";
import { SUPPLIES } from "./supplies.js";

/**
 * How far the puzzles have come. `passedOver` counts boards of other ratings since the last that was taken.
 * @typedef {{tag: "making", passedOver: number} | {tag: "done" | "stopped"} | {tag: "failed" | "refused", fault: string}} Work
 */
/**
 * @typedef {object} State
 * @property {import("./order.js").Order} order
 * @property {number} place The section that the form shows.
 * @property {import("./gathering.js").Parts} parts
 * @property {Work} work
 * @property {{tag: "sheet", note: string} | {tag: "reading"} | {tag: "unread", reason: string}} shown
 */

/** @type {Store<State>} */
export const store = new Store(
  /** @type {State} */ ({
    order: readAddress(SUPPLIES, ""),
    place: 0,
    parts: [],
    work: { tag: "making", passedOver: 0 },
    shown: { tag: "sheet", note: "" },
  }),
);

export const currentSection = () => store.state.order.sections[store.state.place];

/** What is on the pages just now. */
export const onPaper = () =>
  asMade(SUPPLIES, store.state.order, store.state.parts, store.state.work.tag === "done");

export const canPrint = () => store.state.work.tag !== "making" && store.state.parts.flat().length > 0;

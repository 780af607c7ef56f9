/** Remembering sheets: drafts by their address, and printed ones with their puzzles. */

import { digest } from "../../common/digest.js";
import { drafts, latestDrafts, printed, undatedSheets } from "../../common/worksheets.js";
import { addressOf, tryAddress } from "./address.js";
import { isWhole } from "./entries.js";
import { contentsOf } from "./order.js";

/** @import {Parts} from "./gathering.js" */
/** @import {Order, Supplies} from "./order.js" */

/** By the clock on the wall, since it says when somebody printed, and not whose daily it is. */
function localDate() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** More puzzles or another look make no new draft. @param {Order | undefined} order */
const draftName = (order) =>
  JSON.stringify(
    order?.sections.map(({ board, band, rating, seed, given }) => [board, band, rating, seed, given]),
  );

/** @param {Supplies} supplies @param {Order} order */
const otherDrafts = (supplies, order) =>
  drafts.read().filter(({ address }) => draftName(tryAddress(supplies, address)) !== draftName(order));

/** @type {(supplies: Supplies, order: Order) => void} */
export const keepDraft = (supplies, order) =>
  drafts.write(
    latestDrafts([{ address: addressOf(order), date: localDate() }, ...otherDrafts(supplies, order)]),
  );

/** @type {(supplies: Supplies, order: Order) => void} */
export const dropDraft = (supplies, order) => drafts.write(otherDrafts(supplies, order));

/** A record's id starts with this, so that it is found without reading the others. @param {Order} order */
const stemOf = (order) => `${digest(contentsOf(order))}-`;

/** Printing the key after the pupils' pages makes no second record. @param {Order} order @param {Parts} parts @param {number} pages */
export function keepPrinted(order, parts, pages) {
  const id = stemOf(order) + digest(addressOf({ ...order, answers: "" }));
  printed.at(id).write({ address: addressOf(order), date: localDate(), pages, parts });
}

/** The puzzles that this order had on paper, if it was printed here. @param {Supplies} supplies @param {Order} order */
export function printedParts(supplies, order) {
  const sheet = printed
    .ids()
    .filter((id) => id.startsWith(stemOf(order)))
    .map((id) => printed.at(id).read())
    .find(({ address, parts }) => {
      const stored = tryAddress(supplies, address);
      const isSame = stored && contentsOf(stored) === contentsOf(order);
      return isSame && parts.length === order.sections.length && parts.flat().every(isWhole);
    });
  return /** @type {Parts | undefined} */ (sheet?.parts);
}

/** The latest first. */
export const printedSheets = () =>
  printed
    .ids()
    .map((id) => ({ id, ...printed.at(id).read() }))
    .filter(({ address }) => address)
    .sort((a, b) => b.date.localeCompare(a.date));

export const storedAddresses = () => [
  ...[...printedSheets(), ...drafts.read()].map(({ address }) => address),
  ...undatedSheets.read(),
];

export const lastAddress = () => drafts.read()[0]?.address ?? undatedSheets.read()[0] ?? "";

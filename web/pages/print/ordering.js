/** The commands that change the order: from the form, an address, the setter's list, or puzzles that are pasted. */

import { LatestRequest } from "../../common/latest-request.js";
import { base64Of, isTooLarge } from "../../common/transfers.js";
import { listedPuzzles } from "../../numberlink/editor/list.js";
import { toText } from "../../numberlink/model/link-text.js";
import { leftOut, rulesIn } from "../../numberlink/model/puzzle.js";
import { toast } from "../../shell/dialog.js";
import { sentences } from "../../shell/words.js";
import { fitted } from "../../trail/model/draft.js";
import { parkToCode } from "../../trail/model/link.js";
import { MAX_POSTS } from "../../trail/model/park.js";
import { engine } from "../../worker/engine.js";
import { addressOf, readAddress, tryAddress } from "./address.js";
import { keepDraft, lastAddress, storedAddresses } from "./keeping.js";
import { make, refuse } from "./making.js";
import {
  contentsOf,
  GIVEN,
  MOST_PUZZLES,
  MOST_SECTIONS,
  nearestSection,
  OrderError,
  orderOf,
  totalOf,
} from "./order.js";
import { currentSection, store } from "./store.js";
import { SUPPLIES, supplyOf } from "./supplies.js";

/** @import {Order, Section} from "./order.js" */
/** @typedef {"pushState" | "replaceState"} How */

const reading = new LatestRequest(engine);

/** A change of looks alone leaves the work as it is. @param {Order} order @param {How} how */
function begin(order, how, { place = store.state.place, note = "", isNew = false } = {}) {
  const { order: before, work } = store.state;
  reading.cancel();
  history[how](null, "", `#${addressOf(order)}`);
  keepDraft(SUPPLIES, order);
  store.set({ order, place: Math.min(place, order.sections.length - 1), shown: { tag: "sheet", note } });
  if (isNew || work.tag === "refused" || contentsOf(order) !== contentsOf(before)) make();
}

/** @returns {string | undefined} Why it opened nothing. */
export function openAddress() {
  const address = location.hash.slice(1);
  if (new URLSearchParams(address).get("from") === "list" && listedPuzzles().length > 0)
    return void takeList("replaceState");
  try {
    const order = address
      ? readAddress(SUPPLIES, address, storedAddresses)
      : (tryAddress(SUPPLIES, lastAddress()) ?? readAddress(SUPPLIES, ""));
    return void begin(order, "replaceState", { isNew: true });
  } catch (error) {
    if (!(error instanceof OrderError)) throw error;
    refuse(error.message);
    return error.message;
  }
}

/** @param {Parameters<typeof orderOf>[1]} changes */
export function changeOptions(changes) {
  const { order } = store.state;
  begin(orderOf(order.sections, { ...order, ...changes }), "replaceState");
}

/** How many puzzles the section on show may have. */
export const roomForSection = () =>
  MOST_PUZZLES - totalOf(store.state.order.sections) + currentSection().count;

/** Of the section on show. An empty seed asks for new puzzles. @param {Partial<Section> & {game?: string}} changes @param {How} how */
export function changeSection(changes, how, note = "") {
  const { order, place } = store.state;
  const section = nearestSection(SUPPLIES, { ...currentSection(), ...changes }, roomForSection());
  begin({ ...order, sections: order.sections.with(place, section) }, how, { note });
}

/** Nothing that belonged to the last supply comes along, but hidden markers that were chosen. @param {{board?: string, game?: string}} choice */
export function changeSupply(choice) {
  const section = currentSection();
  const { hidesOdd, start } = supplyOf(section);
  const markers = (!hidesOdd && section.markers) || undefined;
  const count = start === "given" ? undefined : section.count;
  const band = section.rating ? "" : section.band;
  changeSection({ board: "", ...choice, band, seed: "", given: [], markers, count }, "pushState");
}

export const canRemake = () => supplyOf(currentSection()).start === "seed";

export const canAddSection = () =>
  store.state.order.sections.length < MOST_SECTIONS && totalOf(store.state.order.sections) < MOST_PUZZLES;

/** It starts as more of the last one. */
export function addSection() {
  const { order } = store.state;
  const last = order.sections[order.sections.length - 1];
  const { start, game } = supplyOf(last);
  const like = start === "seed" ? { ...last, seed: "", heading: "" } : { game };
  const sections = [
    ...order.sections,
    nearestSection(SUPPLIES, like, MOST_PUZZLES - totalOf(order.sections)),
  ];
  begin({ ...order, sections }, "pushState", { place: sections.length - 1 });
}

export function removeSection() {
  const { order, place } = store.state;
  if (order.sections.length > 1)
    begin({ ...order, sections: order.sections.toSpliced(place, 1) }, "pushState");
}

/** @param {-1 | 1} step */
export function moveSection(step) {
  const { order, place } = store.state;
  const other = order.sections[place + step];
  if (!other) return;
  const sections = order.sections.with(place, other).with(place + step, currentSection());
  begin({ ...order, sections }, "pushState", { place: place + step });
}

/** @param {How} how */
export function takeList(how) {
  const texts = listedPuzzles();
  if (texts.length === 0) toast("Your list is empty. Add puzzles to it in the workshop.");
  else takeGiven({ board: GIVEN.pairs, given: texts, notes: [] }, how);
}

/** @typedef {{board: string, given: string[], notes: string[]}} Given */

/** @param {Given} taken @param {How} how */
function takeGiven({ board, given, notes }, how) {
  const room = roomForSection();
  const excess = given.length > room && `Of ${given.length} puzzles, there is room for the first ${room}.`;
  changeSection({ board, given, seed: "", pose: "" }, how, sentences(excess, ...notes));
}

/** The chosen game's reader goes first, and its complaint is the one that is shown. @param {File | string} content */
export async function readPuzzles(content) {
  /** @param {string} reason */
  const fail = (reason) => store.set({ shown: { tag: "unread", reason } });
  if (isTooLarge(content)) return fail("It is larger than the limit of 5 MB.");
  store.set({ shown: { tag: "reading" } });
  /** @type {string[]} */
  const faults = [];
  const readers = supplyOf(currentSection()).game === "trail" ? [readPark, readBoards] : [readBoards];
  for (const [tried, read] of readers.entries()) {
    const taken = await read(content, ({ message }) => faults.push(message));
    if (taken) return takeGiven(taken, "pushState");
    // With no complaint, something else was chosen meanwhile.
    if (faults.length === tried) return;
  }
  fail(faults[0]);
}

/** @typedef {(content: File | string, onError: (error: Error) => void) => Promise<Given | null>} Reader */

/** @type {Reader} */
async function readBoards(content, onError) {
  const source =
    typeof content === "string" ? { text: content } : { base64: (await base64Of(content)) ?? "" };
  const read = await reading.ask("editor.read", source, { onError });
  if (!read) return null;
  return {
    board: GIVEN.pairs,
    given: read.puzzles.map((one) =>
      toText({ ...one.puzzle, title: one.puzzle.title || one.title }, rulesIn(one)),
    ),
    notes: [...read.errors.map(leftOut), ...new Set(read.puzzles.flatMap(({ notes }) => notes))],
  };
}

/** @type {Reader} */
async function readPark(content, onError) {
  const text = typeof content === "string" ? content : await content.text();
  const linked = new URLSearchParams(/^\S*#(\S*)$/.exec(text.trim())?.[1]).getAll("park");
  if (linked.length > 0) return { board: GIVEN.trail, given: linked, notes: [] };
  const read = await reading.ask("trail.read", { text, maxPosts: MAX_POSTS }, { onError });
  return read && { board: GIVEN.trail, given: [parkToCode(fitted(read.park))], notes: read.notes };
}

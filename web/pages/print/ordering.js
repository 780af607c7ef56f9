/** The ways to a sheet: the form, an address, the setter's list, and puzzles that are pasted or opened. */

import { hashFields } from "../../common/address.js";
import { LatestRequest } from "../../common/latest-request.js";
import { base64Of, isTooLarge } from "../../common/transfers.js";
import { latestSheets, worksheets } from "../../common/worksheets.js";
import { listedPuzzles } from "../../numberlink/editor/list.js";
import { toText } from "../../numberlink/model/link-text.js";
import { leftOut, rulesIn } from "../../numberlink/model/puzzle.js";
import { toast } from "../../shell/dialog.js";
import { sentences } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { codeOf, MOST_GIVEN, orderHash, orderOfCode } from "./order.js";
import { makeSheet, orderIn, store } from "./store.js";
import { SUPPLIES } from "./supplies.js";

export const UNKNOWN_CODE =
  "No sheet here has that code. One that starts with “own” works only where the sheet was made.";

const reading = new LatestRequest(engine);

/** With `goesOn`, the puzzles so far still belong to it. @param {import("./order.js").Order} order @param {"pushState" | "replaceState"} how */
export function begin(order, how, { goesOn = false, note = "" } = {}) {
  reading.cancel();
  history[how](null, "", `#${orderHash(order)}`);
  const code = codeOf(order);
  const others = worksheets.read().filter((hash) => codeOf(orderIn(hash)) !== code);
  worksheets.write(latestSheets([orderHash(order), ...others]));
  store.set({ order, shown: { tag: "sheet", note }, ...(!goesOn && { items: [], fetched: 0 }) });
  makeSheet();
}

export function openAddress() {
  const fields = hashFields();
  const code = fields.get("code");
  const coded = code === null ? undefined : orderOfCode(SUPPLIES, code, worksheets.read());
  if (fields.get("from") === "list" && listedPuzzles().length > 0)
    return beginGiven(listedPuzzles(), "replaceState");
  const order = coded ?? orderIn(location.hash && code === null ? fields : worksheets.read()[0]);
  begin(order, "replaceState", { note: code !== null && !coded ? UNKNOWN_CODE : "" });
}

/** @param {string[]} texts @param {"pushState" | "replaceState"} how @param {string[]} [notes] */
export function beginGiven(texts, how, notes = []) {
  if (texts.length === 0) return toast("Your list is empty. Add puzzles to it on the solver page.");
  const { title, labels } = store.state.order;
  const fields = new URLSearchParams([
    ["title", title],
    ["labels", labels],
    ...texts.map((text) => ["puzzle", text]),
  ]);
  const excess =
    texts.length > MOST_GIVEN && `Of ${texts.length} puzzles, a sheet takes the first ${MOST_GIVEN}.`;
  begin(orderIn(fields), how, { note: sentences(excess, ...notes) });
}

/** @param {File | string} content */
export async function readPuzzles(content) {
  /** @param {{message: string}} error */
  const onError = ({ message }) => store.set({ shown: { tag: "refused", reason: message } });
  if (isTooLarge(content)) return onError({ message: "It is larger than the limit of 5 MB." });
  store.set({ shown: { tag: "reading" } });
  const source =
    typeof content === "string" ? { text: content } : { base64: (await base64Of(content)) ?? "" };
  const read = await reading.ask("editor.read", source, { onError });
  if (!read) return;
  beginGiven(
    read.puzzles.map((one) => toText({ ...one.puzzle, title: one.puzzle.title || one.title }, rulesIn(one))),
    "pushState",
    [...read.errors.map(leftOut), ...new Set(read.puzzles.flatMap(({ notes }) => notes))],
  );
}

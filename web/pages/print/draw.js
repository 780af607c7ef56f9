/** Everything on the page, drawn from the store. */

import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { byId, enable } from "../../shell/dom.js";
import { count, sentences } from "../../shell/words.js";
import { showOrder } from "./form.js";
import { sheets } from "./sheets.js";
import { canPrint, setWork, store, supplyOf } from "./store.js";

/** @import {Order} from "./order.js" */

/** Small puzzles arrive faster than the pages can be laid out. */
const LAYOUT_GAP_MS = 1000;

const status = new Status(byId("status"));
let laidOutAt = 0;

export function draw() {
  const { order, items, work, withAnswers } = store.state;
  drawForm(order);
  byId("answers", HTMLInputElement).checked = withAnswers;
  if (work.tag !== "making" || items.length < 2 || performance.now() - laidOutAt > LAYOUT_GAP_MS)
    drawSheets(order, items, withAnswers);
  enable("print", canPrint());
  status.draw(currentMessage());
}

/** Only for a new order, or it would undo what is being typed. */
const drawForm = whenChanged((/** @type {Order} */ order) => showOrder(order, supplyOf(order)));

/** @type {(order: Order, items: import("./items.js").Item[], withAnswers: boolean) => void} */
const drawSheets = whenChanged((order, items, withAnswers) => {
  byId("sheets").replaceChildren(
    ...sheets(order, supplyOf(order).name, items.slice(0, order.count), withAnswers),
  );
  laidOutAt = performance.now();
});

/** @returns {import("../../common/status.js").Message} */
function currentMessage() {
  const { order, items, work, shown } = store.state;
  if (shown.tag === "reading") return { text: "Reading…", busy: "" };
  const made = Math.min(items.length, order.count);
  const ready = `${count(made, "puzzle")} on ${count(byId("sheets").childElementCount, "page")}`;
  const actions = [work.tag === "making" && { label: "Stop", run: () => setWork({ tag: "stopped" }) }];
  if (shown.tag === "refused")
    return { text: `That could not be read. ${shown.reason}`, tone: "bad", actions };
  if (work.tag === "making")
    return { text: `Making puzzle ${Math.min(made + 1, order.count)} of ${order.count}…`, busy: "", actions };
  if (work.tag === "done") {
    const few = made < order.count && `Only ${made} of these differ by more than a turn or a mirror.`;
    return { text: `Ready to print: ${ready}.`, detail: sentences(few, shown.note) };
  }
  const rest = made > 0 && `You can print ${ready}.`;
  return work.tag === "failed"
    ? { text: sentences(work.fault, rest), tone: "bad" }
    : { text: sentences("Stopped.", rest) };
}

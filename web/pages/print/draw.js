/** Everything on the page, drawn from the store. */

import { Status } from "../../common/status.js";
import { whenChanged } from "../../common/store.js";
import { byId, enable } from "../../shell/dom.js";
import { count, sentences } from "../../shell/words.js";
import { withLengths } from "./figures.js";
import { showForm } from "./form.js";
import { make, stop } from "./making.js";
import { headingOf } from "./naming.js";
import { totalOf } from "./order.js";
import { PAPERS } from "./paging.js";
import { sheets } from "./sheets.js";
import { canPrint, onPaper, store } from "./store.js";

/** @import {Parts} from "./gathering.js" */
/** @import {Order} from "./order.js" */

/** Puzzles arrive faster than pages can be laid out, so meanwhile that waits: this long, and more for a thick book. */
const LAYOUT_GAP_MS = 300;
const GAP_PER_PUZZLE_MS = 30;

const status = new Status(byId("status"));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let layoutTimer;
let unscanned = 0;

export function draw() {
  const { order, place, parts, work } = store.state;
  drawForm(order, place);
  if (work.tag !== "making") layOut();
  else layoutTimer ??= setTimeout(layOut, LAYOUT_GAP_MS + GAP_PER_PUZZLE_MS * parts.flat().length);
  enable("print", canPrint());
  enable("copy-link", work.tag !== "refused");
  status.draw(currentMessage());
}

/** @type {(order: Order, place: number) => void} */
const drawForm = whenChanged(showForm);

function layOut() {
  const { order, parts, work } = store.state;
  clearTimeout(layoutTimer);
  layoutTimer = undefined;
  drawSheets(order, parts, work.tag === "done");
}

/** @type {(order: Order, parts: Parts, isDone: boolean) => void} */
const drawSheets = whenChanged((order) => {
  const made = sheets(onPaper());
  unscanned = made.unscanned;
  byId("sheets").classList.toggle("spreads", Boolean(order.book));
  withLengths(byId("sheets"), { width: PAPERS[order.paper].width }).replaceChildren(...made.pages);
});

/** @returns {import("../../common/status.js").Message} */
function currentMessage() {
  const { order, parts, work, shown } = store.state;
  if (shown.tag === "reading") return { text: "Reading…", busy: "" };
  const actions = [
    work.tag === "making" && { label: "Stop", run: stop },
    work.tag === "stopped" && { label: "Resume", run: make },
  ];
  if (shown.tag === "unread")
    return { text: `That could not be read. ${shown.reason}`, tone: "bad", actions };
  const [made, total] = [parts.flat().length, totalOf(order.sections)];
  const ready = `${count(made, "puzzle")} on ${count(byId("sheets").childElementCount, "page")}`;
  const rest = made > 0 && `You can print ${ready}.`;
  switch (work.tag) {
    case "making": {
      const busy = work.passedOver > 0 ? `${work.passedOver} had another rating` : "";
      return { text: `Making puzzle ${Math.min(made + 1, total)} of ${total}…`, busy, actions };
    }
    case "done": {
      const tooLarge = unscanned > 0 && `Too large for a QR code: ${count(unscanned, "puzzle")}.`;
      const detail = sentences(...shortfalls(order, parts), tooLarge, shown.note);
      return made > 0 ? { text: `Ready to print: ${ready}.`, detail } : { text: detail, tone: "warning" };
    }
    case "stopped":
      return { text: sentences("Stopped.", rest), actions };
    default:
      return { text: sentences(work.fault, rest), tone: "bad" };
  }
}

/** Why a section has fewer puzzles than were asked for. @type {(order: Order, parts: Parts) => string[]} */
const shortfalls = ({ sections }, parts) =>
  sections.flatMap((section, place) => {
    const { length } = parts[place];
    if (length === section.count) return [];
    const only = length > 0 ? `Only ${length}` : "None";
    const why = section.rating
      ? `${only} of these had rating ${section.rating}. ${section.rating > 2 ? "Larger boards with long paths rate higher" : "Try another size or style"}.`
      : `${only} of these differ by more than a turn or a mirror.`;
    return [sections.length > 1 ? `${headingOf(section)}: ${why}` : why];
  });

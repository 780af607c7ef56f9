/** The print page. A worksheet is its address, seed and all, so a reload or Back gives the same one. */

import { hashFields } from "../../common/address.js";
import { LatestRequest } from "../../common/latest-request.js";
import { Status } from "../../common/status.js";
import { base64Of, isTooLarge, listenForTransfers } from "../../common/transfers.js";
import { latestSheets, worksheets } from "../../common/worksheets.js";
import { hasWebAddress } from "../../environment.js";
import { puzzleList } from "../../numberlink/editor/list.js";
import { toText } from "../../numberlink/model/link-text.js";
import { leftOut, rulesIn } from "../../numberlink/model/puzzle.js";
import { openDialog, toast } from "../../shell/dialog.js";
import { byId, el, enable } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { copyText } from "../../shell/share.js";
import { count, sentences } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { formFields, showOrder } from "./form.js";
import { codeOf, MOST_GIVEN, orderHash, orderOfCode, readOrder } from "./order.js";
import { SheetMaker } from "./sheet-maker.js";
import { sheets } from "./sheets.js";
import { SUPPLIES } from "./supplies.js";

/** @import {Order, Supply} from "./order.js" */

/** Small puzzles arrive faster than the pages can be laid out. */
const LAYOUT_GAP_MS = 1000;
const UNKNOWN_CODE =
  "No sheet here has that code. One that starts with “own” works only where the sheet was made.";

startPage({ kinds: RECORD_KINDS });

const withAnswers = byId("answers", HTMLInputElement);
const status = new Status(byId("status"));
const maker = new SheetMaker(draw);
const reading = new LatestRequest(engine);
/** @param {URLSearchParams | string} [fields] */
const orderIn = (fields) => readOrder(SUPPLIES, new URLSearchParams(fields));
/** @param {Order} order */
const supplyOf = ({ board }) => /** @type {Supply} */ (SUPPLIES.get(board));
let order = orderIn();
/** What there is to say about where the order came from. */
let note = "";
let laidOutAt = 0;

byId("no-codes").hidden = hasWebAddress;
openAddress();

byId("order").onsubmit = (event) => event.preventDefault();
byId("order").onchange = ({ target }) => {
  const { id } = /** @type {HTMLElement} */ (target);
  const fields = formFields();
  if (id === "answers" || id === "file") return draw();
  if (id === "board") fields.delete("seed");
  const { title, labels, markers, count } = orderIn(fields);
  const isSameSheet =
    ["title", "labels", "markers"].includes(id) || (id === "count" && supplyOf(order).start === "seed");
  if (!isSameSheet) return begin(orderIn(fields), "pushState");
  begin({ ...order, title, labels, markers, ...(id === "count" && { count }) }, "replaceState", {
    goesOn: true,
  });
};
addEventListener("hashchange", openAddress);
byId("remake").onclick = () => supplyOf(order).start === "seed" && begin(orderIn(formFields()), "pushState");
byId("print").onclick = () => maker.state !== "running" && maker.items.length > 0 && print();
byId("my-list").onclick = () => beginGiven(puzzleList.read(), "pushState");
byId("copy-link").onclick = () => copyText(pageLink("print", orderHash(order)), "Link copied");
byId("earlier").onclick = listEarlier;
listenForTransfers(readPuzzles, ({ target }) => target instanceof HTMLInputElement);
// The shell's Retry button starts the engine again.
engine.subscribe(({ status }) => status === "loading" && maker.state === "failed" && maker.make(order, true));

function openAddress() {
  const fields = hashFields();
  const code = fields.get("code");
  const coded = code === null ? undefined : orderOfCode(SUPPLIES, code, worksheets.read());
  if (fields.get("from") === "list" && puzzleList.read().length > 0)
    return beginGiven(puzzleList.read(), "replaceState");
  const next = coded ?? orderIn(location.hash && code === null ? fields : worksheets.read()[0]);
  begin(next, "replaceState", { news: code !== null && !coded ? UNKNOWN_CODE : "" });
}

/** @param {Order} next @param {"pushState" | "replaceState"} how */
function begin(next, how, { goesOn = false, news = "" } = {}) {
  reading.cancel();
  note = news;
  order = next;
  history[how](null, "", `#${orderHash(order)}`);
  const code = codeOf(order);
  const others = worksheets.read().filter((hash) => codeOf(orderIn(hash)) !== code);
  worksheets.write(latestSheets([orderHash(order), ...others]));
  showOrder(order, supplyOf(order));
  maker.make(order, goesOn);
}

/** @param {string[]} texts @param {"pushState" | "replaceState"} how @param {string[]} [notes] */
function beginGiven(texts, how, notes = []) {
  if (texts.length === 0) return toast("Your list is empty. Add puzzles to it on the solver page.");
  const fields = new URLSearchParams([
    ["title", order.title],
    ["labels", order.labels],
    ...texts.map((text) => ["puzzle", text]),
  ]);
  const excess =
    texts.length > MOST_GIVEN && `Of ${texts.length} puzzles, a sheet takes the first ${MOST_GIVEN}.`;
  begin(orderIn(fields), how, { news: sentences(excess, ...notes) });
}

/** @param {File | string} content */
async function readPuzzles(content) {
  /** @param {{message: string}} error */
  const onError = ({ message }) => status.say({ text: `That could not be read. ${message}`, tone: "bad" });
  if (isTooLarge(content)) return onError({ message: "It is larger than the limit of 5 MB." });
  status.say({ text: "Reading…", busy: "" });
  /** @type {{puzzles: import("../../numberlink/model/puzzle.js").Parsed[], errors?: {number: number, message: string}[]} | null} */
  const read = await reading.ask(
    "editor.read",
    typeof content === "string" ? { text: content } : { base64: (await base64Of(content)) ?? "" },
    { onError },
  );
  if (!read) return;
  const notes = [...(read.errors ?? []).map(leftOut), ...new Set(read.puzzles.flatMap(({ notes }) => notes))];
  beginGiven(
    read.puzzles.map((one) => toText({ ...one.puzzle, title: one.puzzle.title || one.title }, rulesIn(one))),
    "pushState",
    notes,
  );
}

function listEarlier() {
  const rows = worksheets.read().map((hash) => {
    const sheet = orderIn(hash);
    const facts = el("small", {}, `${count(sheet.count, "puzzle")} · ${codeOf(sheet)}`);
    return el(
      "li",
      {},
      el(
        "a",
        { class: "button", href: `#${hash}`, onclick: () => dialog.close() },
        sheet.title || supplyOf(sheet).name,
        facts,
      ),
    );
  });
  const code = el("input", {
    type: "text",
    "aria-label": "Sheet code",
    placeholder: "Sheet code",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const form = el("form", { class: "code-form" }, code, el("button", {}, "Open"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const found = orderOfCode(SUPPLIES, code.value, worksheets.read());
    if (!found) return toast(UNKNOWN_CODE);
    dialog.close();
    begin(found, "pushState");
  };
  const dialog = openDialog("Earlier sheets", form, el("ul", { class: "choices" }, ...rows));
}

function draw() {
  const { state, fault } = maker;
  const items = maker.items.slice(0, order.count);
  if (state !== "running" || items.length < 2 || performance.now() - laidOutAt > LAYOUT_GAP_MS) {
    byId("sheets").replaceChildren(...sheets(order, supplyOf(order).name, items, withAnswers.checked));
    laidOutAt = performance.now();
  }
  enable("print", state !== "running" && items.length > 0);
  const ready = `${count(items.length, "puzzle")} on ${count(byId("sheets").childElementCount, "page")}`;
  if (state === "running") {
    const actions = [{ label: "Stop", run: () => maker.stop() }];
    status.say({ text: `Making puzzle ${items.length + 1} of ${order.count}…`, busy: "", actions });
  } else if (state === "done") {
    const few =
      items.length < order.count && `Only ${items.length} of these differ by more than a turn or a mirror.`;
    status.say({ text: `Ready to print: ${ready}.`, detail: sentences(few, note) });
  } else {
    const text = sentences(
      state === "failed" ? fault : "Stopped.",
      items.length > 0 && `You can print ${ready}.`,
    );
    status.say({ text, tone: state === "failed" ? "bad" : undefined });
  }
}

/** The print page. A worksheet is its address, seed and all, so a reload or Back gives the same one. */

import { hashFields } from "../../common/address.js";
import { Status } from "../../common/status.js";
import { latestSheets, worksheets } from "../../common/worksheets.js";
import { engine } from "../../engine/engine.js";
import { hasWebAddress } from "../../environment.js";
import { DIFFICULTY_CHOICES } from "../../numberlink/modes.js";
import { openDialog } from "../../shell/dialog.js";
import { byId, el, enable, offerChoices } from "../../shell/dom.js";
import { startPage } from "../../shell/page.js";
import { count, sentences } from "../../shell/words.js";
import { RECORD_KINDS } from "../records.js";
import { BOARDS, boardOf, MOST_PUZZLES, orderHash, readOrder } from "./order.js";
import { SheetMaker } from "./sheet-maker.js";
import { sheets } from "./sheets.js";

/** Small puzzles arrive faster than the pages can be laid out. */
const LAYOUT_GAP_MS = 1000;

startPage({ kinds: RECORD_KINDS });

const form = byId("order", HTMLFormElement);
const withAnswers = byId("answers", HTMLInputElement);
const status = new Status(byId("status"));
const maker = new SheetMaker(draw);
let order = readOrder(hashFields());
let laidOutAt = 0;

byId("no-codes").hidden = hasWebAddress;
openAddress();

form.onchange = ({ target }) => {
  if (target === withAnswers) return draw();
  const chosen = readOrder(new FormData(form));
  if (target === byId("count")) begin({ ...chosen, seed: order.seed }, "replaceState", true);
  else begin(chosen, "pushState");
};
addEventListener("hashchange", openAddress);
byId("remake").onclick = () => begin(readOrder(new FormData(form)), "pushState");
byId("print").onclick = () => !maker.isRunning && maker.items.length > 0 && print();
byId("earlier").onclick = listEarlier;
// The shell's Retry button starts the engine again.
engine.subscribe(({ status }) => status === "loading" && maker.fault && maker.make(order, true));

function openAddress() {
  begin(readOrder(location.hash ? hashFields() : new URLSearchParams(worksheets.read()[0])), "replaceState");
}

/** @param {import("./order.js").Order} next @param {"pushState" | "replaceState"} how */
function begin(next, how, goesOn = false) {
  order = next;
  history[how](null, "", `#${orderHash(order)}`);
  worksheets.update((old) => latestSheets([orderHash(order), ...old]));
  for (const input of byId("games").querySelectorAll("input")) input.checked = input.value === order.game;
  offerChoices(
    "board",
    [...BOARDS[order.game]].map(([id, { name }]) => [id, name]),
    order.board,
  );
  offerChoices("band", DIFFICULTY_CHOICES, order.band);
  offerChoices(
    "count",
    Array.from({ length: MOST_PUZZLES }, (_, index) => [`${index + 1}`, `${index + 1}`]),
    `${order.count}`,
  );
  // A park's size sets its difficulty.
  byId("band", HTMLSelectElement).disabled = order.game === "trail";
  maker.make(order, goesOn);
}

function listEarlier() {
  const rows = worksheets.read().map((hash) => {
    const sheet = readOrder(new URLSearchParams(hash));
    const facts = el("small", {}, `${boardOf(sheet).name} · ${count(sheet.count, "puzzle")}`);
    return el(
      "li",
      {},
      el(
        "a",
        { class: "button", href: `#${hash}`, onclick: () => dialog.close() },
        `Sheet ${sheet.seed}`,
        facts,
      ),
    );
  });
  const dialog = openDialog("Earlier sheets", el("ul", { class: "choices" }, ...rows));
}

function draw() {
  const items = maker.items.slice(0, order.count);
  if (!maker.isRunning || items.length < 2 || performance.now() - laidOutAt > LAYOUT_GAP_MS) {
    byId("sheets").replaceChildren(...sheets(order, items, withAnswers.checked));
    laidOutAt = performance.now();
  }
  enable("print", !maker.isRunning && items.length > 0);
  const ready = `${count(items.length, "puzzle")} on ${count(byId("sheets").childElementCount, "page")}`;
  if (maker.isRunning) {
    const actions = [{ label: "Stop", run: () => maker.stop() }];
    status.say({ text: `Making puzzle ${items.length + 1} of ${order.count}…`, busy: "", actions });
  } else if (items.length === order.count) status.say({ text: `Ready to print: ${ready}.` });
  else {
    const text = sentences(maker.fault || "Stopped.", items.length > 0 && `You can print ${ready}.`);
    status.say({ text, tone: maker.fault ? "bad" : undefined });
  }
}

import { BANDS } from "../play/state/modes.js";
import { byId, el } from "../shell/dom.js";
import { engine } from "../shell/engine.js";
import { hasWebAddress } from "../shell/links.js";
import { startPage } from "../shell/page.js";
import { counted } from "../trail/wording.js";
import { BOARDS, MOST_PUZZLES, orderHash, readOrder } from "./order.js";
import { Press } from "./press.js";
import { sheets } from "./sheets.js";

/** Small puzzles arrive faster than the pages can be laid out. */
const LAYOUT_GAP_MS = 1000;

startPage();

const form = byId("order", HTMLFormElement);
const withAnswers = byId("answers", HTMLInputElement);
const press = new Press(draw);
const orderInAddress = () => readOrder(new URLSearchParams(location.hash.slice(1)));
let order = orderInAddress();
let laidOutAt = 0;

byId("no-codes").hidden = hasWebAddress;
makeAfresh();

form.onchange = ({ target }) => {
  if (target === withAnswers) return draw();
  order = readOrder(new FormData(form));
  history.replaceState(null, "", orderHash(order));
  if (target === byId("count")) press.start(order, press.items);
  else makeAfresh();
};
addEventListener("hashchange", () => {
  order = orderInAddress();
  makeAfresh();
});
byId("remake").onclick = () => (press.isRunning ? press.stop() : makeAfresh());
byId("print").onclick = () => canPrint() && print();
// The shell's Retry button starts the engine again.
engine.subscribe(({ status }) => status === "loading" && press.fault && press.start(order, press.items));

function makeAfresh() {
  fillForm();
  press.start(order);
}

function fillForm() {
  for (const input of byId("games").querySelectorAll("input")) input.checked = input.value === order.game;
  const counts = Array.from({ length: MOST_PUZZLES }, (_, index) => `${index + 1}`);
  offer(
    "board",
    [...BOARDS[order.game]].map(([id, { name }]) => [id, name]),
    order.board,
  );
  offer("band", Object.entries({ any: "Any", ...BANDS }), order.band);
  offer(
    "count",
    counts.map((count) => [count, count]),
    `${order.count}`,
  );
  // A park's size sets its difficulty.
  byId("band-field").hidden = order.game === "trail";
}

/**
 * @param {string} id
 * @param {[string, string][]} choices Values and their names.
 * @param {string} chosen
 */
function offer(id, choices, chosen) {
  byId(id).replaceChildren(
    ...choices.map(([value, name]) => el("option", { value, selected: value === chosen }, name)),
  );
}

function canPrint() {
  return !press.isRunning && press.items.length > 0;
}

function draw() {
  const isTooSoon =
    press.isRunning && press.items.length > 1 && performance.now() - laidOutAt < LAYOUT_GAP_MS;
  if (!isTooSoon) {
    byId("sheets").replaceChildren(...sheets(order, press.items, withAnswers.checked));
    laidOutAt = performance.now();
  }
  byId("status").textContent = news(byId("sheets").childElementCount);
  byId("status").dataset.tone = press.fault ? "bad" : "";
  const bar = byId("progress", HTMLProgressElement);
  bar.value = press.items.length / order.count;
  bar.classList.toggle("is-idle", !press.isRunning);
  byId("remake").textContent = press.isRunning ? "Stop" : "New puzzles";
  byId("print").setAttribute("aria-disabled", `${!canPrint()}`);
}

/** @param {number} pages */
function news(pages) {
  const made = press.items.length;
  if (press.isRunning) return `Making puzzle ${made + 1} of ${order.count}…`;
  const ready = `${counted(made, "puzzle")} on ${counted(pages, "page")}`;
  if (made === order.count) return `Ready to print: ${ready}.`;
  return `${press.fault || "Stopped."}${made > 0 ? ` You can print ${ready}.` : ""}`;
}

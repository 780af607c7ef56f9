/** The print page: wires its controls to the store. */

import { listenForTransfers } from "../../common/transfers.js";
import { hasWebAddress } from "../../environment.js";
import { byId } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { copyText } from "../../shell/share.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { addressOf } from "./address.js";
import { draw } from "./draw.js";
import { listEarlier } from "./earlier.js";
import { showForm, takeChange } from "./form.js";
import { keepPrinted } from "./keeping.js";
import { make, stop } from "./making.js";
import {
  addSection,
  canAddSection,
  canRemake,
  changeSection,
  moveSection,
  openAddress,
  readPuzzles,
  removeSection,
  takeList,
} from "./ordering.js";
import { canPrint, onPaper, store } from "./store.js";

/** The browser's own Print may come at any time, and takes what has been made. */
function goToPaper() {
  stop();
  draw();
  const { order, parts } = onPaper();
  if (parts.length > 0) keepPrinted(order, parts, byId("sheets").childElementCount);
}

byId("no-codes").hidden = hasWebAddress;
byId("order").onsubmit = (event) => event.preventDefault();
byId("order").onchange = takeChange;
// A box that is left shows what was made of it.
byId("order").addEventListener("focusout", () => setTimeout(showForm));
byId("remake").onclick = () => canRemake() && changeSection({ seed: "" }, "pushState");
byId("add-section").onclick = () => canAddSection() && addSection();
byId("section-up").onclick = () => moveSection(-1);
byId("section-down").onclick = () => moveSection(1);
byId("remove-section").onclick = removeSection;
byId("print").onclick = () => {
  if (!canPrint()) return;
  // Not every browser says when it prints.
  goToPaper();
  print();
};
byId("my-list").onclick = () => takeList("pushState");
byId("copy-link").onclick = () =>
  store.state.work.tag !== "refused" &&
  copyText(pageLink("print", addressOf(store.state.order)), "Link copied");
byId("earlier").onclick = listEarlier;
addEventListener("beforeprint", goToPaper);
listenForTransfers(readPuzzles, ({ target }) => target instanceof HTMLInputElement);
// The shell's Retry button starts the engine again.
engine.subscribe(({ status }) => status === "loading" && store.state.work.tag === "failed" && make());
// Figures are containers of their own, so the pages cannot be scaled in container units.
new ResizeObserver(([{ contentRect }]) =>
  byId("sheets").style.setProperty("--across", `${contentRect.width}px`),
).observe(byId("preview"));

startPage({ kinds: RECORD_KINDS });
addEventListener("hashchange", openAddress);
store.subscribe(draw);
openAddress();

/** The print page: wires its controls to the store. */

import { listenForTransfers } from "../../common/transfers.js";
import { hasWebAddress } from "../../environment.js";
import { listedPuzzles } from "../../numberlink/editor/list.js";
import { byId } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { startPage } from "../../shell/page.js";
import { copyText } from "../../shell/share.js";
import { engine } from "../../worker/engine.js";
import { RECORD_KINDS } from "../records.js";
import { draw } from "./draw.js";
import { listEarlier } from "./earlier.js";
import { formFields } from "./form.js";
import { orderHash } from "./order.js";
import { begin, beginGiven, openAddress, readPuzzles } from "./ordering.js";
import { canPrint, makeSheet, orderIn, store, supplyOf } from "./store.js";

byId("no-codes").hidden = hasWebAddress;
byId("order").onsubmit = (event) => event.preventDefault();
byId("order").onchange = ({ target }) => {
  const { id, checked } = /** @type {HTMLInputElement} */ (target);
  if (id === "answers") return store.set({ withAnswers: checked });
  const { order } = store.state;
  const fields = formFields();
  if (id === "board") fields.delete("seed");
  const { title, labels, markers, count } = orderIn(fields);
  const isSameSheet =
    ["title", "labels", "markers"].includes(id) || (id === "count" && supplyOf(order).start === "seed");
  if (!isSameSheet) return begin(orderIn(fields), "pushState");
  begin({ ...order, title, labels, markers, ...(id === "count" && { count }) }, "replaceState", {
    goesOn: true,
  });
};
byId("remake").onclick = () =>
  supplyOf(store.state.order).start === "seed" && begin(orderIn(formFields()), "pushState");
byId("print").onclick = () => canPrint() && print();
byId("my-list").onclick = () => beginGiven(listedPuzzles(), "pushState");
byId("copy-link").onclick = () => copyText(pageLink("print", orderHash(store.state.order)), "Link copied");
byId("earlier").onclick = listEarlier;
addEventListener("hashchange", openAddress);
listenForTransfers(readPuzzles, ({ target }) => target instanceof HTMLInputElement);
// The shell's Retry button starts the engine again.
engine.subscribe(({ status }) => status === "loading" && store.state.work.tag === "failed" && makeSheet());

startPage({ kinds: RECORD_KINDS });
store.subscribe(draw);
openAddress();

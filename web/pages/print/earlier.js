/** The dialog of earlier sheets, with a box for a sheet's code or link. */

import { formatDate } from "../../common/days.js";
import { drafts, printed, undatedSheets } from "../../common/worksheets.js";
import { confirmAction, openDialog } from "../../shell/dialog.js";
import { el, icon, write } from "../../shell/dom.js";
import { count } from "../../shell/words.js";
import { addressIn, tryAddress } from "./address.js";
import { printedSheets } from "./keeping.js";
import { kindOf, titleOf } from "./naming.js";
import { totalOf } from "./order.js";
import { openAddress } from "./ordering.js";
import { PAPERS } from "./paging.js";
import { SUPPLIES } from "./supplies.js";

/** @typedef {{address: string, date?: string, pages?: number, id?: string}} Listed A printed one has an `id`. */

export function listEarlier() {
  const box = el("input", {
    type: "text",
    "aria-label": "Sheet code",
    placeholder: "Sheet code or link",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  const fault = el("p", { class: "code-fault", role: "alert" });
  const form = el("form", { class: "code-form" }, box, el("button", {}, "Open"), fault);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!box.value.trim()) return;
    history.pushState(null, "", `#${addressIn(box.value)}`);
    write(fault, openAddress() ?? "");
    if (!fault.textContent) dialog.close();
  };
  const onPaper = printedSheets();
  /** @type {[string, Listed[]][]} */
  const groups = [
    ["Printed", onPaper],
    ["Drafts", drafts.read().filter((draft) => !onPaper.some(({ address }) => address === draft.address))],
    ["Older sheets", undatedSheets.read().map((address) => ({ address }))],
  ];
  const lists = groups.flatMap(([name, sheets]) => {
    const rows = sheets.flatMap((sheet) => rowFor(sheet, () => dialog.close()));
    return rows.length > 0 ? [el("h3", {}, name), el("ul", { class: "choices" }, ...rows)] : [];
  });
  const dialog = openDialog("Earlier sheets", form, ...lists);
  dialog.classList.add("earlier");
}

/** @param {Listed} sheet @param {() => void} close */
function rowFor({ address, date, pages, id }, close) {
  const order = tryAddress(SUPPLIES, address);
  if (!order) return [];
  const { title, sections, book, paper, answers } = order;
  const kind = sections.length === 1 ? kindOf(sections[0]) : count(sections.length, "section");
  const name = title || (sections.length === 1 ? kind : titleOf(order));
  const facts = [
    date && formatDate(date, { dateStyle: "medium" }),
    book && "Book",
    paper && PAPERS[paper].name,
    name !== kind && kind,
    count(totalOf(sections), "puzzle") + (pages ? ` on ${count(pages, "page")}` : ""),
    answers && "no answers",
  ];
  const small = el("small", {}, facts.filter(Boolean).join(" · "));
  const row = el("li", {}, el("a", { class: "button", href: `#${address}`, onclick: close }, name, small));
  if (id === undefined) return [row];
  const onclick = async () => {
    const message = `“${name}” leaves this list. Its link still works.`;
    if (!(await confirmAction({ title: "Remove this sheet?", message, action: "Remove" }))) return;
    printed.at(id).remove();
    row.remove();
  };
  row.append(
    el("button", { class: "quiet icon-only", "aria-label": `Remove ${name}`, onclick }, icon("trash")),
  );
  return [row];
}

/** The dialog of earlier sheets, with a box for a sheet's code. */

import { worksheets } from "../../common/worksheets.js";
import { openDialog, toast } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { count } from "../../shell/words.js";
import { codeOf, orderOfCode } from "./order.js";
import { begin, UNKNOWN_CODE } from "./ordering.js";
import { orderIn, supplyOf } from "./store.js";
import { SUPPLIES } from "./supplies.js";

export function listEarlier() {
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

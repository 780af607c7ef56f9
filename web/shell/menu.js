/** The one Menu. A page adds to it with `data-menu="actions"`, `"settings"` or `"data"` on a holder in its markup. */

import { makeDialog, showDialog } from "./dialog.js";
import { byId } from "./dom.js";

export function connectMenu() {
  for (const holder of document.querySelectorAll("[data-menu]")) {
    const name = holder.getAttribute("data-menu");
    byId(`menu-${name}`)[name === "data" ? "append" : "prepend"](...holder.children);
    holder.remove();
  }
  const dialog = makeDialog("Menu", byId("menu"));
  dialog.classList.add("sheet", "drawer");
  byId("menu-button").onclick = () => {
    showDialog(dialog);
    dialog.scrollTop = 0;
  };
  /** Before the entry's own handler, which may open a dialog or move the focus. @param {Event} event */
  const closeForEntry = ({ target }) =>
    target instanceof Element &&
    target.closest(":is(.menu-entries, nav) :is(a, button):not([aria-disabled=true])") &&
    dialog.close();
  dialog.addEventListener("click", closeForEntry, true);
}

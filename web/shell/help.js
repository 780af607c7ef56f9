/** A page's `#help`: plain text in the page without scripts, and a dialog with them. Any id from `help` on is a link to it. */

import { makeDialog, showDialog } from "./dialog.js";
import { byId } from "./dom.js";

const HELP_LINK = /^#(help(-[\w-]+)?)$/;

/** @type {HTMLDialogElement | undefined} */
let dialog;
/** @type {(() => void) | undefined} */
let finishHelp;

/** @param {() => void} [fill] Adds what only a script can make, before the help is first shown. */
export function connectHelp(fill) {
  const help = document.getElementById("help");
  byId("help-link").hidden = !help;
  if (!help) return;
  finishHelp = fill;
  dialog = makeDialog("Help", help);
  dialog.classList.add("sheet");
  addEventListener("click", followLink);
  // The address goes back to naming what is on the board, and the page hears nothing of the change.
  addEventListener("hashchange", (event) => openAtAddress(event.oldURL) && event.stopImmediatePropagation());
  openAtAddress(location.pathname + location.search);
}

/** @param {string} [id] Of the part to show. */
export function openHelp(id = "help") {
  if (!dialog) return;
  finishHelp?.();
  finishHelp = undefined;
  showDialog(dialog);
  dialog.scrollTop = 0;
  const part = id !== "help" && document.getElementById(id);
  if (!part) return;
  for (let fold = part.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  dialog.scrollTop = part.getBoundingClientRect().top - byId("help").getBoundingClientRect().top;
}

/** Any link but one to the help leads out of it. @param {MouseEvent} event */
function followLink(event) {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey) return;
  const id = HELP_LINK.exec(href)?.[1];
  if (!id) return dialog?.close();
  event.preventDefault();
  openHelp(id);
}

/** @param {string} addressBefore */
function openAtAddress(addressBefore) {
  const id = HELP_LINK.exec(location.hash)?.[1];
  if (!id) return false;
  history.replaceState(null, "", addressBefore);
  queueMicrotask(() => openHelp(id));
  return true;
}

/** Removing an entry from a list, in a way that can be taken back. */

import { confirmAction } from "../shell/dialog.js";
import { el, icon } from "../shell/dom.js";
import { MOST_REMOVED } from "./saves.js";

/**
 * It asks first, because the next entry's button then slides under the finger.
 * @param {string} name
 * @param {() => void} remove
 */
export function removeButton(name, remove) {
  const message = `You can have it back from Recently removed, which keeps the last ${MOST_REMOVED}.`;
  const onclick = async () =>
    (await confirmAction({ title: `Remove “${name}”?`, message, action: "Remove" })) && remove();
  return el("button", { class: "quiet icon-only", "aria-label": `Remove ${name}`, onclick }, icon("trash"));
}

/** Folded away, and hidden while it is empty. @param {string} listClass @param {string} advice */
export function recentlyRemoved(listClass, advice) {
  const list = el("ul", { class: listClass });
  const element = el(
    "details",
    { hidden: true },
    el("summary", {}, "Recently removed"),
    el("p", { class: "muted" }, advice),
    list,
  );
  return {
    element,
    /** @param {HTMLElement[]} buttons One to open each entry. */
    show(buttons) {
      list.replaceChildren(...buttons.map((button) => el("li", {}, button)));
      element.hidden = buttons.length === 0;
    },
  };
}

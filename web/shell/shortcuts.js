/** The keys that both games share. Each presses the page's #undo, #redo or #hint button. */
import { byId } from "./dom.js";

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    const id = buttonFor(event);
    if (!id) return;
    event.preventDefault();
    byId(id).click();
  });
}

/** @param {KeyboardEvent} event */
function buttonFor({ key, ctrlKey, metaKey, altKey, shiftKey, repeat, target }) {
  // In a list, a letter picks an entry.
  if (altKey || target instanceof HTMLSelectElement) return undefined;
  /** @type {Record<string, string | undefined>} */
  const buttons =
    ctrlKey || metaKey
      ? { z: shiftKey ? "redo" : "undo", y: "redo" }
      : { u: "undo", r: "redo", h: repeat ? undefined : "hint" };
  return buttons[key.toLowerCase()];
}

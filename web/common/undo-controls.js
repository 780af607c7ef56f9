/** The page's #undo and #redo buttons, and their keys. */
import { byId, enable } from "../shell/dom.js";

/**
 * @param {{undo: () => void, redo: () => void}} owner
 * @param {Record<string, string>} [letters] The buttons that plain letters press, where letters are not labels.
 */
export function connectUndo(owner, letters = {}) {
  byId("undo").onclick = () => owner.undo();
  byId("redo").onclick = () => owner.redo();
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
    const isCommand = ctrlKey || metaKey;
    // Text has its own undo, and in a list a letter picks an entry.
    const theirs = `textarea, input[type=text]${isCommand ? "" : ", select"}`;
    /** @type {Record<string, string>} */
    const buttons = isCommand ? { z: shiftKey ? "redo" : "undo", y: "redo" } : letters;
    const id = buttons[key.toLowerCase()];
    if (!id || altKey || (target instanceof Element && target.matches(theirs))) return;
    event.preventDefault();
    if (!repeat || id === "undo" || id === "redo") byId(id).click();
  });
}

/** @param {import("./history.js").History} history */
export function showUndo({ moves, done }) {
  enable("undo", done > 0);
  enable("redo", done < moves.length);
}

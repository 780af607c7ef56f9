import { el, icon } from "./dom.js";

let opened = 0;

/**
 * Show a modal dialog with a close button. It is removed once closed.
 *
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function openDialog(title, ...content) {
  const id = `dialog-title-${++opened}`;
  const close = el("button", { class: "quiet icon-only", "aria-label": "Close" }, icon("close"));
  const dialog = el("dialog", { "aria-labelledby": id, closedby: "any" });
  dialog.append(el("div", { class: "dialog-head" }, el("h2", { id }, title), close), ...content);
  dialog.append(el("div", { class: "toasts", "aria-live": "polite" }));
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  // A page's own shortcuts must not act on the board behind.
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be undone.
 *
 * @param {{title: string, message: string, action: string}} question `action` names the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmAction({ title, message, action }) {
  const cancel = el("button", { autofocus: true, onclick: () => dialog.close() }, "Cancel");
  const agree = el("button", { class: "danger", onclick: () => dialog.close("agreed") }, action);
  const dialog = openDialog(
    title,
    el("p", {}, message),
    el("div", { class: "dialog-actions" }, cancel, agree),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "agreed"));
  });
}

const TOAST_MS = 2500;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/** @param {string} message A passing acknowledgement. News about the puzzle belongs in the page's status. */
export function toast(message) {
  const holder = document.querySelector("dialog[open] .toasts") ?? document.getElementById("toasts");
  holder?.replaceChildren(el("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder?.replaceChildren(), TOAST_MS);
}

import { el, icon } from "./dom.js";

let made = 0;
let onDialogs = () => {};

/** @param {(isOpen: boolean) => void} listener Called whenever a dialog opens or closes. */
export function watchDialogs(listener) {
  onDialogs = () => listener(!!document.querySelector("dialog[open]"));
}

/**
 * A closed dialog with a close button, which stays in the page.
 *
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function makeDialog(title, ...content) {
  const id = `dialog-title-${++made}`;
  const close = el("button", { class: "quiet icon-only", "aria-label": "Close" }, icon("close"));
  const toasts = el("div", { class: "toasts", "aria-live": "polite" });
  const head = el("div", { class: "dialog-head" }, el("h2", { id }, title), toasts, close);
  const dialog = el("dialog", { "aria-labelledby": id, closedby: "any" }, head, ...content);
  close.onclick = () => dialog.close();
  dialog.addEventListener("close", () => onDialogs());
  // A page's own shortcuts must not act on the board behind.
  dialog.onkeydown = (event) => event.stopPropagation();
  document.body.append(dialog);
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function showDialog(dialog) {
  if (!dialog.open) dialog.showModal();
  onDialogs();
}

/** Show a dialog that is removed once closed. @param {string} title @param {...(Node | string)} content */
export function openDialog(title, ...content) {
  const dialog = makeDialog(title, ...content);
  dialog.onclose = () => dialog.remove();
  showDialog(dialog);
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
  const holder = [...document.querySelectorAll("#toasts, dialog[open] .toasts")].at(-1);
  for (const old of document.querySelectorAll(".toasts p")) old.remove();
  holder?.replaceChildren(el("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder?.replaceChildren(), TOAST_MS);
}

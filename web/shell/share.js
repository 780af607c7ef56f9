/** Getting text and files out of the page. */
import { openDialog, toast } from "./dialog.js";
import { el } from "./dom.js";

/**
 * Copy and say so. Where the clipboard is refused, show the text ready to be copied by hand.
 *
 * @param {string} text
 * @param {string} [done]
 */
export async function copyText(text, done = "Copied") {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = el("textarea", { readonly: true, rows: 5, "aria-label": "Text to copy" }, text);
    openDialog("Copy this", el("p", {}, "This browser did not let the page copy it for you."), box);
    box.focus();
    box.select();
  }
}

const DOWNLOAD_START_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

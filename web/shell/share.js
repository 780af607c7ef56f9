/** Getting text and files out of the page. */
import { openDialog, toast } from "./dialog.js";
import { el } from "./dom.js";

/**
 * Copy and say so. Where the clipboard is refused, show the text ready to be copied by hand. Safari allows a copy
 * only during the click itself, so call this at once, with a promise if the text is still being made.
 *
 * @param {string | Promise<string | null>} text A promise of null copies nothing and says nothing.
 * @param {string} [done]
 */
export async function copyText(text, done = "Copied") {
  try {
    await (typeof text === "string" ? navigator.clipboard.writeText(text) : writeWhenReady(text));
    toast(done);
  } catch {
    const ready = await text;
    if (ready === null) return;
    const box = el("textarea", { readonly: true, rows: 5, "aria-label": "Text to copy" }, ready);
    openDialog("Copy this", el("p", {}, "This browser did not let the page copy it for you."), box);
    box.focus();
    box.select();
  }
}

/** @param {Promise<string | null>} coming */
async function writeWhenReady(coming) {
  const required = async () => (await coming) ?? Promise.reject(new Error("There is nothing to copy."));
  // Firefox before 127 has no ClipboardItem, and allows a late copy.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await required());
  const blob = required().then((text) => new Blob([text], { type: "text/plain" }));
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/**
 * Send a link through the device's share sheet, or else copy it. Call this during the click.
 *
 * @param {string} link
 * @param {{words?: string, done?: string}} [options] `words` go before the link.
 */
export async function shareLink(link, { words, done = "Link copied" } = {}) {
  const text = words ? `${words}\n${link}` : link;
  const data = words ? { text } : { url: link };
  if (!navigator.share || navigator.canShare?.(data) === false) return copyText(text, done);
  try {
    await navigator.share(data);
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    const isOver = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
    if (!isOver) await copyText(text, done);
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

/** Text and files that are pasted, dropped or picked. */

import { byId } from "../shell/dom.js";

const MAX_BYTES = 5 * 1024 * 1024;

/** Whether it is past the puzzle reader's limit of 5 MB. @param {File | string} content */
export const isTooLarge = (content) =>
  (typeof content === "string" ? content.length : content.size) > MAX_BYTES;

/**
 * @param {(content: File | string) => void} take
 * @param {(event: ClipboardEvent) => boolean} isOrdinaryPaste Any other paste, anywhere on the page, is a new puzzle.
 */
export function listenForTransfers(take, isOrdinaryPaste) {
  document.addEventListener("paste", (event) => {
    const content = pasted(event.clipboardData);
    const isText = typeof content === "string";
    if (!content || (isText && isOrdinaryPaste(event)) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    take(content);
  });

  const picker = byId("file", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  };

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      const content =
        type === "drop" && (event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain"));
      if (content) take(content);
    });
  }
}

/**
 * A spreadsheet copies a picture of its cells beside their text, and a file manager copies a file's name.
 * @param {DataTransfer | null} data
 */
function pasted(data) {
  const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
  return !text.trim() || (file && text.trim().endsWith(file.name)) ? file : text;
}

/** Null if it could not be read. @type {(file: Blob) => Promise<string | null>} */
export const base64Of = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice());
  });

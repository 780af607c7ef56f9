/** Playing a puzzle that was pasted, typed, dropped or picked as a file. */

import { base64Of, isTooLarge } from "../../common/transfers.js";
import { parseText } from "../../numberlink/model/link-text.js";
import { linkSource, readSource } from "../../numberlink/sources/links.js";
import { store } from "./store.js";

/** One of this game's links, alone or among other words, as in a shared result. */
const OWN_LINK = /#((?:puzzle|level|pack|mode)=\S+)/g;

/** @param {File | string} content */
export async function openPuzzle(content) {
  /** @param {string} text */
  const refuse = (text) => store.show({ tag: "fault", text });
  if (isTooLarge(content)) return refuse("That is larger than the limit of 5 MB.");
  if (typeof content === "string") {
    const hashes = [...content.matchAll(OWN_LINK)].map(([, hash]) => hash);
    if (hashes.length === 1) return location.assign(`#${hashes[0]}`);
    const source = parseText(content)
      ? linkSource(content)
      : readSource({ text: content }, "That text could not be played.");
    return store.open(source);
  }
  if (content.type.startsWith("image/"))
    return refuse("Open a picture on the Solver page, which reads it and lets you check it.");
  const base64 = await base64Of(content);
  const failure = `${content.name} could not be opened.`;
  return base64 === null ? refuse(failure) : store.open(readSource({ base64 }, failure));
}

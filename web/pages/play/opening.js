/** Playing a puzzle that was pasted, typed, dropped or picked as a file. */

import { base64Of, isTooLarge } from "../../common/transfers.js";
import { parseText } from "../../numberlink/model/link-text.js";
import { linkSource, readSource } from "../../numberlink/sources.js";

/** One of this game's links, alone or among other words, as in a shared result. */
const OWN_LINK = /#((?:puzzle|level|mode)=\S+)/g;

/** @param {import("./picker.js").Page} page @param {File | string} content */
export async function openPuzzle(page, content) {
  /** @param {string} text */
  const refuse = (text) => page.status.say({ text, tone: "bad" });
  if (isTooLarge(content)) return refuse("That is larger than the limit of 5 MB.");
  scrollTo(0, 0);
  if (typeof content === "string") {
    const hashes = [...content.matchAll(OWN_LINK)].map(([, hash]) => hash);
    if (hashes.length === 1) return page.openAddress(new URLSearchParams(hashes[0]), false);
    const source = parseText(content)
      ? linkSource(content)
      : readSource({ text: content }, "That text could not be played.");
    return page.current.open(source);
  }
  if (content.type.startsWith("image/"))
    return refuse("Open a picture on the Solver page, which reads it and lets you check it.");
  const base64 = await base64Of(content);
  const failure = `${content.name} could not be opened.`;
  return base64 === null ? refuse(failure) : page.current.open(readSource({ base64 }, failure));
}

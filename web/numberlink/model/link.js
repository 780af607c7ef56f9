/** A puzzle travels after the # of an address, which a browser never sends to a server. */

import { encodedToEnd } from "../../shell/links.js";
import { parseText, toText } from "./link-text.js";
import { lengthened } from "./short-link.js";

/** @import {Puzzle, Rules} from "./puzzle.js" */

/** @type {(puzzle: Puzzle, rules?: Partial<Rules>) => string} */
export const puzzleHash = (puzzle, rules) => `puzzle=${encodedToEnd(toText(puzzle, rules))}`;

/**
 * The puzzle text in an address, or null. Older links could end in dots, which chat apps cut off: the last
 * row is filled up again where that gives a whole puzzle.
 * @param {URLSearchParams} fields
 */
export function textInLink(fields) {
  const text = fields.get("puzzle");
  if (text === null) return null;
  if (lengthened(text) !== text) return lengthened(text);
  const rows = text.split("\n");
  const [first, last] = [rows[0], rows.at(-1) ?? ""];
  const emptyRow = first.replace(/\S+/g, (mark) =>
    first.includes(" ") ? ".".padStart(mark.length) : ".".repeat(mark.length),
  );
  const mended = text + emptyRow.slice(last.length);
  return last !== "" && parseText(mended) ? mended : text;
}

/** After a last line break, a row of dots may have been cut off, or there may have been none. @param {string} text */
export const doubtsAboutLink = (text) =>
  text.endsWith("\n") && parseText(`${text}${text.split("\n")[0].replace(/\S/g, ".")}`)
    ? ["If a chat app cut dots off this link, an empty last row is missing."]
    : [];

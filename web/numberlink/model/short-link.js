// A link's text with its empty cells counted, so that a QR code stays coarse: `~0A.1A.0B.1B.3x2`. Each word is the
// number of empty cells before a mark, as one base-36 digit, and then the mark. The size comes last, so that a link
// that was cut short is no puzzle. It is the twin of formats/short_link.py.

import { MAX_SIDE } from "./puzzle.js";

const LONGEST_GAP = 35;
const FORM = /^~((?:[0-9a-z][^.\s]{0,3}\.)+)([1-9]\d{0,2})x([1-9]\d{0,2})(\n.*)?$/s;

/** @param {string} text As `toText` writes it. */
export function shortened(text) {
  const [grid, ...settings] = text.split(/\n(?=[a-z]+: )/);
  const rows = grid.split("\n").map((row) => (grid.includes(" ") ? row.trim().split(/ +/) : [...row]));
  let [words, gap] = ["", 0];
  for (const mark of rows.flat()) {
    if (mark === ".") {
      gap++;
      continue;
    }
    words += `${"z.".repeat(Math.floor(gap / LONGEST_GAP))}${(gap % LONGEST_GAP).toString(36)}${mark}.`;
    gap = 0;
  }
  return [`~${words}${rows[0].length}x${rows.length}`, ...settings].join("\n");
}

/** Any other text comes back as it is. @param {string} text */
export function lengthened(text) {
  const [, words, across, down, settings = ""] = FORM.exec(text) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!words || Math.max(width, height) > MAX_SIDE) return text;
  const marks = words
    .slice(0, -1)
    .split(".")
    .flatMap((word) => [...".".repeat(Number.parseInt(word[0], 36)), word.slice(1)].filter(Boolean));
  if (marks.length > width * height) return text;
  const room = Math.max(1, ...marks.map((mark) => mark.length));
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (marks[row * width + column] ?? ".").padStart(room)).join(
      room > 1 ? " " : "",
    ),
  );
  return rows.join("\n") + settings;
}

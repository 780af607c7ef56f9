/** What is on show, in the forms in which it leaves the page. */

import { puzzleHash } from "../model/link.js";
import { boardSvg } from "../view/board-svg.js";
import { LIGHT } from "../view/palette.js";
import { escaped, lettering, tag } from "../view/svg.js";
import { labelsOn, puzzleOf } from "./draft.js";
import { plainScene } from "./scenes.js";
import { boardOnShow } from "./shown.js";
import { captionOf } from "./wording.js";

/** @import {Findings} from "./findings.js" */

const LONGEST_PICTURE = 3000;
const LARGEST_CELL = 96;
const LEAST_TEXT_SIZE = 16;
/** Of the size of the text. Scripts from Chinese on take twice as much. */
const LETTER_WIDTH = 0.68;

/** For a link to any page, or "" if there is no puzzle yet. @param {Findings} findings */
export function hashOf(findings) {
  const puzzle = puzzleOf(boardOnShow(findings));
  return puzzle ? puzzleHash(puzzle, findings.rules) : "";
}

/** With a picture's own colours, one for each pair. @param {Findings} findings */
export function hashToPlay(findings) {
  const board = boardOnShow(findings);
  const colours = labelsOn(board).map((label) => board.ends.find((end) => end.label === label)?.colour ?? "");
  const field = colours.join("-").replaceAll("#", "").replace(/-+$/, "");
  return hashOf(findings) + (field && `&colours=${field}`);
}

/** An SVG of the board and its paths, over its title and author. @param {Findings} findings */
export function pictureOf(findings) {
  const { width, height } = findings.board;
  const cellSize = Math.min(LARGEST_CELL, LONGEST_PICTURE / Math.max(width, height));
  const title = captionOf(findings.board);
  const svg = boardSvg(plainScene(findings), { cellSize, ...(title && { title }) });
  return title ? captioned(svg, title) : svg;
}

/** @param {string} svg @param {string} caption */
function captioned(svg, caption) {
  const [width, top] = (/ width="(\d+)" height="(\d+)"/.exec(svg) ?? []).slice(1).map(Number);
  const size = Math.max(LEAST_TEXT_SIZE, Math.round(width / 26));
  const lines = wrapped(caption, Math.max(2, (width - size) / (size * LETTER_WIDTH)));
  const height = Math.round(top + size * (1.3 * lines.length + 1));
  const texts = lines.map((line, at) =>
    tag(
      "text",
      { x: width / 2, y: top + size * (1.3 * at + 1.3), "font-size": size, fill: LIGHT.ink },
      escaped(line),
    ),
  );
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", role: "img", viewBox: `0 0 ${width} ${height}`, width, height },
    tag("title", {}, escaped(caption)) +
      tag("rect", { width, height, fill: LIGHT.paper }) +
      svg +
      lettering(texts.join("")),
  );
}

/** @param {string} text */
const lettersIn = (text) => [...text].reduce((sum, letter) => sum + (letter < "\u2e80" ? 1 : 2), 0);

/** Broken between words, and within one that is longer than a line. @param {string} text @param {number} room In letters. */
function wrapped(text, room) {
  const pieces = text.split(/(?= )/).flatMap((word) => (lettersIn(word) > room ? [...word] : [word]));
  const lines = [""];
  for (const piece of pieces) {
    if (lettersIn(lines[lines.length - 1] + piece) > room) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

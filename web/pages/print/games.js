/** What differs between a Path Pairs worksheet and a Trail one. */

import { puzzleHash } from "../../numberlink/link.js";
import { DIFFICULTIES } from "../../numberlink/modes.js";
import { PRINT } from "../../numberlink/palette.js";
import { boardSvg } from "../../numberlink/picture.js";
import { sceneOf } from "../../numberlink/scene.js";
import { el } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { parkHash } from "../../trail/link.js";
import { answerDrawing, parkDrawing } from "../../trail/park-drawing.js";
import { boardOf } from "./order.js";

/** @import {Path, Puzzle} from "../../numberlink/puzzle.js" */
/** @import {Difficulty} from "../../numberlink/modes.js" */
/** @import {Order} from "./order.js" */

/**
 * One puzzle, ready for paper.
 * @typedef {object} Item
 * @property {string} link Opens it. Equal puzzles have equal links.
 * @property {string} caption
 * @property {Element} puzzle
 * @property {Element} answer
 */

/** @typedef {(op: string, params: object) => Promise<any>} Ask Gives null once the sheet is stopped. */
/** @typedef {{title: string, rules: string, key: string, make: (order: Order, seed: number, ask: Ask) => Promise<Item | null>}} PaperGame */

/** @type {Record<Order["game"], PaperGame>} */
export const GAMES = {
  pairs: {
    title: "Path Pairs",
    rules:
      "Join each pair of letters with one line that steps up, down, left or right. Lines never cross or share a square, and together they cover every square.",
    key: "Each puzzle has exactly one answer.",
    make: makeBoard,
  },
  trail: {
    title: "Trail",
    rules:
      "Trace every path exactly once without lifting your pencil. Turn only at posts, which you may revisit. Start on a diamond, or anywhere if there is none.",
    key: "Follow the numbers from the black post. Each answer is one of the possible routes.",
    make: makePark,
  },
};

/** @type {PaperGame["make"]} */
async function makeBoard(order, seed, ask) {
  const band = order.band === "any" ? {} : { difficulty: order.band };
  /** @type {Puzzle & {solution: Path[], difficulty: Difficulty} | null} */
  const board = await ask("boards.generate", { ...boardOf(order).params, ...band, seed });
  if (!board) return null;
  /** @type {(paths: Path[], title: string) => Element} */
  const drawing = (paths, title) => {
    const holder = el("div");
    holder.innerHTML = boardSvg(sceneOf(board, paths), { theme: PRINT, title });
    return holder;
  };
  return {
    link: pageLink("index", puzzleHash(board)),
    caption: DIFFICULTIES[board.difficulty],
    puzzle: drawing([], `A board with ${board.pairs.length} pairs`),
    answer: drawing(board.solution, "The board with its pairs joined"),
  };
}

/** @type {PaperGame["make"]} */
async function makePark(order, seed, ask) {
  const park = await ask("trail.generate", { ...boardOf(order).params, seed });
  const answer = park && (await ask("trail.verdict", { park }));
  if (!answer) return null;
  return {
    link: pageLink("trail", parkHash(park)),
    caption: `${park.paths.length} paths`,
    puzzle: el("div", {}, parkDrawing(park)),
    answer: el("div", {}, answerDrawing(park, answer)),
  };
}

/** A board or a park, made ready for paper. */

import { puzzleHash } from "../../numberlink/model/link.js";
import { DEFAULT_RULES, defaultLabels } from "../../numberlink/model/puzzle.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { PRINT } from "../../numberlink/view/palette.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { el } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { count, sentences } from "../../shell/words.js";
import { parkHash } from "../../trail/model/link.js";
import { answerDrawing, answerInWords, parkDrawing } from "../../trail/view/paper-svg.js";
import { boardLikeness, parkLikeness } from "./likeness.js";

/** @import {Path, Puzzle, Rules} from "../../numberlink/model/puzzle.js" */
/** @import {Order} from "./order.js" */

/**
 * @typedef {object} Item
 * @property {string} likeness
 * @property {number} mostPerPage With more, it would be too small to draw on.
 * @property {string} caption
 * @property {string} answerCaption
 * @property {(order: Order) => Drawn} draw
 */
/** @typedef {{link: string, puzzle: Element, answer: Element, rules: string[], key: string}} Drawn The sheet says each rule once. */

/** @type {Record<string, string>} */
const VERDICTS = {
  unique: "",
  multiple: "One of several answers.",
  none: "It has no answer.",
  undecided: "There may be other answers.",
};

/**
 * @param {Puzzle} given
 * @param {{solution?: Path[], rules?: Rules, verdict?: string, caption?: (string | null | undefined)[]}} about
 * @returns {Item}
 */
export function boardItem(given, { solution = [], rules = DEFAULT_RULES, verdict = "unique", caption = [] }) {
  const { pairs, title, author } = given;
  const side = Math.max(given.width, given.height);
  const name = [title, author && `by ${author}`, ...caption].filter(Boolean).join(", ");
  const extras = [
    given.walls?.length && "No line crosses a thick wall.",
    given.bridges?.length && "Two lines cross at each bridge, and both go straight on.",
    given.warps?.length && "A line may leave by a gap in the border and come in opposite.",
  ];
  return {
    likeness: boardLikeness(given),
    mostPerPage: side <= 9 ? 6 : side <= 12 ? 4 : side <= 20 ? 2 : 1,
    caption: sentences(
      name,
      !rules.fill && "Cells may stay empty.",
      !rules.touch && "No line may run beside itself.",
    ),
    answerCaption: VERDICTS[verdict],
    draw({ labels }) {
      const names = labels === "numbers" ? pairs.map((_, at) => `${at + 1}`) : defaultLabels(pairs.length);
      const puzzle = labels ? { ...given, labels: names } : given;
      /** @type {(paths: Path[], title: string) => Element} */
      const drawing = (paths, title) => {
        const holder = el("div");
        holder.innerHTML = boardSvg(sceneOf(puzzle, paths), { theme: PRINT, title });
        return holder;
      };
      return {
        link: pageLink("index", puzzleHash(puzzle, rules)),
        puzzle: drawing([], `A board with ${count(pairs.length, "pair")}`),
        answer: drawing(solution, "The board with its pairs joined"),
        rules: [
          "Join each pair with one line that steps from cell to cell. Lines never cross or share a cell, and together they cover every cell.",
          ...extras.filter((rule) => typeof rule === "string"),
        ],
        key: "Each puzzle has exactly one answer, unless it says otherwise.",
      };
    },
  };
}

/**
 * @param {import("../../trail/model/park.js").Park} park
 * @param {import("../../trail/view/paper-svg.js").Answer} answer
 * @param {{asks?: boolean, name?: string}} [posing]
 * @returns {Item}
 */
export function parkItem(park, answer, { asks = false, name } = {}) {
  const isQuestion = asks || !answer.route;
  return {
    likeness: parkLikeness(park),
    mostPerPage: park.posts.length > 18 ? 4 : 6,
    caption: name ?? count(park.paths.length, "path"),
    answerCaption: answerInWords(park, answer),
    draw: ({ markers }) => ({
      link: pageLink("trail", parkHash(park, { asks: isQuestion, hidesOdd: markers === "off" })),
      puzzle: el("div", {}, parkDrawing(park, { showOdd: markers !== "off" })),
      answer: el("div", {}, answerDrawing(park, answer)),
      rules: [
        "Trace every path exactly once without lifting your pencil. Turn only at posts, which you may revisit.",
        ...(isQuestion
          ? ["Some parks cannot be walked: for those, draw the fewest new paths that make it possible."]
          : []),
        ...(isQuestion || markers === "off" ? [] : ["Start on a diamond, or anywhere if there is none."]),
      ],
      key: "A walk follows its numbers, and dashed paths are new. Each answer is one of the possible ones.",
    }),
  };
}

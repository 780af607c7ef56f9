/** A board or a park, drawn for paper, with the words that go with it. */

import { puzzleHash } from "../../numberlink/model/link.js";
import { toText } from "../../numberlink/model/link-text.js";
import { defaultLabels } from "../../numberlink/model/puzzle.js";
import { shortened } from "../../numberlink/model/short-link.js";
import { boardSvg } from "../../numberlink/view/board-svg.js";
import { PRINT } from "../../numberlink/view/palette.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { el } from "../../shell/dom.js";
import { encodedToEnd, pageLink } from "../../shell/links.js";
import { count, sentences } from "../../shell/words.js";
import { parkHash } from "../../trail/model/link.js";
import { answerDrawing, answerInWords, parkDrawing } from "../../trail/view/paper-svg.js";
import { worded } from "../../trail/view/vocabulary.js";
import { solutionOf } from "./entries.js";
import { boardNeeds, parkNeeds } from "./paging.js";

/** @import {Path, Puzzle, Rules} from "../../numberlink/model/puzzle.js" */
/** @import {BoardEntry, Entry, ParkEntry} from "./entries.js" */

/** @typedef {{labels: string, markers: string, words: string}} Look */
/**
 * @typedef {object} Side A puzzle, or its answer.
 * @property {Element} picture
 * @property {number} need The least size for the picture, in millimetres.
 * @property {string} [name] Goes beside its number.
 * @property {string} [remark] Goes under the picture.
 * @property {string[]} [boxes] Answers to tick, after the remark.
 */
/** @typedef {{game: "pairs" | "trail", link: string, puzzle: Side, answer: Side, rules: string[], keys: string[]}} Item Each rule and key is said once. */

/** Up to this length, a link keeps the form that people can read. */
const SHORT_HASH = 80;
/** Past this one, it goes without the puzzle's title and author. */
const LONG_HASH = 300;

/** @type {Record<string, string>} */
const VERDICTS = {
  unique: "",
  multiple: "One of several answers.",
  none: "It has no answer.",
  undecided: "There may be other answers.",
};

const QUIZZES = {
  plain: { remark: "Can it be walked?", boxes: ["Yes", "No"] },
  formal: { remark: "Euler:", boxes: ["Circuit", "Trail", "Neither"] },
};

/** The pages are laid out again as each puzzle arrives, and drawing is slow. @type {WeakMap<object, {look: string, item: Item}>} */
const drawn = new WeakMap();

/** @param {Entry} entry @param {Look} look */
export function itemOf(entry, look) {
  const subject = "park" in entry ? entry.park : entry.puzzle;
  const known = drawn.get(subject);
  if (known?.look === JSON.stringify(look)) return known.item;
  const item = "park" in entry ? parkItem(entry, look) : boardItem(entry, look);
  drawn.set(subject, { look: JSON.stringify(look), item });
  return item;
}

/** @param {BoardEntry} entry @param {Look} look @returns {Item} */
function boardItem(entry, { labels }) {
  const { pairs, title, author, width, height, walls, bridges, warps, holes } = entry.puzzle;
  const names = labels === "letters" ? defaultLabels(pairs.length) : pairs.map((_, at) => `${at + 1}`);
  const puzzle = labels ? { ...entry.puzzle, labels: names } : entry.puzzle;
  const needs = boardNeeds(Math.max(width, height));
  /** @type {(paths: Path[], title: string) => Element} */
  const drawing = (paths, title) => {
    const holder = el("div", { class: labels === "bare" && "bare" });
    holder.innerHTML = boardSvg(sceneOf(puzzle, paths), { theme: PRINT, title });
    return holder;
  };
  return {
    game: "pairs",
    link: pageLink("index", scannedHash(puzzle, entry.rules)),
    puzzle: {
      picture: drawing([], `A board with ${count(pairs.length, "pair")}`),
      need: needs.puzzle,
      name: [title, author && `by ${author}`, entry.name].filter(Boolean).join(", "),
      remark: sentences(
        !entry.rules.fill && "Cells may stay empty.",
        !entry.rules.touch && "No path may run beside itself.",
      ),
    },
    answer: {
      picture: drawing(solutionOf(entry), "The board with its pairs joined"),
      need: needs.answer,
      remark: VERDICTS[entry.verdict],
    },
    rules: [
      "Join each pair with one path that steps from cell to cell.",
      "Paths never cross or share a cell, and together they cover every cell.",
      holes?.length && "No path enters a black cell.",
      walls?.length && "No path crosses a thick wall.",
      bridges?.length && "Two paths cross at each bridge, and both go straight on.",
      warps?.length && "A path may leave by a gap in the border and come in opposite.",
    ].filter((rule) => typeof rule === "string"),
    keys: ["Each puzzle has exactly one answer, unless it says otherwise."],
  };
}

/** The shorter a link, the coarser its QR code. @param {Puzzle} puzzle @param {Rules} rules @returns {string} */
function scannedHash(puzzle, rules) {
  const usual = puzzleHash(puzzle, rules);
  if (usual.length <= SHORT_HASH) return usual;
  const short = `puzzle=${encodedToEnd(shortened(toText(puzzle, rules))).replaceAll("%20", "+")}`;
  const hasWordsToSpare = short.length > LONG_HASH && (puzzle.title || puzzle.author);
  return hasWordsToSpare ? scannedHash({ ...puzzle, title: "", author: "" }, rules) : short;
}

/** @param {ParkEntry} entry @param {Look} look @returns {Item} */
function parkItem({ park, answer, pose, name }, { markers, words }) {
  const [postman, hidesOdd, isFormal] = [pose === "postman", markers === "off", words === "graph"];
  const asks = pose === "ask" || !answer.route;
  const needs = parkNeeds(park.posts.length);
  const key = postman
    ? "In a shortest round, doubled paths are walked again."
    : "A walk follows its numbers, and dashed paths are new.";
  const rules = [
    postman
      ? "For the shortest round, walk every path at least once and end where you began. Each path shows its length."
      : "Trace every path exactly once without lifting your pencil.",
    "Turn only at posts, which you may revisit.",
    park.one_way && "A path with an arrow leads only that way.",
    asks && "Some parks cannot be walked: for those, draw the fewest new paths that make it possible.",
    !asks && !postman && !hidesOdd && !park.one_way && "Start on a diamond, or anywhere if there is none.",
  ].filter((rule) => typeof rule === "string");
  return {
    game: "trail",
    link: pageLink("trail", parkHash(park, { asks, postman, hidesOdd, isFormal })),
    puzzle: {
      picture: el("div", {}, parkDrawing(park, { showOdd: !hidesOdd, isFormal })),
      need: needs.puzzle,
      name: name ?? worded(count(park.paths.length, "path"), null, isFormal),
      ...(asks && QUIZZES[isFormal ? "formal" : "plain"]),
      ...(postman && { remark: "Shortest round: ________" }),
    },
    answer: {
      picture: el("div", {}, answerDrawing(park, answer, { isFormal })),
      need: needs.answer,
      name: asks && !isFormal ? (answer.route ? "Yes" : "No") : "",
      remark: answerInWords(park, answer, { isFormal }),
    },
    rules: rules.map((rule) => worded(rule, null, isFormal)),
    keys: [worded(key, null, isFormal), "Other walks may be right too."],
  };
}

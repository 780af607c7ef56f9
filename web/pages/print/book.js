/** A book's pages: a title page, contents and the rules, then the puzzles and the answers under running heads. */

import { unpack } from "../../numberlink/model/packed-boards.js";
import { stroke, tag, through } from "../../numberlink/view/svg.js";
import { el } from "../../shell/dom.js";
import { count, listed } from "../../shell/words.js";
import { boardEntry } from "./entries.js";
import { ratingSign, withLengths } from "./figures.js";
import { itemOf } from "./items.js";
import { GAME_NAMES, headingOf, kindOf, titleOf } from "./naming.js";

/** @import {Entry} from "./entries.js" */
/** @import {Body, Matter} from "./sheets.js" */

/** The title page, its back, the contents and the rules. So the first puzzles are on a right-hand page. */
const FRONT_PAGES = 4;

const TIPS = [
  "Look for an end with only one free cell beside it.",
  "An empty corner has two ways out, so a line turns there.",
  "Never shut a cell in, or cut an end off from its partner.",
];

const RATINGS = [
  "Counting each cell’s ways out is enough.",
  "Corners help, and lines never run beside themselves.",
  "Try a step, and see it fail at once.",
  "Look a few steps ahead.",
  "Look a long way ahead.",
];

/** Smaller than any puzzle that is made, so that they give none away. @type {Record<string, Entry>} */
const EXAMPLES = {
  pairs: boardEntry(unpack({ board: "4x4 0D3R3U 3L2D 7LDL", difficulty: "gentle" })),
  trail: {
    at: 0,
    pose: "",
    park: {
      posts: [
        [22, 22],
        [78, 22],
        [78, 78],
        [22, 78],
      ],
      paths: [
        [0, 1],
        [1, 2],
        [2, 0],
        [0, 3],
      ],
    },
    answer: { reason: "", route: [0, 1, 2, 0, 3], steps: [0, 1, 2, 3], add: [] },
  },
};

const EMBLEM = "7x7 8DRD3L 9R3D2 18LD3R2 21U3R6D4L2U 22DLD2R6U";

/** @param {Matter} matter @param {Element} codeLine */
export function bookPages(matter, codeLine) {
  const { order, chapters, answers } = matter;
  const title = titleOf(order);
  const runs = [
    ...chapters.map(({ section, pages }) => ({
      kind: "puzzles",
      heading: headingOf(section),
      about: section.heading ? kindOf(section) : "",
      pages,
    })),
    { kind: "answers", heading: "Answers", about: "", pages: answers },
  ].filter(({ pages }) => pages.length > 0);

  /** @type {(kind: string, folio: number, ...parts: Element[]) => HTMLElement} */
  const page = (kind, folio, ...parts) =>
    el(
      "div",
      { class: `paper book ${kind}` },
      ...parts,
      el("footer", {}, el("b", {}, `${folio}`), " ", el("span", {}, title)),
    );
  let folio = FRONT_PAGES;
  const rows = runs.map((run) => {
    const first = folio + 1;
    folio += run.pages.length;
    return { ...run, folio: first };
  });
  const body = rows.flatMap(({ kind, heading, about, pages, folio }) =>
    pages.map((one, at) =>
      page(kind, folio + at, head(heading, (at === 0 && about) || span([one]), at === 0), one.grid),
    ),
  );
  return [
    titlePage(matter),
    el("div", { class: "paper book imprint" }, imprint(matter, codeLine)),
    page("contents", 3, head("Contents"), contents(rows)),
    page("rules", FRONT_PAGES, head("How to play"), howToPlay(matter)),
    ...body,
  ];
}

/** @param {string} heading */
const head = (heading, beside = "", isOpening = true) =>
  el(
    "header",
    { class: isOpening && "opening" },
    el(isOpening ? "h2" : "p", {}, heading),
    el("p", {}, beside),
  );

/** "7–12". @param {Body[]} pages */
function span(pages) {
  const [first, last] = [pages[0].first, pages[pages.length - 1].last];
  return first === last ? `${first}` : `${first}–${last}`;
}

/** @param {Matter} matter */
function titlePage({ order, chapters, answers, rules }) {
  const total = chapters.flatMap(({ puzzles }) => puzzles).length;
  const games = listed([...rules.keys()].map((game) => GAME_NAMES[game]));
  const what = count(total, order.title ? `${games} puzzle` : "puzzle");
  const title = titleOf(order);
  return el(
    "div",
    { class: "paper book title-page" },
    withLengths(el("h2", {}, title), {
      "longest-word": Math.max(...title.split(" ").map(({ length }) => length)),
    }),
    el("p", { class: "subtitle" }, answers.length > 0 ? `${what}, with answers` : what),
    emblem(),
    el("p", { class: "author" }, order.author),
  );
}

/** A solved board with no grid, in two greys. */
function emblem() {
  const paths = unpack({ board: EMBLEM, difficulty: "gentle" }).solution.map((path, at) => {
    /** @type {[number, number][]} */
    const points = path.map(([row, column]) => [column + 0.5, row + 0.5]);
    const colour = at % 2 ? "#a0a0a0" : "#000";
    const ends = [points[0], points[points.length - 1]].map((end) => `${through([end])}h0`).join("");
    return stroke(through(points), colour, 26) + stroke(ends, colour, 68) + stroke(ends, "#fff", 26);
  });
  const holder = el("div", { class: "emblem" });
  holder.innerHTML = tag("svg", { viewBox: "0 0 700 700", "aria-hidden": "true" }, paths.join(""));
  return holder;
}

/** @param {Matter} matter @param {Element} codeLine */
const imprint = ({ order }, codeLine) =>
  el(
    "div",
    {},
    el("p", {}, el("b", {}, titleOf(order))),
    el("p", {}, order.author),
    el("p", {}, "Made with Path Pairs."),
    codeLine,
  );

/** @param {{kind: string, heading: string, about: string, pages: Body[], folio: number}[]} runs */
function contents(runs) {
  /** @type {(name: string, about: string, folio: number) => Element} */
  const row = (name, about, folio) =>
    el("li", {}, el("span", {}, name), " ", el("b", {}, `${folio}`), " ", el("small", {}, about));
  const rows = runs.map(({ kind, heading, about, pages, folio }) => {
    const numbers = `${span(pages).includes("–") ? "Puzzles" : "Puzzle"} ${span(pages)}`;
    return row(heading, kind === "answers" ? "" : [numbers, about].filter(Boolean).join(" · "), folio);
  });
  return withLengths(el("ol", {}, row("How to play", "", FRONT_PAGES), ...rows), { rows: rows.length + 1 });
}

/** @param {string[]} sentences */
const bulleted = (sentences) => el("ul", {}, ...sentences.map((sentence) => el("li", {}, sentence)));

/** @param {Matter} matter */
function howToPlay({ order, chapters, rules, key }) {
  const puzzles = chapters.flatMap(({ puzzles }) => puzzles);
  const markers = chapters.some(({ section }) => section.markers) ? "off" : "";
  const games = [...rules].flatMap(([game, sentences]) => {
    const { puzzle, answer } = itemOf(EXAMPLES[game], { labels: order.labels, words: order.words, markers });
    return [
      ...(rules.size > 1 ? [el("h3", {}, GAME_NAMES[game])] : []),
      bulleted(sentences),
      el(
        "div",
        { class: "example" },
        puzzle.picture,
        el("span", { "aria-hidden": "true" }, "→"),
        answer.picture,
      ),
    ];
  });
  const ratings = RATINGS.flatMap((meaning, at) =>
    puzzles.some(({ rating }) => rating === at + 1)
      ? [el("p", { class: "meaning" }, ratingSign(at + 1), meaning)]
      : [],
  );
  return el(
    "div",
    { "data-games": rules.size },
    ...games,
    el("p", {}, key),
    ...(rules.has("trail") ? [] : [el("h3", {}, "Where to start"), bulleted(TIPS)]),
    ...(ratings.length > 0 ? [el("h3", {}, "How hard?"), ...ratings] : []),
  );
}

/** An order's pages: each section's puzzles, and then the answers on pages of their own. */

import { hasWebAddress } from "../../environment.js";
import { el } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { sentences } from "../../shell/words.js";
import { addressOf } from "./address.js";
import { bookPages } from "./book.js";
import { codeOf } from "./code.js";
import { figureGrid, withLengths } from "./figures.js";
import { itemOf } from "./items.js";
import { headingOf, titleOf } from "./naming.js";
import { GUTTER, mostFor, PAPERS, paginate, roomOn } from "./paging.js";
import { canScan } from "./qr.js";

/** @import {Figure} from "./figures.js" */
/** @import {Item} from "./items.js" */
/** @import {Order, Section} from "./order.js" */

/** @typedef {{item: Item, number: number, rating?: number}} Numbered */
/** @typedef {{section: Section, puzzles: Numbered[], pages: Body[]}} Chapter */
/** @typedef {{grid: Element, first: number, last: number}} Body A page's pictures, and the numbers that they run between. */
/** @typedef {{order: Order, chapters: Chapter[], answers: Body[], rules: Map<Item["game"], string[]>, key: string}} Matter */

/** The usual size of a QR code, in millimetres. */
const CODE = { sheet: 24, book: 18 };
/** A longer title is set smaller. */
const SHORT_TITLE = 24;

/**
 * @param {{order: Order, parts: import("./gathering.js").Parts}} made
 * @returns {{pages: HTMLElement[], unscanned: number}} With the number of puzzles that are too large for a QR code.
 */
export function sheets({ order, parts }) {
  if (parts.length === 0) return { pages: [], unscanned: 0 };
  const isBook = Boolean(order.book);
  const paper = PAPERS[order.paper];
  const hasCodes = hasWebAddress && !order.qr;
  const room = roomOn(paper, isBook, hasCodes ? CODE[isBook ? "book" : "sheet"] : 0);
  /** @type {(figures: Figure[], room: import("./paging.js").Room, limits: {most?: number, chosen?: number}) => Body[]} */
  const bodies = (figures, room, limits) =>
    paginate(figures, ({ need }) => need, room, limits).map((page) => ({
      grid: figureGrid(page, room),
      first: page.figures[0].number ?? 0,
      last: page.figures.at(-1)?.number ?? 0,
    }));

  let number = 0;
  const chapters = order.sections.map((section, place) => {
    const look = { labels: order.labels, words: order.words, markers: section.markers };
    const puzzles = parts[place].map((entry) => ({
      item: itemOf(entry, look),
      number: ++number,
      rating: entry.rating,
    }));
    const figures = puzzles.map(({ item, ...rest }) => ({
      ...item.puzzle,
      ...rest,
      ...(hasCodes && { item }),
    }));
    const most = mostFor(puzzles.length);
    return { section, puzzles, pages: bodies(figures, room, { most, chosen: section.perPage }) };
  });
  const all = chapters.flatMap(({ puzzles }) => puzzles);
  const solved = order.answers ? [] : all.map(({ item, number }) => ({ ...item.answer, number }));
  /** @type {Matter} */
  const matter = {
    order,
    chapters,
    answers: bodies(solved, { ...room, code: 0 }, isBook ? {} : { most: Math.max(4, mostFor(all.length)) }),
    rules: rulesOf(all),
    key: [...new Set(all.flatMap(({ item }) => item.keys))].join(" "),
  };
  const pages = isBook ? bookPages(matter, codeLine(order, !order.answers)) : worksheetPages(matter);
  const { width, height, margin } = paper;
  for (const page of pages) {
    page.dataset.paper = order.paper;
    withLengths(page, { width, height, margin, gutter: isBook ? GUTTER : 0 });
  }
  return { pages, unscanned: hasCodes ? all.filter(({ item }) => !canScan(item)).length : 0 };
}

/** Each once, by game. @param {Numbered[]} puzzles */
function rulesOf(puzzles) {
  /** @type {Matter["rules"]} */
  const rules = new Map();
  for (const { item } of puzzles)
    rules.set(item.game, [...new Set([...(rules.get(item.game) ?? []), ...item.rules])]);
  return rules;
}

/** A pupil may be handed any one page, so each has the rules and the code. @param {Matter} matter */
function worksheetPages({ order, chapters, answers, key }) {
  const title = titleOf(order);
  const [forPupil, forTeacher] = [false, true].map((withAnswers) => codeLine(order, withAnswers));
  const pages = [
    ...chapters.flatMap(({ section, puzzles, pages }) => {
      const note = sentences(
        ...[...rulesOf(puzzles).values()].flat(),
        puzzles.some(({ rating }) => rating) && "More black diamonds mean a harder puzzle.",
      );
      return pages.map(({ grid }) => ({ kind: "puzzles", place: headingOf(section), note, grid }));
    }),
    ...answers.map(({ grid }) => ({
      kind: "answers",
      place: chapters.length === 1 ? headingOf(chapters[0].section) : "",
      note: key,
      grid,
    })),
  ];
  return pages.map(({ kind, place, note, grid }, at) => {
    const isKey = kind === "answers";
    const where = [place, `page ${at + 1} of ${pages.length}`].filter(Boolean).join(" · ");
    return el(
      "div",
      { class: `paper worksheet ${kind}` },
      el(
        "header",
        {},
        el("h2", { class: title.length > SHORT_TITLE && "long" }, isKey ? `${title}: answers` : title),
        ...(isKey || order.name ? [] : [el("p", { class: "name-line" }, "Name")]),
      ),
      el("p", { class: "sheet-note" }, note),
      grid,
      el(
        "footer",
        {},
        (isKey ? forTeacher : forPupil).cloneNode(true),
        el("p", { class: "sheet-place" }, where),
      ),
    );
  });
}

/** Empty if it is switched off. @param {Order} order @param {boolean} withAnswers Whether its link may open them. */
function codeLine(order, withAnswers) {
  const line = el("p", { class: "sheet-code" });
  if (order.footer) return line;
  const code = codeOf(order);
  const isLocal = order.sections.some(({ given }) => given.length > 0);
  line.append("Sheet code ", el("b", {}, code), isLocal ? ", on the device that made it" : "");
  if (!hasWebAddress) return line;
  const typed = pageLink("print", `code=${code}${withAnswers ? "" : "&answers=off"}`).replace(
    /^\w+:\/\//,
    "",
  );
  const href = pageLink("print", addressOf({ ...order, answers: withAnswers ? "" : "off" }));
  line.append(" ", el("a", { href }, typed));
  return line;
}

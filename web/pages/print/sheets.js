/** The pages of a worksheet: the puzzles, and then the answers on pages of their own. */

import { hasWebAddress } from "../../environment.js";
import { el } from "../../shell/dom.js";
import { GAMES } from "./games.js";
import { boardOf, inPages, perPage } from "./order.js";
import { qrCode } from "./qr.js";

/** @import {Item} from "./games.js" */
/** @import {Order} from "./order.js" */

/** The pages are laid out again as each puzzle arrives, and a code is slow to make. @type {WeakMap<Item, SVGElement>} */
const codes = new WeakMap();

/**
 * @param {Order} order
 * @param {Item[]} items
 * @param {boolean} withAnswers
 */
export function sheets(order, items, withAnswers) {
  const { title, rules, key } = GAMES[order.game];
  const room = perPage(order);
  const parts = [
    { heading: title, note: rules, kind: "puzzles", size: room.puzzles, figures: items.map(puzzleFigure) },
    {
      heading: `${title} answers`,
      note: key,
      kind: "answers",
      size: room.answers,
      figures: withAnswers ? items.map(answerFigure) : [],
    },
  ];
  const pages = parts.flatMap((part) =>
    inPages(part.figures, part.size).map((figures) => ({ ...part, figures })),
  );
  return pages.map(({ heading, note, kind, size, figures }, page) =>
    el(
      "div",
      { class: `sheet ${kind}`, "data-per-page": size },
      el("h2", {}, heading),
      el(
        "p",
        { class: "sheet-place" },
        `${boardOf(order).name} · sheet ${order.seed} · page ${page + 1} of ${pages.length}`,
      ),
      el("p", { class: "sheet-note" }, note),
      el("div", { class: "sheet-figures" }, ...figures),
    ),
  );
}

/**
 * @param {Item} item
 * @param {number} index
 */
function puzzleFigure(item, index) {
  const caption = el("figcaption", {}, el("b", {}, `${index + 1}`), " ", el("span", {}, item.caption));
  if (hasWebAddress) {
    const code = codes.get(item) ?? qrCode(item.link);
    codes.set(item, code);
    caption.append(el("a", { class: "qr", href: item.link, "aria-label": `Play puzzle ${index + 1}` }, code));
  }
  return el("figure", {}, item.puzzle, caption);
}

/**
 * @param {Item} item
 * @param {number} index
 */
function answerFigure(item, index) {
  return el("figure", {}, item.answer, el("figcaption", {}, el("b", {}, `${index + 1}`)));
}

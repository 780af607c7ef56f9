/** The pages of a worksheet: the puzzles, and then the answers on pages of their own. */

import { hasWebAddress } from "../../environment.js";
import { el } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { codeOf, orderHash } from "./order.js";
import { inPages, perPage } from "./paging.js";
import { qrCode } from "./qr.js";

/** @import {Drawn, Item} from "./items.js" */
/** @import {Order} from "./order.js" */

const GAME_NAMES = { pairs: "Path Pairs", trail: "Trail" };
/** A longer link makes a code too fine for a camera. */
const LONGEST_SCANNED = 900;

/** The pages are laid out again as each puzzle arrives, and drawing is slow. @type {WeakMap<Item, Drawn & {look: string, code?: Element}>} */
const drawings = new WeakMap();

/** @param {Item} item @param {Order} order */
function drawn(item, order) {
  const look = `${order.labels} ${order.markers}`;
  const known = drawings.get(item);
  if (known?.look === look) return known;
  const made = item.draw(order);
  const fresh = {
    ...made,
    look,
    code: hasWebAddress && made.link.length <= LONGEST_SCANNED ? qrCode(made.link) : undefined,
  };
  drawings.set(item, fresh);
  return fresh;
}

/** @param {Order} order @param {string} name What its puzzles are. @param {Item[]} items @param {boolean} withAnswers */
export function sheets(order, name, items, withAnswers) {
  const title = order.title || GAME_NAMES[order.game];
  const all = items.map((item) => ({ ...item, ...drawn(item, order) }));
  const room = perPage(order.count, Math.min(...items.map(({ mostPerPage }) => mostPerPage)));
  /** @type {(picture: Element, at: number, words: string, ...more: Element[]) => Element} */
  const figure = (picture, at, words, ...more) =>
    el(
      "figure",
      {},
      picture,
      el("figcaption", {}, el("b", {}, `${at + 1}`), " ", el("span", {}, words), ...more),
    );
  const puzzles = all.map(({ puzzle, caption, code, link }, at) =>
    figure(
      puzzle,
      at,
      caption,
      ...(code ? [el("a", { class: "qr", href: link, "aria-label": `Play puzzle ${at + 1}` }, code)] : []),
    ),
  );
  const answers = withAnswers
    ? all.map(({ answer, answerCaption }, at) => figure(answer, at, answerCaption))
    : [];
  const parts = [
    {
      heading: title,
      note: [...new Set(all.flatMap(({ rules }) => rules))].join(" "),
      kind: "puzzles",
      size: room.puzzles,
      figures: puzzles,
    },
    {
      heading: `${title}: answers`,
      note: all[0]?.key,
      kind: "answers",
      size: room.answers,
      figures: answers,
    },
  ];
  const pages = parts.flatMap((part) =>
    inPages(part.figures, part.size).map((figures) => ({ ...part, figures })),
  );
  const code = codeOf(order);
  const reach = order.given.length > 0 ? ", on the device that made it" : "";
  const typed = pageLink("print", `code=${code}`).replace(/^\w+:\/\//, "");
  const link = () =>
    hasWebAddress ? [" · ", el("a", { href: pageLink("print", orderHash(order)) }, typed)] : [];
  return pages.map(({ heading, note, kind, size, figures }, page) =>
    el(
      "div",
      { class: `sheet ${kind}`, "data-per-page": size, "data-game": order.game },
      el("h2", {}, heading),
      el("p", { class: "sheet-place" }, `${name} · page ${page + 1} of ${pages.length}`),
      el("p", { class: "sheet-note" }, note),
      el("div", { class: "sheet-figures" }, ...figures),
      el("p", { class: "sheet-code" }, "Sheet code ", el("b", {}, code), reach, ...link()),
    ),
  );
}

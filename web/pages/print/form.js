/** The form, which shows the order's options and one of its sections. A choice that does not apply is disabled. */

import { isDate, today } from "../../common/days.js";
import { hasWebAddress } from "../../environment.js";
import { listedPuzzles } from "../../numberlink/editor/list.js";
import { DIFFICULTY_CHOICES } from "../../numberlink/model/modes.js";
import { byId, el, enable, offerChoices, write } from "../../shell/dom.js";
import { count } from "../../shell/words.js";
import { headingOf, kindOf } from "./naming.js";
import { canChooseRating, leftIn, MOST_RATING } from "./order.js";
import {
  canAddSection,
  canRemake,
  changeOptions,
  changeSection,
  changeSupply,
  roomForSection,
} from "./ordering.js";
import { PAPERS, PER_PAGE } from "./paging.js";
import { currentSection, store } from "./store.js";
import { SUPPLIES, supplyOf } from "./supplies.js";

/** @import {Order, Section} from "./order.js" */

/** Each is an option that is on unless it is "off". */
const SWITCHES = /** @type {const} */ (["answers", "qr", "footer", "name"]);

/** @type {[string, string][]} */
const RATING_CHOICES = Array.from({ length: MOST_RATING }, (_, at) => [`${at + 1}`, `Rating ${at + 1}`]);

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

/** What is being typed stays as it is. @param {string} id @param {string} value */
function fill(id, value) {
  if (document.activeElement !== input(id)) input(id).value = value;
}

/** @param {string} id @param {string} value */
function choose(id, value) {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

export function showForm() {
  const { order, place } = store.state;
  const games = order.sections.map((section) => supplyOf(section).game);
  choose("forms", order.book);
  showSections(order, place);
  showSection(order.sections[place]);
  fill("title", order.title);
  fill("author", order.author);
  byId("labels", HTMLSelectElement).value = order.labels;
  byId("labels-field").hidden = games[place] === "trail";
  offerChoices(
    "paper",
    Object.entries(PAPERS).map(([id, { name }]) => [id, name]),
    order.paper,
  );
  for (const id of SWITCHES) input(id).checked = !order[id];
  input("words").checked = Boolean(order.words);
  byId("words-field").hidden = !games.includes("trail");
  input("qr").disabled = !hasWebAddress;
  byId("name-field").hidden = Boolean(order.book);
  byId("author-field").hidden = !order.book;
  enable("my-list", listedPuzzles().length);
}

/** A worksheet of one section has no list of them. @param {Order} order @param {number} place */
function showSections({ sections, book }, place) {
  const list = byId("section-list");
  byId("sections").hidden = byId("heading-field").hidden = !book && sections.length === 1;
  // The rows stay, and with them the keyboard's focus.
  while (list.childElementCount > sections.length) list.lastElementChild?.remove();
  while (list.childElementCount < sections.length) {
    const radio = el("input", { type: "radio", name: "place", value: list.childElementCount });
    list.append(el("label", {}, radio, el("span"), el("small")));
  }
  sections.forEach((section, at) => {
    const [, name, facts] = list.children[at].children;
    write(name, headingOf(section));
    write(
      facts,
      [count(section.count, "puzzle"), section.heading && kindOf(section)].filter(Boolean).join(" · "),
    );
  });
  choose("section-list", `${place}`);
  enable("add-section", canAddSection());
  enable("section-up", place > 0);
  enable("section-down", place + 1 < sections.length);
  enable("remove-section", sections.length > 1);
}

/** @param {Section} section */
function showSection(section) {
  const supply = supplyOf(section);
  const offered = [...SUPPLIES].filter(
    ([id, { game, start }]) => game === supply.game && (start !== "given" || id === section.board),
  );
  const styles = [...new Set(offered.map(([, { style }]) => style))];
  const sizes = offered.filter(([, { style }]) => style === supply.style);
  choose("games", supply.game);
  offerChoices(
    "style",
    styles.map((style) => [style, style]),
    supply.style,
  );
  offerChoices(
    "board",
    sizes.map(([id, { size }]) => [id, size]),
    section.board,
  );
  write("board-name", supply.start === "seed" ? "Size" : "Set");
  byId("board", HTMLSelectElement).disabled = sizes.length === 1;

  const bands = supply.hasDifficulty ? DIFFICULTY_CHOICES.filter(([id]) => id !== "any") : [];
  offerChoices("band", [["any", "Any"], ...bands, ...RATING_CHOICES], `${section.rating || section.band}`);
  byId("band", HTMLSelectElement).disabled = !canChooseRating(supply);
  showStart(section);
  Object.assign(input("count"), {
    max: Math.min(roomForSection(), leftIn(supply, section.seed)),
    disabled: supply.start === "given",
  });
  fill("count", `${section.count}`);
  fill("heading", section.heading);
  input("heading").placeholder = kindOf(section);
  input("markers").checked = !section.markers;
  byId("markers-field").hidden = supply.game !== "trail";
  /** @type {[string, string][]} */
  const layouts = PER_PAGE.map((perPage) => [`${perPage}`, `${perPage}`]);
  offerChoices("per-page", [["0", "To suit"], ...layouts], `${section.perPage}`);
  enable("remake", canRemake());
}

/** Difficulty, the first level and the last date share one place. @param {Section} section */
function showStart(section) {
  const { start, most = 1 } = supplyOf(section);
  const hasStart = start === "level" || start === "date";
  byId("band-field").hidden = hasStart;
  byId("start-field").hidden = !hasStart;
  write("start-name", start === "date" ? "Up to" : "From number");
  const limits =
    start === "date" ? { type: "date", min: "", max: today() } : { type: "number", min: 1, max: most };
  // Even setting a limit that it has already makes a date box forget a half-typed number.
  if (document.activeElement !== input("start")) Object.assign(input("start"), limits);
  fill("start", hasStart ? section.seed : "");
}

/** What each control does when it changes. @type {Record<string, (value: string, isOn: boolean) => void>} */
const CONTROLS = {
  place: (value) => store.set({ place: Number(value) }),
  game: (game) => changeSupply({ game }),
  style: (style) => changeSupply({ board: nearestSize(style) }),
  board: (board) => changeSupply({ board }),
  band(value) {
    const rating = Number(value) || 0;
    changeSection({ band: rating ? "" : value, rating, picks: [] }, "pushState");
  },
  start(seed) {
    const isHalfTyped = supplyOf(currentSection()).start === "date" ? !isDate(seed) || seed > today() : !seed;
    if (!isHalfTyped) changeSection({ seed }, "replaceState");
  },
  count: (value) => value && changeSection({ count: Math.round(Number(value)) }, "replaceState"),
  heading: (heading) => changeSection({ heading }, "replaceState"),
  markers: (_, isOn) => changeSection({ markers: isOn ? "" : "off" }, "replaceState"),
  words: (_, isOn) => changeOptions({ words: isOn ? "graph" : "" }),
  "per-page": (value) => changeSection({ perPage: Number(value) }, "replaceState"),
};

/** @param {Event} event */
export function takeChange({ target }) {
  const { name, value, checked, type } = /** @type {HTMLInputElement} */ (target);
  if (name in CONTROLS) CONTROLS[name](value, checked);
  else changeOptions({ [name]: type !== "checkbox" ? value : checked ? "" : "off" });
}

/** Of that style, the supply whose size is most like the present one. @param {string} style */
function nearestSize(style) {
  const now = supplyOf(currentSection());
  /** @param {import("./order.js").Supply} supply */
  const gap = ({ size, side = 0 }) => (size === now.size ? -1 : Math.abs(side - (now.side ?? 7)));
  return [...SUPPLIES]
    .filter(([, supply]) => supply.game === now.game && supply.style === style)
    .sort(([, a], [, b]) => gap(a) - gap(b))[0][0];
}

/** What Trail puts in the picker. */

import { today } from "../../common/days.js";
import { unfinishedList } from "../../common/game-page.js";
import { card, figures, radios, rowParts, tinted } from "../../common/picker/parts.js";
import { el, icon, write } from "../../shell/dom.js";
import { count } from "../../shell/words.js";
import { ALL_KINDS, capitalised, LAYOUTS, layoutAndSize, SIZES } from "../../trail/model/park.js";
import { totalOf } from "../../trail/model/scores.js";
import { rounds, scores, settings } from "../../trail/records.js";
import {
  CLASSICS,
  catalogue,
  classicSource,
  dailySource,
  EDITOR,
  isDone,
  kindSource,
} from "../../trail/sources.js";
import { store } from "./store.js";

/** @import {Source} from "../../trail/sources.js" */
/** @typedef {import("../../common/picker/picker.js").Picking<Source>} Picking */

/** @type {Record<string, [sign: string, hue: number, about: string]>} */
const LOOKS = {
  garden: ["garden", 140, "No crossings, and often a bridge to leave until last."],
  ring: ["ring", 215, "Posts on a circle. Paths cross, but you can turn only at a post."],
  oneway: ["oneway", 25, "A garden in which every path has an arrow to obey."],
  postman: [
    "postman",
    0,
    "Some paths must be walked twice. Cover them all and come home, as briefly as you can.",
  ],
  quiz: ["help", 275, "Say whether there is a walk. Then walk it, or build the paths that it lacks."],
};

/** @type {import("../../common/picker/picker.js").Tab<Source>[]} */
export const TABS = [
  { name: "Parks", sign: "shuffle", fill: parksTab, holds: ({ id, date }) => date || ALL_KINDS.includes(id) },
  { name: "Classics", sign: "levels", fill: classicsTab, holds: ({ id }) => id === "classic" },
  { name: "My parks", sign: "folder", fill: myParksTab, holds: () => true },
];

/** @param {Picking} picking */
function parksTab({ close, play }) {
  const about = el("p", { class: "muted about" });
  const sizes = el("div", { class: "sizes trail-sizes", role: "group", "aria-label": "Size" });

  /** @param {string} layout */
  function show(layout) {
    const buttons = SIZES.map((size) => {
      const source = kindSource(`${layout}-${size}`);
      const isBegun = rounds.stageOf(rounds.read(source.slot)) === "unfinished";
      const onclick = () => {
        close();
        store.open(source, { skipFinished: true });
      };
      return el(
        "button",
        { onclick },
        el("b", {}, capitalised(size)),
        " ",
        el("small", {}, isBegun ? "Carry on" : "Play"),
      );
    });
    write(about, LOOKS[layout][2]);
    tinted(sizes, LOOKS[layout][1]).replaceChildren(...buttons);
  }

  const { layout } = layoutAndSize(
    ALL_KINDS.includes(store.source.id) ? store.source.id : settings.read().kind,
  );
  const layouts = radios(
    "Kind of park",
    Object.entries(LAYOUTS).map(([id, title]) => [
      id,
      tinted(el("span", { class: "tile" }, icon(LOOKS[id][0])), LOOKS[id][1]),
      title,
    ]),
    layout,
    show,
  );
  layouts.classList.add("styles", "trail-layouts");
  show(layout);
  const daily = dailySource(today());
  const row = rowParts(icon("calendar"), 45, daily.title, "A large garden, the same for everybody");
  return [card(row, () => play(daily), isDone(daily)), layouts, about, sizes];
}

/** @param {Picking} picking */
function classicsTab({ play }) {
  return CLASSICS.map((classic, at) => {
    const [source, { posts, paths }] = [classicSource(classic), classic.park];
    const line = `${count(posts.length, "post")}, ${count(paths.length, "path")}`;
    return card(rowParts(`${at + 1}`, 215, classic.title, line), () => play(source), isDone(source));
  });
}

/** @param {Picking} picking */
function myParksTab({ close, play }) {
  const { clears, unaided } = totalOf(scores.read());
  const shared = rounds
    .list((slot) => slot.startsWith("link-"))
    .filter(({ id, stage }) => stage !== "unfinished" && id.startsWith("link-"))
    .map(({ id, game, stage }) => {
      const source = catalogue.ofSave(id, game);
      const line = el("small", {}, stage === "finished" ? "Solved" : "Not begun");
      return el("li", {}, el("button", { onclick: () => play(source) }, source.title, line));
    });
  return [
    card(rowParts(icon("pencil"), 190, EDITOR.title, "Draw one, or paste a graph"), () => play(EDITOR)),
    figures({ "Most paths": scores.read().best || "–", "Parks cleared": clears, "Without a hint": unaided }),
    el("h3", {}, "Unfinished games"),
    unfinishedList(store, close),
    ...(shared.length ? [el("h3", {}, "Shared parks"), el("ul", { class: "choices" }, ...shared)] : []),
  ];
}

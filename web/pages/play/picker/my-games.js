/** The picker's My games tab: unfinished games, shared puzzles, and a puzzle from elsewhere. */

import { unfinishedList } from "../../../common/game-page.js";
import { games } from "../../../numberlink/records.js";
import { catalogue } from "../../../numberlink/sources/catalogue.js";
import { byId, el, icon } from "../../../shell/dom.js";
import { openPuzzle } from "../opening.js";
import { store } from "../store.js";

/** It outlives the dialog, so that text which could not be read is still there to mend. */
const box = el("textarea", {
  class: "code",
  rows: 5,
  wrap: "off",
  spellcheck: "false",
  autocapitalize: "off",
  autocorrect: "off",
  placeholder: "A..A\nB...\nB...",
  "aria-label": "Puzzle text or address",
});

/** @param {import("./tabs.js").Picking} picking */
export function myGamesTab({ close, play }) {
  const shared = games
    .list((slot) => slot.startsWith("shared:"))
    .filter(({ id, stage }) => stage !== "unfinished" && id.startsWith("shared:"))
    .map(({ id, game, stage }) => {
      const source = catalogue.ofSave(id, game);
      const line = [source.detail, stage === "finished" ? "Solved" : "Not begun"].filter(Boolean).join(" · ");
      return el("li", {}, el("button", { onclick: () => play(source) }, source.title, el("small", {}, line)));
    });
  function playText() {
    if (!box.value.trim()) return box.focus();
    close();
    openPuzzle(box.value);
  }
  function pickFile() {
    close();
    byId("open").click();
  }
  return [
    el("h3", {}, "Unfinished games"),
    unfinishedList(store, close),
    ...(shared.length ? [el("h3", {}, "Shared puzzles"), el("ul", { class: "choices" }, ...shared)] : []),
    el("h3", {}, "Play your own"),
    el(
      "p",
      { class: "muted" },
      "Type a grid, or paste a puzzle or a puzz.link address. It plays under its own rules.",
    ),
    box,
    el(
      "div",
      { class: "dialog-actions" },
      el("button", { onclick: pickFile }, icon("upload"), "Open a file"),
      el("button", { class: "primary", onclick: playText }, "Play it"),
    ),
  ];
}

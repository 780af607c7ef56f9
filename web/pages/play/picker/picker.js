/** The one place to choose what to play: a dialog of four tabs. */

import { fetchLateData } from "../../../common/late-script.js";
import { FREE_PLAY } from "../../../numberlink/sources/free-play.js";
import { levelWithId } from "../../../numberlink/sources/levels.js";
import { openDialog } from "../../../shell/dialog.js";
import { el, icon } from "../../../shell/dom.js";
import { store } from "../store.js";
import { freePlayTab } from "./free-play.js";
import { levelsTab } from "./levels.js";
import { myGamesTab } from "./my-games.js";
import { todayTab } from "./today.js";

/** @import {Source} from "../../../numberlink/sources/source.js" */

/** @typedef {{close: () => void, play: (source: Source) => void}} Picking What a tab is given. */

/** @type {{name: string, sign: string, fill: (picking: Picking) => Node[], holds: (source: Source) => unknown}[]} */
const TABS = [
  { name: "Today", sign: "calendar", fill: todayTab, holds: ({ date }) => date },
  { name: "Levels", sign: "levels", fill: levelsTab, holds: ({ id }) => levelWithId(id) },
  { name: "Free play", sign: "shuffle", fill: freePlayTab, holds: ({ id }) => FREE_PLAY.has(id) },
  { name: "My games", sign: "folder", fill: myGamesTab, holds: () => true },
];

/** @param {string} [tabName] By default the tab that the game on show belongs to. */
export function openPicker(tabName) {
  // So that the challenge is here by the time it is chosen.
  fetchLateData();
  const close = () => dialog.close();
  /** @param {Source} source */
  function play(source) {
    close();
    store.open(source);
  }
  const panel = el("div", { id: "picker-panel", role: "tabpanel", tabindex: 0 });
  const tabs = TABS.map(({ name, sign }, at) =>
    el("button", { role: "tab", "aria-controls": panel.id, onclick: () => show(at) }, icon(sign), name),
  );
  let shown = 0;

  /** @param {number} place */
  function show(place) {
    shown = place;
    tabs.forEach((tab, at) => {
      tab.setAttribute("aria-selected", String(at === place));
      tab.tabIndex = at === place ? 0 : -1;
    });
    panel.setAttribute("aria-label", TABS[place].name);
    panel.replaceChildren(...TABS[place].fill({ close, play }));
    const open = panel.querySelector("details[open]");
    panel.scrollTop = open instanceof HTMLElement ? open.offsetTop - open.clientHeight / 3 : 0;
    tabs[place].focus();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[key];
    if (to !== undefined) show((to + TABS.length) % TABS.length);
  }

  const dialog = openDialog("Choose a puzzle", el("div", { role: "tablist", onkeydown }, ...tabs), panel);
  dialog.classList.add("chooser");
  show(TABS.findIndex(({ name, holds }) => (tabName ? name === tabName : holds(store.source))));
}

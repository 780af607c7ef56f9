/** The one place to choose what to play: a dialog of tabs, which each game fills. */

import { openDialog } from "../../shell/dialog.js";
import { el, icon } from "../../shell/dom.js";

/** @template Source @typedef {{close: () => void, play: (source: Source) => void}} Picking What a tab is given. */
/**
 * @template Source
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} sign An icon.
 * @property {(picking: Picking<Source>) => Node[]} fill Called each time that the tab is shown.
 * @property {(source: Source) => unknown} holds The picker opens at the first tab that holds the game on show.
 */

/** @template Source @param {{source: Source, open: (source: Source) => void}} store @param {Tab<Source>[]} contents @param {string} [tabName] */
export function openPicker(store, contents, tabName) {
  const close = () => dialog.close();
  /** @param {Source} source */
  function play(source) {
    close();
    store.open(source);
  }
  const panel = el("div", { id: "picker-panel", role: "tabpanel", tabindex: 0 });
  const tabs = contents.map(({ name, sign }, at) =>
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
    panel.setAttribute("aria-label", contents[place].name);
    panel.replaceChildren(...contents[place].fill({ close, play }));
    const open = panel.querySelector("details[open], [data-current]");
    const room = open ? Math.max(0, panel.clientHeight - open.clientHeight) : 0;
    panel.scrollTop = open instanceof HTMLElement ? open.offsetTop - room / 2 : 0;
    tabs[place].focus();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[key];
    if (to !== undefined) show((to + contents.length) % contents.length);
  }

  const dialog = openDialog("Choose a puzzle", el("div", { role: "tablist", onkeydown }, ...tabs), panel);
  dialog.classList.add("sheet", "chooser");
  const first = contents.findIndex(({ name, holds }) => (tabName ? name === tabName : holds(store.source)));
  show(Math.max(0, first));
}

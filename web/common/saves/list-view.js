/** A list of saved things, to open or to remove in a way that can be taken back. */

import { confirmAction } from "../../shell/dialog.js";
import { el, icon } from "../../shell/dom.js";
import { MOST_REMOVED } from "./saves.js";

/**
 * The unfinished games of some slots.
 * @template {import("./slots.js").Saved} Game
 * @param {import("./saves.js").Saves<Game>} saves
 * @param {object} options
 * @param {string} options.inUse The slot of the game on show.
 * @param {(slot: string) => boolean} [options.isListed]
 * @param {(id: string, game: Game) => {title: string, detail?: string, open: () => void}} options.entryOf
 */
export function savedList(saves, { inUse, isListed, entryOf }) {
  const list = el("ul", { class: "choices" });
  const none = el("p", { class: "muted" }, "There are none. Whatever you leave part done will wait here.");
  const removed = recentlyRemoved("choices", "Choose one to carry on.");

  /** @param {{id: string, game: Game}} saved */
  function entry({ id, game }) {
    const { title, detail, open } = entryOf(id, game);
    const when = game.played && new Date(game.played).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const line = [detail, saves.facts.summaryOf(game), when].filter(Boolean).join(" · ");
    return { id, title, button: el("button", { onclick: open }, title, el("small", {}, line)) };
  }

  function draw() {
    const unfinished = saves.list(isListed).filter(({ stage }) => stage === "unfinished");
    const rows = unfinished.map(entry).map(({ id, title, button }) => {
      const remove = removeButton(title, () => {
        saves.discard(id);
        draw();
        removed.element.querySelector("summary")?.focus({ preventScroll: true });
      });
      remove.disabled = id === inUse;
      return el("li", {}, button, remove);
    });
    list.replaceChildren(...rows);
    [list.hidden, none.hidden] = [rows.length === 0, rows.length > 0];
    removed.show(saves.removed(isListed).map((saved) => entry(saved).button));
  }

  draw();
  return el("div", {}, list, none, removed.element);
}

/**
 * It asks first, because the next entry's button then slides under the finger.
 * @param {string} name
 * @param {() => void} remove
 */
export function removeButton(name, remove) {
  const message = `You can have it back from Recently removed, which keeps the last ${MOST_REMOVED}.`;
  const onclick = async () =>
    (await confirmAction({ title: `Remove “${name}”?`, message, action: "Remove" })) && remove();
  return el("button", { class: "quiet icon-only", "aria-label": `Remove ${name}`, onclick }, icon("trash"));
}

/** Folded away, and hidden while it is empty. @param {string} listClass @param {string} advice */
export function recentlyRemoved(listClass, advice) {
  const list = el("ul", { class: listClass });
  const element = el(
    "details",
    { hidden: true },
    el("summary", {}, "Recently removed"),
    el("p", { class: "muted" }, advice),
    list,
  );
  return {
    element,
    /** @param {HTMLElement[]} buttons One to open each entry. */
    show(buttons) {
      list.replaceChildren(...buttons.map((button) => el("li", {}, button)));
      element.hidden = buttons.length === 0;
    },
  };
}

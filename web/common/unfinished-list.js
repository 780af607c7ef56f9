/** The list of a game's unfinished boards, to resume or remove. */

import { isEmbedded } from "../environment.js";
import { el } from "../shell/dom.js";
import { recentlyRemoved, removeButton } from "./removing.js";
import { homeOf } from "./saves.js";

/**
 * @template {import("./saves.js").Saved} Game
 * @param {import("./current-game.js").CurrentGame<Game>} current
 * @param {(slot: string, game: Game) => import("./current-game.js").Source<Game>} sourceOfSave
 * @param {() => void} onChosen
 */
export function unfinishedList(current, sourceOfSave, onChosen) {
  const { saves } = current;
  const list = el("ul", { class: "choices" });
  const none = el("p", { class: "muted" }, "There are none. A game that you leave part done will wait here.");
  const removed = recentlyRemoved("choices", "Choose one to play on.");
  /** @param {string} slot */
  const isOurs = (slot) => (isEmbedded ? slot === current.slot : !slot.startsWith("embedded:"));

  /** @param {{id: string, game: Game}} saved */
  function entry({ id, game }) {
    const source = isEmbedded ? current.source : sourceOfSave(homeOf(id), game);
    const [done, total] = saves.facts.progressOf(game);
    const summary = saves.facts.summaryOf?.(game) ?? `${done} of ${total} done`;
    const when = game.played && new Date(game.played).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const line = [source.detail, summary, when].filter(Boolean).join(" · ");
    const onclick = () => {
      onChosen();
      current.resume(id, source);
    };
    return {
      id,
      title: source.title,
      resume: el("button", { onclick }, source.title, el("small", {}, line)),
    };
  }

  function draw() {
    const unfinished = saves.list(isOurs).filter(({ stage }) => stage === "unfinished");
    const rows = unfinished.map(entry).map(({ id, title, resume }) => {
      const remove = removeButton(title, () => {
        saves.discard(id);
        draw();
        removed.element.querySelector("summary")?.focus({ preventScroll: true });
      });
      remove.disabled = id === current.slot;
      return el("li", {}, resume, remove);
    });
    list.replaceChildren(...rows);
    [list.hidden, none.hidden] = [rows.length === 0, rows.length > 0];
    removed.show(saves.removed(isOurs).map((saved) => entry(saved).resume));
  }

  draw();
  return el("div", {}, list, none, removed.element);
}

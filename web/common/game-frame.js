/** The frame of a game's one screen: its bar, and a board that keeps still. game-page.css lays it out. */

import { isEmbedded } from "../environment.js";
import { byId, el, icon, write } from "../shell/dom.js";

/**
 * Puts the title, the page's own `[data-bar]` buttons and the Menu above the game.
 * @param {() => void} choose Opens the picker.
 * @returns {(source: {title: string, detail?: string}) => void} Draws the title.
 */
export function frameGame(choose) {
  const [name, line] = [el("b"), el("small")];
  const words = el("span", { class: "row-words" }, name, " ", line);
  const title = isEmbedded
    ? el("p", { class: "game-title" }, words)
    : el(
        "button",
        { id: "choose", class: "game-title quiet", "aria-haspopup": "dialog", onclick: choose },
        el("span", { class: "visually-hidden" }, "Choose a puzzle:"),
        words,
        icon("down"),
      );
  const bar = el(
    "div",
    { class: "game-bar" },
    title,
    ...document.querySelectorAll("[data-bar]"),
    byId("menu-button"),
  );
  document.querySelector(".game")?.prepend(bar);
  document.querySelector(".strip")?.append(byId("engine-loading"), byId("toasts"));
  holdWhilePressed();
  return ({ title, detail = "" }) => {
    write(name, title);
    write(line, detail);
  };
}

/** A long message takes height from the board, which must not come back to it in the middle of a stroke. */
function holdWhilePressed() {
  const status = byId("status");
  document.querySelector(".stage")?.addEventListener("pointerdown", () => {
    status.style.setProperty("--held-height", `${status.getBoundingClientRect().height}px`);
  });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => status.style.removeProperty("--held-height"));
}

/** Twenty labels at a time, letters and numbers alike. It is one stop for Tab, and arrows move about it. */

import { whenChanged } from "../../../common/store.js";
import { byId, el, write } from "../../../shell/dom.js";
import { PAGE_THEME, paint } from "../../view/palette.js";
import { labelsOn, placesOf, restyle } from "../draft.js";
import { keypadLabels } from "../labels.js";
import { coloursOf } from "../scenes.js";

const KEYS = 20;

/** @param {import("../commands/editor.js").Editor} editor @returns {() => void} Draws it. */
export function connectKeypad({ state, edits }) {
  const pad = byId("keypad");
  const keys = Array.from({ length: KEYS }, () => el("button", { class: "key" }, el("span")));
  pad.prepend(...keys);
  let page = 0;

  const draw = whenChanged(
    (/** @type {import("../draft.js").Draft} */ board, /** @type {number} */ turns) => {
      const [places, colours] = [placesOf(board), coloursOf(board)];
      const labels = keypadLabels(board.style, labelsOn(board), KEYS);
      keys.forEach((key, at) => {
        const label = labels[(turns * KEYS + at) % labels.length];
        const colour = colours.get(label);
        write(key.children[0], label);
        key.onclick = () => edits.label(label);
        key.dataset.used = String(Math.min(3, places.get(label)?.length ?? 0));
        key.style.setProperty(
          "--pair",
          colour === undefined ? "transparent" : paint(PAGE_THEME, colour).disc,
        );
      });
      const isLetters = board.style === "letters";
      write("style", isLetters ? "123" : "ABC");
      byId("style").ariaLabel = isLetters ? "123: use numbers" : "ABC: use letters";
    },
  );

  byId("clear-cell").onclick = () => edits.label(null);
  byId("more-labels").onclick = () => draw(state.board, ++page);
  byId("style").onclick = () => {
    page = 0;
    state.edit(restyle(state.board, state.board.style === "letters" ? "numbers" : "letters"));
  };
  roveFocus(pad);
  return () => draw(state.board, page);
}

/** @param {HTMLElement} pad */
function roveFocus(pad) {
  const keys = [...pad.querySelectorAll("button")];
  /** @param {unknown} chosen */
  const stopAt = (chosen) => {
    for (const key of keys) key.tabIndex = key === chosen ? 0 : -1;
  };
  stopAt(keys[0]);
  pad.addEventListener("focusin", ({ target }) => stopAt(target));
  pad.addEventListener("keydown", (event) => {
    const at = keys.findIndex((key) => key.tabIndex === 0);
    const perRow = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - perRow,
      ArrowDown: at + perRow,
      Home: 0,
      End: keys.length - 1,
    };
    if (!(event.key in places)) return;
    event.preventDefault();
    keys[places[event.key]]?.focus();
  });
}

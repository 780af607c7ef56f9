/** The picker's Levels tab: every pack, with what is solved and what is next. */

import { legend, rowParts, tinted } from "../../../common/picker/parts.js";
import { levelsOf, progressIn } from "../../../numberlink/model/levels.js";
import { STYLES } from "../../../numberlink/model/modes.js";
import { levelResults } from "../../../numberlink/records.js";
import { levelSource, levelWithId, PACKS } from "../../../numberlink/sources/levels.js";
import { el, icon } from "../../../shell/dom.js";
import { store } from "../store.js";

const MARKS = { solved: "Solved", unaided: "Solved without hints", next: "Next" };

/** @param {import("./tabs.js").Picking} picking */
export function levelsTab({ play }) {
  const results = levelResults.read();
  const current = levelWithId(store.source.id);
  const packs = PACKS.map((pack, place) => {
    const { solved, unaided, total, next } = progressIn(pack, results);
    const links = levelsOf(pack).map((level) => {
      const { key, number } = level;
      const mark = results[key] ? (results[key].hints ? "solved" : "unaided") : key === next?.key && "next";
      /** A click with a key held is the browser's, to open the link elsewhere. @param {MouseEvent} event */
      function onclick(event) {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        play(levelSource(level));
      }
      const attributes = {
        class: "button",
        href: `#level=${key}`,
        "data-mark": mark,
        "aria-label": `Level ${number}${mark ? `, ${MARKS[mark].toLowerCase()}` : ""}`,
        "aria-current": key === current?.key && "true",
        onclick,
      };
      return el("a", attributes, String(number));
    });
    const hue = (150 + 23 * place) % 360;
    const side = /^\d+/.exec(pack.id)?.[0];
    const sign = side ?? icon(Object.hasOwn(STYLES, pack.id) ? pack.id : "hint");
    const line = solved ? `${solved} of ${total} solved, ${unaided} without hints` : `${total} levels`;
    const [tile, words] = rowParts(sign, hue, pack.title, line);
    words.append(el("progress", { value: solved, max: total, "aria-hidden": "true" }));
    const summary = el("summary", { class: "card" }, tile, words, icon("down"));
    const levels = el("div", { class: "levels" }, ...links);
    return tinted(el("details", { open: pack === current?.pack }, summary, levels, legend(MARKS)), hue);
  });
  return [el("div", { class: "stack" }, ...packs)];
}

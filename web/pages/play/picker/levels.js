/** The picker's Levels tab: every pack, with what is solved and what is next. */

import { formatTime } from "../../../common/clock.js";
import { legend, rowParts, tinted } from "../../../common/picker/parts.js";
import { levelsOf, progressIn } from "../../../numberlink/model/levels.js";
import { STYLES } from "../../../numberlink/model/modes.js";
import { games, levelResults } from "../../../numberlink/records.js";
import { LESSONS, levelSource, PACKS } from "../../../numberlink/sources/levels.js";
import { el, icon } from "../../../shell/dom.js";
import { store } from "../store.js";

/** @import {Level, Pack} from "../../../numberlink/model/levels.js" */

const MARKS = {
  next: "Next",
  begun: "Begun",
  solved: "Solved",
  unaided: "Solved without hints",
  perfect: "Perfect",
};

/** @param {import("./tabs.js").Picking} picking */
export function levelsTab({ play }) {
  const results = levelResults.read();
  const current = store.source.level;
  const begun = new Set(
    games
      .list((slot) => slot.startsWith("level:"))
      .flatMap(({ id, stage }) => (stage === "unfinished" ? [id] : [])),
  );

  /** @param {Level} level @param {Level} [next] */
  function link(level, next) {
    const { key, number, pack } = level;
    const result = results[key];
    const unsolved = begun.has(`level:${key}`) ? "begun" : key === next?.key && "next";
    const mark = !result ? unsolved : result.isPerfect ? "perfect" : result.hints ? "solved" : "unaided";
    const best = result?.hints === 0 && pack !== LESSONS && formatTime(result.time);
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
      "aria-label": [`Level ${number}`, mark && MARKS[mark].toLowerCase(), best && `best ${best}`]
        .filter(Boolean)
        .join(", "),
      "aria-current": key === current?.key && "true",
      onclick,
    };
    return el("a", attributes, el("span", {}, String(number)), best ? el("small", {}, best) : "");
  }

  /** @param {Pack} pack */
  function fold(pack) {
    const { solved, perfect, time, total, next } = progressIn(pack, results);
    const hue = (150 + 23 * PACKS.indexOf(pack)) % 360;
    const sign = /^\d+/.exec(pack.id)?.[0] ?? icon(Object.hasOwn(STYLES, pack.id) ? pack.id : "hint");
    const done = [
      `${solved} of ${total} solved`,
      perfect && `${perfect} perfect`,
      pack !== LESSONS && `total ${formatTime(time)}`,
    ];
    const line = solved ? done.filter(Boolean).join(" · ") : `${total} levels`;
    const [tile, words] = rowParts(next ? sign : icon("trophy"), hue, pack.title, line);
    words.append(el("progress", { value: solved, max: total, "aria-hidden": "true" }));
    const summary = el("summary", { class: "card" }, tile, words, icon("down"));
    const levels = el("div", { class: "levels" }, ...levelsOf(pack).map((level) => link(level, next)));
    return tinted(el("details", { open: pack === current?.pack }, summary, levels, legend(MARKS)), hue);
  }

  const practice = PACKS.filter(({ technique }) => technique).map(fold);
  const about = el("p", { class: "muted" }, "Each pack needs one technique, and nothing harder.");
  return [
    el("div", { class: "stack" }, ...PACKS.filter(({ technique }) => !technique).map(fold)),
    ...(practice.length ? [el("h3", {}, "Practice"), about, el("div", { class: "stack" }, ...practice)] : []),
  ];
}

/** The picker's Free play tab: a style, a difficulty, and then a size, which starts the game. */

import { formatTime } from "../../../common/clock.js";
import { radios, tinted } from "../../../common/picker/parts.js";
import { DIFFICULTY_CHOICES, MODES, STYLES } from "../../../numberlink/model/modes.js";
import { bests, choices, games } from "../../../numberlink/records.js";
import { FREE_PLAY, usualMode } from "../../../numberlink/sources/free-play.js";
import { el, icon, write } from "../../../shell/dom.js";
import { store } from "../store.js";

const HUES = [25, 215, 150, 275, 0, 190, 320, 45];

/** @param {import("./tabs.js").Picking} picking */
export function freePlayTab({ close }) {
  let style = (MODES.get(store.source.id) ?? MODES.get(usualMode().id))?.style ?? "long";
  let difficulty = choices.read().band;
  const about = el("p", { class: "muted about" });
  const sizes = el("div", { class: "sizes", role: "group", "aria-label": "Size" });

  /** @param {import("../../../numberlink/sources/source.js").Source} source */
  function start(source) {
    close();
    choices.update((old) => ({ ...old, band: difficulty }));
    const saved = games.read(source.slot);
    if (saved && !source.stock?.suits(saved)) store.deal(source);
    else store.open(source, { skipFinished: true });
  }

  function show() {
    const modes = [...FREE_PLAY.values()].flatMap((source) => {
      const mode = MODES.get(source.id);
      return mode?.style === style ? [{ ...mode, source }] : [];
    });
    const buttons = modes.map(({ side, source, difficulty: wanted = difficulty }) => {
      /** @param {string | null} one */
      const isWanted = (one) => wanted === "any" || one === wanted;
      const saved = games.read(source.slot);
      const times = Object.entries(bests.read()).flatMap(([key, time]) =>
        key.startsWith(`${source.id}/`) && isWanted(key.split("/")[1]) ? [time] : [],
      );
      const isBegun = saved && games.stageOf(saved) === "unfinished" && isWanted(saved.band);
      const line = isBegun ? "Carry on" : times.length ? `Best ${formatTime(Math.min(...times))}` : "Play";
      const onclick = () => start(source);
      return el(
        "button",
        { "data-mode": source.id, onclick },
        el("b", {}, `${side}×${side}`),
        " ",
        el("small", {}, line),
      );
    });
    write(about, STYLES[style].about);
    difficulties.disabled = modes.every((mode) => mode.difficulty);
    tinted(sizes, HUES[Object.keys(STYLES).indexOf(style)]).replaceChildren(...buttons);
  }

  const styles = radios(
    "Style",
    Object.entries(STYLES).map(([id, { title }], at) => [
      id,
      tinted(el("span", { class: "tile" }, icon(id)), HUES[at]),
      title,
    ]),
    style,
    (chosen) => {
      style = chosen;
      show();
    },
  );
  styles.classList.add("styles");
  const difficulties = radios(
    "Difficulty",
    DIFFICULTY_CHOICES.map(([id, name]) => [id, name.split(" ")[0]]),
    difficulty,
    (chosen) => {
      difficulty = chosen;
      show();
    },
  );
  show();
  return [styles, about, el("h3", {}, "Difficulty"), difficulties, el("h3", {}, "Size"), sizes];
}

/** A level's place in its pack: the way to its neighbours, and the pack's ending. */

import { formatTime } from "../../common/clock.js";
import { figures } from "../../common/picker/parts.js";
import { whenChanged } from "../../common/store.js";
import { isEmbedded } from "../../environment.js";
import { levelsOf, progressIn } from "../../numberlink/model/levels.js";
import { levelResults } from "../../numberlink/records.js";
import { LESSONS, levelSource } from "../../numberlink/sources/levels.js";
import { byId, el, enable, icon } from "../../shell/dom.js";
import { store } from "./store.js";

/** @import {Pack} from "../../numberlink/model/levels.js" */

const STEPS = Object.entries({ "previous-level": -1, "next-level": 1 });

/** @param {number} step */
function neighbour(step) {
  const { level } = store.source;
  return level && levelsOf(level.pack)[level.number - 1 + step];
}

for (const [id, step] of STEPS)
  byId(id).onclick = () => {
    const level = neighbour(step);
    if (level) store.goOn({ source: levelSource(level) });
  };

export function drawPack() {
  const { source, shown } = store;
  for (const [id, step] of STEPS) {
    byId(id).hidden = !source.level || isEmbedded;
    enable(id, neighbour(step));
  }
  drawEnding(shown.tag === "moved" && shown.isPackDone ? source.level?.pack : undefined);
}

/** @type {(pack: Pack | undefined) => void} */
const drawEnding = whenChanged((pack) => {
  byId("stage").querySelector(".pack-end")?.remove();
  if (!pack) return;
  const { unaided, perfect, time } = progressIn(pack, levelResults.read());
  const totals = figures({
    Stars: unaided,
    Perfect: perfect,
    ...(pack !== LESSONS && { "Total time": formatTime(time) }),
  });
  const onclick = () => store.show({ tag: "moved" });
  byId("board").after(
    el("div", { class: "pack-end", onclick }, icon("trophy"), el("h2", {}, `${pack.title} complete`), totals),
  );
});

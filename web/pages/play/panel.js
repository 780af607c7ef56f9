/** The words and numbers round the board: what is being played, the strip, the line below it, and best times. */

import { formatTime } from "../../common/clock.js";
import { today, untilTomorrow } from "../../common/days.js";
import { DIFFICULTIES } from "../../numberlink/model/modes.js";
import { bestKey } from "../../numberlink/model/scores.js";
import { bests } from "../../numberlink/records.js";
import { DAILIES, FREE_PLAY, streak } from "../../numberlink/sources.js";
import { byId, el, write } from "../../shell/dom.js";
import { count } from "../../shell/words.js";

/** @import {Grid, Standing} from "../../numberlink/model/drawing.js" */

/** @param {import("../../numberlink/sources.js").Source} source */
export function showSource({ title, detail = "", isFixed }) {
  write("source-title", title);
  write("source-detail", detail);
  byId("choose").title = `${title} ${detail}`.trim();
  write("caption", isFixed && detail ? `${title} · ${detail}` : "");
}

/** @param {Grid} [grid] @param {Standing} [standing] */
export function showCounts(grid, standing) {
  write("pairs", grid && standing ? `${standing.joined}/${grid.labels.length}` : "–");
  write("cells", grid && standing ? `${standing.covered}/${standing.total}` : "–");
}

/** What changes as time passes. @param {import("./playing.js").Playing} playing */
export function showTimes({ game, time, page }) {
  const { source } = page.current;
  const best = game && bests.read()[bestKey(source, game.band)];
  byId("clock").hidden = !!source.isUntimed;
  write("clock", game ? formatTime(time) : "–");
  write("board-difficulty", game?.band && !source.isUntimed ? DIFFICULTIES[game.band] : "");
  write("aside", source.date ? dailyLine(source.date) : best ? `Best time ${formatTime(best)}` : "");
  if (shownDay !== today()) showRecords();
}

/** @param {string} date */
function dailyLine(date) {
  const next = date === today() ? `Next in ${untilNextDaily()}, at midnight UTC` : "Today’s is ready";
  return `${date} · Streak ${shownStreak} · ${next}`;
}

let [shownDay, shownStreak] = ["", 0];

export function showRecords() {
  [shownDay, shownStreak] = [today(), streak().current];
  const isDone = DAILIES.some(({ results }) => results.read()[shownDay]);
  write("streak", shownStreak ? String(shownStreak) : "");
  byId("today").dataset.state = isDone ? "done" : "due";
  byId("today").setAttribute("aria-label", `Today’s puzzles. Streak: ${count(shownStreak, "day")}`);

  const times = bests.read();
  const timed = [...FREE_PLAY.values()].filter((source) =>
    Object.keys(times).some((key) => key.startsWith(`${source.scoreKey}/`)),
  );
  const columns = Object.entries(DIFFICULTIES).filter(([id]) =>
    timed.some((source) => bestKey(source, id) in times),
  );
  const heads = ["Mode", ...columns.map(([, name]) => name)].map((name) => el("th", { scope: "col" }, name));
  const rows = timed.map((source) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, source.title),
      ...columns.map(([id]) => timeCell(times[bestKey(source, id)])),
    ),
  );
  byId("best-heads").replaceChildren(...heads);
  byId("best-rows").replaceChildren(...rows);
  byId("best-table").hidden = rows.length === 0;
  byId("no-bests").hidden = rows.length > 0;
}

/** @param {number | undefined} time */
export const timeCell = (time) => el("td", {}, time === undefined ? "–" : formatTime(time));

export function untilNextDaily() {
  const minutes = Math.ceil(untilTomorrow() / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

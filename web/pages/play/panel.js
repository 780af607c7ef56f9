/** The numbers round the board: the strip, the line below it, and the records. */

import { formatTime } from "../../common/clock.js";
import { streakOf, today, untilTomorrow } from "../../common/days.js";
import { DIFFICULTIES } from "../../numberlink/modes.js";
import { bests, dailies } from "../../numberlink/records.js";
import { bestKey } from "../../numberlink/scores.js";
import { listedSources } from "../../numberlink/sources.js";
import { byId, el, write } from "../../shell/dom.js";
import { count } from "../../shell/words.js";

/** @import {Grid, Standing} from "../../numberlink/drawing.js" */

export const streak = () => streakOf(Object.keys(dailies.read()));

/** @param {Grid} [grid] @param {Standing} [standing] */
export function showCounts(grid, standing) {
  write("pairs", grid && standing ? `${standing.joined}/${grid.labels.length}` : "–");
  write("squares", grid && standing ? `${standing.covered}/${standing.total}` : "–");
}

/** What changes as time passes. @param {import("./playing.js").Playing} playing */
export function showTimes({ game, time, page }) {
  const best = game && bests.read()[bestKey(page.current.source, game.band)];
  write("clock", game ? formatTime(time) : "–");
  write("board-band", game?.band ? DIFFICULTIES[game.band] : "");
  write("aside", game?.date ? dailyLine(game.date) : best ? `Best time ${formatTime(best)}` : "");
}

/** @param {string} date */
function dailyLine(date) {
  const next = date === today() ? `Next in ${wait(untilTomorrow())}` : "Today’s is ready";
  return `${date} · Streak ${streak().current} · ${next}`;
}

export function showRecords() {
  const times = bests.read();
  const rows = listedSources().flatMap((source) => {
    const row = Object.keys(DIFFICULTIES).map((difficulty) => times[bestKey(source, difficulty)]);
    if (row.every((time) => time === undefined)) return [];
    const cells = row.map((time) => el("td", {}, time === undefined ? "–" : formatTime(time)));
    return [el("tr", {}, el("th", { scope: "row" }, source.title), ...cells)];
  });
  byId("best-rows").replaceChildren(...rows);
  byId("best-table").hidden = rows.length === 0;
  byId("no-bests").hidden = rows.length > 0;

  const solved = Object.keys(dailies.read()).length;
  const { current, longest } = streak();
  const runs = `Current streak: ${count(current, "day")}. Longest: ${count(longest, "day")}.`;
  write("daily-record", solved ? `Dailies solved: ${solved}. ${runs}` : "");
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** The words and numbers round the board: what is being played, the strip, the line below it, and best times. */

import { formatTime } from "../../common/clock.js";
import { today, untilTomorrow } from "../../common/days.js";
import { whenChanged } from "../../common/store.js";
import { DIFFICULTIES, MODES } from "../../numberlink/model/modes.js";
import { bestKey } from "../../numberlink/model/scores.js";
import { bests, choices } from "../../numberlink/records.js";
import { catalogue } from "../../numberlink/sources/catalogue.js";
import { DAILIES, streak } from "../../numberlink/sources/dailies.js";
import { FREE_PLAY } from "../../numberlink/sources/free-play.js";
import { byId, el, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { count } from "../../shell/words.js";
import { store } from "./store.js";

export function drawPanel() {
  const { game, source } = store;
  const { id, scoring } = source;
  const [times, run] = [bests.read(), streak().current];
  write("board-difficulty", game?.band && scoring.isTimed ? DIFFICULTIES[game.band] : "");
  write("streak", run ? String(run) : "");
  byId("today").dataset.state = DAILIES.some(({ results }) => results.read()[today()]) ? "done" : "due";
  byId("today").setAttribute("aria-label", `Today’s puzzles. Streak: ${count(run, "day")}`);
  const sheet = `game=pairs&board=${MODES.has(id) ? id : ""}&band=${choices.read().band}`;
  byId("print-link", HTMLAnchorElement).href = pageLink("print", sheet);
  drawSolverLink(game?.puzzle);
  drawClock();
  drawBests(JSON.stringify(times));
}

export function drawClock() {
  byId("clock").hidden = !store.source.scoring.isTimed;
  write("clock", store.game ? formatTime(store.time) : "–");
}

/** @type {(puzzle: unknown) => void} */
const drawSolverLink = whenChanged(() => {
  byId("solver-link", HTMLAnchorElement).href = pageLink(
    "solver",
    store.game ? catalogue.hashOf(store.game) : "",
  );
});

/** @type {(times: string) => void} */
const drawBests = whenChanged(() => {
  const times = bests.read();
  const timed = [...FREE_PLAY.values()].filter((source) =>
    Object.keys(times).some((key) => key.startsWith(`${source.scoring.key}/`)),
  );
  const columns = Object.entries(DIFFICULTIES).filter(([id]) =>
    timed.some((source) => bestKey(source.scoring.key, id) in times),
  );
  const heads = ["Mode", ...columns.map(([, name]) => name)].map((name) => el("th", { scope: "col" }, name));
  const rows = timed.map((source) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, source.title),
      ...columns.map(([id]) => timeCell(times[bestKey(source.scoring.key, id)])),
    ),
  );
  byId("best-heads").replaceChildren(...heads);
  byId("best-rows").replaceChildren(...rows);
  byId("best-table").hidden = rows.length === 0;
  byId("no-bests").hidden = rows.length > 0;
});

/** @param {number | undefined} time */
export const timeCell = (time) => el("td", {}, time === undefined ? "–" : formatTime(time));

export function untilNextDaily() {
  const minutes = Math.ceil(untilTomorrow() / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

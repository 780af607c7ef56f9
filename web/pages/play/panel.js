/** The words and numbers round the board, and the Menu's links that depend on the game. */

import { formatTime } from "../../common/clock.js";
import { today } from "../../common/days.js";
import { whenChanged } from "../../common/store.js";
import { DIFFICULTIES, MODES } from "../../numberlink/model/modes.js";
import { strokesIn } from "../../numberlink/model/strokes.js";
import { choices, levelResults, trialBests } from "../../numberlink/records.js";
import { catalogue } from "../../numberlink/sources/catalogue.js";
import { isKept, streak } from "../../numberlink/sources/streak.js";
import { byId, el, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { count } from "../../shell/words.js";
import { store } from "./store.js";

/** @import {Game} from "../../numberlink/model/game.js" */

const HIGHEST_RATING = 5;
/** A time trial's clock warns when this little is left. */
const LAST_MS = 10_000;

export function drawPanel() {
  const { game, source } = store;
  const run = streak().current;
  const kind = game && source.brief?.(game).kind;
  // A difficulty compares only the boards of one size, so a board that was not chosen by it has its rating.
  const rating = source.level?.pack.levels[source.level.number - 1].rating ?? game?.rating;
  const isRated = source.level || source.id === "challenge" || rating;
  // A lesson has no clock, and is spared the other measures too.
  const { isTimed } = source.scoring;
  byId("facts").hidden = !isTimed;
  drawKind(kind || (!isRated && game?.band ? DIFFICULTIES[game.band] : ""), kind ? undefined : rating);
  write("best", game ? bestLine(game) : "");
  const strokes = game && source.level && isTimed ? strokesIn(game) : undefined;
  byId("stroke-count").hidden = strokes === undefined;
  write("strokes", `${strokes ?? ""}`);
  write("streak", run ? String(run) : "");
  byId("today").dataset.state = isKept(today()) ? "done" : "due";
  byId("today").setAttribute("aria-label", `Today’s puzzles. Streak: ${count(run, "day")}`);
  const sheet = `game=pairs&board=${MODES.has(source.id) ? source.id : ""}&band=${choices.read().band}`;
  byId("print-link", HTMLAnchorElement).href = pageLink("print", sheet);
  drawSolverLink(game?.puzzle);
  drawClock();
}

export function drawClock() {
  const { game, source, time } = store;
  const left = game?.run && Math.max(0, game.run.limit - time);
  const clock = byId("clock");
  clock.hidden = !source.scoring.isTimed;
  clock.toggleAttribute("data-counts-down", left !== undefined);
  clock.classList.toggle("is-running-out", left !== undefined && left <= LAST_MS);
  write(clock, game ? formatTime(left === undefined ? time : Math.ceil(left / 1000) * 1000) : "–");
}

/** @param {Game} game */
function bestLine(game) {
  const { id, level, scoring } = store.source;
  if (game.run) return trialBests.read()[id] ? `Best ${trialBests.read()[id]}` : "";
  const time = scoring.best(game);
  const { strokes, isPerfect, hints } = (level && levelResults.read()[level.key]) ?? {};
  const neatness = isPerfect ? "perfect" : hints === 0 && strokes && count(strokes, "stroke");
  const parts = [time !== undefined && formatTime(time), neatness].filter(Boolean);
  return parts.length ? `Best ${parts.join(", ")}` : "";
}

/** @type {(words: string, rating: number | undefined) => void} */
const drawKind = whenChanged((words, rating) => {
  if (!rating) return byId("board-difficulty").replaceChildren(words);
  const pips = Array.from({ length: HIGHEST_RATING }, (_, at) => el("i", { "data-on": at < rating }));
  const figure = el("span", { class: "visually-hidden" }, `${rating} of ${HIGHEST_RATING}`);
  byId("board-difficulty").replaceChildren("Rating ", figure, el("span", { class: "pips" }, ...pips));
});

/** @type {(puzzle: unknown) => void} */
const drawSolverLink = whenChanged(() => {
  byId("solver-link", HTMLAnchorElement).href = pageLink(
    "solver",
    store.game ? catalogue.hashOf(store.game) : "",
  );
});

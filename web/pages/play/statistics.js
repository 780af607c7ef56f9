/** The Menu's Statistics: levels, dailies, free play and time trials. */

import { formatTime } from "../../common/clock.js";
import { figures } from "../../common/picker/parts.js";
import { progressIn } from "../../numberlink/model/levels.js";
import { DIFFICULTIES, MODES } from "../../numberlink/model/modes.js";
import { bestKey } from "../../numberlink/model/scores.js";
import { TRIAL_MINUTES, TRIAL_SIDES, trialId } from "../../numberlink/model/time-trial.js";
import { bests, levelResults, trialBests } from "../../numberlink/records.js";
import { PACKS } from "../../numberlink/sources/levels.js";
import { DAILIES, streak, timesBySize } from "../../numberlink/sources/streak.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";

/** @typedef {[name: string, ...cells: (string | number | undefined)[]]} Row */

/** @param {number | undefined} time */
const shown = (time) => (time === undefined ? undefined : formatTime(time));

export function openStatistics() {
  const results = levelResults.read();
  const packs = PACKS.map((pack) => ({ title: pack.title, ...progressIn(pack, results) })).filter(
    ({ solved }) => solved,
  );
  /** @param {"solved" | "unaided" | "perfect"} part */
  const total = (part) => packs.reduce((sum, pack) => sum + pack[part], 0);
  openDialog(
    "Statistics",
    el("h3", {}, "Levels"),
    figures({ Solved: total("solved"), Stars: total("unaided"), Perfect: total("perfect") }),
    table(
      ["Pack", "Solved", "Perfect", "Time"],
      packs.map((pack) => [pack.title, pack.solved, pack.perfect, shown(pack.time)]),
      "",
    ),
    el("h3", {}, "Dailies"),
    dailyFigures(),
    table(["Size", "Solved", "Best", "Average"], dailyRows(), ""),
    el("h3", {}, "Free play"),
    freePlayTable(),
    el("h3", {}, "Time trial"),
    table(
      ["Size", ...TRIAL_MINUTES.map((minutes) => `${minutes} min`)],
      trialRows(),
      "Solve a board against the clock to set a best.",
    ),
    el("p", { class: "muted" }, "Best and average times leave out the boards with a hint."),
  ).classList.add("sheet", "statistics");
}

export function dailyFigures() {
  const { current, longest } = streak();
  const solved = DAILIES.flatMap(({ results }) => Object.keys(results.read())).length;
  return figures({ "Dailies solved": solved, Streak: current, "Best streak": longest });
}

/** @returns {Row[]} */
const dailyRows = () =>
  DAILIES.flatMap((daily) =>
    [...timesBySize(daily)].map(
      ([side, { solved, best, average }]) =>
        /** @type {Row} */ ([`${side}×${side} ${daily.title}`, solved, shown(best), shown(average)]),
    ),
  );

/** @returns {Row[]} */
function trialRows() {
  const most = trialBests.read();
  return TRIAL_SIDES.map((side) => [
    `${side}×${side}`,
    ...TRIAL_MINUTES.map((minutes) => most[trialId(side, minutes)]),
  ]);
}

function freePlayTable() {
  const times = bests.read();
  const columns = Object.entries(DIFFICULTIES).filter(([band]) =>
    [...MODES.keys()].some((id) => bestKey(id, band) in times),
  );
  return table(
    ["Mode", ...columns.map(([, name]) => name)],
    [...MODES].map(([id, { title }]) => [title, ...columns.map(([band]) => shown(times[bestKey(id, band)]))]),
    "Finish a board without a hint to set a best time.",
  );
}

/** Rows with nothing in them are left out. @param {string[]} heads @param {Row[]} rows @param {string} ifEmpty */
function table(heads, rows, ifEmpty) {
  const lines = rows
    .filter(([, ...cells]) => cells.some((cell) => cell !== undefined))
    .map(([name, ...cells]) =>
      el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, `${cell ?? "–"}`))),
    );
  if (lines.length === 0) return ifEmpty && el("p", { class: "muted" }, ifEmpty);
  const head = el("tr", {}, ...heads.map((name) => el("th", { scope: "col" }, name)));
  return el("table", { class: "times" }, el("thead", {}, head), el("tbody", {}, ...lines));
}

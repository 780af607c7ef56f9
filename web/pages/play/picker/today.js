/** The picker's Today tab: both dailies, the streak, the calendar and the statistics. */

import { formatTime } from "../../../common/clock.js";
import { GRACE_HOURS, today, untilTomorrow } from "../../../common/days.js";
import { fetchLateData } from "../../../common/late-script.js";
import { rowParts } from "../../../common/picker/parts.js";
import { isInstalled } from "../../../environment.js";
import { summaryOf } from "../../../numberlink/model/scores.js";
import { games } from "../../../numberlink/records.js";
import { DAILIES, dailySource, streak } from "../../../numberlink/sources/dailies.js";
import { byId, el, icon } from "../../../shell/dom.js";
import { count } from "../../../shell/words.js";
import { timeCell, untilNextDaily } from "../panel.js";
import { calendar } from "./calendar.js";

/** @import {Daily} from "../../../numberlink/sources/dailies.js" */

/** @type {Record<string, [sign: string, hue: number]>} */
const LOOKS = { challenge: ["trophy", 275], daily: ["bolt", 38] };

/** @param {import("./tabs.js").Picking} picking */
export function todayTab({ play }) {
  // So that the challenge is here by the time it is chosen.
  fetchLateData();
  const { current, longest } = streak();
  const solved = DAILIES.flatMap(({ results }) => Object.keys(results.read())).length;
  const figures = Object.entries({ "Dailies solved": solved, Streak: current, "Best streak": longest }).map(
    ([name, figure]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(figure))),
  );
  const turn = new Date(Date.now() + untilTomorrow()).toLocaleTimeString([], { timeStyle: "short" });
  const rule = `Either daily keeps the streak, if it is solved on its day. One that you opened on its day still counts for ${GRACE_HOURS} hours after midnight. A later finish is recorded, but does not mend a streak.`;
  return [
    el("div", { class: "stack" }, ...DAILIES.map((daily) => card(daily, play))),
    el(
      "p",
      { class: "muted" },
      `The day turns at midnight UTC, which is ${turn} here: in ${untilNextDaily()}.`,
    ),
    el("dl", { class: "figures" }, ...figures),
    ...(current > 0 && !isInstalled() ? [keepingAdvice()] : []),
    el("h3", {}, "Past days"),
    calendar(play),
    el("p", { class: "muted" }, rule),
    ...(solved > 0 ? [el("h3", {}, "Times by size"), timesTable()] : []),
  ];
}

/** @param {Daily} daily @param {import("./tabs.js").Picking["play"]} play */
function card(daily, play) {
  const source = dailySource(daily);
  const [result, side] = [source.scoring.result(), daily.sideOn(today())];
  const isBegun = games.stageOf(games.read(source.slot)) === "unfinished";
  const help = result?.hints ? `, ${count(result.hints, "hint")}` : "";
  const state = result ? `Solved in ${formatTime(result.time)}${help}` : isBegun ? "Carry on" : "Play";
  const [sign, hue] = LOOKS[daily.id];
  const parts = rowParts(icon(sign), hue, daily.title, `${side}×${side} · ${state}`);
  const onclick = () => play(dailySource(daily));
  return el(
    "button",
    { class: "card", "data-done": !!result, onclick },
    ...parts,
    icon(result ? "check" : "next"),
  );
}

function keepingAdvice() {
  const advice =
    "Your streak is kept only in this browser, which may erase it: Safari does after a week away. To keep it, export your progress now and then, or install this site (Add to Home Screen) and import the file there.";
  const onclick = () => byId("export-button").click();
  return el(
    "div",
    { class: "advice" },
    el("p", {}, advice),
    el("button", { onclick }, icon("download"), "Export"),
  );
}

function timesTable() {
  const rows = DAILIES.flatMap(({ title, results, sideOn }) => {
    const all = Object.entries(results.read()).map(([date, result]) => ({ ...result, side: sideOn(date) }));
    const sides = [...new Set(all.map(({ side }) => side))].sort((a, b) => a - b);
    return sides.map((side) => {
      const { solved, best, average } = summaryOf(all.filter((result) => result.side === side));
      const head = el("th", { scope: "row" }, `${side}×${side} `, el("small", {}, title));
      return el("tr", {}, head, el("td", {}, String(solved)), timeCell(best), timeCell(average));
    });
  });
  const heads = ["Size", "Solved", "Best", "Average"].map((name) => el("th", { scope: "col" }, name));
  return el(
    "table",
    { class: "times" },
    el("caption", { class: "muted" }, "Times leave out the days with a hint."),
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...rows),
  );
}

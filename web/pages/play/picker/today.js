/** The picker's Today tab: both dailies, the streak and the calendar. */

import { formatTime } from "../../../common/clock.js";
import { dayBefore, dayTurn, GRACE_HOURS, graceEnd, today, untilTomorrow } from "../../../common/days.js";
import { card, rowParts } from "../../../common/picker/parts.js";
import { isInstalled } from "../../../environment.js";
import { games } from "../../../numberlink/records.js";
import { dailySource } from "../../../numberlink/sources/dailies.js";
import { DAILIES, lastChances, streak } from "../../../numberlink/sources/streak.js";
import { byId, el, icon } from "../../../shell/dom.js";
import { count } from "../../../shell/words.js";
import { dailyFigures } from "../statistics.js";
import { calendar } from "./calendar.js";

/** @import {Daily} from "../../../numberlink/sources/streak.js" */
/** @import {Picking} from "./tabs.js" */

/** @type {Record<string, [sign: string, hue: number]>} */
const LOOKS = { challenge: ["trophy", 275], daily: ["bolt", 38] };

/** @param {Picking} picking */
export function todayTab({ play }) {
  const rule = `Either daily keeps the streak, if it is solved on its day. One that you opened on its day still counts for ${GRACE_HOURS} hours after the day turns. A later finish is recorded, but does not mend a streak.`;
  const cards = [
    ...lastChances().map((daily) => lastChance(daily, play)),
    ...DAILIES.map((daily) => todays(daily, play)),
  ];
  return [
    el("div", { class: "stack" }, ...cards),
    el("p", { class: "muted" }, `New dailies come at ${dayTurn()}, in ${untilNext()}.`),
    dailyFigures(),
    el("h3", {}, "Past days"),
    calendar(play),
    el("p", { class: "muted" }, rule),
    ...(streak().current > 0 && !isInstalled() ? [keepingAdvice()] : []),
  ];
}

function untilNext() {
  const minutes = Math.ceil(untilTomorrow() / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {Daily} daily @param {Picking["play"]} play */
function lastChance(daily, play) {
  const source = dailySource(daily, dayBefore(today()));
  const line = `Finish it by ${graceEnd()} for your streak`;
  return card(rowParts(icon("flame"), 15, `Yesterday’s ${daily.title}`, line), () => play(source));
}

/** @param {Daily} daily @param {Picking["play"]} play */
function todays(daily, play) {
  const [result, side] = [daily.results.read()[today()], daily.sideOn(today())];
  const isBegun = games.stageOf(games.read(daily.slotOn(today()))) === "unfinished";
  const help = result?.hints ? `, ${count(result.hints, "hint")}` : "";
  const state = result ? `Solved in ${formatTime(result.time)}${help}` : isBegun ? "Carry on" : "Play";
  const [sign, hue] = LOOKS[daily.id];
  return card(
    rowParts(icon(sign), hue, daily.title, `${side}×${side} · ${state}`),
    () => play(dailySource(daily)),
    !!result,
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

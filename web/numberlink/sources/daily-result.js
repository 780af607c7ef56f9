/** A daily's result as a few lines for a chat. They tell nothing of the board but its size. */

import { formatTime } from "../../common/clock.js";
import { dayBefore, nameOfDay, today } from "../../common/days.js";
import { count } from "../../shell/words.js";
import { playOf } from "../model/game.js";
import { isPerfect } from "../model/strokes.js";
import { streak } from "./streak.js";

/** @import {Game} from "../model/game.js" */

const MOST_IN_ROW = 12;

/** @param {import("./streak.js").Daily} daily @param {string} date @param {Game} game */
export function resultText({ title, results, sideOn }, date, game) {
  const result = results.read()[date];
  if (!result) return undefined;
  const { time, hints, isLate } = result;
  // The result may be another go's, as from another device.
  const isThisGo = game.time === time && !!game.strokes;
  const help = hints ? `💡 ${count(hints, "hint")}` : isThisGo && isPerfect(game) ? "⭐ Perfect" : "No hints";
  const run = !isLate && date >= dayBefore(today()) ? streak().current : 0;
  const lines = [
    `Path Pairs · ${title}`,
    `${nameOfDay(date)} ${date.slice(0, 4)} · ${sideOn(date)}×${sideOn(date)}`,
    ...(isThisGo ? squares(game) : []),
    `⏱️ ${formatTime(time)} · ${help}`,
    isLate ? "📅 Solved late" : run > 0 && `🔥 Streak: ${count(run, "day")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** One for each path: green for one stroke, yellow for more, and white where hints drew it all. @param {Game} game */
function squares(game) {
  const all = playOf(game).grid.labels.map((label) => ["⬜", "🟩"][game.strokes?.[label] ?? 0] ?? "🟨");
  const rows = Math.ceil(all.length / MOST_IN_ROW);
  const length = Math.ceil(all.length / rows);
  return Array.from({ length: rows }, (_, row) => all.slice(row * length, (row + 1) * length).join(""));
}

/** What the page says about the board. */

import { sameCell } from "../../board/puzzle.js";
import { formatTime } from "./clock.js";
import { standingOf } from "./drawing.js";
import { BANDS } from "./modes.js";

/** @import {Cell, Rules} from "../../board/puzzle.js" */
/** @import {Drawing, Layout, Standing} from "./drawing.js" */
/** @import {Game} from "./game.js" */
/** @import {Result} from "./records.js" */

const MOST_NAMED = 6;

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Rules} rules */
export function goal({ fill, touch }) {
  const aim = fill ? "Join each pair and cover every square." : "Join each pair. Squares may stay empty.";
  return touch ? aim : `${aim} No path may run beside itself.`;
}

/**
 * Why an unsolved board is not solved.
 * @param {Layout} layout
 * @param {Standing} standing
 */
export function remaining(layout, { unjoined, uncovered, touching }) {
  const squares = count(uncovered, "square");
  if (unjoined.length > 0) {
    const names = unjoined.length <= MOST_NAMED ? ` (${unjoined.join(", ")})` : "";
    const pairs = `${count(unjoined.length, "pair")}${names}`;
    const left = layout.rules.fill ? `${pairs} and ${squares} to go.` : `${pairs} to go.`;
    return touching.length ? `A path runs beside itself, which this puzzle forbids. ${left}` : left;
  }
  if (touching.length)
    return "All pairs are joined, but a path runs beside itself, which this puzzle forbids.";
  return `All pairs are joined, but ${squares} ${uncovered === 1 ? "is" : "are"} still empty. Cover every square to finish.`;
}

/**
 * The joins and cuts between two drawings.
 * @param {Layout} layout
 * @param {Drawing} before
 * @param {Drawing} after
 * @param {string} [held] The label of the pair being drawn, which its own stroke does not cut.
 */
export function changes(layout, before, after, held) {
  const wasApart = standingOf(layout, before).unjoined;
  const isApart = standingOf(layout, after).unjoined;
  const joined = layout.labels.filter(
    (label) => !isApart.includes(label) && (wasApart.includes(label) || label === held),
  );
  const shortened = before.filter(
    (path) => (after.find((now) => sameCell(now[0], path[0]))?.length ?? 0) < path.length,
  );
  const cut =
    held === undefined ? [] : [...new Set(shortened.map(layout.labelOf))].filter((label) => label !== held);
  return { joined, cut };
}

/** @param {{joined: string[], cut: string[]}} news */
export function newsOf({ joined, cut }) {
  return [joined.length ? `${joined.join(", ")} joined.` : "", cut.length ? `${cut.join(", ")} cut.` : ""]
    .join(" ")
    .trim();
}

/**
 * @param {Game} game
 * @param {{isBest?: boolean, best?: number}} [record]
 */
export function solved({ time, hints }, { isBest, best } = {}) {
  const opening = `Solved in ${formatTime(time)}`;
  if (hints) return `${opening} with ${count(hints, "hint")}, so no best time is set.`;
  if (isBest) return `${opening}. A new best time!`;
  return best === undefined ? `${opening}.` : `${opening}. Your best is ${formatTime(best)}.`;
}

/**
 * Tells nothing of the board but its size and band.
 * @param {Game} game
 * @param {Result} result
 * @param {number} streak
 */
export function dailyResult({ date, band, layout }, { time, hints }, streak) {
  const kind = [`${layout.puzzle.width}×${layout.puzzle.height}`, band && BANDS[band]]
    .filter(Boolean)
    .join(", ");
  const help = hints ? `with ${count(hints, "hint")}` : "with no hints";
  const run = streak ? ` Streak: ${count(streak, "day")}.` : "";
  return `Path Pairs daily ${date} (${kind})\nSolved in ${formatTime(time)} ${help}.${run}`;
}

/** @param {number} milliseconds */
export function wait(milliseconds) {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/**
 * Why an arrow key did nothing.
 * @param {Layout} layout
 * @param {"edge" | "wall" | "letter"} obstacle
 * @param {Cell} cell
 */
export function blocked(layout, obstacle, cell) {
  if (obstacle === "letter") return `Blocked by ${layout.labelOf([cell])}.`;
  return obstacle === "wall" ? "Blocked by a wall." : "There is no square that way.";
}

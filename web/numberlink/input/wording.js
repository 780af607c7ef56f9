/** What the page says about the board. */

import { count, sentences } from "../../shell/words.js";
import { headOf, isSegment, standingOf } from "../model/drawing.js";
import { edgesOf, sameCell } from "../model/geometry.js";
import { obstacle } from "./stroke.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Rules} from "../model/puzzle.js" */
/** @import {Drawing, Grid, Play, Standing} from "../model/drawing.js" */
/** @import {Stroke} from "./stroke.js" */

const MOST_NAMED = 6;

export const HEX_KEYS = "Shift with Left or Right takes the other slope.";

/** @param {Rules} rules */
export function goal({ fill, touch }) {
  const aim = fill ? "Join each pair and cover every cell." : "Join each pair. Cells may stay empty.";
  return touch ? aim : `${aim} No path may run beside itself.`;
}

/**
 * Why an unsolved board is not solved.
 * @param {Grid} grid
 * @param {Standing} standing
 * @param {boolean} [hasLetters] Whether the pairs show theirs.
 */
export function remaining(grid, { unjoined, covered, total, touching }, hasLetters = true) {
  const uncovered = total - covered;
  const cells = count(uncovered, "cell");
  if (unjoined.length > 0) {
    const names = hasLetters && unjoined.length <= MOST_NAMED ? ` (${unjoined.join(", ")})` : "";
    const pairs = `${count(unjoined.length, "pair")}${names}`;
    const left = grid.rules.fill ? `${pairs} and ${cells} to go.` : `${pairs} to go.`;
    return touching.length ? `A path runs beside itself, which this puzzle forbids. ${left}` : left;
  }
  if (touching.length)
    return "All pairs are joined, but a path runs beside itself, which this puzzle forbids.";
  return `All pairs are joined, but ${cells} ${uncovered === 1 ? "is" : "are"} still empty. Cover every cell to finish.`;
}

/**
 * The joins and cuts between two drawings.
 * @param {Grid} grid
 * @param {Drawing} before
 * @param {Drawing} after
 * @param {string} [held] The label of the pair being drawn, which its own stroke does not cut.
 */
export function changes(grid, before, after, held) {
  const wasApart = standingOf(grid, before).unjoined;
  const isApart = standingOf(grid, after).unjoined;
  const joined = grid.labels.filter(
    (label) => !isApart.includes(label) && (wasApart.includes(label) || label === held),
  );
  const shortened = before.filter(
    (path) =>
      !isSegment(grid, path) && (after.find((now) => sameCell(now[0], path[0]))?.length ?? 0) < path.length,
  );
  const cut = !held ? [] : [...new Set(shortened.map(grid.labelOf))].filter((label) => label !== held);
  return { joined, cut };
}

/** @param {{joined: string[], cut: string[]}} news */
export function newsOf({ joined, cut }) {
  return sentences(
    joined.length > 0 && `${joined.join(", ")} joined.`,
    cut.length > 0 && `${cut.join(", ")} cut.`,
  );
}

/** Why a stroke cannot go on to a cell. @param {Grid} grid @param {Stroke} stroke @param {Cell} cell */
export function blocked(grid, stroke, cell) {
  const reasons = {
    end: `Blocked by ${grid.labelOf([cell])}: two different pairs cannot be joined.`,
    path: "A segment joins a path only at its head.",
    wall: "Blocked by a wall.",
    edge: "There is no cell that way.",
    bridge: "A path goes straight over a bridge, and never crosses itself.",
  };
  return reasons[obstacle(grid, stroke, headOf(stroke.path), cell) ?? "bridge"];
}

/** What a change to segments and marks came to. @param {Play} before @param {Play} after */
export function pencilNews(before, after) {
  const [was, is] = [before, after].map(({ drawing }) => drawing.flatMap(edgesOf).length);
  const marked = after.marks.length - before.marks.length;
  if (marked > 0) return `${count(marked, "edge")} crossed out.`;
  if (is !== was) return `${count(Math.abs(is - was), "edge")} ${is > was ? "drawn" : "erased"}.`;
  return marked < 0 ? `${count(-marked, "cross mark")} removed.` : "";
}

/** A hint from the core: how it shows on the board, and what following it does. */

import { withoutCells } from "./drawing.js";
import { shown, stepFrom } from "./gesture.js";

/** @import {Cell} from "./geometry.js" */
/** @import {Mark} from "./scene.js" */
/** @import {Play} from "./drawing.js" */

/** @typedef {{kind: "step" | "retract" | "solved", cells: Cell[], reason: string, because: Cell[], source: string}} Hint */

/**
 * @param {Hint} hint
 * @returns {Mark[]}
 */
export function hintMarks({ kind, cells, because }) {
  /** @type {Mark} */
  const main = kind === "step" ? { kind: "target", cells: cells.slice(1) } : { kind: "retract", cells };
  const marked = new Set(main.cells.map(String));
  return [{ kind: "reason", cells: because.filter((cell) => !marked.has(String(cell))) }, main];
}

/**
 * @param {Play} play
 * @param {Hint} hint
 */
export function followHint(play, { kind, cells }) {
  if (kind !== "step") return withoutCells(play.grid, play.drawing, cells);
  return shown(play, { stroke: stepFrom(play, cells[0], cells[1]) });
}

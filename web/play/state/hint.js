/** A hint from the core: how it shows on the board, and what following it does. */

import { withoutCells } from "./drawing.js";
import { shown, stepFrom } from "./hand.js";

/** @import {Cell} from "../../board/puzzle.js" */
/** @import {Mark} from "../../board/scene.js" */
/** @import {Position} from "./hand.js" */

/** @typedef {{kind: "step" | "retract" | "solved", cells: Cell[], reason: string, because: Cell[]}} Hint */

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
 * @param {Position} position
 * @param {Hint} hint
 */
export function followHint(position, { kind, cells }) {
  if (kind !== "step") return withoutCells(position.layout, position.drawing, cells);
  return shown(position, { stroke: stepFrom(position, cells[0], cells[1]) });
}

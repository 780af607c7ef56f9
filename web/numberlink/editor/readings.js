/** What the engine has read from a picture or a text, as a board to edit. */

import { parseText, toText } from "../model/link-text.js";
import { draftOf, EMPTY_DRAFT, nextLabel, setLabel } from "./draft.js";
import { styleOf } from "./labels.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Path, Puzzle, Rules} from "../model/puzzle.js" */
/** @import {Draft, Origin} from "./draft.js" */

/**
 * From `pictures.read`: see docs/internals/pictures.md.
 * @typedef {object} Reading
 * @property {Puzzle} puzzle
 * @property {boolean} sure
 * @property {string[]} notes
 * @property {Cell[]} doubtful
 * @property {{cell: Cell, colour: string | null}[]} unpaired
 * @property {string[] | null} colours
 * @property {Origin["corners"]} corners
 * @property {Path[]} drawn
 */
/** @typedef {{id: string, canvas: HTMLCanvasElement, pixels: () => Promise<{width: number, height: number, pixels: string}>}} Picture */
/** @typedef {{corners: Origin["corners"], size?: [columns: number, rows: number]}} Outline Where the person says that the board is. */

/** An end with no partner gets a label of its own. @param {Reading} reading @param {string} id @returns {Draft} */
export function draftOfReading({ puzzle, sure, doubtful, unpaired, colours, corners, drawn }, id) {
  const board = unpaired.reduce(
    (board, { cell, colour }) => setLabel(board, cell, nextLabel(board), colour ?? undefined),
    draftOf(puzzle, colours ?? []),
  );
  return { ...board, picture: { id, corners, doubtful, isSure: sure, drawn } };
}

/** A grid that was refused because its labels are not in pairs. @param {Pick<Draft, "width" | "height" | "ends" | "holes">} grid @returns {Draft} */
export function draftOfRefused({ ends, ...shape }) {
  const style = styleOf(ends.map(({ label }) => label));
  return { ...EMPTY_DRAFT, ...shape, ends, style };
}

/** Link text leaves out a switch that is on. This names both, so it means the same wherever it is pasted. @type {(puzzle: Puzzle, rules: Rules) => string} */
export const textWithRules = (puzzle, { fill, touch }) =>
  `${toText(puzzle)}\nrules: ${fill ? "" : "no-"}fill ${touch ? "" : "no-"}touch`;

/**
 * Our own text, read with no engine. Null for any other.
 * @param {string} text
 * @returns {import("../model/puzzle.js").Parsed | null}
 */
export function readOwnText(text) {
  const [line = "", fill, touch] = /\nrules: (?:((?:no-)?fill) ?)?((?:no-)?touch)?\n?$/.exec(text) ?? [];
  const exact = parseText(text.slice(0, text.length - line.length));
  // A single row may be a grid that lost its line ends, which the Python reader points out.
  if (!exact || exact.puzzle.height === 1 || !(exact.rules.fill && exact.rules.touch)) return null;
  const unsaid = line ? true : null;
  return {
    puzzle: exact.puzzle,
    fill: fill ? fill === "fill" : unsaid,
    touch: touch ? touch === "touch" : unsaid,
    notes: [],
    title: "",
  };
}

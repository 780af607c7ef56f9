/** Counting strokes. A board is perfect when each of its paths took just one. Undo takes none back. */

import { headOf, isWhole } from "./drawing.js";
import { playOf } from "./game.js";
import { sameCell } from "./geometry.js";
import { readPath, writePath } from "./moves.js";

/** @import {Game} from "./game.js" */

/**
 * @param {Game} before
 * @param {Game} after One gesture later.
 * @param {{held?: string, isTap?: boolean}} how `held` is the label of the path drawn.
 * @returns {Game}
 */
export function withStroke(before, after, { held = "", isTap = false }) {
  const { strokes, finished } = before;
  const [was, is] = [before, after].map((game) => `${playOf(game).drawing}`);
  if (!strokes || finished || was === is || (strokes[held] > 0 && goesOn(before, after, held, isTap)))
    return after;
  const count = Object.hasOwn(strokes, held) ? strokes[held] : 0;
  return { ...after, strokes: { ...strokes, [held]: count + 1 } };
}

/**
 * Taps from cell to cell are one stroke, and so is a path that is taken up again beyond a warp.
 * @param {Game} before @param {Game} after @param {string} held @param {boolean} isTap
 */
function goesOn(before, after, held, isTap) {
  const { grid, drawing } = playOf(after);
  return (before.moves[before.done - 1]?.drawn ?? []).some((text) => {
    const half = readPath(grid, text);
    if (half.length < 2 || grid.labelOf(half) !== held || isWhole(grid, half)) return false;
    const longer = drawing.find((path) => sameCell(path[0], half[0]) && path.length > half.length);
    const isExtended = !!longer && writePath(grid, longer).startsWith(text);
    return isExtended && (isTap || grid.isWarp(half[half.length - 2], headOf(half)));
  });
}

/** @param {Game} game */
export const strokesIn = ({ strokes }) =>
  strokes && Object.values(strokes).reduce((sum, one) => sum + one, 0);

/** @param {Game} game A solved one. */
export function isPerfect(game) {
  const { labels } = playOf(game).grid;
  return (
    game.hints === 0 &&
    strokesIn(game) === labels.length &&
    labels.every((label) => game.strokes?.[label] === 1)
  );
}

/** One board being played. A game is plain data, and is stored just as it is, less the drawing. */

import { parseText, toText } from "../../link/text.js";
import { isLegal, layoutOf, pathAt } from "./drawing.js";
import { NO_HISTORY, readPath, replay, writePath } from "./history.js";
import { isBand } from "./modes.js";

/** @import {Path, Puzzle, Rules} from "../../board/puzzle.js" */
/** @import {Layout} from "./drawing.js" */
/** @import {History, Move} from "./history.js" */
/** @import {Band} from "./modes.js" */

/** @typedef {Puzzle & {solution?: Path[], difficulty?: Band | null, date?: string}} Board As the core sends it. */

/**
 * @typedef {object} Facts
 * @property {string} puzzle The puzzle and its rules, in the text form of links.
 * @property {string[]} solution The generator's answer, which saves hints a search. Empty for a shared puzzle.
 * @property {Band | null} band
 * @property {string | null} date A daily's own date.
 * @property {number} time Milliseconds played.
 * @property {number} hints
 * @property {boolean} finished It has been solved once. Its time and hints no longer change.
 */

/** @typedef {Facts & {layout: Layout, history: History}} Game */
/** @typedef {Facts & {moves: Move[], done: number}} SavedGame */

/**
 * @param {Board} board
 * @param {Rules} rules
 * @returns {Game}
 */
export function newGame(board, rules) {
  const puzzle = toText(board, rules);
  return {
    puzzle,
    solution: (board.solution ?? []).map(writePath),
    band: board.difficulty ?? null,
    date: board.date ?? null,
    time: 0,
    hints: 0,
    finished: false,
    layout: layoutFrom(puzzle),
    history: NO_HISTORY,
  };
}

/** Going through the text gives a board the same colours when it is new, reloaded or shared. @param {string} text */
function layoutFrom(text) {
  const parsed = parseText(text);
  if (!parsed) throw new Error("The puzzle is not one that this page can play.");
  return layoutOf(parsed.puzzle, parsed.rules);
}

/** Whether replacing this game would lose the player's work. @param {Game} game */
export function isInProgress(game) {
  return !game.finished && game.history.moves.length > 0;
}

/**
 * The known answer in the order of the pairs, as the core wants it.
 * @param {Game} game
 */
export function knownSolution({ solution, layout }) {
  const paths = solution.map(readPath);
  return paths.length ? layout.puzzle.pairs.map(([end]) => pathAt(paths, end)) : undefined;
}

/**
 * @param {Game} game
 * @returns {SavedGame}
 */
export function savedForm({ layout: _, history, ...facts }) {
  return { ...facts, moves: history.moves, done: history.done };
}

/**
 * Throws if the record is damaged.
 * @param {SavedGame} saved Not yet checked.
 * @returns {Game}
 */
export function restoreGame({ puzzle, solution, band, date, time, hints, finished, moves, done }) {
  const layout = layoutFrom(puzzle);
  const history = replay(layout, moves, done);
  const sound =
    isLegal(layout, solution.map(readPath)) &&
    (band === null || isBand(band)) &&
    (date === null || isDate(date)) &&
    isCount(time) &&
    isCount(hints) &&
    typeof finished === "boolean";
  if (!history || !sound) throw new Error("The saved game is damaged.");
  return { puzzle, solution, band, date, time, hints, finished, layout, history };
}

/**
 * Which to keep on an import: a game in progress gives way only to the same game, further on.
 * @param {SavedGame} mine
 * @param {SavedGame} theirs
 */
export function furtherOn(mine, theirs) {
  if (mine.puzzle !== theirs.puzzle) return isInProgress(restoreGame(mine)) ? mine : theirs;
  if (mine.finished !== theirs.finished) return mine.finished ? mine : theirs;
  return mine.moves.length > theirs.moves.length ? mine : theirs;
}

/** @param {unknown} value */
export function isCount(value) {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

/** @param {unknown} value */
export function isDate(value) {
  return typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) > 0;
}

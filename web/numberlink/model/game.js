/** One board being played. A game is plain data, stored just as it is. */

import { isDate } from "../../common/days.js";
import { digest } from "../../common/digest.js";
import { NO_HISTORY, record } from "../../common/history.js";
import { isSaved } from "../../common/saves/slots.js";
import { isCount, isTable } from "../../storage/record-format.js";
import { gridOf, isLegal, pathAt, standingOf } from "./drawing.js";
import { geometryOf } from "./geometry.js";
import { parseText, toText } from "./link-text.js";
import { isDifficulty } from "./modes.js";
import { areLegalMoves, moveBetween, playAfter, readPath, writePath, written } from "./moves.js";

/** @import {Grid, Play, Standing} from "./drawing.js" */
/** @import {Cell} from "./geometry.js" */
/** @import {Difficulty} from "./modes.js" */
/** @import {Path, Puzzle, Rules} from "./puzzle.js" */

/** @typedef {Puzzle & {solution?: Path[], difficulty?: Difficulty | null, rating?: number, date?: string}} Board As the core sends it. */

/** @typedef {{about: string, what: string, cell?: Cell}} Help `about` stands for the question and the drawing. */

/**
 * @typedef {object} Game
 * @property {string} puzzle The puzzle and its rules, in the text form of links.
 * @property {string[]} solution The generator's, which saves hints a search. Empty for a shared puzzle.
 * @property {Difficulty | null} band
 * @property {number} [rating] From 1 to 5.
 * @property {string[]} [colours] Each pair's own, from a picture.
 * @property {string | null} date A daily's own date.
 * @property {number} time Milliseconds played.
 * @property {number} hints
 * @property {Help[]} [helped] The hints that were counted.
 * @property {boolean} [knowsPremise] The player has been told what the hints assume.
 * @property {Record<string, number>} [strokes] By label, with "" for segments. Unknown for a game begun before version 3.
 * @property {import("./time-trial.js").Run} [run] The time trial that this board is part of.
 * @property {boolean} finished It has been solved once. Its time and hints no longer change.
 * @property {import("./moves.js").Move[]} moves
 * @property {number} done
 * @property {number} played
 * @property {number} [begun]
 */

/** @type {(board: Board, rules: Rules) => Game} */
export const newGame = (board, rules) => ({
  puzzle: toText(board, rules),
  solution: (board.solution ?? []).map((path) => writePath(geometryOf(board), path)),
  band: board.difficulty ?? null,
  ...(board.rating && { rating: board.rating }),
  date: board.date ?? null,
  time: 0,
  hints: 0,
  strokes: {},
  finished: false,
  ...NO_HISTORY,
  played: 0,
});

/** @type {{text: string, grid: Grid} | undefined} */
let lastRead;

/** Going through the text gives a board the same colours when it is new, reloaded or shared. @param {string} text */
function gridFrom(text) {
  if (lastRead?.text === text) return lastRead.grid;
  const parsed = parseText(text);
  if (!parsed) throw new Error("The puzzle is not one that this page can play.");
  lastRead = { text, grid: gridOf(parsed.puzzle, parsed.rules) };
  return lastRead.grid;
}

/** @type {WeakMap<Game, Play & {standing: Standing}>} */
const plays = new WeakMap();

/** What a game's text and moves come to. @param {Game} game */
export function playOf(game) {
  const known = plays.get(game);
  if (known) return known;
  const grid = gridFrom(game.puzzle);
  const after = playAfter(grid, game);
  const play = { ...after, standing: standingOf(grid, after.drawing) };
  plays.set(game, play);
  return play;
}

/** The same game if the play is no different. @param {Game} game @param {Partial<Play>} changes */
export function withPlay(game, changes) {
  const move = moveBetween(playOf(game), { ...playOf(game), ...changes });
  return move ? record(game, move) : game;
}

/** The same board, with nothing drawn and a new clock. @param {Game} game @returns {Game} */
export const anew = (game) => ({
  ...game,
  ...NO_HISTORY,
  time: 0,
  hints: 0,
  strokes: {},
  helped: undefined,
  finished: false,
});

/** A new game with its known solution drawn. @param {Game} game @param {{time: number, hints: number}} result */
export const solvedAs = (game, { time, hints }) => ({
  ...withPlay(game, { drawing: game.solution.map((text) => readPath(playOf(game).grid, text)) }),
  time,
  hints,
  strokes: undefined,
  finished: true,
});

/**
 * Asking again about the same drawing, as after a reload or an undo, is the same hint.
 * @param {Game} game @param {string} question @param {Omit<Help, "about">} help @returns {Game}
 */
export function withHintCounted(game, question, help) {
  const { helped = [] } = game;
  const about = digest(`${question} ${written(playOf(game)).sort()}`);
  if (game.finished || helped.some((earlier) => earlier.about === about)) return game;
  return { ...game, hints: game.hints + 1, helped: [...helped, { about, ...help }] };
}

/** The known solution in the order of the pairs, as the core wants it. @param {Game} game */
export function knownSolution(game) {
  const { grid } = playOf(game);
  const paths = game.solution.map((text) => readPath(grid, text));
  return paths.length ? grid.puzzle.pairs.map(([end]) => pathAt(paths, end) ?? []) : undefined;
}

/** @param {Game} game Not yet checked, so this may throw. */
export function isGame(game) {
  const {
    puzzle,
    solution,
    band,
    date,
    time,
    hints,
    finished,
    moves,
    rating = 0,
    strokes = {},
    run,
    colours = [],
  } = game;
  const grid = gridFrom(puzzle);
  return (
    isSaved(game) &&
    areLegalMoves(grid, moves) &&
    isLegal(
      grid,
      solution.map((text) => readPath(grid, text)),
    ) &&
    (band === null || isDifficulty(band)) &&
    (date === null || isDate(date)) &&
    [time, hints, rating, ...(run ? [run.limit, run.solved, run.toBeat] : [])].every(isCount) &&
    isTable(strokes, isCount) &&
    colours.every((colour) => typeof colour === "string") &&
    (game.helped ?? []).every(({ what, cell }) => typeof what === "string" && (!cell || grid.isOpen(cell))) &&
    typeof finished === "boolean"
  );
}

/** @type {import("../../common/saves/slots.js").GameFacts<Game>} */
export const GAME_FACTS = {
  boardOf: (game) => game.puzzle,
  isFinished: (game) => game.finished,
  progressOf: (game) => playOf(game).standing.covered,
  summaryOf: (game) => `${playOf(game).standing.covered} of ${playOf(game).standing.total} done`,
  combine: (game, other) =>
    game.finished
      ? game
      : { ...game, time: Math.max(game.time, other.time), hints: Math.max(game.hints, other.hints) },
};

/** What every saved game has, and the ids that it is stored under. */

import { isCount } from "../../storage/record-format.js";
import { digest } from "../digest.js";
import { isHistory } from "../history.js";

/**
 * `played` is when it was last stored, and `begun` when it was dealt, which tells a replay from the first attempt.
 * @typedef {import("../history.js").History & {played: number, begun?: number, time?: number | null}} Saved
 */
/** @typedef {"untouched" | "finished" | "unfinished"} Stage */

/**
 * @template Game
 * @typedef {object} GameFacts
 * @property {(game: Game) => string} boardOf Equal for two games on one board.
 * @property {(game: Game) => boolean} isFinished Whether it holds no work that is still under way.
 * @property {(game: Game) => number} progressOf
 * @property {(game: Game) => string} summaryOf What a list says of it.
 * @property {(game: Game, other: Game) => Game} combine Adds what never goes down, such as the clock.
 */

/** @param {any} data */
export const isSaved = (data) => isHistory(data) && [data.played, data.begun ?? 0].every(isCount);

/** The slot that a game belongs in. @param {string} id */
export const homeOf = (id) => id.replace(/^(kept|removed):\w+:/, "");

/** @param {string} id */
export const isRemoved = (id) => id.startsWith("removed:");

/** @type {<Game extends Saved>(facts: GameFacts<Game>, why: "kept" | "removed", slot: string, game: Game) => string} */
export const asideId = (facts, why, slot, game) =>
  `${why}:${digest(JSON.stringify([facts.boardOf(game), game.moves, game.done, game.begun]))}:${slot}`;

/** @type {<Game extends Saved>(facts: GameFacts<Game>, game: Game | null | undefined) => Stage | undefined} */
export const stageOf = (facts, game) => {
  if (!game) return undefined;
  if (facts.isFinished(game)) return "finished";
  return game.moves.length > 0 ? "unfinished" : "untouched";
};

/** @type {<Game>(facts: GameFacts<Game>, a: Game, b: Game) => boolean} */
export const isSameBoard = (facts, a, b) => facts.boardOf(a) === facts.boardOf(b);

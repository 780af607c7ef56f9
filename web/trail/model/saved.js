/** Rounds and the editor's parks are saved alike, so that neither is ever silently replaced. */

import { count } from "../../shell/words.js";
import { isDraft, parkOf } from "./draft.js";
import { parkToCode } from "./link.js";
import { isFinished, isRound, positionOf } from "./round.js";

/** @typedef {import("./round.js").Round | import("./draft.js").Draft} Game */

/** @param {any} data */
export const isGame = (data) => ("draft" in data ? isDraft(data) : isRound(data));

/** Without any paths that a player has built. @param {Game} game */
export const parkIn = (game) => ("draft" in game ? parkOf(game) : game.park);

/** @type {import("../../common/saves.js").GameFacts<Game>} */
export const GAME_FACTS = {
  boardOf: (game) => ("draft" in game ? game.draft : `${parkToCode(game.park)}${game.asks ? "?" : ""}`),
  isFinished: (game) => !("draft" in game) && isFinished(game),
  progressOf: (game) =>
    "draft" in game
      ? [game.done, game.moves.length]
      : [positionOf(game).walk.steps.length, game.park.paths.length],
  summaryOf(game) {
    const { posts, paths } = parkIn(game);
    if ("draft" in game) return `${count(posts.length, "post")}, ${count(paths.length, "path")}`;
    const { stage, built } = positionOf(game);
    return stage === "build" ? `${count(built, "path")} built` : undefined;
  },
  combine(game, other) {
    if ("draft" in game || "draft" in other || isFinished(game)) return game;
    const time = game.time === null ? null : Math.max(game.time, other.time ?? 0);
    return { ...game, hints: Math.max(game.hints, other.hints), time };
  },
};

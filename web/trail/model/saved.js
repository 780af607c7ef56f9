/** Rounds and the editor's parks are saved alike, so that neither is ever silently replaced. */

import { count } from "../../shell/words.js";
import { isDraft, parkOf } from "./draft.js";
import { parkToCode } from "./link.js";
import { isRound, isSolved, positionOf } from "./round.js";
import { isCleared, pathsWalked } from "./walk.js";

/** @typedef {import("./round.js").Round | import("./draft.js").Draft} Game */

/** @param {any} data */
export const isGame = (data) => ("draft" in data ? isDraft(data) : isRound(data));

/** Without any paths that a player has built. @param {Game} game */
export const parkIn = (game) => ("draft" in game ? parkOf(game) : game.park);

/** With them. @param {Game} game */
export const parkOnShow = (game) => ("draft" in game ? parkOf(game) : positionOf(game).park);

/** How a link or a worksheet is to set the park on show. @param {Game} game */
export const posingOf = (game) =>
  "draft" in game
    ? { asks: game.asks }
    : { asks: game.asks && positionOf(game).built === 0, postman: game.shortest !== undefined };

/** A round that building has solved is under way again once the new park is being walked. @param {Game} game */
function isFinished(game) {
  if ("draft" in game) return false;
  const { park, walk } = positionOf(game);
  return isCleared(park, walk) || (isSolved(game) && walk.start === null);
}

/** @type {import("../../common/saves/slots.js").GameFacts<Game>} */
export const GAME_FACTS = {
  boardOf: (game) =>
    "draft" in game
      ? game.draft
      : `${parkToCode(game.park)}${game.asks ? "?" : game.shortest === undefined ? "" : "!"}`,
  isFinished,
  progressOf: (game) => ("draft" in game ? game.done : positionOf(game).walk.steps.length),
  summaryOf(game) {
    const { posts, paths } = parkIn(game);
    if ("draft" in game) return `${count(posts.length, "post")}, ${count(paths.length, "path")}`;
    const { stage, built, park, walk } = positionOf(game);
    return stage === "build"
      ? `${count(built, "path")} built`
      : `${pathsWalked(walk)} of ${park.paths.length} done`;
  },
  combine(game, other) {
    if ("draft" in game || "draft" in other || isFinished(game)) return game;
    const time = game.time === null ? null : Math.max(game.time, other.time ?? 0);
    return { ...game, hints: Math.max(game.hints, other.hints), time };
  },
};

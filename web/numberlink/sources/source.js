/** What a Path Pairs source has besides its boards. */

/** @import {Game} from "../model/game.js" */

/**
 * What finishing one of its boards counts for.
 * @typedef {object} Scoring
 * @property {(game: Game) => number | undefined} best The best time among the boards that this one compares with.
 * @property {(game: Game) => string} [among] What those are called, where it is not plain.
 * @property {boolean} isTimed
 * @property {boolean} canReplay Its one board may be begun afresh, once solved.
 * @property {(game: Game) => void} keep Called when a game is first solved.
 * @property {(game: Game) => string | undefined} [shareText] Its result, where that stands for good.
 * @property {() => string} standing How far its results have come, in a sentence.
 */
/**
 * @typedef {object} Briefing
 * @property {string} [notice] Said as the game opens.
 * @property {string} [kind] A few words above the board, in place of its difficulty.
 * @property {string} [lesson] Said after every move.
 * @property {{label: string, to: () => Onward}} [offer] Another way on, offered as the game opens.
 */
/**
 * @typedef {object} More
 * @property {Scoring} scoring
 * @property {(game: Game) => Briefing} [brief]
 * @property {string} [link] Names its one board.
 * @property {import("../model/levels.js").Level} [level]
 * @property {string[]} [colours] Each pair's own, from a picture.
 * @property {(solved: Game, isMet: (game: Game) => boolean) => Game} [runOn] The board that follows at once.
 */
/** @typedef {import("../../common/source.js").Source<Game, More>} Source */
/** @typedef {import("../../common/source.js").Onward<Game, More>} Onward */

/** @type {Scoring} */
export const UNSCORED = {
  best: () => undefined,
  isTimed: true,
  canReplay: false,
  keep() {},
  standing: () => "",
};

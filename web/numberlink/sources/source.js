/** What a Path Pairs source has besides its boards. */

/** @import {Game} from "../model/game.js" */
/** @import {Result} from "../model/scores.js" */

/**
 * What finishing one of its boards counts for.
 * @typedef {object} Scoring
 * @property {string} key Where its times compare with each other, if they do.
 * @property {boolean} isTimed
 * @property {boolean} canReplay Its one board may be begun afresh, once solved.
 * @property {(game: Game) => void} keep Called when a game is first solved.
 * @property {() => Result | undefined} result The one that stands for good, and is worth sharing.
 * @property {() => string} standing How far its results have come, in a sentence.
 */
/**
 * @typedef {object} Briefing
 * @property {string} [notice] Said as the game opens.
 * @property {string} [lesson] Said after every move.
 * @property {{label: string, to: () => Onward}} [offer] Another way on, offered as the game opens.
 */
/** @typedef {{scoring: Scoring, brief?: (game: Game) => Briefing, link?: string}} More `link` names its one board. */
/** @typedef {import("../../common/source.js").Source<Game, More>} Source */
/** @typedef {import("../../common/source.js").Onward<Game, More>} Onward */

/** @type {Scoring} */
export const UNSCORED = {
  key: "",
  isTimed: true,
  canReplay: false,
  keep() {},
  result: () => undefined,
  standing: () => "",
};

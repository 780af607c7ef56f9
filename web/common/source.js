/** Where boards come from: a mode, a daily, a link. A new way to play is one more source. */

/**
 * @template Game, More
 * @typedef {object} Basics
 * @property {string} id Its entry among the page's modes.
 * @property {string} title
 * @property {string} [detail] A line under the title.
 * @property {string} slot Where its game is saved.
 * @property {string} hash The address that opens it.
 * @property {boolean} [needsAddress] Without its hash a reload would not come back to it.
 * @property {string} [date] A daily's.
 * @property {(isMet: (game: Game) => boolean, last: Game | null) => Made<Game, More> | Making<Game, More>} deal
 * @property {() => Onward<Game, More> | null} [after] Only a fixed source, which has one board, has this: where New
 *   and Next lead from it.
 * @property {{suits: (game: Game) => boolean, makeAhead: () => void}} [stock] Of boards made ahead. An untouched
 *   game that does not suit is replaced.
 * @property {() => void} [onShow]
 */
/** @template Game @template [More=unknown] @typedef {Basics<Game, More> & More} Source `More` is what its own page needs. */
/** @template Game, More @typedef {{source: Source<Game, More>, note?: string, skipFinished?: boolean}} Onward */
/** @template Game, More @typedef {{game: Game, source?: Source<Game, More>, note?: string}} Made With its source, if that was unknown. */
/** @template Game, More @typedef {{job: import("../worker/client.js").Job, doing: string, failure?: string, made: (result: any) => Made<Game, More>}} Making */

/** @typedef {(source: {slot: string, after?: unknown}) => import("./saves/slots.js").Stage | undefined} StageIn */
/**
 * A game's sources, and the ways to find one.
 * @template Game
 * @template [More=unknown]
 * @typedef {object} Catalogue
 * @property {import("../shell/links.js").PageName} page
 * @property {() => Source<Game, More>} usual What to play when nothing else is asked for.
 * @property {(fields: URLSearchParams, stageIn: StageIn) => {source: Source<Game, More>, fault?: string}} atAddress
 * @property {(slot: string, game: Game) => Source<Game, More>} ofSave
 * @property {(game: Game, source?: Source<Game, More>) => string} hashOf The link to its board, by name if the source has one.
 * @property {(source: Source<Game, More>) => {hash: string, needsAddress?: boolean}} [addressOf] If not the source's own.
 * @property {(source: Source<Game, More>, isVisit: boolean) => void} remember So that a bare address opens it next
 *   time. A visit is a link to one board, which may well be a friend's.
 */

export {};

/** The game on show: opening a saved one, waiting for a new one, saving it, and following other tabs. No DOM. */

import { sentences } from "../shell/words.js";
import { isSame } from "./history.js";
import { LatestRequest } from "./latest-request.js";
import { homeOf } from "./saves.js";

/** @import {EngineClient, EngineError, Job} from "../worker/client.js" */
/** @import {Saved, Saves} from "./saves.js" */
/** @import {Action, Message} from "./status.js" */

/**
 * Where boards come from: a mode, a daily, a link. A new way to play is one more of these.
 * @template Game
 * @typedef {object} Source
 * @property {string} id Its entry among the page's modes.
 * @property {string} title
 * @property {string} [detail] A line under the title.
 * @property {string} slot Where its game is saved.
 * @property {string} hash The address that opens it.
 * @property {(last: Game | null) => Made<Game> | Making<Game>} next
 * @property {boolean} [isFixed] It has one board only.
 * @property {boolean} [needsAddress] Without its hash a reload would not come back to it.
 * @property {string} [date] A daily's.
 * @property {string} [scoreKey] Where its times compare with each other.
 * @property {(game: Game) => boolean} [suits] An untouched board that does not is replaced.
 * @property {() => void} [makeAhead]
 * @property {string} [boardHash] A link to its one board, where that says more than the board's own.
 * @property {string} [lesson] What its board teaches.
 * @property {boolean} [isUntimed]
 * @property {boolean} [canReplay] Its one board may be begun afresh, once solved.
 * @property {(game: Game) => string | undefined} [notice] Said whenever its game is opened.
 * @property {{label: string, to: () => Onward<Game>}} [offer] Another way on, offered as its game opens.
 * @property {() => Onward<Game> | null} [after] Where New and Next lead from a fixed board. Null only in an embed.
 * @property {(game: Game) => void} [keepResult] Called when its game is first solved.
 * @property {() => {time: number, hints: number} | undefined} [result] The one that stands, if it is worth sharing.
 * @property {() => string} [standing] How far its results have come, in a sentence.
 */
/** @template Game @typedef {{source: Source<Game>, note?: string, skipFinished?: boolean}} Onward */
/** @template Game @typedef {{game: Game, source?: Source<Game>, note?: string}} Made With its source, if that was unknown. */
/** @template Game @typedef {{job: Job, doing: string, failure?: string, made: (result: any) => Made<Game>}} Making */
/** @typedef {{note?: string, actions?: Action[]}} Opening Said along with the rules. */

/** @template {Saved} Game */
export class CurrentGame {
  /** Null while a board is awaited. @type {Game | null} */
  game = null;
  /** Whether the address asked for the source, and so still names it. */
  isFromAddress = false;
  /** The last source on show, to return to if the next board never comes. @type {Source<Game> | null} */
  #last = null;
  /** @type {(() => void) | null} */
  #retry = null;
  /** Why the source was turned to, to be said when its board is shown. @type {string | undefined} */
  #note;
  #request;
  #options;

  /**
   * @param {object} options
   * @param {Saves<Game>} options.saves
   * @param {EngineClient} options.engine
   * @param {() => Source<Game>} options.usual What to play when nothing else is asked for.
   * @param {string} [options.frame] An embed's name. It has slots of its own, apart from the site's and other embeds'.
   * @param {() => void} options.onLeave Just before the game gives way.
   * @param {(opening: Opening) => void} options.onOpen The game or the source has changed.
   * @param {(message: Message) => void} options.say
   */
  constructor(options) {
    this.#options = options;
    this.#request = new LatestRequest(options.engine);
    this.saves = options.saves;
    this.source = options.usual();
    options.engine.subscribe(({ status }) => status === "ready" && this.#retry?.());
  }

  get slot() {
    return this.slotOf(this.source);
  }

  /** @param {Pick<Source<Game>, "slot" | "isFixed">} source */
  slotOf({ slot, isFixed }) {
    const { frame } = this.#options;
    return frame === undefined ? slot : `embedded:${isFixed ? "" : `${frame}:`}${slot}`;
  }

  /**
   * Take up the source's saved game, or begin one.
   * @param {Source<Game>} source
   * @param {{isFromAddress?: boolean, skipFinished?: boolean, note?: string}} [options]
   */
  open(source, { isFromAddress = false, skipFinished = false, note } = {}) {
    this.#turnTo(source, isFromAddress);
    this.#note = note;
    const game = this.#saved();
    const stage = this.saves.stageOf(game);
    const isUnwanted =
      stage === "untouched" ? game && source.suits?.(game) === false : stage === "finished" && skipFinished;
    if (game && !isUnwanted) this.#show(game);
    else this.#begin();
  }

  /** A new board from the source. An unfinished game is kept. */
  next(source = this.source) {
    this.#turnTo(source, source === this.source && this.isFromAddress);
    this.#begin();
  }

  /** Begin a finished fixed board afresh, with a new clock and no hints. */
  replay() {
    if (this.saves.stageOf(this.game) !== "finished") return;
    this.#turnTo(this.source, this.isFromAddress);
    this.saves.remove(this.slot);
    this.#begin();
  }

  /** @param {string} id A saved game's. @param {Source<Game>} source */
  resume(id, source) {
    this.#turnTo(source, false);
    this.saves.restore(id);
    this.open(source);
  }

  /** @param {Game} game */
  save(game) {
    // Another tab has played on, unheard.
    if (this.game && !this.isStored()) this.saves.setAside(this.slot);
    this.game = game;
    this.saves.write(this.slot, game);
  }

  /** Whether storage holds this very game, give or take its clock. */
  isStored() {
    const [mine, stored] = [this.game, this.saves.read(this.slot)];
    return (
      !!mine &&
      !!stored &&
      this.saves.isSameBoard(mine, stored) &&
      isSame([mine.moves, mine.done], [stored.moves, stored.done])
    );
  }

  /** Take over what another tab has played. */
  catchUp() {
    const stored = this.saves.read(this.slot);
    if (!this.game || !stored) return;
    if (this.isStored()) this.game = this.saves.facts.combine(this.game, stored);
    else this.#show(stored);
  }

  /** After the data is cleared there is no game to save or return to. */
  forget() {
    this.game = this.#last = null;
  }

  /** The games that newer boards have moved out of this slot, the latest first. */
  kept() {
    return this.saves.list((slot) => slot === this.slot).filter(({ id }) => id !== homeOf(id));
  }

  /** Version 1 gave all embeds of a mode one slot, and embeds of a fixed board the site's own. */
  #saved() {
    const { saves, source, slot } = this;
    if (slot === source.slot || saves.read(slot)) return saves.read(slot);
    if (!source.isFixed) saves.restore(`embedded:${source.slot}`, slot);
    const old = source.isFixed ? saves.read(source.slot) : null;
    return old?.played === 0 ? old : saves.read(slot);
  }

  /** @param {Source<Game>} source @param {boolean} isFromAddress */
  #turnTo(source, isFromAddress) {
    if (this.game) this.#options.onLeave();
    this.#request.cancel();
    this.game = this.#retry = null;
    this.#note = undefined;
    this.source = source;
    this.isFromAddress = isFromAddress;
  }

  async #begin() {
    const making = this.source.next(this.saves.read(this.slot));
    if ("game" in making) return this.#start(making);
    const actions = [{ label: "Stop", run: () => this.#stop() }];
    /** @param {{tried?: number}} progress */
    const say = ({ tried }) =>
      this.#options.say({ text: making.doing, actions, busy: tried ? `Drafts tried: ${tried}` : "" });
    this.#options.onOpen({});
    say({});
    making.job.promote(say);
    const result = await this.#request.follow(making.job, (error) => this.#fail(error, making.failure));
    if (result) this.#start(making.made(result));
  }

  #stop() {
    const { source, isFromAddress } = this;
    if (this.#returnToLast()) return;
    this.#turnTo(source, isFromAddress);
    const actions = [{ label: "Try again", run: () => this.open(source, { isFromAddress }) }];
    this.#options.say({ text: "Stopped.", actions });
  }

  /** Show the last game again, even one that its source would now replace. False if there is none. */
  #returnToLast() {
    const last = this.#last;
    const game = last && this.saves.read(this.slotOf(last));
    if (!game) return false;
    this.#turnTo(last, false);
    this.#show(game);
    return true;
  }

  /** @param {Made<Game>} made */
  #start({ game, source = this.source, note }) {
    this.source = source;
    const old = this.#saved();
    const begun = source.isFixed && old ? old : game;
    this.save(begun);
    this.#show(begun, note, this.saves.stageOf(old) !== "finished");
  }

  /** @param {Game} game @param {string} [note] */
  #show(game, note, offersWayBack = true) {
    const { source } = this;
    this.game = game;
    this.#last = source;
    const [kept] = offersWayBack && game.moves.length === 0 ? this.kept() : [];
    const actions = kept ? [{ label: "Go back", run: () => this.resume(kept.id, source) }] : [];
    const notes = sentences(this.#note, note, source.notice?.(game));
    this.#note = undefined;
    this.#options.onOpen({ note: notes || undefined, actions });
  }

  /** @param {EngineError} error */
  #fail({ message, kind }, failure = "No board could be made.") {
    const { source, isFromAddress } = this;
    const { engine, frame, usual, say } = this.#options;
    const retry = () => {
      this.#turnTo(source, isFromAddress);
      this.#begin();
    };
    const hasBoard = this.#returnToLast();
    // The page's own Retry starts the engine again, and the board follows when it does.
    const waitsForEngine = !hasBoard && engine.state.status === "failed";
    if (waitsForEngine) this.#retry = retry;
    const actions = kind === "unavailable" && !waitsForEngine ? [{ label: "Try again", run: retry }] : [];
    if (!hasBoard && !waitsForEngine && frame === undefined)
      actions.push({ label: "Play another", run: () => this.open(usual()) });
    say({ text: `${failure} ${message}`, tone: "bad", actions });
  }
}

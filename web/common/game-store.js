/** All that a game's page knows: the game, where it came from, and what is on show with it. No DOM. */

import { sentences } from "../shell/words.js";
import { Clock } from "./clock.js";
import { isSame } from "./history.js";
import { LatestRequest } from "./latest-request.js";
import { homeOf, isSameBoard } from "./saves/slots.js";
import { Store } from "./store.js";

/** @import {EngineClient, EngineError} from "../worker/client.js" */
/** @import {Saves} from "./saves/saves.js" */
/** @import {Saved} from "./saves/slots.js" */
/** @import {Catalogue, Made, Onward, Source} from "./source.js" */

/**
 * What any game may have on show. Each page adds tags of its own.
 * @typedef {{tag: "making", doing: string, tried?: number}
 *   | {tag: "fault", text: string, retry?: () => void, waitsForEngine?: boolean}
 *   | {tag: "stopped"}
 *   | {tag: "opened", note?: string, wayBack?: string, cameFrom?: Source<any, any>}} Shown `wayBack` is the id of
 *   the game that this one replaced, and `cameFrom` the source of an unfinished one that New led away from.
 */
/**
 * @template Game, More, Own
 * @typedef {object} State
 * @property {Source<Game, More>} source
 * @property {Game | null} game Null while a board is awaited.
 * @property {Shown | Own} shown
 * @property {string} tool
 * @property {boolean} isFromAddress Whether the address asked for the source, and so still names it.
 * @property {boolean} isAttended An embed may be far down its page, so its clock and the engine wait for the player.
 * @property {boolean} isPaused
 */

/**
 * @template {Saved} Game
 * @template [More=unknown]
 * @template {{tag: string}} [Own=never]
 * @extends {Store<State<Game, More, Own>>}
 */
export class GameStore extends Store {
  /** Called just before the game gives way, to put down whatever is in hand. */
  onLeave = () => {};
  /** The last source on show, to return to if the next board never comes. @type {Source<Game, More> | null} */
  #last = null;
  /** @type {Source<Game, More> | undefined} */
  #cameFrom;
  #clock = new Clock();
  #options;

  /**
   * @param {object} options
   * @param {Saves<Game>} options.saves
   * @param {Catalogue<Game, More>} options.catalogue
   * @param {EngineClient} options.engine
   * @param {(game: Game) => boolean} options.isTimed Whether its clock should be running.
   * @param {{name: string, formerNames: string[]}} [options.frame] An embed has slots of its own.
   */
  constructor(options) {
    const { saves, catalogue, engine, frame } = options;
    const start = { game: null, tool: "draw", isFromAddress: false, isAttended: !frame, isPaused: false };
    super({ ...start, source: catalogue.usual(), shown: { tag: "opened" } });
    this.#options = options;
    this.saves = saves;
    this.catalogue = catalogue;
    /** Whatever is asked through this is about the game as it is, so any change to that cancels it. */
    this.request = new LatestRequest(engine);
    engine.subscribe(({ status }) => {
      const shown = /** @type {Shown} */ (this.shown);
      if (status === "ready" && shown.tag === "fault" && shown.waitsForEngine) shown.retry?.();
    });
  }

  get game() {
    return this.state.game;
  }

  get source() {
    return this.state.source;
  }

  get shown() {
    return this.state.shown;
  }

  get slot() {
    return this.slotOf(this.source);
  }

  /** Milliseconds played. */
  get time() {
    return this.#clock.time;
  }

  /** @param {{slot: string, after?: unknown}} source */
  slotOf({ slot, after }, frame = this.#options.frame?.name) {
    return frame === undefined ? slot : `embedded:${after ? "" : `${frame}:`}${slot}`;
  }

  /** @param {Partial<State<Game, More, Own>>} changes */
  set(changes) {
    super.set(changes);
    const { game, isAttended, isPaused } = this.state;
    this.#clock.run(!!game && isAttended && !isPaused && this.#options.isTimed(game));
  }

  /** @param {Shown | Own} shown */
  show(shown) {
    this.set({ shown });
  }

  /** The player has changed the game. @param {Game} game @param {Shown | Own} shown */
  play(game, shown) {
    this.request.cancel();
    this.save(game);
    this.set({ shown, isAttended: true });
  }

  /** For a change that is no move, such as a hint counted. @param {Game} game */
  save(game) {
    // Another tab has played on, unheard.
    if (this.game && !this.#isStored()) this.saves.setAside(this.slot);
    this.set({ game });
    this.set({ game: this.#timed(game) });
    this.saves.write(this.slot, this.#timed(game));
  }

  /** The clock alone is no reason to write over what another tab has played, or has cleared. */
  saveClock() {
    const stored = this.saves.read(this.slot);
    if (stored && this.time > (stored.time ?? this.time) && this.#isStored())
      this.saves.write(this.slot, this.#timed(stored));
  }

  /** Take over what another tab has played. */
  catchUp() {
    const stored = this.saves.read(this.slot);
    if (!this.game || !stored) return;
    if (!this.#isStored()) return this.#show(stored);
    this.#clock.time = Math.max(this.time, stored.time ?? 0);
    this.set({ game: this.saves.facts.combine(this.game, stored) });
  }

  /**
   * Take up the source's saved game, or deal one.
   * @param {Source<Game, More>} source
   * @param {{isFromAddress?: boolean, skipFinished?: boolean, note?: string, cameFrom?: Source<Game, More>}} [options]
   */
  open(source, { isFromAddress = false, skipFinished = false, note, cameFrom } = {}) {
    this.#turnTo(source, isFromAddress);
    this.#cameFrom = cameFrom;
    const game = this.#saved();
    const stage = this.saves.stageOf(game);
    const isUnsuited = stage === "untouched" && game && source.stock?.suits(game) === false;
    if (game && !isUnsuited && !(stage === "finished" && skipFinished)) this.#show(game, note);
    else this.#deal(note);
  }

  /** @param {URLSearchParams} fields */
  openAddress(fields, isFromAddress = true) {
    const { source, fault } = this.catalogue.atAddress(fields, (other) =>
      this.saves.stageOf(this.saves.read(this.slotOf(other))),
    );
    this.open(source, { isFromAddress, note: fault });
    if (fault && this.game) this.show({ tag: "fault", text: fault });
  }

  /** A new board from the source. An unfinished game is kept, here and below. */
  deal(source = this.source) {
    this.#turnTo(source, source === this.source && this.state.isFromAddress);
    this.#deal();
  }

  /** A new attempt, with a new clock. @param {Game} game @param {{source?: Source<Game, More>, note?: string}} [options] */
  begin(game, { source = this.source, note } = {}) {
    this.#turnTo(source, source === this.source && this.state.isFromAddress);
    const old = this.saves.read(this.slot);
    const begun = { ...game, begun: Math.max(Date.now(), (old?.begun ?? 0) + 1) };
    this.saves.write(this.slot, begun);
    this.#show(begun, note, this.saves.stageOf(old) !== "finished");
  }

  /** @param {string} id A saved game's. @param {Source<Game, More>} source */
  resume(id, source) {
    this.#turnTo(source, false);
    this.saves.restore(id);
    this.open(source);
  }

  /** What New and Next do. Null in an embed that has nothing more to offer. */
  whatNext() {
    const { after } = this.source;
    if (!after) return () => this.deal();
    return this.#options.frame && !after() ? null : () => this.goOn(after());
  }

  /** @param {Onward<Game, More> | null} onward */
  goOn(onward) {
    const cameFrom = this.saves.stageOf(this.game) === "unfinished" ? this.source : undefined;
    if (onward) this.open(onward.source, { ...onward, cameFrom });
  }

  /** Give up waiting for a board. */
  stop() {
    const { source, isFromAddress } = this.state;
    if (this.#returnToLast()) return;
    this.#turnTo(source, isFromAddress);
    this.show({ tag: "stopped" });
  }

  /** After the data is cleared there is no game to save or return to. */
  forget() {
    this.#last = null;
    this.set({ game: null });
  }

  /** @param {Game} game */
  #timed(game) {
    return typeof game.time === "number" ? { ...game, time: this.time } : game;
  }

  /** Whether storage holds this very game, give or take its clock. */
  #isStored() {
    const [mine, stored] = [this.game, this.saves.read(this.slot)];
    /** @param {Game} game */
    const stateOf = ({ begun, moves, done }) => [begun, moves, done];
    return (
      !!mine &&
      !!stored &&
      isSameBoard(this.saves.facts, mine, stored) &&
      isSame(stateOf(mine), stateOf(stored))
    );
  }

  /** An embed's game may be where an earlier release put it. The first gave a fixed board the site's own slot. */
  #saved() {
    const { saves, source, slot } = this;
    const { frame } = this.#options;
    if (!frame || saves.read(slot)) return saves.read(slot);
    if (source.after) return saves.read(source.slot)?.played === 0 ? saves.read(source.slot) : null;
    const former = [...frame.formerNames.map((name) => this.slotOf(source, name)), `embedded:${source.slot}`];
    const found = former.find((other) => saves.read(other));
    if (found) saves.rehome(found, slot);
    return saves.read(slot);
  }

  /** @param {Source<Game, More>} source @param {boolean} isFromAddress */
  #turnTo(source, isFromAddress) {
    this.onLeave();
    this.saveClock();
    this.request.cancel();
    if (source !== this.source) this.#cameFrom = undefined;
    this.set({ source, isFromAddress, game: null });
  }

  /** @param {string} [note] */
  async #deal(note) {
    const making = this.source.deal(this.saves.boardsMet(this.slot), this.saves.read(this.slot));
    if ("game" in making) return this.#start(making, note);
    /** @param {{tried?: number}} progress */
    const onProgress = ({ tried }) => this.show({ tag: "making", doing: making.doing, tried });
    onProgress({});
    making.job.promote(onProgress);
    const result = await this.request.follow(making.job, (error) => this.#fail(error, making.failure));
    if (result) this.#start(making.made(result), note);
  }

  /** @param {Made<Game, More>} made @param {string} [reason] Why the source was turned to. */
  #start({ game, source = this.source, note }, reason) {
    const { saves } = this;
    const notes = sentences(reason, note);
    this.set({ source });
    const old = source.after && this.#saved();
    if (old) return this.#show(old, notes);
    // Removing a fixed board's game is no way to be rid of its hints and its time.
    const removed = source.after ? saves.removed((slot) => slot === this.slot) : [];
    const carried = removed.reduce((fresh, other) => saves.facts.combine(fresh, other.game), game);
    this.begin(carried, { note: notes });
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

  /** @param {Game} game @param {string} [note] */
  #show(game, note, offersWayBack = true) {
    const others =
      offersWayBack && game.moves.length === 0 ? this.saves.list((slot) => slot === this.slot) : [];
    const wayBack = others.find(({ id, stage }) => id !== homeOf(id) && stage === "unfinished")?.id;
    this.request.cancel();
    this.#last = this.source;
    this.#clock.run(false);
    this.#clock.time = game.time ?? 0;
    this.set({ game, shown: { tag: "opened", note: note || undefined, wayBack, cameFrom: this.#cameFrom } });
    this.#cameFrom = undefined;
  }

  /** @param {EngineError} error */
  #fail({ message, kind }, failure = "No board could be made.") {
    const { source, isFromAddress } = this.state;
    const retry = () => {
      this.#turnTo(source, isFromAddress);
      this.#deal();
    };
    // The page's own Retry starts the engine again, and the board follows when it does.
    const waitsForEngine = !this.#returnToLast() && this.#options.engine.state.status === "failed";
    const text = `${failure} ${message}`;
    this.show({ tag: "fault", text, waitsForEngine, retry: kind === "unavailable" ? retry : undefined });
  }
}

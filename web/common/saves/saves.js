/**
 * Saved games that are never silently replaced. A game lives in its source's slot. When another takes the slot,
 * from New, another tab or an import, an unfinished game moves to `kept:DIGEST:SLOT`. One that the player
 * removes moves to `removed:DIGEST:SLOT`.
 */

import { defineRecordFamily } from "../../storage/storage.js";
import { boardKey, withFinish } from "./finishes.js";
import { mergeGames } from "./merging.js";
import { asideId, homeOf, isRemoved, isSameBoard, stageOf } from "./slots.js";

/** @import {RecordKind} from "../../storage/record-format.js" */
/** @import {Finishes} from "./finishes.js" */
/** @import {GameFacts, Saved} from "./slots.js" */

const MOST_SPENT = 40;
export const MOST_REMOVED = 20;

/** @template {Saved} Game */
export class Saves {
  #records;
  #finishes;
  /** Kept games that are only in memory. @type {Set<string>} */
  #uncopied = new Set();

  /** @param {Omit<RecordKind<Game | null>, "initial">} kind @param {GameFacts<Game>} facts @param {Finishes} [finishes] */
  constructor(kind, facts, finishes) {
    this.facts = facts;
    this.#finishes = finishes;
    /** @type {RecordKind<Game | null>["absorb"]} */
    const absorb = (mine, theirs, both) => mergeGames(facts, mine, theirs, finishes && both(finishes.kind));
    this.#records = defineRecordFamily({ absorb, ...kind, initial: () => null });
    this.kind = this.#records.kind;
    this.ids = this.#records.ids;
    this.subscribe = this.#records.subscribe;
  }

  /** @param {Game | null | undefined} game */
  stageOf(game) {
    return stageOf(this.facts, game);
  }

  /** @param {string} id */
  read(id) {
    return this.#records.at(id).read();
  }

  /** @param {string} id */
  remove(id) {
    this.#records.at(id).remove();
  }

  /** Take a game off the lists, and keep it among the latest removed. @param {string} id */
  discard(id) {
    const game = this.read(id);
    if (!game) return;
    // First, since the player may be making room.
    this.remove(id);
    this.#records.at(asideId(this.facts, "removed", homeOf(id), game)).write({ ...game, played: Date.now() });
    for (const old of this.removed().slice(MOST_REMOVED)) this.remove(old.id);
  }

  /** While storage has no room for a kept copy, the original stays in it. @param {string} slot @param {Game} game */
  write(slot, game, played = Date.now()) {
    const old = this.read(slot);
    if (old && !(isSameBoard(this.facts, old, game) && old.begun === game.begun)) this.setAside(slot);
    for (const id of this.#uncopied) {
      const copy = this.read(id);
      if (!copy || this.#records.at(id).write(copy)) this.#uncopied.delete(id);
    }
    const mayReplace = ![...this.#uncopied].some((id) => homeOf(id) === slot);
    const isStored = this.#records.at(slot).write({ ...game, played }, mayReplace);
    if (this.stageOf(game) === "finished" && this.stageOf(old) !== "finished")
      this.#finishes?.update((all) => withFinish(all, slot, this.facts.boardOf(game), game));
    return isStored;
  }

  /** Put a game in a slot, by default its own. @param {string} id */
  restore(id, slot = homeOf(id)) {
    const [game, old] = [this.read(id), this.read(slot)];
    if (!game || id === slot) return;
    if (this.#uncopied.has(id)) this.remove(id);
    this.setAside(slot);
    // Going back to another state of an unsolved board takes back neither hints nor time.
    const isUnsolved = old && isSameBoard(this.facts, old, game) && this.stageOf(old) !== "finished";
    if (this.write(slot, isUnsolved ? this.facts.combine(game, old) : game)) this.remove(id);
  }

  /** Give a slot's games, kept and removed ones too, to another. @param {string} from @param {string} to */
  rehome(from, to) {
    for (const { id, game } of this.#latest((id) => homeOf(id) === from))
      if (this.#records.at(id.slice(0, -from.length) + to).write(game)) this.remove(id);
  }

  /** Keep a copy of the slot's game, if it is unfinished. @param {string} slot */
  setAside(slot) {
    const game = this.read(slot);
    if (!game || this.stageOf(game) !== "unfinished") return;
    const id = asideId(this.facts, "kept", slot, game);
    if (!this.#records.at(id).write(game)) this.#uncopied.add(id);
  }

  /** The latest played first. @param {(slot: string) => boolean} [isWanted] */
  list(isWanted = () => true) {
    return this.#latest((id) => !isRemoved(id) && isWanted(homeOf(id)));
  }

  /** The latest removed first. @param {(slot: string) => boolean} [isWanted] */
  removed(isWanted = () => true) {
    return this.#latest((id) => isRemoved(id) && isWanted(homeOf(id)));
  }

  /** Tells whether a board has been in the slot before, here or on a device that was imported. @param {string} slot */
  boardsMet(slot) {
    const saved = this.#latest((id) => homeOf(id) === slot);
    const keys = new Set([
      ...saved.map(({ game }) => boardKey(slot, this.facts.boardOf(game))),
      ...(this.#finishes?.read() ?? []).map(([key]) => key),
    ]);
    return (/** @type {Game} */ game) => keys.has(boardKey(slot, this.facts.boardOf(game)));
  }

  /**
   * Results are kept apart, so finished and untouched games need not pile up. Each kind of slot has its own
   * allowance, so that a run of levels does not push out the day's daily.
   * @param {string} slot One to spare.
   */
  prune(slot) {
    if (this.ids().length <= MOST_SPENT) return;
    /** @type {Map<string | undefined, number>} */
    const counts = new Map();
    for (const { id, stage } of this.list()) {
      if (stage === "unfinished" || id === slot) continue;
      const kind = /^[a-z]+/.exec(id)?.[0];
      const count = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, count);
      if (count > MOST_SPENT) this.remove(id);
    }
  }

  /** @param {(id: string) => boolean} isWanted */
  #latest(isWanted) {
    return this.ids()
      .flatMap((id) => {
        const game = isWanted(id) && this.read(id);
        return game ? [{ id, game, stage: this.stageOf(game) }] : [];
      })
      .sort((a, b) => b.game.played - a.game.played);
  }
}

/**
 * Saved games that are never silently replaced. A game lives in its source's slot. When another board takes
 * the slot, from New, another tab or an import, an unfinished game moves to `kept:DIGEST:SLOT`. One that the
 * player removes moves to `removed:DIGEST:SLOT`.
 */

import { defineRecordFamily } from "../storage/storage.js";
import { continues } from "./history.js";

/** @import {Outcome, RecordKind} from "../storage/record-format.js" */

/** @typedef {import("./history.js").History & {played: number}} Saved `played` is when it was last stored. */
/** @typedef {"untouched" | "finished" | "unfinished"} Stage */

/**
 * @template Game
 * @typedef {object} GameFacts
 * @property {(game: Game) => string} boardOf Equal for two games on one board.
 * @property {(game: Game) => boolean} isFinished
 * @property {(game: Game) => [done: number, total: number]} progressOf
 * @property {(game: Game) => string | undefined} [summaryOf] What a list says of it, in place of its progress.
 * @property {(game: Game, other: Game) => Game} combine Adds what never goes down, such as the clock.
 */

/** In the order of their claim to a slot. @type {(Stage | undefined)[]} */
const STAGES = [undefined, "untouched", "finished", "unfinished"];
const MOST_SPENT = 40;
export const MOST_REMOVED = 20;

/** The slot that a game belongs in. @param {string} id */
export const homeOf = (id) => id.replace(/^(kept|removed):\w+:/, "");

/** @param {string} id */
const isRemoved = (id) => id.startsWith("removed:");

/** A short name for a text, by FNV-1a. @param {string} text */
export const digest = (text) =>
  [...text]
    .reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 16777619) >>> 0, 2166136261)
    .toString(36);

/** @template {Saved} Game */
export class Saves {
  #records;
  /** Kept games that are only in memory. @type {Set<string>} */
  #uncopied = new Set();

  /** @param {Omit<RecordKind<Game | null>, "initial">} kind @param {GameFacts<Game>} facts */
  constructor(kind, facts) {
    this.facts = facts;
    this.#records = defineRecordFamily({ ...kind, initial: () => null, absorb: this.#absorb.bind(this) });
    this.kind = this.#records.kind;
    this.ids = this.#records.ids;
    this.subscribe = this.#records.subscribe;
  }

  /** @param {Game | null | undefined} game @returns {Stage | undefined} */
  stageOf(game) {
    if (!game) return undefined;
    if (this.facts.isFinished(game)) return "finished";
    return game.moves.length > 0 ? "unfinished" : "untouched";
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
    this.#records.at(this.#asideId("removed", homeOf(id), game)).write({ ...game, played: Date.now() });
    for (const old of this.removed().slice(MOST_REMOVED)) this.remove(old.id);
  }

  /** While storage has no room for a kept copy, the original stays in it. @param {string} slot @param {Game} game */
  write(slot, game) {
    const old = this.read(slot);
    if (old && !this.isSameBoard(old, game)) this.setAside(slot);
    for (const id of this.#uncopied) {
      const copy = this.read(id);
      if (!copy || this.#records.at(id).write(copy)) this.#uncopied.delete(id);
    }
    const mayReplace = ![...this.#uncopied].some((id) => homeOf(id) === slot);
    return this.#records.at(slot).write({ ...game, played: Date.now() }, mayReplace);
  }

  /** Put a game in a slot, by default its own. @param {string} id */
  restore(id, slot = homeOf(id)) {
    const game = this.read(id);
    if (!game || id === slot) return;
    if (this.#uncopied.has(id)) this.remove(id);
    this.setAside(slot);
    if (this.write(slot, game)) this.remove(id);
  }

  /** Keep a copy of the slot's game, if it is unfinished. @param {string} slot */
  setAside(slot) {
    const game = this.read(slot);
    if (!game || this.stageOf(game) !== "unfinished") return;
    const id = this.#asideId("kept", slot, game);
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

  /** @param {(id: string) => boolean} isWanted */
  #latest(isWanted) {
    return this.ids()
      .flatMap((id) => {
        const game = isWanted(id) && this.read(id);
        return game ? [{ id, game, stage: this.stageOf(game) }] : [];
      })
      .sort((a, b) => b.game.played - a.game.played);
  }

  /** Results are kept apart, so finished and untouched games need not pile up. @param {string} slot One to spare. */
  prune(slot) {
    if (this.ids().length <= MOST_SPENT) return;
    const spent = this.list().filter(({ id, stage }) => stage !== "unfinished" && id !== slot);
    for (const { id } of spent.slice(MOST_SPENT)) this.remove(id);
  }

  /** @param {Game} a @param {Game} b */
  isSameBoard(a, b) {
    return this.facts.boardOf(a) === this.facts.boardOf(b);
  }

  /** @param {"kept" | "removed"} why @param {string} slot @param {Game} game */
  #asideId(why, slot, game) {
    return `${why}:${digest(JSON.stringify([this.facts.boardOf(game), game.moves, game.done]))}:${slot}`;
  }

  /** Whether the first holds all the work of the second. @param {Game} a @param {Game} b */
  #covers(a, b) {
    if (this.facts.isFinished(b)) return this.facts.isFinished(a) && !(b.done > a.done && continues(b, a));
    return (
      this.facts.isFinished(a) || (continues(a, b) && (a.done > b.done || a.moves.length >= b.moves.length))
    );
  }

  /**
   * Take in a game from a file: the further of two states of one board, and both of two that differ.
   * @param {Map<string, any>} games
   * @param {string} id
   * @param {any} theirs
   * @returns {Outcome | undefined}
   */
  #absorb(games, id, theirs) {
    if (isRemoved(id)) {
      if (!games.has(id)) games.set(id, theirs);
      return undefined;
    }
    const slot = homeOf(id);
    const { combine, progressOf } = this.facts;
    const states = [...games].filter(
      ([other, game]) => !isRemoved(other) && homeOf(other) === slot && this.isSameBoard(game, theirs),
    );
    const ahead = states.find(([, game]) => this.#covers(game, theirs));
    const behind = states.find(([, game]) => this.#covers(theirs, game));
    if (ahead) games.set(ahead[0], combine(ahead[1], theirs));
    else if (behind) games.set(behind[0], combine(theirs, behind[1]));
    if (ahead || behind) return ahead ? undefined : { game: "further" };

    const mine = games.get(slot);
    const [myStage, theirStage] = [this.stageOf(mine), this.stageOf(theirs)];
    const takesSlot =
      mine && this.isSameBoard(mine, theirs)
        ? progressOf(theirs)[0] > progressOf(mine)[0]
        : id === slot && STAGES.indexOf(theirStage) > STAGES.indexOf(myStage);
    const displaced = takesSlot ? mine : theirs;
    if (takesSlot) games.set(slot, theirs);
    if (this.stageOf(displaced) === "unfinished")
      games.set(this.#asideId("kept", slot, displaced), displaced);
    if (theirStage !== "unfinished")
      return takesSlot && theirStage === "finished" ? { game: "added" } : undefined;
    return { game: myStage === "unfinished" ? "beside" : "added" };
  }
}

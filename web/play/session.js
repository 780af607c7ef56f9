/** A game on the table: its clock, its place in storage, and the records that finishing it sets. */

import { bests, dailies, games } from "./records.js";
import { elapsed, setRunning, stoppedAt } from "./state/clock.js";
import { standingOf } from "./state/drawing.js";
import { restoreGame, savedForm } from "./state/game.js";
import { bestKey, mergeBests, mergeDailies } from "./state/records.js";

/** @import {Game, SavedGame} from "./state/game.js" */
/** @import {History} from "./state/history.js" */
/** @import {ModeId} from "./state/modes.js" */

/** @param {string} slot */
export function savedGame(slot) {
  const saved = games.at(slot).read();
  return saved && restoreGame(saved);
}

/** @param {SavedGame} saved All of it but the clock. */
const playOf = ({ puzzle, moves, done, hints, finished }) =>
  JSON.stringify([puzzle, moves, done, hints, finished]);

export class Session {
  #clock;
  /** Whether finishing just now beat the best time. */
  setBest = false;

  /**
   * @param {ModeId | "shared"} mode
   * @param {string} slot
   * @param {Game} game
   */
  constructor(mode, slot, game) {
    this.mode = mode;
    this.slot = slot;
    this.game = game;
    this.#clock = stoppedAt(game.time);
  }

  get position() {
    return { layout: this.game.layout, drawing: this.game.history.drawing };
  }

  get standing() {
    return standingOf(this.game.layout, this.game.history.drawing);
  }

  get time() {
    return elapsed(this.#clock, performance.now());
  }

  /** Null where a time would not compare with others. */
  get bestKey() {
    return this.mode !== "shared" && this.game.band ? bestKey(this.mode, this.game.band) : null;
  }

  /** @param {History} history */
  play(history) {
    this.game = { ...this.game, history };
    if (!this.game.finished && this.standing.solved) this.#finish();
    this.save();
  }

  countHint() {
    if (!this.game.finished) this.game = { ...this.game, hints: this.game.hints + 1 };
    this.save();
  }

  resume() {
    this.#clock = setRunning(this.#clock, !this.game.finished, performance.now());
  }

  pause() {
    this.#clock = setRunning(this.#clock, false, performance.now());
    this.saveClock();
  }

  save() {
    this.game = { ...this.game, time: this.time };
    games.at(this.slot).write(savedForm(this.game));
  }

  /** The clock alone is no reason to write over what another tab has played, or has cleared. */
  saveClock() {
    const stored = games.at(this.slot).read();
    if (stored && playOf(stored) === playOf(savedForm(this.game)) && stored.time < this.time) this.save();
  }

  /** This slot's game as another tab has left it, or null if it has not been played there. */
  playedElsewhere() {
    const stored = games.at(this.slot).read();
    return stored && playOf(stored) !== playOf(savedForm(this.game)) ? restoreGame(stored) : null;
  }

  #finish() {
    this.#clock = stoppedAt(this.time);
    this.game = { ...this.game, finished: true };
    const { time, bestKey: key } = this;
    const { date, hints } = this.game;
    if (date) dailies.update((old) => mergeDailies(old, { [date]: { time, hints } }));
    if (key && hints === 0)
      this.setBest = bests.update((old) => mergeBests(old, { [key]: time }))[key] === time;
  }
}

/** Putting a board on the table: a saved one, a new one, the daily, or one from a link. */

import { DEFAULT_RULES } from "../board/puzzle.js";
import { parseText } from "../link/link.js";
import { byId } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { engine, request } from "../shell/engine.js";
import { dailySlot, dateToOpen, dropOldBoards, today, unfinishedDates } from "./daily.js";
import { say } from "./panel.js";
import { Session, savedGame } from "./session.js";
import { isInProgress, newGame } from "./state/game.js";
import { MODES } from "./state/modes.js";
import { makeAhead, makeNow, takeSpare } from "./stock.js";

/** @import {Puzzle, Rules} from "../board/puzzle.js" */
/** @import {Job} from "../shell/engine.js" */
/** @import {Action} from "./panel.js" */
/** @import {Board, Game} from "./state/game.js" */
/** @import {BandChoice, Mode, ModeId} from "./state/modes.js" */
/** @import {Table} from "./table.js" */

/** Grading a larger shared puzzle can take seconds of battery, for the sake of one word. */
const LARGEST_GRADED = 15 * 15;

/** An embed has its own boards, so that New in a frame never replaces a game on the site. @param {ModeId} mode */
const modeSlot = (mode) => (isEmbedded ? `embedded:${mode}` : mode);

export class Dealer {
  /** What is on the table, or on its way. @type {ModeId | "shared"} */
  mode = "5x5";
  /** @type {BandChoice} */
  band = "any";

  #table;
  #onChange;
  /** @type {Job | null} */
  #job = null;
  /** The last game on show, to return to if the next never comes. @type {Session | null} */
  #last = null;
  /** @type {(() => void) | null} */
  #retry = null;
  /** By slot, the game in progress that untouched new boards have replaced. @type {Map<string, Game | null>} */
  #replaced = new Map();

  /**
   * @param {Table} table
   * @param {() => void} onChange Called when the mode or the game has changed.
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
    engine.subscribe(({ status }) => {
      if (status === "ready") this.#retry?.();
    });
  }

  /** @param {ModeId} mode */
  open(mode) {
    this.#turnTo(mode);
    if (mode === "daily") return this.openDaily(dateToOpen());
    const game = savedGame(modeSlot(mode));
    const isUnwanted = game && game.history.moves.length === 0 && !this.suits(game);
    if (game && !isUnwanted) this.show(new Session(mode, modeSlot(mode), game));
    else this.deal(mode);
  }

  /** @param {Game} game */
  suits(game) {
    return this.band === "any" || this.band === game.band;
  }

  /** Replace a mode's board with a new one. @param {ModeId} id */
  deal(id) {
    this.#turnTo(id);
    /** @type {Mode} */
    const mode = MODES[id];
    /** @param {Board} board */
    const begin = (board) => {
      const game = newGame(board, { ...DEFAULT_RULES, fill: !mode.relaxed });
      this.#begin(id, modeSlot(id), game, { actions: this.#wayBack(id) });
    };
    const spare = takeSpare(mode, this.band);
    if (spare) return begin(spare);
    const text = "Making a board…";
    const job = makeNow(mode, this.band, (tried) => this.#showProgress(tried));
    this.#await(job, text, begin, () => this.deal(id));
  }

  /**
   * Call just before the mode's board is replaced. A second New, or a second band, keeps the same way back.
   * @param {ModeId} id
   * @returns {Action[]}
   */
  #wayBack(id) {
    const slot = modeSlot(id);
    const old = savedGame(slot);
    if (old?.history.moves.length) this.#replaced.set(slot, isInProgress(old) ? old : null);
    const game = this.#replaced.get(slot);
    return game ? [{ label: "Go back", run: () => this.#begin(id, slot, game) }] : [];
  }

  /** @param {string} date */
  openDaily(date) {
    this.#turnTo("daily");
    const slot = dailySlot(date);
    const others = date === today() ? unfinishedDates().slice(-1) : [today()];
    const actions = others.map((other) => ({
      label: other === today() ? "Today’s board" : "Unfinished daily",
      run: () => this.openDaily(other),
    }));
    const opening = { note: date === today() ? "" : `This is the daily for ${date}.`, actions };
    const game = savedGame(slot);
    if (game) return this.show(new Session("daily", slot, game), opening);
    const job = request("boards.daily", { date }, { onProgress: ({ tried }) => this.#showProgress(tried) });
    /** @param {Board} board */
    const begin = (board) => {
      this.#begin("daily", slot, savedGame(slot) ?? newGame(board, DEFAULT_RULES), opening);
      dropOldBoards();
    };
    this.#await(job, "Making the daily board…", begin, () => this.openDaily(date));
  }

  /** @param {string} text A puzzle in any form. Only the form of our own links opens without the engine. */
  openLink(text) {
    this.#turnTo("shared");
    const parsed = parseText(text);
    if (parsed) return this.#share(parsed.puzzle, parsed.rules);
    /** @param {{puzzles: {puzzle: Puzzle, fill: boolean | null, touch: boolean | null, notes: string[]}[]}} reply */
    const begin = ({ puzzles }) => {
      const { puzzle, fill, touch, notes } = puzzles[0];
      const more = puzzles.length > 1 ? [`This is the first of ${puzzles.length} puzzles in the link.`] : [];
      this.#share(puzzle, { fill: fill ?? true, touch: touch ?? true }, [...notes, ...more].join(" "));
    };
    this.#await(request("editor.read", { text }), "Reading the puzzle…", begin, () => this.openLink(text));
  }

  /**
   * @param {Session} session
   * @param {{note?: string, actions?: Action[]}} [opening]
   */
  show(session, opening) {
    this.#turnTo(session.mode);
    this.#last = session;
    this.#table.show(session, opening);
    this.#onChange();
    this.makeNext();
  }

  /** After the data is cleared there is no game to return to. */
  forget() {
    this.#last = null;
    this.#replaced.clear();
  }

  /** Have the next board ready before it is asked for. */
  makeNext() {
    const { mode } = this;
    if (mode !== "shared" && mode !== "daily" && this.#table.attended) makeAhead(MODES[mode], this.band);
  }

  /**
   * Each shared puzzle has a slot of its own, so a link can overwrite nothing.
   * @param {Puzzle} puzzle
   * @param {Rules} rules
   * @param {string} [note]
   */
  #share(puzzle, rules, note) {
    const fresh = newGame(puzzle, rules);
    const slot = `shared:${fresh.puzzle}`;
    const session = this.#begin("shared", slot, savedGame(slot) ?? fresh, { note });
    if (!isEmbedded && !session.game.band && puzzle.width * puzzle.height <= LARGEST_GRADED)
      this.#grade(session);
  }

  /** @param {Session} session */
  async #grade(session) {
    this.#job = request("boards.grade", { puzzle: session.game.layout.puzzle }, { background: true });
    // The band is an ornament: without it the puzzle plays just the same.
    const grade = await this.#job.result.catch(() => null);
    if (grade) session.game = { ...session.game, band: grade.difficulty };
  }

  /**
   * @param {ModeId | "shared"} mode
   * @param {string} slot
   * @param {Game} game
   * @param {{note?: string, actions?: Action[]}} [opening]
   */
  #begin(mode, slot, game, opening) {
    const session = new Session(mode, slot, game);
    this.show(session, opening);
    session.save();
    return session;
  }

  /** Whatever was on its way is no longer wanted. @param {ModeId | "shared"} mode */
  #turnTo(mode) {
    this.#table.surface.letGo();
    this.#table.session?.saveClock();
    this.#job?.cancel();
    this.#job = this.#retry = null;
    this.mode = mode;
  }

  /**
   * @template Result
   * @param {Job<Result>} job
   * @param {string} text
   * @param {(result: Result) => void} begin
   * @param {() => void} retry
   */
  async #await(job, text, begin, retry) {
    const last = this.#last;
    this.#job = job;
    this.#table.show(null);
    this.#onChange();
    this.#showProgress(0);
    byId("waiting").hidden = false;
    say({ text, actions: last ? [{ label: "Cancel", run: () => this.show(last) }] : [] });
    try {
      const result = await job.result;
      if (result && this.#job === job) begin(result);
    } catch (error) {
      if (this.#job === job) this.#fail(/** @type {Error & {kind?: string}} */ (error), retry);
    }
  }

  /** @param {number} tried */
  #showProgress(tried) {
    byId("tried").textContent = tried ? `Drafts tried: ${tried}` : "";
  }

  /**
   * @param {Error & {kind?: string}} error
   * @param {() => void} retry
   */
  #fail({ message, kind }, retry) {
    const text = `${this.mode === "shared" ? "This link could not be opened." : "No board could be made."} ${message}`;
    const isPassing = kind === "unavailable";
    const actions = isPassing ? [{ label: "Try again", run: retry }] : [];
    byId("waiting").hidden = true;
    if (this.#last) this.show(this.#last);
    else if (engine.state.status === "failed") this.#retry = retry;
    else if (!isEmbedded) actions.push({ label: "Play a 5×5", run: () => this.open("5x5") });
    say({ text, tone: "bad", actions });
  }
}

/** Playing the game that is on show: strokes, undo, hints and finishing. */

import { byId } from "../shell/dom.js";
import { announceSolved, isEmbedded } from "../shell/embed.js";
import { request } from "../shell/engine.js";
import { enable, say, showCounts, showNoGame, showRecords, showTimes } from "./panel.js";
import { bests } from "./records.js";
import { sounds } from "./sounds.js";
import { standingOf } from "./state/drawing.js";
import { knownSolution } from "./state/game.js";
import { followHint, hintMarks } from "./state/hint.js";
import { record, redo, undo } from "./state/history.js";
import { changes, goal, newsOf, remaining, solved } from "./state/wording.js";
import { Surface } from "./surface.js";

/** @import {Job} from "../shell/engine.js" */
/** @import {Action} from "./panel.js" */
/** @import {Session} from "./session.js" */
/** @import {Drawing} from "./state/drawing.js" */
/** @import {Hand} from "./state/hand.js" */
/** @import {Hint} from "./state/hint.js" */
/** @import {History} from "./state/history.js" */

/** Only a shared puzzle has more squares a side than this. */
const VAST_SIDE = 15;

export class Table {
  /** Null while a board is awaited. @type {Session | null} */
  session = null;
  lettered = false;
  surface = new Surface(byId("board"), {
    position: () => (this.session && !this.session.standing.solved ? this.session.position : null),
    onMove: (before, after, hand) => this.#moved(before, after, hand),
    onStroke: (drawing, held) => this.#stroked(drawing, held),
    say: (text) => say({ text }),
  });

  /** @type {Hint | null} */
  #hint = null;
  /** @type {Job<Hint> | null} */
  #asking = null;
  /** An embedded board may be far down its page, unseen, so its clock waits for the player. */
  #attended = !isEmbedded;
  #host;

  /**
   * @param {object} host
   * @param {(session: Session) => Action[]} host.whenSolved The buttons that a solved board offers.
   * @param {() => void} host.onAttended Called when an embedded game is first played.
   */
  constructor(host) {
    this.#host = host;
  }

  get attended() {
    return this.#attended;
  }

  /**
   * @param {Session | null} session
   * @param {{note?: string, actions?: Action[]}} [opening] Said along with the rules.
   */
  show(session, { note = "", actions = [] } = {}) {
    this.session?.pause();
    this.session = session;
    this.#leavePosition();
    this.runClock();
    this.draw();
    if (!session) return showNoGame();
    const { layout, history } = session.game;
    byId("stage").classList.toggle("vast", Math.max(layout.puzzle.width, layout.puzzle.height) > VAST_SIDE);
    if (history.drawing.length > 0) this.#report(note, actions);
    else say({ text: `${note} ${goal(layout.rules)}`.trim(), actions });
  }

  runClock() {
    if (document.hidden) this.session?.pause();
    else if (this.#attended) this.session?.resume();
  }

  draw() {
    const { session } = this;
    const history = session?.game.history;
    const isSolved = session?.standing.solved ?? false;
    byId("stage").dataset.state = session ? (isSolved ? "solved" : "playing") : "waiting";
    byId("board").inert = !session;
    byId("board").setAttribute("aria-hidden", String(!session));
    enable("undo", !!history && history.done > 0);
    enable("redo", !!history && history.done < history.moves.length);
    enable("clear", !!history && history.drawing.length > 0);
    enable("hint", !!session && !isSolved);
    enable("share", !!session);
    if (!session) return;
    this.#drawBoard(session);
    showTimes(session);
  }

  undo() {
    this.#edit(undo, "Undone.");
  }

  redo() {
    this.#edit(redo, "Redone.");
  }

  clear() {
    this.#edit((history) => record(history, []), "Board cleared.");
  }

  /** With a hint on show, make its move and go on to the next. */
  async hint() {
    this.surface.letGo();
    if (this.#hint) this.#followHint();
    const { session } = this;
    if (!session || session.standing.solved || this.#asking) return;
    this.#attend();
    const { layout, drawing } = session.position;
    const params = {
      puzzle: layout.puzzle,
      rules: layout.rules,
      drawn: drawing,
      solution: knownSolution(session.game),
    };
    const job = request("hints.next", params);
    this.#asking = job;
    say({ text: "Looking for a hint…", actions: [{ label: "Stop", run: () => this.#stopAsking() }] });
    try {
      const hint = await job.result;
      if (hint && this.#asking === job) this.#showHint(session, hint);
    } catch (error) {
      if (this.#asking === job)
        say({ text: `No hint. ${/** @type {Error} */ (error).message}`, tone: "bad" });
    }
    if (this.#asking === job) this.#asking = null;
  }

  /**
   * @param {Session} session
   * @param {Hint} hint
   */
  #showHint(session, hint) {
    this.#hint = hint;
    session.countHint();
    this.draw();
    if (!this.surface.isDrawing && hint.cells[0]) this.surface.pointTo(hint.cells[0]);
    const label = hint.kind === "step" ? "Draw it" : "Take back";
    say({ text: hint.reason, actions: [{ label, run: () => this.#followHint() }] });
  }

  #followHint() {
    const { session } = this;
    if (!session || !this.#hint) return;
    const { position } = session;
    const drawing = followHint(position, this.#hint);
    const news = changes(position.layout, position.drawing, drawing);
    if (news.joined.length) sounds.join();
    this.#edit((history) => record(history, drawing), newsOf(news));
  }

  #stopAsking() {
    this.#asking?.cancel();
    this.#asking = null;
    this.#report("Stopped.");
  }

  /** Whatever was held, shown or asked for was about the position before. */
  #leavePosition() {
    this.surface.drop();
    this.#forgetHint();
    byId("stage").classList.remove("celebrating");
  }

  #forgetHint() {
    this.#asking?.cancel();
    this.#asking = this.#hint = null;
  }

  #attend() {
    if (this.#attended) return;
    this.#attended = true;
    this.runClock();
    this.#host.onAttended();
  }

  /** @param {Session} session */
  #drawBoard({ position }) {
    const { layout } = position;
    const standing = standingOf(layout, this.surface.shown(position));
    this.surface.draw(position, {
      shadeEmpty: layout.rules.fill,
      lettered: this.lettered,
      marks: [{ kind: "problem", cells: standing.touching }, ...(this.#hint ? hintMarks(this.#hint) : [])],
    });
    showCounts(layout, standing);
    byId("stage").classList.toggle("only-squares-left", standing.unjoined.length === 0);
  }

  /**
   * @param {Drawing} before
   * @param {Drawing} after
   * @param {Hand} hand
   */
  #moved(before, after, { stroke, finger }) {
    const { session } = this;
    if (!session) return;
    this.#attend();
    this.#drawBoard(session);
    if (!stroke) return;
    const { layout } = session.game;
    const { joined, cut } = changes(layout, before, after, layout.labelOf(stroke.path));
    if (cut.length) sounds.cut();
    else if (joined.length) sounds.join();
    else sounds.step(stroke.path.length);
    if (cut.length && !finger) say({ text: newsOf({ joined: [], cut }) });
  }

  /**
   * @param {Drawing} drawing
   * @param {string} [held] Absent when a path was erased.
   */
  #stroked(drawing, held) {
    const { session } = this;
    if (!session) return;
    const { layout, history } = session.game;
    const next = record(history, drawing);
    if (next !== history) {
      const gone = history.drawing.filter((path) => !drawing.includes(path));
      const news = held
        ? newsOf(changes(layout, history.drawing, drawing, held))
        : `${layout.labelOf(gone[0])} erased.`;
      return this.#play(session, next, news);
    }
    this.draw();
    if (this.#hint || this.#asking) return;
    if (this.surface.hasSelection) say({ text: `${held} selected. Tap the next square, or drag.` });
    else this.#report("");
  }

  /**
   * @param {(history: History) => History} change
   * @param {string} news
   */
  #edit(change, news) {
    this.surface.letGo();
    const { session } = this;
    const next = session && change(session.game.history);
    if (!session || !next || next === session.game.history) return;
    this.#leavePosition();
    this.#play(session, next, news);
  }

  /**
   * @param {Session} session
   * @param {History} history
   * @param {string} news
   */
  #play(session, history, news) {
    this.#attend();
    this.#forgetHint();
    session.play(history);
    this.draw();
    this.#report(news);
    if (!session.standing.solved) return;
    byId("stage").classList.add("celebrating");
    sounds.solved();
    showRecords();
    announceSolved();
  }

  /**
   * @param {string} news
   * @param {Action[]} [actions]
   */
  #report(news, actions = []) {
    const { session } = this;
    if (!session) return;
    const { standing, game } = session;
    if (standing.solved) {
      const text = solved(game, { isBest: session.setBest, best: bests.read()[session.bestKey ?? ""] });
      return say({ text, tone: "good", actions: this.#host.whenSolved(session) });
    }
    const text = `${news} ${remaining(game.layout, standing)}`.trim();
    if (standing.unjoined.length > 0) say({ text, actions });
    else say({ text: remaining(game.layout, standing), tone: "warning", actions });
  }
}

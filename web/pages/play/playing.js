/** Playing the game that is on show: strokes, undo, the clock and finishing. */

import { Clock } from "../../common/clock.js";
import { redo, undo } from "../../common/history.js";
import { DrawingInput } from "../../numberlink/input/drawing-input.js";
import { changes, goal, newsOf, pencilNews, remaining } from "../../numberlink/input/wording.js";
import { standingOf, uncoveredCells } from "../../numberlink/model/drawing.js";
import { playOf, withPlay } from "../../numberlink/model/game.js";
import { sounds } from "../../numberlink/view/sounds.js";
import { byId, enable } from "../../shell/dom.js";
import { announceSolved, noteState } from "../../shell/embed.js";
import { sentences } from "../../shell/words.js";
import { Hints } from "./hints.js";
import { showCounts } from "./panel.js";
import { Pencil } from "./pencil.js";

/** @import {Action, Message, Status} from "../../common/status.js" */
/** @import {Play} from "../../numberlink/model/drawing.js" */
/** @import {Game} from "../../numberlink/model/game.js" */

/** Only a shared puzzle has more cells a side than this. */
const VAST_SIDE = 15;

export class Playing {
  lettered = false;
  clock = new Clock();
  input = new DrawingInput(byId("board"), {
    play: () => (this.game && !playOf(this.game).standing.solved ? playOf(this.game) : null),
    onMove: (before, after, gesture) => this.#moved(before, after, gesture),
    onDone: (play, how) => this.#done(play, how),
    say: (text) => this.say({ text }),
  });
  /** Whether finishing just now beat the best time. */
  #isBest = false;
  hints = new Hints(this);
  #pencil = new Pencil(this);
  #results;

  /**
   * @param {import("../../common/game-page.js").GamePage<Game>} page
   * @param {Status} status
   * @param {import("./results.js").Results} results
   */
  constructor(page, status, results) {
    this.page = page;
    this.status = status;
    this.#results = results;
  }

  get game() {
    return this.page.current.game;
  }

  get isDrawing() {
    return this.input.isDrawing;
  }

  /** Another tab may have run this game's clock further. */
  get time() {
    const { game, clock } = this;
    if (game && (game.finished || game.time > clock.time)) clock.time = game.time;
    return clock.time;
  }

  /** @param {import("../../common/current-game.js").Opening} opening */
  show({ note, actions }) {
    const { game } = this;
    this.#isBest = false;
    this.#leaveDrawing();
    this.clock.time = game?.time ?? 0;
    this.draw();
    if (!game) return;
    noteState({ solved: game.finished, time: game.time, hints: game.hints });
    const { grid, drawing } = playOf(game);
    byId("stage").classList.toggle("vast", Math.max(grid.puzzle.width, grid.puzzle.height) > VAST_SIDE);
    if (drawing.length > 0) this.report(note, actions);
    else this.say({ text: sentences(note, goal(grid.rules)), actions });
  }

  leave() {
    this.input.letGo();
    this.saveClock();
  }

  /** The clock alone is no reason to write over what another tab has played, or has cleared. */
  saveClock() {
    const { game, time } = this;
    if (game && time > game.time && this.page.current.isStored()) this.save(game);
  }

  /** @param {Game} game */
  save(game) {
    this.page.current.save({ ...game, time: this.time });
  }

  draw() {
    const play = this.game && playOf(this.game);
    byId("stage").dataset.state = play ? (play.standing.solved ? "solved" : "playing") : "waiting";
    byId("board").inert = !play;
    byId("board").setAttribute("aria-hidden", String(!play));
    enable("clear", play?.drawing.length || play?.marks.length);
    this.#pencil.show();
    enable("hint", play && !play.standing.solved);
    this.page.showButtons();
    this.#drawBoard();
  }

  undo() {
    this.edit(undo, "Undone.");
  }

  redo() {
    this.edit(redo, "Redone.");
  }

  clear() {
    this.edit((game) => withPlay(game, { drawing: [], marks: [], checkpoint: null }), "Board cleared.");
  }

  hint() {
    this.hints.next();
  }

  /** @param {(game: Game) => Game} change @param {string} news */
  edit(change, news) {
    this.input.letGo();
    const next = this.game && change(this.game);
    if (!next || next === this.game) return;
    this.#leaveDrawing();
    this.#play(next, news);
  }

  /** While a checkpoint is set, every message offers to keep or drop the trial. @param {Message} message */
  say(message) {
    const actions =
      message.actions?.length || !this.game ? message.actions : this.#pencil.actions(playOf(this.game));
    this.status.say({ ...message, actions });
  }

  /** @param {string} [news] @param {Action[]} [actions] */
  report(news, actions) {
    const { game } = this;
    if (!game) return;
    const { grid, standing } = playOf(game);
    const { lesson } = this.page.current.source;
    if (standing.solved) this.status.say(this.#results.message(game, this.#isBest));
    else if (standing.unjoined.length === 0)
      this.say({ text: remaining(grid, standing), tone: "warning", actions });
    else this.say({ text: sentences(news, lesson ?? remaining(grid, standing)), actions });
  }

  /** Whatever was held, shown or asked for was about the drawing before. */
  #leaveDrawing() {
    this.input.drop();
    this.hints.forget();
    byId("stage").classList.remove("celebrating");
  }

  #drawBoard() {
    this.clock.run(!!this.game && !this.game.finished && this.page.isAttended && !document.hidden);
    if (!this.game) return showCounts();
    const play = this.input.shown(playOf(this.game));
    const { grid, drawing } = play;
    const standing = standingOf(grid, drawing);
    const { marks = [], edgeMarks = [] } = this.hints.step ?? {};
    // Newcomers take a board with every pair joined for a broken one, so the cells that are left speak up.
    const uncovered = grid.rules.fill && standing.unjoined.length === 0 ? uncoveredCells(grid, drawing) : [];
    this.input.draw(play, {
      lettered: this.lettered,
      marks: [
        { kind: "problem", cells: standing.touching },
        { kind: "uncovered", cells: uncovered },
        ...marks,
      ],
      edgeMarks,
    });
    showCounts(grid, standing);
  }

  /** @param {Play} before @param {Play} after @param {import("../../numberlink/input/gesture.js").Gesture} gesture */
  #moved(before, after, { stroke, track, moved, refused }) {
    this.page.attend();
    this.#drawBoard();
    const held = stroke && after.grid.labelOf(stroke.path);
    if (!stroke || refused || !(held || moved)) return;
    const { joined, cut } = changes(after.grid, before.drawing, after.drawing, held);
    if (cut.length) sounds.cut();
    else if (joined.length) sounds.join();
    else sounds.step(stroke.path.length);
    if (cut.length && !track) this.say({ text: newsOf({ joined: [], cut }) });
  }

  /** @param {Play} play @param {{held?: string, news?: string}} how */
  #done(play, { held, news }) {
    if (!this.game) return;
    const before = playOf(this.game);
    const next = withPlay(this.game, play);
    const drawn = newsOf(changes(play.grid, before.drawing, play.drawing, held));
    if (next !== this.game)
      return this.#play(next, sentences(drawn, news) || (held ? "" : pencilNews(before, play)));
    this.draw();
    if (this.hints.isActive) return;
    if (this.input.selected) this.say({ text: `${held || "Cell"} selected. Tap the next cell, or drag.` });
    else this.report(news);
  }

  /** @param {Game} game @param {string} news */
  #play(game, news) {
    const isSolved = playOf(game).standing.solved;
    this.page.attend();
    this.hints.forget();
    this.save({ ...game, finished: game.finished || isSolved });
    const result = isSolved && !game.finished && this.game;
    this.#isBest = !!result && this.#results.record(result);
    if (result) announceSolved({ time: result.time, hints: result.hints });
    this.draw();
    this.report(news);
    if (!isSolved) return;
    byId("stage").classList.add("celebrating");
    sounds.solved();
  }
}

/** Playing the game that is on show: strokes, undo, the clock and finishing. */

import { Clock } from "../../common/clock.js";
import { redo, undo } from "../../common/history.js";
import { standingOf } from "../../numberlink/drawing.js";
import { DrawingInput } from "../../numberlink/drawing-input.js";
import { playOf, withDrawing } from "../../numberlink/game.js";
import { sounds } from "../../numberlink/sounds.js";
import { changes, goal, newsOf, remaining } from "../../numberlink/wording.js";
import { byId, enable } from "../../shell/dom.js";
import { announceSolved, noteState } from "../../shell/embed.js";
import { sentences } from "../../shell/words.js";
import { Hints } from "./hints.js";
import { showCounts } from "./panel.js";

/** @import {Action, Status} from "../../common/status.js" */
/** @import {Drawing} from "../../numberlink/drawing.js" */
/** @import {Game} from "../../numberlink/game.js" */

/** Only a shared puzzle has more cells a side than this. */
const VAST_SIDE = 15;

export class Playing {
  lettered = false;
  clock = new Clock();
  input = new DrawingInput(byId("board"), {
    play: () => (this.game && !playOf(this.game).standing.solved ? playOf(this.game) : null),
    onMove: (before, after, gesture) => this.#moved(before, after, gesture),
    onStroke: (drawing, held) => this.#stroked(drawing, held),
    say: (text) => this.status.say({ text }),
  });
  /** Whether finishing just now beat the best time. */
  #isBest = false;
  #hints = new Hints(this);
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
    else this.status.say({ text: sentences(note, goal(grid.rules)), actions });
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
    enable("clear", play?.drawing.length);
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
    this.edit((game) => withDrawing(game, []), "Board cleared.");
  }

  hint() {
    this.#hints.next();
  }

  /** @param {(game: Game) => Game} change @param {string} news */
  edit(change, news) {
    this.input.letGo();
    const next = this.game && change(this.game);
    if (!next || next === this.game) return;
    this.#leaveDrawing();
    this.#play(next, news);
  }

  /** @param {string} [news] @param {Action[]} [actions] */
  report(news, actions) {
    const { game, status } = this;
    if (!game) return;
    const { grid, standing } = playOf(game);
    if (standing.solved) status.say(this.#results.message(game, this.#isBest));
    else if (standing.unjoined.length > 0)
      status.say({ text: sentences(news, remaining(grid, standing)), actions });
    else status.say({ text: remaining(grid, standing), tone: "warning", actions });
  }

  /** Whatever was held, shown or asked for was about the drawing before. */
  #leaveDrawing() {
    this.input.drop();
    this.#hints.forget();
    byId("stage").classList.remove("celebrating");
  }

  #drawBoard() {
    this.clock.run(!!this.game && !this.game.finished && this.page.isAttended && !document.hidden);
    if (!this.game) return showCounts();
    const play = playOf(this.game);
    const standing = standingOf(play.grid, this.input.shown(play));
    this.input.draw(play, {
      shadeEmpty: play.grid.rules.fill,
      lettered: this.lettered,
      marks: [{ kind: "problem", cells: standing.touching }, ...this.#hints.marks],
    });
    showCounts(play.grid, standing);
    byId("stage").classList.toggle("only-squares-left", standing.unjoined.length === 0);
  }

  /** @param {Drawing} before @param {Drawing} after @param {import("../../numberlink/gesture.js").Gesture} gesture */
  #moved(before, after, { stroke, track }) {
    this.page.attend();
    this.#drawBoard();
    if (!stroke || !this.game) return;
    const { grid } = playOf(this.game);
    const { joined, cut } = changes(grid, before, after, grid.labelOf(stroke.path));
    if (cut.length) sounds.cut();
    else if (joined.length) sounds.join();
    else sounds.step(stroke.path.length);
    if (cut.length && !track) this.status.say({ text: newsOf({ joined: [], cut }) });
  }

  /** @param {Drawing} drawing @param {string} [held] Absent when a path was erased. */
  #stroked(drawing, held) {
    if (!this.game) return;
    const { grid, drawing: before } = playOf(this.game);
    const next = withDrawing(this.game, drawing);
    if (next !== this.game) {
      const [gone] = before.filter((path) => !drawing.includes(path));
      return this.#play(
        next,
        held ? newsOf(changes(grid, before, drawing, held)) : `${grid.labelOf(gone)} erased.`,
      );
    }
    this.draw();
    if (this.#hints.isActive) return;
    if (this.input.hasSelection) this.status.say({ text: `${held} selected. Tap the next square, or drag.` });
    else this.report();
  }

  /** @param {Game} game @param {string} news */
  #play(game, news) {
    const isSolved = playOf(game).standing.solved;
    this.page.attend();
    this.#hints.forget();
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

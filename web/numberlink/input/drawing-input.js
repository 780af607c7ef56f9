/** Drawing on a board: its view, and the gesture that a pointer or the keyboard has in hand on it. */

import { holdStillWhile } from "../../common/touch.js";
import { isEmbedded } from "../../environment.js";
import { headOf, isSegment, pathAt } from "../model/drawing.js";
import { edgesBut, tentativeEdges } from "../model/edges.js";
import { BoardView } from "../view/board-view.js";
import { sceneOf } from "../view/scene.js";
import { drag, erase, NO_GESTURE, press, release, shown, take } from "./gesture.js";
import { listenForPointer } from "./pointer.js";
import { hasJoined, pickUp, step } from "./stroke.js";
import { blocked, HEX_KEYS } from "./wording.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {EdgeMark, Mark} from "../view/scene.js" */
/** @import {Play} from "../model/drawing.js" */
/** @import {Gesture, Tool} from "./gesture.js" */
/** @import {Stroke} from "./stroke.js" */

/**
 * @typedef {object} Owner
 * @property {() => Play | null} play Null while there is nothing to draw on.
 * @property {(before: Play, after: Play, gesture: Gesture) => void} onMove What is in hand has changed.
 * @property {(play: Play, how: {held?: string, isTap?: boolean, news?: string}) => void} onDone `held` is the label of the path drawn.
 * @property {(text: string) => void} say
 */

/** @type {Record<string, Tool | undefined>} */
const TOOL_KEYS = { x: "cross", e: "erase" };

export class DrawingInput {
  /** The chosen one, while the pencil tools are out. @type {Tool | undefined} */
  tool;
  #owner;
  #gesture = NO_GESTURE;
  /** The tool that the next arrow key uses. @type {Tool | undefined} */
  #armed;
  /** A join puts the path down by itself, so an Enter out of habit must not pick it up and erase it. */
  #justJoined = false;

  /** @param {Element} container @param {Owner} owner */
  constructor(container, owner) {
    this.#owner = owner;
    this.view = new BoardView(container, {
      label: "Board",
      onKey: (event, cursor) => this.#key(event, cursor),
      zoomable: true,
    });
    this.view.grid.setAttribute("aria-describedby", "keys");
    this.view.grid.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.view.cellOfElement(relatedTarget) && !this.#gesture.track) this.letGo();
    });
    listenForPointer(this.view, {
      press: (point, { reach, isSecondary } = {}) => {
        this.letGo();
        this.#change((play) => {
          const next = press(play, this.#gesture, point, { reach, tool: isSecondary ? "cross" : this.tool });
          // In a frame, a finger on an empty cell is scrolling past.
          const isPassing =
            isEmbedded && reach && next.stroke?.path.length === 1 && isSegment(play.grid, next.stroke.path);
          return isPassing ? NO_GESTURE : next;
        });
      },
      drag: (points) =>
        this.#change((play) => points.reduce((gesture, point) => drag(play, gesture, point), this.#gesture)),
      release: () => this.#putDown(),
      cancel: () => this.#change(() => NO_GESTURE),
    });
    holdStillWhile(this.view.grid, () => this.isDrawing);
  }

  get isDrawing() {
    return (this.#gesture.stroke ?? this.#gesture.sweep) !== undefined;
  }

  /** A new value whenever what is in hand changes. */
  get gesture() {
    return this.#gesture;
  }

  get selected() {
    return this.#gesture.selected;
  }

  /** @param {Play} play */
  shown(play) {
    return shown(play, this.#gesture);
  }

  /** @param {Play} play As it shows. @param {{lettered: boolean, colours?: string[], marks: Mark[], edgeMarks: EdgeMark[]}} extras */
  draw(play, { lettered, colours, marks, edgeMarks }) {
    const scene = sceneOf(play.grid.puzzle, play.drawing, colours);
    const { stroke, selected, refused, moved, track } = this.#gesture;
    const owner = stroke && scene.ends.find((end) => end.label === play.grid.labelOf(stroke.path));
    const { drawn, marked } = tentativeEdges(play);
    this.view.draw({
      ...scene,
      lettered,
      held:
        stroke && (owner || moved || !track)
          ? { cell: headOf(stroke.path), colour: owner?.colour }
          : undefined,
      marks: [
        ...marks,
        { kind: "selected", cells: selected ? [selected] : [] },
        { kind: "problem", cells: refused ? [refused] : [] },
      ],
      edgeMarks: [
        { kind: "tentative", edges: drawn },
        { kind: "cross", edges: edgesBut(play.marks, marked) },
        { kind: "tentative-cross", edges: marked },
        ...edgeMarks,
      ],
    });
  }

  /** End any gesture and keep what it drew. A path that was only picked up goes back as it was. */
  letGo() {
    if (this.#gesture.moved) this.#putDown();
    else if (this.isDrawing) this.#change(() => NO_GESTURE);
  }

  /** Forget the gesture and the selection, because the play under them has changed. */
  drop() {
    this.#gesture = NO_GESTURE;
    this.#armed = undefined;
    this.#justJoined = false;
  }

  /** @param {Cell} cell */
  pointTo(cell) {
    this.view.moveCursor(cell, { focus: this.view.grid.contains(document.activeElement) });
    if (this.view.zoom.factor > 1) this.view.reveal(cell);
  }

  focus() {
    this.view.moveCursor(this.view.cursor);
  }

  /** @param {(play: Play) => Gesture} next */
  #change(next) {
    const play = this.#owner.play();
    if (!play) return;
    const [before, after] = [this.#gesture, next(play)];
    this.#gesture = after;
    const parts = /** @type {const} */ (["stroke", "sweep", "selected", "refused"]);
    if (parts.some((part) => after[part] !== before[part]))
      this.#owner.onMove(shown(play, before), shown(play, after), after);
  }

  #putDown() {
    const play = this.#owner.play();
    const { stroke, refused, moved } = this.#gesture;
    if (!play || !this.isDrawing) return;
    const released = release(play, this.#gesture, this.tool !== undefined);
    this.#gesture = released.gesture;
    const news = stroke && refused && blocked(play.grid, stroke, refused);
    this.#owner.onDone(released.play, {
      held: stroke && play.grid.labelOf(stroke.path),
      isTap: !moved,
      news,
    });
  }

  /** @param {KeyboardEvent} event @param {Cell} cursor */
  #key({ key, repeat, altKey, ctrlKey, metaKey, shiftKey }, cursor) {
    const play = this.#owner.play();
    const { stroke, track } = this.#gesture;
    if (!play || altKey || ctrlKey || metaKey || key === "Shift") return false;
    if (track && key !== "Escape") return key !== "Tab";
    const [justJoined, armed] = [this.#justJoined, this.#armed];
    [this.#justJoined, this.#armed] = [false, undefined];
    const target = this.view.arrowTarget(key, stroke ? headOf(stroke.path) : cursor, shiftKey);
    const isEnter = key === "Enter" || key === " ";
    const tool = isEnter && this.tool !== "draw" ? this.tool : TOOL_KEYS[key.toLowerCase()];

    if (stroke && target) this.#step(play, stroke, target);
    else if (armed && target) this.#sweep(play, armed, cursor, target);
    else if (tool) this.#arm(tool);
    else if (isEnter) {
      if (stroke && !repeat) this.#putDown();
      else if (!justJoined && !repeat) this.#pickUp(play, cursor);
    } else if (key === "Escape") this.#escape();
    else if (key === "Backspace" || key === "Delete") this.#erase(cursor);
    else return this.isDrawing && ["Home", "End", "PageUp", "PageDown"].includes(key);
    return true;
  }

  /** @param {Play} play @param {Cell} cursor */
  #pickUp(play, cursor) {
    this.#change(() => take(play, cursor));
    const { stroke } = this.#gesture;
    const held = stroke && (play.grid.labelOf(stroke.path) || "a segment");
    const slopes = play.grid.puzzle.grid === "hex" ? ` ${HEX_KEYS}` : "";
    this.#owner.say(
      held
        ? `Holding ${held}. Arrow keys draw, and Enter puts it down.${slopes}`
        : "Nothing can be drawn here.",
    );
  }

  /** @param {Play} play @param {Stroke} stroke @param {Cell} target */
  #step({ grid, drawing }, stroke, target) {
    // On a bridge, the first step says which lane was meant.
    const held = this.#gesture.moved
      ? stroke
      : (pickUp(grid, drawing, headOf(stroke.path), target) ?? stroke);
    const next = step(grid, held, target);
    if (next === held) return this.#owner.say(blocked(grid, held, target));
    this.#change(() => ({ stroke: next, moved: true }));
    if (hasJoined(grid, next)) this.#putDown();
    this.#justJoined = hasJoined(grid, next);
    this.view.moveCursor(target);
    this.view.reveal(target);
  }

  /** @param {Tool} tool */
  #arm(tool) {
    this.letGo();
    this.#armed = tool;
    this.#owner.say(`An arrow key now ${tool === "cross" ? "crosses out" : "erases"} the edge on that side.`);
  }

  /** @param {Play} play @param {Tool} tool @param {Cell} from @param {Cell} to */
  #sweep(play, tool, from, to) {
    if (!play.grid.canStep(from, to)) return this.#owner.say("No path can go that way.");
    this.#owner.onDone(shown(play, { sweep: { tool, edges: [[from, to]] } }), {});
  }

  #escape() {
    const wasHeld = this.isDrawing && !this.#gesture.moved;
    this.letGo();
    this.#change(() => NO_GESTURE);
    if (wasHeld) this.#owner.say("Let go. Nothing changed.");
  }

  /** @param {Cell} cursor */
  #erase(cursor) {
    this.letGo();
    const play = this.#owner.play();
    const line = play && pathAt(play.drawing, cursor);
    if (!play || !line) return;
    this.drop();
    this.#owner.onDone(erase(play, cursor), { news: `${play.grid.labelOf(line) || "Segment"} erased.` });
  }
}

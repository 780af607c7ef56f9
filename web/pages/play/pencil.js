/** The pencil tools, which lie over the picker while they are out. */

import { pathAt } from "../../numberlink/model/drawing.js";
import { playOf, withPlay } from "../../numberlink/model/game.js";
import { pencilChoices } from "../../numberlink/records.js";
import { openDialog } from "../../shell/dialog.js";
import { byId, el, enable, icon, svgEl } from "../../shell/dom.js";
import { openTechniques } from "./techniques.js";

/** @import {Tool} from "../../numberlink/input/gesture.js" */
/** @import {Play} from "../../numberlink/model/drawing.js" */

const ZOOMS = [1.5, 2, 3, 5];
/** Zoom stops once the board shows about this many cells a side. */
const FEWEST_IN_VIEW = 4;

/** @param {string} d */
const shape = (d) =>
  svgEl("svg", { class: "icon", "aria-hidden": "true", viewBox: "0 0 24 24" }, svgEl("path", { d }));

/** @type {(id: string, name: string, picture: Element, onclick: () => void) => HTMLElement} */
const toolButton = (id, name, picture, onclick) =>
  el("button", { id: `pencil-${id}`, title: name, "aria-label": name, onclick }, picture, id);

export class Pencil {
  /** @type {Tool} */
  #tool = "draw";
  #tray;
  #playing;

  /** @param {import("./playing.js").Playing} playing */
  constructor(playing) {
    this.#playing = playing;
    const { zoom } = playing.input.view;
    this.#tray = el(
      "div",
      { class: "pencil-tray", role: "group", "aria-label": "Pencil" },
      toolButton("draw", "Draw", shape("M4 18h8V6h8"), () =>
        this.#choose("draw", "Drag from any cell to draw."),
      ),
      toolButton("cross", "Cross out edges", icon("close"), () =>
        this.#choose("cross", "Tap the side of a cell to mark it ×: no path here."),
      ),
      toolButton("erase", "Erase edges", icon("erase"), () =>
        this.#choose("erase", "Tap or rub along a path to erase just that part."),
      ),
      toolButton("try", "Try something", shape("M6 21V4h12l-3 4.5 3 4.5H6"), () => this.#try()),
      toolButton("zoom", "Zoom", icon("zoom"), () => this.#zoom()),
      toolButton("more", "More", icon("options"), () => this.#offerMore()),
    );
    byId("pencil").after(this.#tray);
    byId("pencil").onclick = () => this.#set({ isOpen: !pencilChoices.read().isOpen });
    zoom.onChange = () => this.show();
    document.getElementById("pencil-help")?.append(...help());
  }

  show() {
    const { game, input } = this.#playing;
    const { isOpen, isNumbered } = pencilChoices.read();
    const isOut = isOpen && !document.documentElement.hasAttribute("data-embed");
    const pressed = {
      [this.#tool]: true,
      try: game && playOf(game).checkpoint,
      zoom: input.view.zoom.factor > 1,
    };
    for (const id of ["draw", "cross", "erase", "try", "zoom"])
      byId(`pencil-${id}`).setAttribute("aria-pressed", `${!!pressed[id]}`);
    enable("pencil-try", game && !playOf(game).standing.solved);
    byId("pencil").setAttribute("aria-pressed", `${isOut}`);
    this.#tray.hidden = !isOut;
    input.tool = isOut ? this.#tool : undefined;
    input.view.element.classList.toggle("is-numbered", isNumbered);
  }

  /** What the status offers while a checkpoint is set. @param {Play} play */
  actions({ checkpoint }) {
    /** @type {(label: string, changes: Partial<Play>, news: string) => import("../../common/status.js").Action} */
    const action = (label, changes, news) => ({
      label,
      run: () => this.#playing.edit((game) => withPlay(game, { ...changes, checkpoint: null }), news),
    });
    return checkpoint
      ? [action("Keep it", {}, "Kept."), action("Back to checkpoint", checkpoint, "Back at the checkpoint.")]
      : [];
  }

  /** @param {{isOpen?: boolean, isNumbered?: boolean}} change */
  #set(change) {
    pencilChoices.update((old) => ({ ...old, ...change }));
    this.#tool = "draw";
    this.show();
  }

  /** @param {Tool} tool @param {string} text */
  #choose(tool, text) {
    this.#tool = tool;
    this.#playing.input.drop();
    this.#playing.draw();
    if (!this.#playing.hints.isActive) this.#playing.say({ text });
  }

  #try() {
    const playing = this.#playing;
    const play = playing.game && playOf(playing.game);
    if (play?.checkpoint) playing.report("A checkpoint is set.");
    else if (play && !play.standing.solved)
      playing.edit(
        (game) => withPlay(game, { checkpoint: play }),
        "Checkpoint set. What you draw now is dotted.",
      );
  }

  #zoom() {
    const { zoom, geometry } = this.#playing.input.view;
    const most = Math.max(ZOOMS[0], Math.max(...geometry.extent) / FEWEST_IN_VIEW);
    zoom.set(ZOOMS.find((factor) => factor > zoom.factor && factor <= most) ?? 1);
    if (zoom.factor > 1 && !this.#playing.hints.isActive)
      this.#playing.say({ text: "Scroll, or drag with two fingers, to move about." });
  }

  #offerMore() {
    const { hints, input, game } = this.#playing;
    const play = game && playOf(game);
    const start = play && input.selected && (pathAt(play.drawing, input.selected)?.[0] ?? input.selected);
    const pair = start ? play.grid.pairAt(start) : undefined;
    const which =
      play && pair !== undefined
        ? `Draws path ${play.grid.labels[pair]}`
        : "Tap a letter first to choose which";
    /** @type {(name: string, detail: string, run: () => void) => HTMLElement} */
    const choice = (name, detail, run) => {
      const onclick = () => {
        dialog.close();
        run();
      };
      return el("li", {}, el("button", { onclick }, name, el("small", {}, detail)));
    };
    const numbers = el("input", { type: "checkbox", checked: pencilChoices.read().isNumbered });
    numbers.onchange = () => this.#set({ isNumbered: numbers.checked });
    const dialog = openDialog(
      "Pencil",
      el("label", { class: "switch" }, numbers, "Row and column numbers"),
      el(
        "ul",
        { class: "choices" },
        choice("Check my work", "Says only whether it can be finished. Counts as a hint", () =>
          hints.check(),
        ),
        choice("Reveal a path", `${which}. Counts as a hint`, () => hints.reveal(pair)),
        choice("Techniques", "How hard boards are solved", openTechniques),
      ),
    );
  }
}

const help = () => [
  el("h2", {}, "Hard boards"),
  el(
    "ul",
    {},
    ...[
      "Drag from an empty cell to pencil in a segment. It takes a pair’s colour once it is joined to one.",
      "The pencil button has more: × for “no path here”, an eraser for single edges, a checkpoint to try something from, zoom, row and column numbers, Check my work and Reveal a path.",
      "With a mouse, the right button marks ×, and Ctrl with the wheel zooms. On the keyboard, X and then an arrow marks ×, E and then an arrow erases an edge, and + and − zoom.",
      "A hint comes in steps: where to look, why, and then the move.",
    ].map((tip) => el("li", {}, tip)),
  ),
  el("button", { onclick: () => openTechniques() }, "Techniques"),
];

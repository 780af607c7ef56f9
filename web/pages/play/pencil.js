/** The pencil tools, in a tray above the others. */

import { isEmbedded } from "../../environment.js";
import { pencilChoices } from "../../numberlink/records.js";
import { byId, el, enable, icon, svgEl } from "../../shell/dom.js";
import { offerMore } from "./more-help.js";
import { editPlay, input, openPlay } from "./playing.js";
import { remark, store } from "./store.js";

/** @import {Tool} from "../../numberlink/input/gesture.js" */

const ZOOMS = [1.5, 2, 3, 5];
/** Zoom stops once the board shows about this many cells a side. */
const FEWEST_IN_VIEW = 4;

/** @param {string} d */
const shape = (d) =>
  svgEl("svg", { class: "icon", "aria-hidden": "true", viewBox: "0 0 24 24" }, svgEl("path", { d }));

/** @type {(id: string, name: string, picture: Element, onclick: () => void) => HTMLElement} */
const toolButton = (id, name, picture, onclick) =>
  el("button", { id: `pencil-${id}`, title: name, "aria-label": name, onclick }, picture, id);

const tray = el(
  "div",
  { class: "pencil-tray", role: "group", "aria-label": "Pencil" },
  toolButton("draw", "Draw", shape("M4 18h8V6h8"), () => choose("draw", "Drag from any cell to draw.")),
  toolButton("cross", "Cross out edges", icon("close"), () =>
    choose("cross", "Tap the side of a cell to mark it ×: no path here."),
  ),
  toolButton("erase", "Erase edges", icon("erase"), () =>
    choose("erase", "Tap or rub along a path to erase just that part."),
  ),
  toolButton("try", "Try something", shape("M6 21V4h12l-3 4.5 3 4.5H6"), setCheckpoint),
  toolButton("zoom", "Zoom", icon("zoom"), zoomFurther),
  toolButton("more", "More", icon("options"), offerMore),
);
byId("status").after(tray);
byId("pencil").onclick = () => {
  pencilChoices.update((old) => ({ ...old, isOpen: !old.isOpen }));
  store.set({ tool: "draw" });
};
input.view.zoom.onChange = store.changed;

export function drawPencil() {
  const { game, tool } = store.state;
  const { isOpen, isNumbered } = pencilChoices.read();
  const isOut = isOpen && !isEmbedded;
  const pressed = { [tool]: true, try: openPlay()?.checkpoint, zoom: input.view.zoom.factor > 1 };
  for (const id of ["draw", "cross", "erase", "try", "zoom"])
    byId(`pencil-${id}`).setAttribute("aria-pressed", `${!!pressed[id]}`);
  enable("pencil-try", openPlay());
  enable("pencil-more", !game?.run);
  byId("pencil").setAttribute("aria-pressed", `${isOut}`);
  tray.hidden = !isOut;
  input.tool = isOut ? /** @type {Tool} */ (tool) : undefined;
  input.view.element.classList.toggle("is-numbered", isNumbered);
}

/** @param {Tool} tool @param {string} advice */
function choose(tool, advice) {
  input.drop();
  store.set({ tool });
  remark(advice);
}

function setCheckpoint() {
  const play = openPlay();
  if (play?.checkpoint) remark("A checkpoint is set.");
  else if (play) editPlay({ checkpoint: play }, "Checkpoint set. What you draw now is dotted.");
}

function zoomFurther() {
  const { zoom, geometry } = input.view;
  const most = Math.max(ZOOMS[0], Math.max(...geometry.extent) / FEWEST_IN_VIEW);
  zoom.set(ZOOMS.find((factor) => factor > zoom.factor && factor <= most) ?? 1);
  if (zoom.factor > 1) remark("Pinch to zoom, and drag with two fingers or scroll to move about.");
}

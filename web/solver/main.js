/** The solver page: it joins the parts, and draws the desk whenever that changes. */

import { puzzleHash } from "../link/link.js";
import { byId } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { startPage } from "../shell/page.js";
import { Answers, neededPuzzle } from "./answers.js";
import { Editor } from "./editing.js";
import { offerExports } from "./exporting.js";
import { Importer } from "./importing.js";
import { keptDesk } from "./keeping.js";
import { Keypad } from "./keypad.js";
import { offerOutcome } from "./outcome.js";
import { offerSettings } from "./settings.js";
import { labelIn, puzzleOf } from "./state/board.js";
import { Desk } from "./state/desk.js";
import { sceneFor } from "./state/scenes.js";
import { Work } from "./work.js";

/** @import {EmbedChoice} from "../shell/embed-dialog.js" */

/** Past this many cells a side, a phone's cells are too small for a finger. */
const LARGEST_UNZOOMED = 10;

startPage({ embeds });

// An embed shares this site's storage, but its board is its host's, not the visitor's.
const desk = isEmbedded ? new Desk() : keptDesk();
const work = new Work(desk, (seconds) => {
  byId("elapsed").textContent = seconds ? `${seconds} s` : "";
});
const answers = new Answers(desk, work);
const importer = new Importer(desk, work);
const editor = new Editor(byId("board"), desk, (label) => answers.showPath(label));
const keypad = new Keypad(byId("keypad"), (label) => editor.choose(label));
const showSettings = offerSettings(desk, () => importer.forget());
const showOutcome = offerOutcome(desk, answers, work);
offerExports(desk);

/** @returns {EmbedChoice[]} */
function embeds() {
  const puzzle = puzzleOf(desk.board);
  /** @type {EmbedChoice} */
  const empty = { label: "The solver", page: "solver" };
  if (!puzzle) return [empty];
  const hash = puzzleHash(puzzle, desk.position.rules);
  return [
    { label: "The solver, with this puzzle", page: "solver", hash },
    { label: "This puzzle, to play", page: "index", hash },
    empty,
  ];
}

/** @param {() => void} act Runs once the board holds whatever was last pasted or typed. */
const afterReading = (act) => async () => {
  if (await importer.settle()) act();
};

function choosePath() {
  if (!neededPuzzle(desk)) return;
  const label = labelIn(desk.board, desk.now.selected);
  if (label !== undefined && !desk.now.picking) answers.showPath(label);
  else desk.set({ picking: !desk.now.picking, anchor: null, proposal: null, error: "" });
}

const solve = afterReading(() => answers.solve());
byId("solve").onclick = solve;
byId("hint").onclick = afterReading(() => answers.hint());
byId("one-path").onclick = afterReading(choosePath);
byId("undo").onclick = () => desk.undo();
byId("redo").onclick = () => desk.redo();
byId("clear-cell").onclick = () => editor.clearSelected();
byId("zoom").onclick = () => {
  byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed"));
};
byId("settings", HTMLDetailsElement).open = !isEmbedded;

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const inText = event.target instanceof HTMLTextAreaElement;
  if (key === "escape") desk.set({ anchor: null, picking: false, proposal: null, selected: null, error: "" });
  else if (command && key === "enter") solve();
  else if (command && !inText && key === "z" && !event.shiftKey) desk.undo();
  else if (command && !inText && (key === "y" || key === "z")) desk.redo();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", () => importer.openLink());

function draw() {
  const small = Math.max(desk.board.width, desk.board.height) <= LARGEST_UNZOOMED;
  editor.view.draw(sceneFor(desk.position, desk.now));
  keypad.draw(desk.board);
  showSettings();
  showOutcome();
  byId("undo").ariaDisabled = String(desk.past.length === 0);
  byId("redo").ariaDisabled = String(desk.future.length === 0);
  byId("one-path").ariaPressed = String(desk.now.picking);
  byId("zoom").hidden = small;
  if (small) byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed", false));
}

// One action may change the desk several times, and only where it ends should be drawn or read out.
let drawing = false;
desk.on("change", () => {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
});
importer.openLink();
draw();

/** The solver page: it joins the parts, and draws the state whenever that changes. */

import { Status } from "../../common/status.js";
import { connectUndo, showUndo } from "../../common/undo-controls.js";
import { isEmbedded } from "../../environment.js";
import { labelIn, puzzleOf } from "../../numberlink/editor/draft.js";
import { savedState } from "../../numberlink/editor/records.js";
import { sceneFor } from "../../numberlink/editor/scenes.js";
import { EditorState } from "../../numberlink/editor/state.js";
import { puzzleHash } from "../../numberlink/link.js";
import { byId } from "../../shell/dom.js";
import { startPage } from "../../shell/page.js";
import { RECORD_KINDS } from "../records.js";
import { Activity } from "./activity.js";
import { Answers, neededPuzzle } from "./answers.js";
import { Editor } from "./editing.js";
import { offerExports } from "./exporting.js";
import { Importer } from "./importing.js";
import { Keypad } from "./keypad.js";
import { outcomeOf } from "./outcome.js";
import { offerSettings } from "./settings.js";

/** @import {EmbedChoice} from "../../shell/embed-dialog.js" */

/** Past this many cells a side, a phone's cells are too small for a finger. */
const LARGEST_UNZOOMED = 10;

startPage({ kinds: RECORD_KINDS, embeds });

// An embed shares this site's storage, but its board is its host's, not the visitor's.
const state = isEmbedded ? new EditorState() : savedState();
const status = new Status(byId("status"), { places: 3 });
const work = new Activity(state, showOutcome);
const answers = new Answers(state, work);
const importer = new Importer(state, work);
const editor = new Editor(byId("board"), state, (label) => answers.showPath(label));
const keypad = new Keypad(byId("keypad"), (label) => editor.choose(label));
const showSettings = offerSettings(state, () => importer.forget());
offerExports(state);

/** @returns {EmbedChoice[]} */
function embeds() {
  const puzzle = puzzleOf(state.board);
  /** @type {EmbedChoice} */
  const empty = { label: "The solver", page: "solver" };
  if (!puzzle) return [empty];
  const hash = puzzleHash(puzzle, state.findings.rules);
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
  if (!neededPuzzle(state)) return;
  const label = labelIn(state.board, state.now.selected);
  if (label !== undefined && !state.now.picking) answers.showPath(label);
  else state.set({ picking: !state.now.picking, firstTap: null, proposal: null, error: "" });
}

const solve = afterReading(() => answers.solve());
byId("solve").onclick = solve;
byId("hint").onclick = afterReading(() => answers.hint());
byId("one-path").onclick = afterReading(choosePath);
connectUndo(state);
byId("clear-cell").onclick = () => editor.clearSelected();
byId("zoom").onclick = () => {
  byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed"));
};
byId("settings", HTMLDetailsElement).open = !isEmbedded;

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape")
    state.set({ firstTap: null, picking: false, proposal: null, selected: null, error: "" });
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.altKey) solve();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", () => importer.openLink());

function showOutcome() {
  status.say(outcomeOf(state, answers, work));
}

function draw() {
  const small = Math.max(state.board.width, state.board.height) <= LARGEST_UNZOOMED;
  editor.view.draw(sceneFor(state.findings, state.now));
  keypad.draw(state.board);
  showSettings();
  showOutcome();
  showUndo(state.history);
  byId("one-path").ariaPressed = String(state.now.picking);
  byId("zoom", HTMLButtonElement).disabled = small;
  if (small) byId("zoom").ariaPressed = String(byId("board").classList.toggle("zoomed", false));
}

// One action may change the state several times, and only where it ends should be drawn or read out.
let drawing = false;
state.on("change", () => {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
});
importer.openLink();
draw();

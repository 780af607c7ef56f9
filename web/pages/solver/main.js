/** The solver page: it joins the parts, and draws the state whenever that changes. */

import { Status } from "../../common/status.js";
import { batched } from "../../common/store.js";
import { connectUndo, showUndo } from "../../common/undo-controls.js";
import { isEmbedded } from "../../environment.js";
import { puzzleOf } from "../../numberlink/editor/draft.js";
import { isDecided, questionOf, showsAnswer } from "../../numberlink/editor/findings.js";
import { sceneFor } from "../../numberlink/editor/scenes.js";
import { AT_REST, EditorState } from "../../numberlink/editor/state.js";
import { puzzleHash } from "../../numberlink/model/link.js";
import { byId } from "../../shell/dom.js";
import { announceSolved } from "../../shell/embed.js";
import { startPage } from "../../shell/page.js";
import { RECORD_KINDS } from "../records.js";
import { Activity } from "./activity.js";
import { Answers, neededPuzzle } from "./answers.js";
import { keptBoards } from "./boards.js";
import { Editor } from "./editing.js";
import { offerExports } from "./exporting.js";
import { askFollowUps } from "./follow-ups.js";
import { Importer } from "./importing.js";
import { Keypad } from "./keypad.js";
import { outcomeOf } from "./outcome.js";
import { PuzzleList } from "./puzzle-list.js";
import { Repairer } from "./repairing.js";
import { offerSettings } from "./settings.js";
import { offerWorkshop } from "./workshop.js";

/** @import {EmbedChoice} from "../../shell/embed-dialog.js" */

/** Past this many cells a side, a phone's cells are too small for a finger. */
const LARGEST_UNZOOMED = 10;
const FINGER_PIXELS = 44;
const LEAST_ZOOM = 1.5;

startPage({ kinds: RECORD_KINDS, embeds, readiness: () => ({ solved: false, board: "solver" }) });

// An embed shares this site's storage, but its board is its host's, not the visitor's.
const state = isEmbedded ? new EditorState() : keptBoards();
const status = new Status(byId("status"), { places: 3 });
const search = new Activity(state, "search", showOutcome);
const work = new Activity(state, "activity", showOutcome);
const answers = new Answers(state, search, work, reveal);
const repairer = new Repairer(state, work);
const importer = new Importer(state, work);
const editor = new Editor(byId("board"), state, (label) => answers.showPath(label));
const keypad = new Keypad(byId("keypad"), (label) => editor.choose(label));
const list = new PuzzleList(state, offerExports(state, importer), () => importer.forget());
const showSettings = offerSettings(state, () => importer.forget());
askFollowUps(state);
const showWorkshop = offerWorkshop(state, answers);

/** Only a zoomed board scrolls: the page must stay still under the finger. @param {import("../../numberlink/model/geometry.js").Cell} cell */
function reveal(cell) {
  const { element: frame, grid, geometry } = editor.view;
  const [across, down] = geometry.centre(cell).map((part, axis) => part / geometry.extent[axis]);
  frame.scrollTo(
    across * grid.clientWidth - frame.clientWidth / 2,
    down * grid.clientHeight - frame.clientHeight / 2,
  );
}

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

/**
 * Text that cannot be read does not stand in the way of a good board, but is pointed out.
 * @param {() => void} act Runs once the board holds whatever was last pasted or typed.
 */
const afterReading = (act) => async () => {
  const isLoaded = await importer.settle();
  const { refusal } = importer;
  if (!isLoaded && !(refusal && puzzleOf(state.board))) return;
  if (refusal && state.board.ends.length === 0) return state.set({ error: refusal });
  act();
  if (refusal)
    state.set({
      preface: "The text in the box cannot be read, so this is about the board.",
      notes: [refusal],
    });
};

/** It always asks which: the selected cell is often just the last one that was entered. */
function choosePath() {
  if (neededPuzzle(state)) state.set({ ...AT_REST, picking: !state.now.picking });
}

const solve = afterReading(() => answers.solve());
byId("solve").onclick = solve;
byId("hint").onclick = afterReading(() => answers.hint());
byId("one-path").onclick = afterReading(choosePath);
connectUndo(state);
byId("clear-cell").onclick = () => editor.clearSelected();
const { zoom } = editor.view;
zoom.onChange = () => {
  byId("zoom").ariaPressed = String(zoom.factor > 1);
};
byId("zoom").onclick = () => {
  const { grid, geometry } = editor.view;
  zoom.set(
    zoom.factor > 1 ? 1 : Math.max(LEAST_ZOOM, (FINGER_PIXELS * geometry.extent[0]) / grid.clientWidth),
  );
};
byId("settings", HTMLDetailsElement).open = !isEmbedded;

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") state.set({ ...AT_REST, selected: null });
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.altKey) solve();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", () => importer.openLink());

function showOutcome() {
  status.draw(outcomeOf({ state, search, work, answers, repairer, pictures: importer.pictures }));
}

function draw() {
  const small = Math.max(state.board.width, state.board.height) <= LARGEST_UNZOOMED;
  editor.view.draw(sceneFor(state.findings, state.now));
  byId("board").classList.toggle("sketching", state.now.tool === "paths");
  // A stroke changes nothing else until it ends.
  if (state.now.sketch) return;
  importer.pictures.drawUnder(editor.view.grid);
  keypad.draw(state.board);
  list.draw();
  showSettings();
  showWorkshop();
  showOutcome();
  showUndo(state.history);
  byId("one-path").ariaPressed = String(state.now.picking);
  byId("zoom", HTMLButtonElement).disabled = small;
  if (small && zoom.factor > 1) zoom.set(1);
}

/** The questions whose whole answer has been on show. A hint needs an answer too, but is none. @type {Set<string>} */
const answered = new Set();

function tellHost() {
  const { findings } = state;
  if (!showsAnswer(findings) || !isDecided(findings.answer) || answered.has(questionOf(findings))) return;
  answered.add(questionOf(findings));
  announceSolved({ board: "solver" });
}

state.on("change", batched(draw));
if (isEmbedded) state.on("change", batched(tellHost));
importer.openLink();
draw();

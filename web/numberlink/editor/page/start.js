/** What the solver and the workshop do alike: from controls to commands, and one draw of the state. */

import { Status } from "../../../common/status.js";
import { batched } from "../../../common/store.js";
import { connectUndo, showUndo } from "../../../common/undo-controls.js";
import { isEmbedded } from "../../../environment.js";
import { byId, enable } from "../../../shell/dom.js";
import { engine } from "../../../worker/engine.js";
import { editorOf } from "../commands/editor.js";
import { isDecided } from "../findings.js";
import { actionsFor } from "../offers.js";
import { settled, stepOf } from "../shown.js";
import { EditorState } from "../state.js";
import { messageFor } from "../wording.js";
import { connectBoard } from "./board.js";
import { keptBoards } from "./boards.js";
import { dialogsFor } from "./dialogs.js";
import { connectExports } from "./exporting.js";
import { connectGiving } from "./giving.js";
import { connectKeypad } from "./keypad.js";
import { connectSettings } from "./settings.js";

/** @param {import("../shown.js").PageName} page @param {() => void} drawMore The page's own part. It is first called after this returns. */
export function startEditor(page, drawMore) {
  // An embed shares this site's storage, but its board is its host's, not the visitor's.
  const state = isEmbedded ? new EditorState(page) : keptBoards(page);
  const editor = editorOf(state, engine);
  const dialogs = dialogsFor(editor);
  const status = new Status(byId("status"));
  const drawBoard = connectBoard(editor);
  const parts = [
    connectGiving(editor),
    connectKeypad(editor),
    connectSettings(state),
    connectExports(editor),
  ];
  connectUndo(state);

  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (key === "Escape") {
      if (state.shown.back || state.shown.trouble) state.show(settled(state.shown));
      else state.set({ selected: null, firstTap: null });
    } else if (key === "Enter" && (ctrlKey || metaKey) && !altKey)
      editor.reader.whenRead(() => editor.answers.solve());
    else return;
    event.preventDefault();
  });

  function draw() {
    const focused = document.activeElement;
    byId("editor").dataset.step = stepOf(page, state.shown);
    drawBoard();
    // A stroke changes nothing else until it ends.
    if (state.now.sketch) return;
    for (const drawPart of parts) drawPart();
    status.draw({ ...messageFor(state), busy: busyWords(editor), actions: actionsFor(editor, dialogs) });
    showUndo(state.history);
    if (state.isInterrupted) enable("undo", true);
    drawMore();
    // The control that had the focus went with its step.
    if (!isEmbedded && focused?.closest("#editor") && focused.getClientRects().length === 0)
      /** @type {HTMLElement} */ (byId("status").firstElementChild).focus({ preventScroll: true });
  }
  const redraw = batched(draw);
  state.on("change", redraw);
  redraw();
  return editor;
}

/** A search goes on for a little after its verdict, but the question is no longer open. @param {import("../commands/editor.js").Editor} editor */
function busyWords({ state, search, work }) {
  const isOpen = !state.shown.back && state.shown.tag !== "draft" && !isDecided(state.findings.answer);
  const awaited = work.busy ? work : isOpen ? search : null;
  if (!awaited?.isRunning) return undefined;
  return awaited.seconds > 0 ? `${awaited.seconds} s` : "";
}

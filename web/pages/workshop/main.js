/** The workshop, for setters: a verdict after every edit, a title and an author, a choice of repair, and a list. */

import { hashOf } from "../../numberlink/editor/exports.js";
import { radios } from "../../numberlink/editor/page/settings.js";
import { startEditor } from "../../numberlink/editor/page/start.js";
import { workshopChoices } from "../../numberlink/editor/records.js";
import { settled } from "../../numberlink/editor/shown.js";
import { byId } from "../../shell/dom.js";
import { startPage } from "../../shell/page.js";
import { RECORD_KINDS } from "../records.js";
import { connectList } from "./puzzle-list.js";

startPage({ kinds: RECORD_KINDS, embeds });

const editor = startEditor("workshop", draw);
const { state, repairs } = editor;
const drawList = connectList(editor);

const keeps = radios("keep", (keep) => {
  workshopChoices.update((choices) => ({ ...choices, keep }));
  state.show(settled(state.shown));
});
const fields = /** @type {const} */ (["title", "author"]).map((name) => {
  const input = byId(name, HTMLInputElement);
  /** What the last keystroke left, so that typing a word costs one Undo. @type {unknown} */
  let typed;
  input.oninput = () => {
    state.caption({ [name]: input.value }, typed === state.board);
    typed = state.board;
  };
  return { name, input };
});

function draw() {
  byId("keypad").hidden = state.now.tool !== "pairs";
  for (const radio of keeps) radio.checked = radio.value === repairs.keep;
  for (const { name, input } of fields) {
    const text = state.board[name] ?? "";
    if (input.value !== text) input.value = text;
  }
  drawList();
}

/** @returns {import("../../shell/embed-dialog.js").EmbedChoice[]} */
function embeds() {
  const hash = hashOf(state.findings);
  return hash
    ? [{ label: "This puzzle, to play", page: "index", hash }]
    : [{ label: "The solver", page: "solver" }];
}

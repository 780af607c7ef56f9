/** The controls that set the board up: tools, size, grid, label style, rules and examples. */

import examples from "@built/examples";
import { clearAll, draftOf, restyle } from "../../numberlink/editor/draft.js";
import { obstacleToGrid, resize } from "../../numberlink/editor/shape-edits.js";
import { DEFAULT_RULES } from "../../numberlink/model/puzzle.js";
import { byId, el, offerChoices } from "../../shell/dom.js";

/** @import {Puzzle} from "../../numberlink/model/puzzle.js" */
/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @import {LabelStyle} from "../../numberlink/editor/labels.js" */

/** @type {{name: string, puzzle: Puzzle}[]} */
const EXAMPLES = examples;
const SIDES = Array.from({ length: 18 }, (_, index) => index + 3);

/** @param {EditorState} state @param {() => void} onExample @returns {() => void} Makes the controls show the state. */
export function offerSettings(state, onExample) {
  const rows = byId("rows", HTMLSelectElement);
  const columns = byId("columns", HTMLSelectElement);
  const fill = byId("fill", HTMLInputElement);
  const touch = byId("touch", HTMLInputElement);
  rows.onchange = columns.onchange = () =>
    state.edit(resize(state.board, Number(columns.value), Number(rows.value)));
  fill.onchange = touch.onchange = () =>
    state.edit(state.board, { rules: { fill: fill.checked, touch: touch.checked } });
  const tools = radios("tool", (tool) => state.set({ tool, firstTap: null, picking: false, error: "" }));
  const styles = radios("style", (style) =>
    state.edit(restyle(state.board, /** @type {LabelStyle} */ (style))),
  );
  const grids = radios("grid", (value) => {
    const grid = value === "hex" ? "hex" : "square";
    const error = obstacleToGrid(state.board, grid);
    if (error) state.set({ error });
    else state.edit({ ...state.board, grid });
  });
  byId("clear-all").onclick = () => state.replace(clearAll(state.board));
  offerExamples(state, onExample);

  return () => {
    showSide(rows, state.board.height);
    showSide(columns, state.board.width);
    fill.checked = state.findings.rules.fill;
    touch.checked = state.findings.rules.touch;
    for (const radio of tools) radio.checked = radio.value === state.now.tool;
    for (const radio of grids) radio.checked = radio.value === (state.board.grid ?? "square");
    for (const radio of styles) radio.checked = radio.value === state.board.style;
  };
}

/** @param {EditorState} state @param {() => void} onExample */
function offerExamples(state, onExample) {
  const select = byId("examples", HTMLSelectElement);
  select.append(...EXAMPLES.map(({ name }) => el("option", {}, name)));
  state.on("question", () => {
    select.selectedIndex = 0;
  });
  select.onchange = () => {
    const index = select.selectedIndex;
    const example = EXAMPLES[index - 1];
    if (!example) return;
    state.replace(restyle(draftOf(example.puzzle), state.board.style), DEFAULT_RULES);
    state.set({ selected: null, tool: "pairs" });
    select.selectedIndex = index;
    onExample();
  };
}

/** @param {string} name @param {(value: string) => void} onChoice */
export function radios(name, onChoice) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
  for (const input of inputs) input.onchange = () => onChoice(input.value);
  return inputs;
}

/** A pasted board may be a size that the editor does not offer. @param {HTMLSelectElement} select @param {number} side */
function showSide({ id }, side) {
  const sides = [...new Set([...SIDES, side])].sort((a, b) => a - b);
  offerChoices(
    id,
    sides.map((size) => [`${size}`, `${size}`]),
    `${side}`,
  );
}

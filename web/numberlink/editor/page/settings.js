/** The controls that set the board up: tools, size, grid and rules. */

import { byId, offerChoices } from "../../../shell/dom.js";
import { count } from "../../../shell/words.js";
import { clearAll } from "../draft.js";
import { obstacleToGrid, resize } from "../shape-edits.js";

const SIDES = Array.from({ length: 18 }, (_, index) => index + 3);

/** @param {import("../state.js").EditorState} state @returns {() => void} Draws them. */
export function connectSettings(state) {
  const rows = byId("rows", HTMLSelectElement);
  const columns = byId("columns", HTMLSelectElement);
  const fill = byId("fill", HTMLInputElement);
  const touch = byId("touch", HTMLInputElement);
  rows.onchange = columns.onchange = () =>
    state.edit(resize(state.board, Number(columns.value), Number(rows.value)));
  fill.onchange = touch.onchange = () =>
    state.edit(state.board, { rules: { fill: fill.checked, touch: touch.checked } });
  const tools = radios("tool", (tool) => state.set({ tool, firstTap: null }));
  const grids = radios("grid", (value) => {
    const grid = value === "hex" ? "hex" : "square";
    const trouble = obstacleToGrid(state.board, grid);
    if (trouble) state.adjust({ trouble });
    else state.edit({ ...state.board, grid });
  });
  byId("clear-all").onclick = () => state.replace({ board: clearAll(state.board) });

  return () => {
    showSide(rows, state.board.height);
    showSide(columns, state.board.width);
    fill.checked = state.findings.rules.fill;
    touch.checked = state.findings.rules.touch;
    for (const radio of tools) radio.checked = radio.value === state.now.tool;
    for (const radio of grids) radio.checked = radio.value === (state.board.grid ?? "square");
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
    sides.map((size) => [`${size}`, count(size, id.slice(0, -1))]),
    `${side}`,
  );
}

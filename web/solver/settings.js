/** The controls that set the board up: tools, size, label style, rules and examples. */

import examples from "@built/examples";
import { DEFAULT_RULES } from "../board/puzzle.js";
import { byId, el } from "../shell/dom.js";
import { boardOf, clearAll, resize, restyle } from "./state/board.js";

/** @import {Puzzle} from "../board/puzzle.js" */
/** @import {Desk} from "./state/desk.js" */
/** @import {LabelStyle} from "./state/labels.js" */

/** @type {{name: string, puzzle: Puzzle}[]} */
const EXAMPLES = examples;
const SIDES = Array.from({ length: 18 }, (_, index) => index + 3);

/** @param {Desk} desk @param {() => void} onExample @returns {() => void} Makes the controls show the desk. */
export function offerSettings(desk, onExample) {
  const rows = byId("rows", HTMLSelectElement);
  const columns = byId("columns", HTMLSelectElement);
  const fill = byId("fill", HTMLInputElement);
  const touch = byId("touch", HTMLInputElement);
  rows.onchange = columns.onchange = () =>
    desk.edit(resize(desk.board, Number(columns.value), Number(rows.value)));
  fill.onchange = touch.onchange = () =>
    desk.edit(desk.board, { rules: { fill: fill.checked, touch: touch.checked } });
  const tools = radios("tool", (tool) => desk.set({ tool, anchor: null, picking: false, error: "" }));
  const styles = radios("style", (style) =>
    desk.edit(restyle(desk.board, /** @type {LabelStyle} */ (style))),
  );
  byId("clear-all").onclick = () => desk.edit(clearAll(desk.board));
  offerExamples(desk, onExample);

  return () => {
    showSide(rows, desk.board.height);
    showSide(columns, desk.board.width);
    fill.checked = desk.position.rules.fill;
    touch.checked = desk.position.rules.touch;
    for (const radio of tools) radio.checked = radio.value === desk.now.tool;
    for (const radio of styles) radio.checked = radio.value === desk.board.style;
  };
}

/** @param {Desk} desk @param {() => void} onExample */
function offerExamples(desk, onExample) {
  const select = byId("examples", HTMLSelectElement);
  select.append(...EXAMPLES.map(({ name }) => el("option", {}, name)));
  desk.on("question", () => {
    select.selectedIndex = 0;
  });
  select.onchange = () => {
    const index = select.selectedIndex;
    const example = EXAMPLES[index - 1];
    if (!example) return;
    desk.edit(restyle(boardOf(example.puzzle), desk.board.style), { rules: DEFAULT_RULES });
    desk.set({ selected: null, tool: "pairs" });
    select.selectedIndex = index;
    onExample();
  };
}

/** @param {string} name @param {(value: string) => void} onChoice */
function radios(name, onChoice) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
  for (const input of inputs) input.onchange = () => onChoice(input.value);
  return inputs;
}

/** A pasted board may be a size that the editor does not offer. @param {HTMLSelectElement} select @param {number} side */
function showSide(select, side) {
  const sides = [...new Set([...SIDES, side])].sort((a, b) => a - b).map(String);
  if (`${sides}` !== `${[...select.options].map(({ value }) => value)}`) {
    select.replaceChildren(...sides.map((text) => el("option", {}, text)));
  }
  select.value = String(side);
}

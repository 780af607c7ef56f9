/** The setter's mode: a verdict after every edit, a title and an author, and the choice of repair. */

import { isEmbedded } from "../../environment.js";
import { puzzleOf } from "../../numberlink/editor/draft.js";
import { isDecided } from "../../numberlink/editor/findings.js";
import { workshopChoices } from "../../numberlink/editor/records.js";
import { byId } from "../../shell/dom.js";
import { radios } from "./settings.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */

/** A run of quick edits costs one search. */
const SETTLING_MS = 150;

/** @param {EditorState} state @param {import("./answers.js").Answers} answers @returns {() => void} Makes the controls show the state. */
export function offerWorkshop(state, answers) {
  const toggle = byId("setting", HTMLInputElement);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const check = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { isSetting, search } = state.now;
      if (isSetting && !search && !isDecided(state.findings.answer) && puzzleOf(state.board))
        answers.findVerdict();
    }, SETTLING_MS);
  };
  state.on("edit", check);

  let { isOn } = workshopChoices.read();
  isOn &&= !isEmbedded;
  state.set({ isSetting: isOn });
  check();
  state.on("change", () => {
    const { isSetting, tool } = state.now;
    if (isSetting === isOn) return;
    isOn = isSetting;
    workshopChoices.update((choices) => ({ ...choices, isOn }));
    if (!isOn && tool === "paths") state.set({ tool: "pairs", firstTap: null });
    check();
  });
  toggle.onchange = () => {
    const tool = toggle.checked && state.board.ends.length === 0 ? "paths" : state.now.tool;
    state.set({ isSetting: toggle.checked, tool, firstTap: null, error: "" });
  };

  const keeps = radios("keep", (keep) => {
    workshopChoices.update((choices) => ({ ...choices, keep }));
    state.set({ proposal: null });
  });
  const fields = /** @type {const} */ (["title", "author"]).map((name) => ({
    name,
    input: byId(name, HTMLInputElement),
  }));
  for (const { name, input } of fields) {
    /** What the last keystroke left, so that typing a word costs one Undo. @type {unknown} */
    let typed;
    input.oninput = () => {
      state.edit({ ...state.board, [name]: input.value }, { amend: typed === state.board });
      typed = state.board;
    };
  }

  return () => {
    toggle.checked = isOn;
    byId("workshop").hidden = !isOn;
    if (!isOn) return;
    const { keep } = workshopChoices.read();
    for (const radio of keeps) radio.checked = radio.value === keep;
    for (const { name, input } of fields) {
      const text = state.board[name] ?? "";
      if (input.value !== text) input.value = text;
    }
  };
}

/** Putting what was read on the board, with a list to choose from if there are several. */

import { byId, offerChoices } from "../../shell/dom.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */

/**
 * @typedef {object} Choice
 * @property {import("../../numberlink/editor/draft.js").Draft} board
 * @property {string[]} notes
 * @property {string} [title]
 * @property {import("../../numberlink/model/puzzle.js").Rules} [rules]
 */

/** It is an edit like any other, so Undo brings the last board back. @param {EditorState} state @param {Choice[]} choices */
export function offerBoards(state, choices) {
  /** @param {Choice} choice @param {string[]} [more] */
  function show({ board, rules, notes }, more = []) {
    state.replace(board, rules);
    // Whoever brings a picture is likely to be stuck on it, and the workshop would show the answer.
    const isSetting = state.now.isSetting && !board.picture;
    state.set({
      notes: [...notes, ...more],
      selected: null,
      tool: "pairs",
      isSetting,
      isComparing: board.picture?.isSure === false,
    });
  }
  const chooser = byId("chooser", HTMLSelectElement);
  const names = choices.map(
    ({ board, title }, at) => `${at + 1}. ${title ? `${title}, ` : ""}${board.width}×${board.height}`,
  );
  offerChoices(
    "chooser",
    names.map((name) => [name, name]),
    names[0],
  );
  chooser.hidden = choices.length < 2;
  chooser.setAttribute("aria-label", `${choices.length} puzzles found`);
  chooser.onchange = () => show(choices[chooser.selectedIndex]);
  show(
    choices[0],
    chooser.hidden ? [] : [`This is the first of ${choices.length}: choose another in the list.`],
  );
}

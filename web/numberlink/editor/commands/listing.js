/** Between the board and the setter's list. A board remembers its entry, so Update entry can only replace that. */

import { toText } from "../../model/link-text.js";
import { draftOf } from "../draft.js";
import { changeList, listedPuzzles, parsedEntry, withPuzzle } from "../list.js";

/** @import {EditorState} from "../state.js" */

/** The board's own, while that is in the list. @param {EditorState} state */
export const entryOf = ({ findings }, texts = listedPuzzles()) =>
  texts.find((text) => text === findings.entry);

/** @param {EditorState} state @param {string} text */
export function openEntry(state, text) {
  const { puzzle, rules } = parsedEntry(text);
  state.replace({ board: draftOf(puzzle), rules, entry: text });
}

/** @param {EditorState} state @param {import("../../model/puzzle.js").Puzzle} puzzle The one on show. @param {boolean} isUpdate */
export function saveToList(state, puzzle, isUpdate) {
  const text = toText(puzzle, state.findings.rules);
  const wasThere = listedPuzzles().includes(text);
  const texts = changeList((list) => withPuzzle(list, text, isUpdate ? entryOf(state) : undefined));
  state.listAs(text);
  return { number: texts.indexOf(text) + 1, wasThere };
}

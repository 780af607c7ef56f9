/** The setter's list on the page. */

import { recentlyRemoved, removeButton } from "../../common/saves/list-view.js";
import { neededPuzzle } from "../../numberlink/editor/commands/answers.js";
import { entryOf, openEntry, saveToList } from "../../numberlink/editor/commands/listing.js";
import {
  changeList,
  listedPuzzles,
  movedUp,
  parsedEntry,
  puzzleList,
  removedPuzzles,
} from "../../numberlink/editor/list.js";
import { thumbnail } from "../../numberlink/editor/page/dialogs.js";
import { textWithRules } from "../../numberlink/editor/readings.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { makeDialog, showDialog, toast } from "../../shell/dialog.js";
import { byId, el, enable, icon, write } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { copyText } from "../../shell/share.js";
import { count } from "../../shell/words.js";
import { engine } from "../../worker/engine.js";

/** @type {Record<string, string>} */
const FLAWS = { multiple: "several solutions", none: "unsolvable" };

/** What the engine makes of each entry. They are asked one at a time, since each has a time limit. @type {Map<string, Promise<string>>} */
const grades = new Map();

/** @param {string} text */
function gradeOf(text) {
  const known = grades.get(text);
  if (known) return known;
  const asked = Promise.all(grades.values())
    .then(() => engine.request("boards.grade", parsedEntry(text), { background: true }).result)
    .then((grade) => (grade?.rating ? `rating ${grade.rating} of 5` : (FLAWS[grade?.verdict ?? ""] ?? "")))
    .catch(() => "");
  grades.set(text, asked);
  return asked;
}

/** @param {string} text */
const titleOf = (text) => parsedEntry(text).puzzle.title?.trim() || "Untitled";

/** @param {import("../../numberlink/editor/commands/editor.js").Editor} editor @returns {() => void} Draws its buttons. */
export function connectList({ state, reader }) {
  const removed = recentlyRemoved("puzzles", "Open one, and Add to list brings it back.");
  const dialog = makeDialog("My list", byId("my-list"), removed.element);
  dialog.classList.add("sheet");
  let texts = listedPuzzles();

  /** @param {string} [focus] Selects the button that takes the place of the one in focus. */
  function redraw(focus) {
    texts = listedPuzzles();
    state.set({});
    if (!dialog.open) return;
    byId("list").replaceChildren(...texts.map(entry));
    byId("list-empty").hidden = texts.length > 0;
    const gone = removedPuzzles.read().filter((text) => !texts.includes(text));
    removed.show(gone.map((text) => opener(text, titleOf(text))));
    for (const id of ["list-print", "list-copy"]) enable(id, texts.length > 0);
    if (focus) /** @type {HTMLElement} */ (byId("list").querySelector(focus) ?? byId("list-print")).focus();
  }

  /** @param {string} text @param {number} place */
  function entry(text, place) {
    const name = `${place + 1}. ${titleOf(text)}`;
    const raise = () => {
      changeList((list) => movedUp(list, text));
      redraw(`li:nth-child(${Math.max(1, place)}) .raise`);
    };
    const remove = () => {
      changeList((list) => list.filter((other) => other.text !== text));
      redraw("li:last-child button");
    };
    const up = { "aria-label": `Move ${name} up`, "aria-disabled": `${place === 0}`, onclick: raise };
    const raiser = el("button", { class: "quiet icon-only raise", ...up }, icon("next"));
    return el("li", {}, opener(text, name), raiser, removeButton(name, remove));
  }

  /** @param {string} text @param {string} name */
  function opener(text, name) {
    const { puzzle } = parsedEntry(text);
    const onclick = () => {
      dialog.close();
      openEntry(state, text);
      scrollTo(0, 0);
    };
    const facts = el("small", {}, `${puzzle.width}×${puzzle.height}, ${count(puzzle.pairs.length, "pair")}`);
    gradeOf(text).then((words) => words && facts.append(`, ${words}`));
    return el(
      "button",
      { "aria-current": `${text === state.findings.entry}`, onclick },
      thumbnail(sceneOf(puzzle)),
      el("span", {}, name, " ", facts),
    );
  }

  /** @param {boolean} isUpdate */
  function save(isUpdate) {
    if (isUpdate && !entryOf(state)) return toast("Open a puzzle from the list first.");
    const puzzle = neededPuzzle(state);
    if (!puzzle) return;
    const { number, wasThere } = saveToList(state, puzzle, isUpdate);
    toast(wasThere ? `It is already number ${number}` : `Saved as number ${number}`);
    redraw();
  }

  byId("open-list").onclick = () => {
    showDialog(dialog);
    redraw();
  };
  byId("list-add").onclick = () => reader.whenRead(() => save(false));
  byId("list-replace").onclick = () => reader.whenRead(() => save(true));
  byId("list-print").onclick = () => texts.length > 0 && location.assign(pageLink("print", "from=list"));
  byId("list-copy").onclick = () => {
    const all = texts.map(parsedEntry).map(({ puzzle, rules }) => textWithRules(puzzle, rules));
    if (all.length > 0) copyText(all.join("\n\n"), "List copied");
  };
  for (const record of [puzzleList, removedPuzzles]) record.subscribe(() => redraw());

  return () => {
    write("list-name", texts.length > 0 ? `My list (${texts.length})` : "My list");
    enable("list-replace", entryOf(state, texts));
  };
}

/** The setter's list on the page. */

import { recentlyRemoved, removeButton } from "../../common/saves/list-view.js";
import { draftOf } from "../../numberlink/editor/draft.js";
import {
  changeList,
  listedPuzzles,
  movedUp,
  puzzleList,
  removedPuzzles,
  withPuzzle,
} from "../../numberlink/editor/list.js";
import { textWithRules } from "../../numberlink/editor/readings.js";
import { parseText, toText } from "../../numberlink/model/link-text.js";
import { sceneOf } from "../../numberlink/view/scene.js";
import { toast } from "../../shell/dialog.js";
import { byId, el, enable, icon } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { copyText } from "../../shell/share.js";
import { count } from "../../shell/words.js";
import { thumbnail } from "./comparisons.js";

/** @import {Puzzle, Rules} from "../../numberlink/model/puzzle.js" */

/** The record holds nothing else. @param {string} text */
const parsed = (text) => /** @type {{puzzle: Puzzle, rules: Rules}} */ (parseText(text));

/** @param {string} text */
const titleOf = (text) => parsed(text).puzzle.title?.trim() || "Untitled";

export class PuzzleList {
  /** The entry that was last opened or saved. */
  #current = "";
  #isStale = true;
  #removed = recentlyRemoved("puzzles", "Open one, and Add to list brings it back.");
  #state;
  #onOpen;

  /**
   * @param {import("../../numberlink/editor/state.js").EditorState} state
   * @param {import("./exporting.js").OnPuzzle} onPuzzle
   * @param {() => void} onOpen
   */
  constructor(state, onPuzzle, onOpen) {
    this.#state = state;
    this.#onOpen = onOpen;
    onPuzzle("list-add", (puzzle, rules) => this.#save(toText(puzzle, rules)));
    onPuzzle("list-replace", (puzzle, rules) => {
      if (listedPuzzles().includes(this.#current)) this.#save(toText(puzzle, rules), this.#current);
      else toast("Open a puzzle from the list first.");
    });
    /** @param {string} id @param {(texts: string[]) => void} act */
    const onList = (id, act) => {
      byId(id).onclick = () =>
        listedPuzzles().length > 0 ? act(listedPuzzles()) : toast("The list is empty.");
    };
    onList("list-print", () => location.assign(pageLink("print", "from=list")));
    onList("list-copy", (texts) =>
      copyText(
        texts
          .map(parsed)
          .map(({ puzzle, rules }) => textWithRules(puzzle, rules))
          .join("\n\n"),
        "List copied",
      ),
    );
    byId("list").after(this.#removed.element);
    for (const record of [puzzleList, removedPuzzles]) record.subscribe(() => this.#redraw());
  }

  draw() {
    if (!this.#isStale || !this.#state.now.isSetting) return;
    this.#isStale = false;
    const texts = listedPuzzles();
    byId("list").replaceChildren(...texts.map((text, place) => this.#entry(text, place)));
    const removed = removedPuzzles.read().filter((text) => !texts.includes(text));
    this.#removed.show(removed.map((text) => this.#opener(text, titleOf(text))));
    enable("list-replace", texts.includes(this.#current));
    for (const id of ["list-print", "list-copy"]) enable(id, texts.length > 0);
  }

  /** @param {string} [focus] Selects the button that takes the place of the one in focus. */
  #redraw(focus) {
    this.#isStale = true;
    this.draw();
    if (focus)
      /** @type {HTMLElement} */ (byId("list").querySelector(focus) ?? byId("list-add")).focus({
        preventScroll: true,
      });
  }

  /** @param {string} text @param {string} [old] */
  #save(text, old) {
    const isKnown = listedPuzzles().includes(text);
    const number = changeList((list) => withPuzzle(list, text, old)).indexOf(text) + 1;
    toast(isKnown ? `It is already number ${number}` : `Saved as number ${number}`);
    this.#current = text;
    this.#redraw();
  }

  /** @param {string} text @param {number} place */
  #entry(text, place) {
    const name = `${place + 1}. ${titleOf(text)}`;
    const raise = () => {
      changeList((list) => movedUp(list, text));
      this.#redraw(`li:nth-child(${Math.max(1, place)}) .raise`);
    };
    const remove = () => {
      changeList((list) => list.filter((other) => other.text !== text));
      this.#redraw("li:last-child button");
    };
    return el(
      "li",
      {},
      this.#opener(text, name),
      el(
        "button",
        {
          class: "quiet icon-only raise",
          "aria-label": `Move ${name} up`,
          "aria-disabled": `${place === 0}`,
          onclick: raise,
        },
        icon("next"),
      ),
      removeButton(name, remove),
    );
  }

  /** @param {string} text @param {string} name */
  #opener(text, name) {
    const { puzzle, rules } = parsed(text);
    const open = () => {
      this.#state.replace(draftOf(puzzle), rules);
      this.#current = text;
      this.#onOpen();
      this.#redraw("[aria-current=true]");
      byId("board").scrollIntoView({ block: "nearest" });
    };
    const size = el("small", {}, `${puzzle.width}×${puzzle.height}, ${count(puzzle.pairs.length, "pair")}`);
    return el(
      "button",
      { "aria-current": `${text === this.#current}`, onclick: open },
      thumbnail(sceneOf(puzzle)),
      el("span", {}, name, " ", size),
    );
  }
}

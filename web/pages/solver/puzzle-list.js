/** The setter's list on the page. */

import { draftOf } from "../../numberlink/editor/draft.js";
import { movedUp, puzzleList, withPuzzle } from "../../numberlink/editor/list.js";
import { textWithRules } from "../../numberlink/editor/readings.js";
import { parseText, toText } from "../../numberlink/link-text.js";
import { sceneOf } from "../../numberlink/scene.js";
import { confirmAction, toast } from "../../shell/dialog.js";
import { byId, el, enable, icon } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { copyText } from "../../shell/share.js";
import { count } from "../../shell/words.js";
import { thumbnail } from "./comparisons.js";

/** @import {Puzzle, Rules} from "../../numberlink/puzzle.js" */

/** The record holds nothing else. @param {string} text */
const parsed = (text) => /** @type {{puzzle: Puzzle, rules: Rules}} */ (parseText(text));

export class PuzzleList {
  /** The entry that was last opened or saved. */
  #current = "";
  #isStale = true;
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
      if (puzzleList.read().includes(this.#current)) this.#save(toText(puzzle, rules), this.#current);
      else toast("Open a puzzle from the list first.");
    });
    /** @param {string} id @param {(texts: string[]) => void} act */
    const onList = (id, act) => {
      byId(id).onclick = () =>
        puzzleList.read().length > 0 ? act(puzzleList.read()) : toast("The list is empty.");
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
    puzzleList.subscribe(() => this.#redraw());
  }

  draw() {
    if (!this.#isStale || !this.#state.now.isSetting) return;
    this.#isStale = false;
    const texts = puzzleList.read();
    byId("list").replaceChildren(...texts.map((text, place) => this.#entry(text, place)));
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
    const isKnown = puzzleList.read().includes(text);
    const number = puzzleList.update((list) => withPuzzle(list, text, old)).indexOf(text) + 1;
    toast(isKnown ? `It is already number ${number}` : `Saved as number ${number}`);
    this.#current = text;
    this.#redraw();
  }

  /** @param {string} text @param {number} place */
  #entry(text, place) {
    const { puzzle, rules } = parsed(text);
    const name = `${place + 1}. ${puzzle.title?.trim() || "Untitled"}`;
    const open = () => {
      this.#state.edit(draftOf(puzzle), { rules });
      this.#current = text;
      this.#onOpen();
      this.#redraw("[aria-current=true]");
      byId("board").scrollIntoView({ block: "nearest" });
    };
    const raise = () => {
      puzzleList.update((list) => movedUp(list, text));
      this.#redraw(`li:nth-child(${Math.max(1, place)}) .raise`);
    };
    const remove = async () => {
      if (
        !(await confirmAction({
          title: "Remove this puzzle?",
          message: `“${name}” will be removed from your list for good.`,
          action: "Remove",
        }))
      )
        return;
      puzzleList.update((list) => list.filter((other) => other !== text));
      this.#redraw("li:last-child button");
    };
    const size = el("small", {}, `${puzzle.width}×${puzzle.height}, ${count(puzzle.pairs.length, "pair")}`);
    return el(
      "li",
      {},
      el(
        "button",
        { "aria-current": `${text === this.#current}`, onclick: open },
        thumbnail(sceneOf(puzzle)),
        el("span", {}, name, " ", size),
      ),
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
      el(
        "button",
        { class: "quiet icon-only", "aria-label": `Remove ${name}`, onclick: remove },
        icon("trash"),
      ),
    );
  }
}

/** Putting a puzzle from outside on the board. It is an edit like any other, so undo brings the last board back. */

import { hashFields } from "../../common/address.js";
import { base64Of, listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { draftOf } from "../../numberlink/editor/draft.js";
import { doubtsAboutLink, textInLink } from "../../numberlink/link.js";
import { parseText } from "../../numberlink/link-text.js";
import { DEFAULT_RULES, rulesIn } from "../../numberlink/puzzle.js";
import { byId, offerChoices } from "../../shell/dom.js";
import { TextBox } from "./text-box.js";

/** @import {Parsed, Rules} from "../../numberlink/puzzle.js" */

const MAX_BYTES = 5 * 1024 * 1024;

export class Importer {
  #box = new TextBox(
    () => this.#abandon(),
    () => this.settle(),
  );
  /** @type {Promise<boolean> | null} */
  #loading = null;
  #state;
  #work;

  /** @param {import("../../numberlink/editor/state.js").EditorState} state @param {import("./activity.js").Activity} work */
  constructor(state, work) {
    this.#state = state;
    this.#work = work;
    let { board } = state;
    state.on("edit", () => {
      // A switch that is flipped after typing is meant for the typed puzzle.
      if (state.board !== board) this.#box.setUnread(false);
      board = state.board;
      if (history.state?.isLoaded) dropLink();
    });
    byId("load").onclick = () => this.#loadBox();
    listenForTransfers(
      (content) => this.#take(content),
      ({ target }) => target === this.#box.element && this.#box.isUnread && !state.now.error,
    );
  }

  /** Bring the board up to date with whatever was pasted or typed. False if that could not be read. */
  async settle() {
    if (this.#box.isUnread && !this.#loading) this.#loadBox();
    return (await this.#loading) ?? true;
  }

  /** A link is loaded once: after that a reload or Back must bring back what is stored, which may be an import. */
  async openLink() {
    const text = textInLink(hashFields());
    if (text === null) return;
    if (history.state?.isLoaded && this.#state.board.ends.length > 0) return dropLink();
    const loaded = await this.#track(this.#loadText(text, DEFAULT_RULES));
    if (loaded) this.#state.set({ notes: [...this.#state.now.notes, ...doubtsAboutLink(text)] });
    if (!isEmbedded) history.replaceState({ isLoaded: true }, "");
    if (loaded || this.#state.now.error) this.#box.fill(loaded ? "" : text);
  }

  /** The board now holds a puzzle from elsewhere, so the last text and its list of puzzles are stale. */
  forget() {
    this.#box.fill("");
    byId("chooser").hidden = true;
  }

  #abandon() {
    this.#loading = null;
    if (this.#state.now.activity?.task === "read") this.#work.cancel();
  }

  /** @param {File | string} content */
  #take(content) {
    if (content instanceof File) return this.#track(this.#loadFile(content));
    if (!this.#fits(content.length)) return;
    this.#box.fill(content);
    this.#loadBox();
  }

  #loadBox() {
    this.#box.setUnread(true);
    if (this.#box.isUnread) this.#track(this.#loadText(this.#box.element.value, this.#state.findings.rules));
    else this.#state.set({ error: "Paste or type a puzzle in the box first." });
  }

  /** @param {Promise<boolean>} loading */
  async #track(loading) {
    this.#loading = loading;
    const loaded = await loading;
    if (this.#loading === loading) this.#loading = null;
    return loaded;
  }

  /** @param {number} size */
  #fits(size) {
    if (size > MAX_BYTES) this.#state.set({ error: "The input is larger than the limit of 5 MB." });
    return size <= MAX_BYTES;
  }

  /** @param {string} text @param {Rules} rules For what the text does not say. */
  async #loadText(text, rules) {
    if (!this.#fits(text.length)) return false;
    const exact = parseText(text);
    // A single row may be a grid that lost its line ends, which the Python reader points out.
    if (!exact || exact.puzzle.height === 1) return this.#read({ text }, rules);
    const stated = text.includes("\nrules:") ? exact.rules : rules;
    this.#abandon();
    return this.#offer([{ puzzle: exact.puzzle, ...stated, notes: [], title: "" }], rules);
  }

  /** @param {File} file */
  async #loadFile(file) {
    if (!this.#fits(file.size)) return false;
    const base64 = await base64Of(file);
    if (base64 === null) this.#state.set({ error: `${file.name} could not be opened.` });
    const loaded = base64 !== null && (await this.#read({ base64 }, this.#state.findings.rules));
    if (loaded) this.#box.fill("");
    return loaded;
  }

  /** @param {{text: string} | {base64: string}} source @param {Rules} rules */
  async #read(source, rules) {
    const result = await this.#work.run("read", "editor.read", source);
    return result !== null && this.#offer(result.puzzles, rules);
  }

  /** @param {Parsed[]} puzzles @param {Rules} rules */
  #offer(puzzles, rules) {
    const chooser = byId("chooser", HTMLSelectElement);
    const names = puzzles.map(
      ({ puzzle, title }, at) => `${at + 1}. ${title && `${title}, `}${puzzle.width}×${puzzle.height}`,
    );
    offerChoices(
      "chooser",
      names.map((name) => [name, name]),
      names[0],
    );
    chooser.hidden = puzzles.length < 2;
    chooser.setAttribute("aria-label", `${puzzles.length} puzzles found`);
    chooser.onchange = () => this.#show(puzzles[chooser.selectedIndex], this.#state.findings.rules);
    this.#show(
      puzzles[0],
      rules,
      chooser.hidden ? [] : [`This is the first of ${puzzles.length}: choose another in the list.`],
    );
    return true;
  }

  /** @param {Parsed} parsed @param {Rules} rules @param {string[]} [notes] */
  #show(parsed, rules, notes = []) {
    this.#state.edit(draftOf(parsed.puzzle), { rules: rulesIn(parsed, rules) });
    this.#box.setUnread(false);
    this.#state.set({ notes: [...parsed.notes, ...notes], selected: null, tool: "pairs" });
  }
}

const dropLink = () => history.replaceState(null, "", location.pathname + location.search);

/** Puzzles that come from outside: pasted, typed, picked, dropped or linked. */

import { DEFAULT_RULES } from "../board/puzzle.js";
import { parseText, textInHash } from "../link/link.js";
import { byId, el } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { boardOf } from "./state/board.js";
import { count } from "./state/wording.js";

/** @import {Puzzle, Rules} from "../board/puzzle.js" */
/** @import {Desk} from "./state/desk.js" */
/** @import {Work} from "./work.js" */

/** @typedef {{puzzle: Puzzle, fill: boolean | null, touch: boolean | null, notes: string[], title: string}} Reading */

const MAX_BYTES = 5 * 1024 * 1024;
const LONGEST_KEYSTROKE = 8;
const TOO_LARGE = "The input is larger than the limit of 5 MB.";

export class Importer {
  #box = byId("text", HTMLTextAreaElement);
  #chooser = byId("chooser", HTMLSelectElement);
  /** @type {Reading[]} */
  #readings = [];
  /** Whether the box holds text that is newer than the board. */
  #unread = false;
  /** @type {Promise<boolean> | null} */
  #loading = null;
  /** Whether the address holds a link that has been opened. */
  #linked = false;
  #typedLength = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #arrival;
  #desk;
  #work;

  /** @param {Desk} desk @param {Work} work */
  constructor(desk, work) {
    this.#desk = desk;
    this.#work = work;
    let board = desk.board;
    desk.on("edit", () => {
      // A switch that is flipped after typing is meant for the typed puzzle.
      if (desk.board !== board) this.#setUnread(false);
      board = desk.board;
      // A reload must bring back the edit, not the link.
      if (this.#linked && !isEmbedded) history.replaceState(null, "", location.pathname + location.search);
      this.#linked = false;
    });
    this.#box.oninput = () => this.#textChanged();
    this.#chooser.onchange = () => this.#show(this.#chooser.selectedIndex, desk.position.rules);
    byId("load").onclick = () => this.#loadBox();
    document.addEventListener("paste", (event) => this.#paste(event));
    this.#takeFiles();
  }

  /** Bring the board up to date with whatever was pasted or typed. False if that could not be read. */
  async settle() {
    if (this.#unread && !this.#loading) this.#loadBox();
    return (await this.#loading) ?? true;
  }

  /** Load the puzzle in the address, if there is one. It is an edit like any other, so undo brings the last board back. */
  async openLink() {
    const text = textInHash(location.hash);
    if (text === null) return;
    this.#linked = false;
    const loaded = await this.#track(this.#loadText(text, DEFAULT_RULES));
    this.#linked = true;
    if (loaded) this.#fillBox("");
    else if (this.#desk.now.error) this.#fillBox(text);
  }

  /** The board now holds a puzzle from elsewhere, so the last text and its list of puzzles are stale. */
  forget() {
    this.#fillBox("");
    byId("chooser-field").hidden = true;
  }

  /** Typing waits for Load or Solve. Text that arrives all at once, as from a phone keyboard's clipboard, does not. */
  #textChanged() {
    this.#abandonReading();
    this.#setUnread(true);
    clearTimeout(this.#arrival);
    this.#arrival = setTimeout(() => {
      const arrived = this.#box.value.length - this.#typedLength > LONGEST_KEYSTROKE;
      this.#typedLength = this.#box.value.length;
      if (arrived) this.settle();
    });
  }

  /** @param {boolean} unread */
  #setUnread(unread) {
    this.#unread = unread && this.#box.value.trim() !== "";
    this.#box.classList.toggle("unread", this.#unread);
    // A paste leaves the box scrolled to its caret, which may be between two of the lines that now show.
    if (!this.#unread) this.#box.scrollTo(0, 0);
  }

  /** @param {string} text */
  #fillBox(text) {
    this.#box.value = text;
    this.#typedLength = text.length;
    this.#setUnread(true);
  }

  #abandonReading() {
    this.#loading = null;
    if (this.#desk.now.activity?.task === "read") this.#work.cancel();
  }

  /**
   * A paste anywhere on the page is a new puzzle, unless it goes into text that is still being worked on.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = text ? undefined : event.clipboardData?.files[0];
    const intoDraft =
      event.target === this.#box && this.#unread && !this.#desk.now.error && text.length <= MAX_BYTES;
    if (intoDraft || document.querySelector("dialog[open]") || !(file || text.trim())) return;
    event.preventDefault();
    if (file) this.#track(this.#loadFile(file));
    else if (text.length > MAX_BYTES) this.#desk.set({ error: TOO_LARGE });
    else {
      this.#fillBox(text);
      this.#loadBox();
    }
  }

  #takeFiles() {
    const picker = byId("file", HTMLInputElement);
    byId("open").onclick = () => picker.click();
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      if (file) this.#track(this.#loadFile(file));
      picker.value = "";
    };
    const { classList } = document.body;
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      classList.add("dropping");
    });
    document.addEventListener("dragleave", () => classList.remove("dropping"));
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      classList.remove("dropping");
      const file = event.dataTransfer?.files[0];
      const text = event.dataTransfer?.getData("text/plain");
      if (file) this.#track(this.#loadFile(file));
      else if (text) {
        this.#fillBox(text);
        this.#loadBox();
      }
    });
  }

  #loadBox() {
    this.#setUnread(true);
    if (this.#unread) this.#track(this.#loadText(this.#box.value, this.#desk.position.rules));
    else this.#desk.set({ error: "Paste or type a puzzle in the box first." });
  }

  /** @param {Promise<boolean>} loading */
  async #track(loading) {
    this.#loading = loading;
    const loaded = await loading;
    if (this.#loading === loading) this.#loading = null;
    return loaded;
  }

  /** @param {string} text @param {Rules} rules For what the text does not say. */
  async #loadText(text, rules) {
    if (text.length > MAX_BYTES) return this.#refuse(TOO_LARGE);
    const exact = parseText(text);
    // A single row may be a grid that lost its line ends, which the Python reader points out.
    if (!exact || exact.puzzle.height === 1) return this.#read({ text }, rules);
    const stated = text.includes("\nrules:") ? exact.rules : rules;
    this.#abandonReading();
    return this.#offer([{ puzzle: exact.puzzle, ...stated, notes: [], title: "" }], rules);
  }

  /** @param {File} file */
  async #loadFile(file) {
    if (file.size > MAX_BYTES) return this.#refuse(TOO_LARGE);
    const base64 = await base64Of(file);
    if (base64 === null) return this.#refuse(`${file.name} could not be opened.`);
    const loaded = await this.#read({ base64 }, this.#desk.position.rules);
    if (loaded) this.#fillBox("");
    return loaded;
  }

  /** @param {{text: string} | {base64: string}} source @param {Rules} rules */
  async #read(source, rules) {
    const result = await this.#work.run("read", "editor.read", source);
    return result !== null && this.#offer(result.puzzles, rules);
  }

  /** @param {string} error */
  #refuse(error) {
    this.#desk.set({ error });
    return false;
  }

  /** @param {Reading[]} readings @param {Rules} rules */
  #offer(readings, rules) {
    this.#readings = readings;
    this.#chooser.replaceChildren();
    readings.forEach(({ puzzle, title }, index) => {
      const name = `${index + 1}. ${title ? `${title}, ` : ""}${puzzle.width}×${puzzle.height}`;
      this.#chooser.append(el("option", {}, name));
    });
    byId("chooser-field").hidden = readings.length < 2;
    byId("chooser-name").textContent = `${count(readings.length, "puzzle")} found`;
    this.#show(0, rules);
    return true;
  }

  /** @param {number} index @param {Rules} rules */
  #show(index, rules) {
    const reading = this.#readings[index];
    if (!reading) return;
    const { puzzle, fill, touch, notes } = reading;
    this.#desk.edit(boardOf(puzzle), { rules: { fill: fill ?? rules.fill, touch: touch ?? rules.touch } });
    this.#setUnread(false);
    this.#desk.set({ notes, selected: null, tool: "pairs" });
  }
}

/** @param {File} file @returns {Promise<string | null>} */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice());
  });
}

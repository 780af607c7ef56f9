/** A puzzle from outside: a link, a text, a file or a picture. */

import { hashFields } from "../../common/address.js";
import { base64Of, isTooLarge, listenForTransfers } from "../../common/transfers.js";
import { isEmbedded } from "../../environment.js";
import { draftOf, structureOf } from "../../numberlink/editor/draft.js";
import { draftOfRefused, readOwnText } from "../../numberlink/editor/readings.js";
import { AT_REST } from "../../numberlink/editor/state.js";
import { doubtsAboutLink, textInLink } from "../../numberlink/model/link.js";
import { DEFAULT_RULES, leftOut, rulesIn } from "../../numberlink/model/puzzle.js";
import { byId } from "../../shell/dom.js";
import { engine } from "../../worker/engine.js";
import { offerBoards } from "./chooser.js";
import { Pictures } from "./pictures.js";
import { decodePicture } from "./pixels.js";
import { TextBox } from "./text-box.js";

/** @import {Parsed, Rules} from "../../numberlink/model/puzzle.js" */

const TOO_LARGE = "The input is larger than the limit of 5 MB.";
const IS_LINK = /#puzzle=|^\s*https?:/;
const MOST_ERRORS_TOLD = 3;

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
    this.pictures = new Pictures(state, work, (choices) => offerBoards(state, choices));
    let structure = structureOf(state.board);
    state.on("edit", () => {
      // A switch that is flipped after typing is meant for the typed puzzle.
      if (structureOf(state.board) !== structure) this.#box.setUnread(false);
      structure = structureOf(state.board);
      if (history.state?.isLoaded) dropLink();
    });
    byId("load").onclick = () => this.#loadBox();
    listenForTransfers(
      (content) => this.take(content),
      ({ target }) =>
        target instanceof HTMLInputElement
          ? target.type === "text"
          : target === this.#box.element && this.#box.isUnread,
    );
  }

  /** Why the text in the box is not on the board, or "". */
  get refusal() {
    return this.#box.refusal;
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
    // A link may come from a game that its player is stuck on, and the workshop would show the answer.
    this.#state.set({ isSetting: false });
    const loaded = await this.#load(() => this.#readText(text, DEFAULT_RULES, location.hash));
    if (loaded)
      this.#state.set({ notes: [...new Set([...this.#state.now.notes, ...doubtsAboutLink(text)])] });
    if (!isEmbedded) history.replaceState({ ...history.state, isLoaded: true }, "");
    if (loaded || this.#state.now.error) this.#box.fill(loaded ? "" : text);
    if (!loaded && engine.state.status !== "failed") this.#box.refuse(this.#state.now.error);
  }

  /** The board now holds a puzzle from elsewhere, so the last text and its list of puzzles are stale. */
  forget() {
    this.#box.fill("");
    byId("chooser").hidden = true;
  }

  /** @param {File | string} content */
  take(content) {
    if (content instanceof File) return this.#load(() => this.#readFile(content));
    if (!this.#fits(content)) return;
    this.#box.fill(content);
    this.#loadBox();
  }

  #abandon() {
    this.#loading = null;
    if (["read", "picture"].includes(this.#work.busy?.task ?? "")) this.#work.cancel();
  }

  #loadBox() {
    const box = this.#box;
    box.setUnread(true);
    if (!box.isUnread) return this.#state.set({ error: "Paste or type a puzzle in the box first." });
    this.#load(async () => {
      const text = box.element.value;
      // A link names every rule that is off. A bare grid names none, and takes the page's switches.
      const loaded = await this.#readText(
        text,
        IS_LINK.test(text) ? DEFAULT_RULES : this.#state.findings.rules,
      );
      if (box.element.value !== text) return false;
      if (loaded) box.setUnread(false);
      else if (engine.state.status !== "failed") box.refuse(this.#state.now.error);
      return loaded;
    });
  }

  /** @param {() => Promise<boolean>} read */
  async #load(read) {
    this.#abandon();
    this.#state.set({ ...AT_REST, notes: [] });
    const loading = read();
    this.#loading = loading;
    const loaded = await loading;
    if (this.#loading === loading) this.#loading = null;
    return loaded;
  }

  /** @param {string} text */
  #fits(text) {
    if (isTooLarge(text)) this.#state.set({ error: TOO_LARGE });
    return !isTooLarge(text);
  }

  /** @param {string} text @param {Rules} rules For what the text does not say. @param {string} [link] That held it. */
  async #readText(text, rules, link) {
    if (!this.#fits(text)) return false;
    const own = readOwnText(text);
    return own ? this.#offer([own], rules) : this.#ask({ text: link ?? text }, rules);
  }

  /** @param {File} file */
  async #readFile(file) {
    const content = await this.#work.prepare(
      "read",
      contentOf(file).catch((/** @type {Error} */ error) => error),
    );
    if (content instanceof Error) this.#state.set({ error: content.message });
    if (content instanceof Error || content === undefined) return false;
    const loaded = await (typeof content === "string"
      ? this.#ask({ base64: content }, this.#state.findings.rules)
      : this.pictures.read(content));
    if (loaded) this.#box.fill("");
    return loaded;
  }

  /** @param {{text: string} | {base64: string}} source @param {Rules} rules */
  async #ask(source, rules) {
    const result = await this.#work.run("read", "editor.read", source, {
      onError: (error) => this.#refuse(error),
    });
    return result !== null && this.#offer(result.puzzles, rules, result.errors);
  }

  /** Labels that are not in pairs are best pointed at on the board, but only an empty one is replaced unasked. @param {import("../../worker/client.js").EngineError} error */
  #refuse({ message, details }) {
    const state = this.#state;
    const show = () => offerBoards(state, [{ board: draftOfRefused(details.draft), notes: [] }]);
    const { ends, holes, walls } = state.board;
    const isShown = details.draft && ends.length + holes.length + walls.length === 0;
    if (isShown) show();
    state.set({
      error: message,
      remedy: details.draft && !isShown ? { label: "Show on the board", run: show } : null,
    });
  }

  /** @param {Parsed[]} puzzles @param {Rules} rules @param {{number: number, message: string}[]} [errors] Of bad puzzles among them. */
  #offer(puzzles, rules, errors = []) {
    const skipped = errors.slice(0, MOST_ERRORS_TOLD).map(leftOut);
    if (errors.length > MOST_ERRORS_TOLD) skipped.push(`In all, ${errors.length} were left out.`);
    const choices = puzzles.map((parsed, at) => ({
      board: draftOf(parsed.puzzle),
      rules: rulesIn(parsed, rules),
      title: parsed.title,
      notes: at === 0 ? [...parsed.notes, ...skipped] : parsed.notes,
    }));
    offerBoards(this.#state, choices);
    return true;
  }
}

/** A picture's pixels, or any other file's bytes as base64. @param {File} file */
async function contentOf(file) {
  const picture = await decodePicture(file);
  if (picture) return picture;
  if (isTooLarge(file)) throw new Error(TOO_LARGE);
  const base64 = await base64Of(file);
  if (base64 === null) throw new Error(`${file.name} could not be opened.`);
  return base64;
}

const dropLink = () =>
  history.replaceState({ ...history.state, isLoaded: false }, "", location.pathname + location.search);

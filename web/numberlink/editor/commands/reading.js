/** A puzzle from outside: a link, a text, a file or a picture. Whatever cannot be read changes nothing. */

import { isTooLarge } from "../../../common/transfers.js";
import { doubtsAboutLink } from "../../model/link.js";
import { DEFAULT_RULES, leftOut, rulesIn } from "../../model/puzzle.js";
import { draftOf, isBlank } from "../draft.js";
import { hashOf } from "../exports.js";
import { draftOfReading, draftOfRefused, readOwnText } from "../readings.js";
import { settled, shownFor } from "../shown.js";

/** @import {Parsed, Rules} from "../../model/puzzle.js" */
/** @import {Outline, Picture} from "../readings.js" */
/** @import {Input} from "../shown.js" */
/** @import {Choice} from "../state.js" */

export const TOO_LARGE = "The input is larger than the limit of 5 MB.";
const IS_LINK = /#puzzle=|^\s*https?:/;
const MOST_ERRORS_TOLD = 3;
/** Each takes up to 10 MB. Undo can reach the boards of older ones, but not their pixels. */
const MOST_PICTURES = 3;

export class Reader {
  /** Whether the last input became a board. @type {Promise<boolean>} */
  #loading = Promise.resolve(true);
  /** Reads the last input again. @type {() => void} */
  #again = () => {};
  /** @type {Picture[]} */
  #pictures = [];
  #state;
  #engine;
  #work;

  /** @param {import("../state.js").EditorState} state @param {import("../../../worker/client.js").EngineClient} engine @param {import("./activity.js").Activity} work */
  constructor(state, engine, work) {
    this.#state = state;
    this.#engine = engine;
    this.#work = work;
    // Retry starts the engine again, and with it whatever was waiting to be read.
    engine.subscribe(() => {
      if (engine.state.status === "failed" || state.shown.tag !== "unread") return;
      const again = this.#again;
      this.#again = () => {};
      queueMicrotask(again);
    });
  }

  /** The board's own, if it is still in memory. */
  get picture() {
    return this.#pictures.find(({ id }) => id === this.#state.board.picture?.id);
  }

  /** At once, or if something is being read, when that is on the board. @template Result @param {() => Result | Promise<Result>} act */
  async whenRead(act) {
    return this.#state.shown.tag !== "reading" || (await this.#loading) ? act() : null;
  }

  /** A link names every rule that is off. A bare grid names none, and takes the page's switches. @param {string} text */
  readText(text, isTyped = false) {
    const rules = IS_LINK.test(text) ? DEFAULT_RULES : this.#state.findings.rules;
    if (isTooLarge(text)) return this.#load({ isTyped }, async () => this.#refuse(TOO_LARGE));
    return this.#load({ text, isTyped }, () => this.#text(text, text, rules, []));
  }

  /** @param {string} text @param {string} hash That held it. */
  async readLink(text, hash) {
    const state = this.#state;
    // One that comes back from the other page finds its drawing and its picture's colours as they were.
    if (hash === `#${hashOf(state.findings)}` && state.shown.tag !== "proposal") {
      state.show(shownFor(state.page, state.board));
      return true;
    }
    return this.#load({ text }, () => this.#text(text, hash, DEFAULT_RULES, doubtsAboutLink(text)));
  }

  /** @param {Promise<Picture | string>} opening A picture, or any other file as base64. It may be rejected. */
  readFile(opening) {
    const opened = opening.catch((/** @type {Error} */ error) => error);
    return this.#load({}, async () => {
      const content = await this.#work.prepare("read", opened);
      if (content === undefined) return false;
      if (content instanceof Error) return this.#refuse(content.message);
      if (typeof content === "string") return this.#ask({ base64: content }, this.#state.findings.rules, []);
      this.#state.adjust({ input: { picture: content } });
      return this.#picture(content);
    });
  }

  /** @param {Picture} picture @param {Outline} outline */
  readWithin(picture, outline) {
    return this.#load({ picture, outline }, () => this.#picture(picture, outline));
  }

  /** The reading is right. An answer or a hint that is on show stays. */
  approve() {
    const state = this.#state;
    const { board, shown, page } = state;
    if (!board.picture) return;
    const approved = { ...board, picture: { ...board.picture, doubtful: [], isSure: true } };
    state.edit(approved, { shown: shown.tag === "draft" ? shownFor(page, approved) : settled(shown) });
  }

  /** It is an edit like any other, so Undo brings the last board back. @param {Choice[]} choices */
  choose(choices, at = 0) {
    const { notes = [] } = choices[at];
    const place = choices.length > 1 ? [`This is puzzle ${at + 1} of ${choices.length}.`] : [];
    this.#state.replace({ ...choices[at], notes: [...notes, ...place] });
    this.#state.set({ choices });
    return true;
  }

  /** @param {Input} input @param {() => Promise<boolean>} read @returns {Promise<boolean>} */
  #load(input, read) {
    const state = this.#state;
    this.#again = () => {};
    state.show({ tag: "reading", input, back: settled(state.shown) });
    this.#loading = read().then((isRead) => {
      if (!isRead && this.#engine.state.status === "failed") this.#again = () => this.#load(input, read);
      return isRead;
    });
    return this.#loading;
  }

  /** @param {string} reason @param {{draft?: import("../draft.js").Draft, outline?: Partial<Outline>}} [more] */
  #refuse(reason, { draft, outline } = {}) {
    const state = this.#state;
    const { shown } = state;
    if (shown.tag !== "reading") return false;
    const input = { ...shown.input, ...(outline && { outline }) };
    // Labels that are not in pairs are best pointed at on the board, but only an empty one is replaced unasked.
    if (draft && isBlank(state.board)) state.replace({ board: draft });
    else state.show({ tag: "unread", input, reason, draft, back: shown.back });
    return false;
  }

  /** @param {string} text @param {string} whole For the engine. @param {Rules} rules For what it does not say. @param {string[]} notes */
  async #text(text, whole, rules, notes) {
    const own = readOwnText(text);
    return own ? this.#offer([own], rules, notes) : this.#ask({ text: whole }, rules, notes);
  }

  /** @param {{text: string} | {base64: string}} source @param {Rules} rules @param {string[]} notes */
  async #ask(source, rules, notes) {
    const result = await this.#work.run("read", "editor.read", source, {
      onError: (reason, { draft }) => this.#refuse(reason, { draft: draft && draftOfRefused(draft) }),
    });
    if (!result) return false;
    const { puzzles, errors } = result;
    const skipped = errors.slice(0, MOST_ERRORS_TOLD).map(leftOut);
    if (errors.length > MOST_ERRORS_TOLD) skipped.push(`In all, ${errors.length} were left out.`);
    return this.#offer(puzzles, rules, [...notes, ...skipped]);
  }

  /** @param {Parsed[]} puzzles @param {Rules} rules @param {string[]} notes About them all. */
  #offer(puzzles, rules, notes) {
    return this.choose(
      puzzles.map((parsed, at) => ({
        board: draftOf(parsed.puzzle),
        rules: rulesIn(parsed, rules),
        title: parsed.title,
        notes: [...new Set([...parsed.notes, ...(at === 0 ? notes : [])])],
      })),
    );
  }

  /** @param {Picture} picture @param {Outline} [outline] */
  async #picture(picture, outline) {
    const pixels = await this.#work.prepare("picture", picture.pixels());
    /** @param {string} reason */
    const onError = (reason) => this.#refuse(reason);
    const result =
      pixels && (await this.#work.run("picture", "pictures.read", { ...pixels, ...outline }, { onError }));
    if (!result) return false;
    const { boards, refusal } = result;
    if (refusal) {
      const corners = outline?.corners ?? refusal.corners ?? undefined;
      return this.#refuse(refusal.message, { outline: { ...outline, corners } });
    }
    this.#pictures = [...new Set([picture, ...this.#pictures])].slice(0, MOST_PICTURES);
    return this.choose(
      boards.map((reading) => ({ board: draftOfReading(reading, picture.id), notes: reading.notes })),
    );
  }
}

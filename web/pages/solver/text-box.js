/** The box that a puzzle is typed or pasted into. */

import { byId } from "../../shell/dom.js";

const LONGEST_KEYSTROKE = 8;

export class TextBox {
  element = byId("text", HTMLTextAreaElement);
  /** Whether it holds text that is newer than the board. */
  isUnread = false;
  /** Why its text could not be read, or "". */
  refusal = "";
  #typedLength = 0;

  /**
   * @param {() => void} onTyped Typing waits for Load or Solve.
   * @param {() => void} onArrived Text that comes all at once, as from a phone keyboard's clipboard, does not.
   */
  constructor(onTyped, onArrived) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    this.element.oninput = () => {
      onTyped();
      this.setUnread(true);
      clearTimeout(timer);
      timer = setTimeout(() => {
        const hasArrived = this.element.value.length - this.#typedLength > LONGEST_KEYSTROKE;
        this.#typedLength = this.element.value.length;
        if (hasArrived) onArrived();
      });
    };
  }

  /** @param {boolean} isUnread */
  setUnread(isUnread) {
    this.isUnread = isUnread && this.element.value.trim() !== "";
    this.refusal = "";
    this.element.ariaInvalid = "false";
    this.element.classList.toggle("unread", this.isUnread);
    // A paste leaves the box scrolled to its caret, which may be between two of the lines that now show.
    if (!this.isUnread) this.element.scrollTo(0, 0);
  }

  /** The text stays, to be mended, and is not tried again until it changes. @param {string} reason */
  refuse(reason) {
    if (!reason || !this.isUnread) return;
    this.setUnread(false);
    this.refusal = reason;
    this.element.ariaInvalid = "true";
  }

  /** @param {string} text */
  fill(text) {
    this.element.value = text;
    this.#typedLength = text.length;
    this.setUnread(true);
  }
}

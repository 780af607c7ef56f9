/** Reading a board from a picture, and laying the picture under it to compare. */

import { draftOfReading } from "../../numberlink/editor/readings.js";
import { byId } from "../../shell/dom.js";
import { askForCorners } from "./corners.js";
import { forReading, straightened } from "./pixels.js";

/** @import {EditorState} from "../../numberlink/editor/state.js" */
/** @import {Outline} from "./corners.js" */
/** @import {Choice} from "./chooser.js" */

/** Each takes up to 10 MB. Undo can reach the boards of older ones, but not their pixels. */
const MOST_KEPT = 3;

export class Pictures {
  /** @type {{id: string, canvas: HTMLCanvasElement}[]} */
  #kept = [];
  /** @type {{corners: unknown, element: HTMLCanvasElement} | null} */
  #underlay = null;
  #state;
  #work;
  #offer;

  /** @param {EditorState} state @param {import("./activity.js").Activity} work @param {(choices: Choice[]) => void} offer */
  constructor(state, work, offer) {
    this.#state = state;
    this.#work = work;
    this.#offer = offer;
    // The camera shares the page's one file input.
    const picker = byId("file", HTMLInputElement);
    /** @param {boolean} isCamera */
    const aim = (isCamera) => {
      picker.accept = isCamera ? "image/*" : "";
      if (isCamera) picker.setAttribute("capture", "environment");
      else picker.removeAttribute("capture");
    };
    byId("open").addEventListener("click", () => aim(false), true);
    byId("camera").onclick = () => {
      aim(true);
      picker.click();
    };
  }

  get #canvas() {
    return this.#kept.find(({ id }) => id === this.#state.board.picture?.id)?.canvas;
  }

  /** Whether the board's picture is still in memory. */
  get isAtHand() {
    return this.#canvas !== undefined;
  }

  /** @param {HTMLCanvasElement} canvas @param {Outline} [outline] @returns {Promise<boolean>} Whether a board was found. */
  async read(canvas, outline) {
    const state = this.#state;
    /** @param {string} error @param {Partial<Outline>} start */
    const refuse = (error, start = {}) =>
      state.set({ error, remedy: { label: "Mark the corners", run: () => this.#askAgain(canvas, start) } });
    state.set({ error: "", notes: [] });
    const pixels = await this.#work.prepare("picture", forReading(canvas));
    if (!pixels) return false;
    const result = await this.#work.run(
      "picture",
      "pictures.read",
      { ...pixels, ...outline },
      {
        onError: ({ message }) => refuse(message, outline),
      },
    );
    if (!result) return false;
    const { boards, refusal } = result;
    if (refusal) {
      refuse(refusal.message, { corners: refusal.corners ?? undefined });
      return false;
    }
    const id = this.#kept.find((kept) => kept.canvas === canvas)?.id ?? `${Date.now()}`;
    this.#kept = [{ id, canvas }, ...this.#kept.filter((kept) => kept.id !== id)].slice(0, MOST_KEPT);
    this.#offer(
      boards.map((reading) => ({
        board: draftOfReading(reading, id),
        notes: reading.notes,
      })),
    );
    return true;
  }

  moveCorners() {
    const canvas = this.#canvas;
    if (canvas) this.#askAgain(canvas, { corners: this.#state.board.picture?.corners });
  }

  approve() {
    const { board } = this.#state;
    if (board.picture)
      this.#state.edit({ ...board, picture: { ...board.picture, doubtful: [], isSure: true } });
    this.#state.set({ isComparing: false });
  }

  /** @param {Element} grid The board's cells. */
  drawUnder(grid) {
    const canvas = this.#state.now.isComparing ? this.#canvas : undefined;
    const corners = canvas && this.#state.board.picture?.corners;
    if (corners === this.#underlay?.corners) return;
    this.#underlay?.element.remove();
    this.#underlay = canvas && corners ? { corners, element: straightened(canvas, corners) } : null;
    if (this.#underlay) grid.parentElement?.prepend(this.#underlay.element);
    byId("board").classList.toggle("over-picture", this.#underlay !== null);
  }

  /** @param {HTMLCanvasElement} canvas @param {Partial<Outline>} start */
  #askAgain(canvas, start) {
    askForCorners(canvas, start, (outline) => this.read(canvas, outline));
  }
}

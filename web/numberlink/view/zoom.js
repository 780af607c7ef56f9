/** Making a board larger than its frame, and moving about in it. */

const MOST_ZOOM = 8;
/** In pixels: a drag this near the frame's edge moves the board. */
const EDGE = 32;
const KEYS = new Map([
  ["+", 1.25],
  ["=", 1.25],
  ["-", 0.8],
  ["0", 0],
]);

export class Zoom {
  factor = 1;
  onChange = () => {};
  #frame;

  /** @param {HTMLElement} frame It scrolls, and what it holds is `--zoom` times its size. */
  constructor(frame) {
    this.#frame = frame;
  }

  /** Two fingers; Ctrl with the wheel, which is also a trackpad's pinch; + and -; and a drag with the middle button. */
  listen() {
    const frame = this.#frame;
    this.#listenForPinch();
    /** @param {WheelEvent} event */
    const onWheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.set(this.factor * Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
    frame.addEventListener("keydown", (event) => {
      const change = event.ctrlKey || event.metaKey ? undefined : KEYS.get(event.key);
      if (change === undefined) return;
      event.preventDefault();
      this.set(this.factor * change);
      if (event.target instanceof Element)
        event.target.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    frame.addEventListener("mousedown", ({ button }) => button === 1 && frame.classList.add("is-panning"));
    frame.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
    addEventListener("mouseup", () => frame.classList.remove("is-panning"));
    addEventListener(
      "mousemove",
      ({ movementX, movementY }) =>
        frame.classList.contains("is-panning") && frame.scrollBy(-movementX, -movementY),
    );
  }

  /** Whatever was between two fingers stays between them. */
  #listenForPinch() {
    const frame = this.#frame;
    /** @type {{factor: number, spread: number, held: number[]} | undefined} */
    let start;
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      const [one, other] = [...event.touches].filter(({ target }) =>
        frame.contains(/** @type {Node} */ (target)),
      );
      if (event.type !== "touchmove") start = undefined;
      if (!other) return;
      if (event.cancelable) event.preventDefault();
      const { left, top } = frame.getBoundingClientRect();
      const [x, y] = [(one.clientX + other.clientX) / 2 - left, (one.clientY + other.clientY) / 2 - top];
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      start ??= { factor: this.factor, spread, held: [frame.scrollLeft + x, frame.scrollTop + y] };
      this.set((start.factor * spread) / start.spread);
      const growth = this.factor / start.factor;
      frame.scrollTo(start.held[0] * growth - x, start.held[1] * growth - y);
    };
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"]))
      frame.addEventListener(type, onTouch, { passive: false });
  }

  /**
   * Move a little towards a drag at the frame's edge.
   * @param {{clientX: number, clientY: number}} pointer
   * @param {number} most In pixels, for a drag that is right at it.
   * @returns {boolean} Whether the board moved.
   */
  creepTowards({ clientX, clientY }, most) {
    const frame = this.#frame;
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    /** @type {(room: number) => number} */
    const pull = (room) => Math.ceil(most * Math.max(0, Math.min(1, 1 - room / EDGE)));
    const { scrollLeft, scrollTop } = frame;
    frame.scrollBy(
      pull(right - clientX) - pull(clientX - left),
      pull(bottom - clientY) - pull(clientY - top),
    );
    return frame.scrollLeft !== scrollLeft || frame.scrollTop !== scrollTop;
  }

  /** Move, and zoom out if need be, until all of these show. @param {Element[]} parts */
  fit(parts) {
    if (this.factor === 1 || parts.length === 0) return;
    const frame = this.#frame;
    const view = frame.getBoundingClientRect();
    const bounds = () => {
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const [left, top] = [
        Math.min(...boxes.map((box) => box.left)),
        Math.min(...boxes.map((box) => box.top)),
      ];
      const [right, bottom] = [
        Math.max(...boxes.map((box) => box.right)),
        Math.max(...boxes.map((box) => box.bottom)),
      ];
      return new DOMRect(left, top, right - left, bottom - top);
    };
    const { width, height } = bounds();
    const shrink = Math.min((view.width - EDGE) / width, (view.height - EDGE) / height);
    if (shrink < 1) this.set(this.factor * shrink);
    const box = bounds();
    if (box.left >= view.left && box.top >= view.top && box.right <= view.right && box.bottom <= view.bottom)
      return;
    frame.scrollBy(
      (box.left + box.right - view.left - view.right) / 2,
      (box.top + box.bottom - view.top - view.bottom) / 2,
    );
  }

  /** @param {number} factor @param {{clientX: number, clientY: number}} [about] The point that stays still: by default the middle. */
  set(factor, about) {
    const frame = this.#frame;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const [x, y] = about ? [about.clientX - left, about.clientY - top] : [width / 2, height / 2];
    const { scrollLeft, scrollTop } = frame;
    const before = this.factor;
    this.factor = Math.max(1, Math.min(MOST_ZOOM, factor));
    frame.style.setProperty("--zoom", `${this.factor}`);
    frame.classList.toggle("is-zoomed", this.factor > 1);
    frame.scrollTo(
      ((scrollLeft + x) * this.factor) / before - x,
      ((scrollTop + y) * this.factor) / before - y,
    );
    this.onChange();
  }
}

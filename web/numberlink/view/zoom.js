/** Making a board larger than its frame, and moving about in it. */

const MOST_ZOOM = 8;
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

  /** Ctrl with the wheel, which is also a trackpad's pinch; + and -; and a drag with the middle button. */
  listen() {
    const frame = this.#frame;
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

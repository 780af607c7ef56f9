/** A stopwatch, in milliseconds. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get time() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set time(time) {
    this.#banked = time;
    if (this.#since !== null) this.#since = performance.now();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#banked = this.time;
    this.#since = isRunning ? performance.now() : null;
  }
}

/** "0:07", "12:34" or "1:02:03". @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, place) => String(part).padStart(place ? 2 : 1, "0"))
    .join(":");
}

/** A stopwatch as plain data. Times are in milliseconds, and the caller says what time it is. */

/** @typedef {{banked: number, since: number | null}} Clock */

/**
 * @param {number} banked
 * @returns {Clock}
 */
export function stoppedAt(banked) {
  return { banked, since: null };
}

/**
 * @param {Clock} clock
 * @param {number} now
 */
export function elapsed({ banked, since }, now) {
  return Math.round(banked + (since === null ? 0 : now - since));
}

/**
 * @param {Clock} clock
 * @param {boolean} running
 * @param {number} now
 * @returns {Clock}
 */
export function setRunning(clock, running, now) {
  if (running === (clock.since !== null)) return clock;
  return { banked: elapsed(clock, now), since: running ? now : null };
}

/**
 * "0:07", "12:34" or "1:02:03".
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, place) => String(part).padStart(place ? 2 : 1, "0"))
    .join(":");
}

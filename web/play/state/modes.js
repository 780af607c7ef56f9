/** The ways to play, and where each one's boards come from. */

/**
 * @typedef {object} Mode
 * @property {string} name
 * @property {string} [source] Modes with one source draw on one stock of boards.
 * @property {{preset: string} | {size: [number, number]}} [request] What the generator is asked for.
 * @property {boolean} [relaxed]
 */

export const BANDS = { gentle: "Gentle", steady: "Steady", tricky: "Tricky" };

/** @typedef {keyof typeof BANDS} Band */
/** @typedef {Band | "any"} BandChoice */

/**
 * @param {number} side
 * @returns {Mode}
 */
function preset(side) {
  const source = `${side}x${side}`;
  return { name: `${side}×${side}`, source, request: { preset: source } };
}

/**
 * @param {number} side
 * @returns {Mode}
 */
function longPaths(side) {
  return {
    name: `Long paths ${side}×${side}`,
    source: `long-${side}x${side}`,
    request: { size: [side, side] },
  };
}

export const MODES = {
  "5x5": preset(5),
  "7x7": preset(7),
  "9x9": preset(9),
  relaxed: { ...preset(7), name: "Relaxed", relaxed: true },
  daily: /** @type {Mode} */ ({ name: "Daily" }),
  "long-7": longPaths(7),
  "long-9": longPaths(9),
  "long-10": longPaths(10),
  "long-12": longPaths(12),
  "long-15": longPaths(15),
};

/** @typedef {keyof typeof MODES} ModeId */

/**
 * @param {unknown} value
 * @returns {value is ModeId}
 */
export function isMode(value) {
  return typeof value === "string" && Object.hasOwn(MODES, value);
}

/**
 * @param {unknown} value
 * @returns {value is Band}
 */
export function isBand(value) {
  return typeof value === "string" && Object.hasOwn(BANDS, value);
}

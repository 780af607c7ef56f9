/** The modes of free play. Every list of modes, on any page, is made from this one. */

export const DIFFICULTIES = { gentle: "Gentle", steady: "Steady", tricky: "Tricky" };

/** @typedef {keyof typeof DIFFICULTIES} Difficulty */

/** @param {any} value @returns {value is Difficulty} */
export const isDifficulty = (value) => typeof value === "string" && Object.hasOwn(DIFFICULTIES, value);

/** @type {[string, string][]} */
export const DIFFICULTY_CHOICES = Object.entries({ any: "Any difficulty", ...DIFFICULTIES });

/**
 * @typedef {object} Mode
 * @property {string} title
 * @property {number} side
 * @property {string} spares Modes with one name here share their boards made ahead.
 * @property {object} params What the generator is asked for.
 * @property {boolean} [relaxed] Cells may stay empty.
 */

/** @type {(side: number) => Mode} */
const preset = (side) => ({
  title: `${side}×${side}`,
  side,
  spares: `${side}x${side}`,
  params: { preset: `${side}x${side}` },
});

/** @type {(side: number) => Mode} */
const longPaths = (side) => ({
  title: `Long paths ${side}×${side}`,
  side,
  spares: `long-${side}x${side}`,
  params: { size: [side, side] },
});

/** @type {Map<string, Mode>} */
export const MODES = new Map([
  ["5x5", preset(5)],
  ["7x7", preset(7)],
  ["9x9", preset(9)],
  [
    "relaxed",
    {
      ...preset(7),
      title: "Relaxed",
      spares: "relaxed",
      params: { preset: "7x7", slack: true },
      relaxed: true,
    },
  ],
  ...[7, 9, 10, 12, 15].map((side) => /** @type {const} */ ([`long-${side}`, longPaths(side)])),
]);

/** @type {(mode: Mode, difficulty: string) => import("../common/spares.js").Recipe} */
export const recipeFor = ({ spares, params }, difficulty) => ({
  id: spares,
  op: "boards.generate",
  params: { ...params, ...(isDifficulty(difficulty) && { difficulty }) },
  fits: (board) => !isDifficulty(difficulty) || board.difficulty === difficulty,
});

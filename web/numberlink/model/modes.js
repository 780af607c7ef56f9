/** The modes of free play. Every list of modes, on any page, is made from this one. */

export const DIFFICULTIES = { gentle: "Gentle", steady: "Steady", tricky: "Tricky", expert: "Expert" };

/** @typedef {keyof typeof DIFFICULTIES} Difficulty */

/** @param {any} value @returns {value is Difficulty} */
export const isDifficulty = (value) => typeof value === "string" && Object.hasOwn(DIFFICULTIES, value);

/** Expert is a style of its own, since not every size has it. @type {[string, string][]} */
export const DIFFICULTY_CHOICES = Object.entries({ any: "Any difficulty", ...DIFFICULTIES }).filter(
  ([id]) => id !== "expert",
);

/**
 * @typedef {object} Mode
 * @property {string} title
 * @property {string} style One of STYLES.
 * @property {number} side
 * @property {string} spares Where its boards made ahead are kept.
 * @property {import("../../worker/requests.js").BoardOrder} params What the generator is asked for.
 * @property {Difficulty} [difficulty] It has no other.
 * @property {string} [rule] What a new board says of its variant.
 * @property {boolean} [relaxed] Cells may stay empty.
 */

/**
 * Modes that differ only in size.
 * @typedef {object} Style
 * @property {string} title
 * @property {string} about
 * @property {number[]} sides
 * @property {(side: number) => Partial<Mode> & Pick<Mode, "params"> & {id?: string}} at
 */

/** @type {(first: number, last: number) => number[]} */
const sidesFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @type {(variant: string, title: string, about: string) => Style} */
const variantStyle = (variant, title, about) => ({
  title,
  about,
  sides: [5, 7, 9, 11],
  at: (side) => ({ params: { size: [side, side], variant }, rule: about }),
});

/** @type {Record<string, Style>} */
export const STYLES = {
  long: {
    title: "Long paths",
    about: "A few pairs, far apart, whose paths fill the board.",
    sides: sidesFrom(5, 15),
    at: (side) => ({ params: { size: [side, side] } }),
  },
  classic: {
    title: "Classic",
    about: "Many short paths, for a quick game.",
    sides: [5, 7, 9],
    at(side) {
      const preset = `${side}x${side}`;
      return { id: preset, title: `${side}×${side}`, spares: preset, params: { preset } };
    },
  },
  relaxed: {
    title: "Relaxed",
    about: "Joining the pairs is enough: cells may stay empty.",
    sides: [7],
    at: () => ({
      id: "relaxed",
      title: "Relaxed",
      spares: "relaxed",
      params: { preset: "7x7", slack: true },
      relaxed: true,
    }),
  },
  expert: {
    title: "Expert",
    about: "A few long paths that wind round each other. A large board takes a while to make.",
    sides: sidesFrom(7, 20),
    at: (side) => ({ params: { size: [side, side], difficulty: "expert" }, difficulty: "expert" }),
  },
  walls: variantStyle("walls", "Walls", "No path goes through a wall."),
  bridges: variantStyle("bridges", "Bridges", "Two paths cross at each bridge, and both go straight on."),
  warps: variantStyle("warps", "Warps", "A path can leave by a gap in the border and come in opposite."),
  hexes: variantStyle("hexes", "Hexes", "Every cell has six sides."),
};

/** @type {Map<string, Mode>} */
export const MODES = new Map(
  Object.entries(STYLES).flatMap(([style, { title, sides, at }]) =>
    sides.map((side) => {
      const { id = `${style}-${side}`, ...own } = at(side);
      const usual = { title: `${title} ${side}×${side}`, spares: `${style}-${side}x${side}` };
      return [id, { style, side, ...usual, ...own }];
    }),
  ),
);

/** @param {Mode} mode @param {string} chosen @returns {import("../../common/spares.js").Recipe<"boards.generate">} */
export function recipeFor({ spares, params, difficulty }, chosen) {
  const wanted = difficulty ?? (isDifficulty(chosen) && chosen !== "expert" ? chosen : undefined);
  return {
    id: spares,
    op: "boards.generate",
    params: { ...params, difficulty: wanted },
    fits: (board) => !wanted || board.difficulty === wanted,
  };
}

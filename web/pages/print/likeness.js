/** Names that are equal for two puzzles that differ only by a turn or a mirror, so that no sheet repeats one. */

/** @import {Cell} from "../../numberlink/model/geometry.js" */

/** @param {unknown[]} forms */
const least = (forms) => forms.map((form) => JSON.stringify(form)).sort()[0];

/** @param {import("./entries.js").Entry} entry */
export const likenessOf = (entry) =>
  "park" in entry ? parkLikeness(entry.park) : boardLikeness(entry.puzzle);

/** @param {import("../../numberlink/model/puzzle.js").Puzzle} puzzle */
export function boardLikeness({
  width,
  height,
  grid,
  pairs,
  holes = [],
  walls = [],
  warps = [],
  bridges = [],
}) {
  // The columns of hexes are staggered, so these turns do not fit them.
  const symmetries = grid === "hex" ? [0] : [0, 1, 2, 3, 4, 5, 6, 7];
  return least(
    symmetries.map((symmetry) => {
      /** @param {number[]} two */
      const swapped = (two) => (symmetry & 4 ? two.toReversed() : two);
      /** @param {Cell} cell */
      const turned = ([row, column]) =>
        swapped([symmetry & 1 ? height - 1 - row : row, symmetry & 2 ? width - 1 - column : column]);
      /** @param {Cell[][]} groups */
      const listed = (groups) => groups.map((cells) => `${cells.map(turned).sort()}`).sort();
      return [
        grid === "hex",
        swapped([height, width]),
        ...[pairs, walls, warps, [holes], [bridges]].map(listed),
      ];
    }),
  );
}

/** Posts are numbered round the middle, from each in turn and in both directions. @param {import("../../trail/model/park.js").Park} park */
export function parkLikeness({ posts, paths, one_way = [], lengths = [] }) {
  const [x, y] = [0, 1].map((axis) => posts.reduce((sum, post) => sum + post[axis], 0) / posts.length);
  const angles = posts.map((post) => Math.atan2(post[1] - y, post[0] - x));
  const round = [...posts.keys()].sort((a, b) => angles[a] - angles[b]);
  return least(
    [round, round.toReversed()].flatMap((order) =>
      order.map((_, first) =>
        paths
          .map((ends, path) => {
            const places = ends.map((post) => (order.indexOf(post) + first) % order.length);
            return `${one_way.includes(path) ? places.join(">") : places.sort()} ${lengths[path] ?? 1}`;
          })
          .sort(),
      ),
    ),
  );
}

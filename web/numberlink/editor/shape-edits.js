/** Edits to the board under the ends: its holes, walls, bridges, warps, size and grid. */

import { canWarp, edgeKey, geometryOf, sameCell } from "../model/geometry.js";
import { clearCell, isHole } from "./draft.js";

/** @import {Cell, Edge, Point} from "../model/geometry.js" */
/** @import {Draft} from "./draft.js" */

/** @param {Edge[]} edges @param {Edge} edge */
function toggled(edges, edge) {
  const others = edges.filter((other) => edgeKey(other) !== edgeKey(edge));
  return others.length < edges.length ? others : [...edges, edge];
}

/** Without the walls whose cells are no longer neighbours. @param {Draft} board @returns {Draft} */
const withWallsThatFit = (board) => ({
  ...board,
  walls: board.walls.filter((wall) => geometryOf(board).areAdjacent(...wall)),
});

/** @param {Draft} board @param {Cell} cell @returns {Draft} */
export function toggleHole(board, cell) {
  const cleared = clearCell(board, cell);
  return isHole(board, cell) ? cleared : { ...cleared, holes: [...cleared.holes, cell] };
}

/** @param {Draft} board @param {Cell} cell @returns {Draft} */
export function toggleBridge(board, cell) {
  if (board.grid === "hex") return board;
  const cleared = clearCell(board, cell);
  return geometryOf(board).isBridge(cell)
    ? cleared
    : { ...cleared, bridges: [...(cleared.bridges ?? []), cell] };
}

/** @param {Draft} board @param {Cell} one @param {Cell} other @returns {Draft} */
export const toggleWall = (board, one, other) =>
  geometryOf(board).areAdjacent(one, other) ? { ...board, walls: toggled(board.walls, [one, other]) } : board;

/** @param {Draft} board @param {Edge} warp @returns {Draft} */
export const toggleWarp = (board, warp) =>
  withWallsThatFit({ ...board, warps: toggled(board.warps ?? [], warp) });

/**
 * The warp that could open from a cell of the rim. A corner has two, and the point chooses.
 * @param {Draft} board
 * @param {Cell} cell
 * @param {Point} point
 * @returns {Edge | undefined}
 */
export function warpFrom(board, cell, point) {
  const warps = geometryOf(board)
    .all.filter((other) => canWarp(board, cell, other))
    .map((other) => /** @type {Edge} */ ([cell, other]));
  const nearest = geometryOf({ ...board, warps }).across(cell, point);
  return warps.find(([, other]) => sameCell(other, nearest)) ?? warps[0];
}

/** What still fits stays, and a warp follows the rim. @param {Draft} board @param {number} width @param {number} height @returns {Draft} */
export function resize(board, width, height) {
  const fits = geometryOf({ width, height }).isInside;
  const { isWarp } = geometryOf(board);
  /** @type {(edge: Edge) => Edge} */
  const followed = ([a, b]) => {
    if (!isWarp(a, b)) return [a, b];
    return a[0] === b[0]
      ? [
          [a[0], 0],
          [a[0], width - 1],
        ]
      : [
          [0, a[1]],
          [height - 1, a[1]],
        ];
  };
  /** @param {Edge} warp */
  const survives = (warp) => canWarp({ width, height }, ...followed(warp));
  return withWallsThatFit({
    ...board,
    width,
    height,
    ends: board.ends.filter(({ cell }) => fits(cell)),
    holes: board.holes.filter(fits),
    walls: board.walls.filter((wall) => !isWarp(...wall) || survives(wall)).map(followed),
    warps: board.warps?.filter(survives).map(followed),
    bridges: board.bridges?.filter(fits),
    paths: board.paths?.filter((path) => path.every(fits)),
    picture: board.picture && {
      ...board.picture,
      doubtful: board.picture.doubtful.filter(fits),
      drawn: board.picture.drawn?.filter((path) => path.every(fits)),
    },
  });
}

/** Why the board cannot take that grid without losing something, or "". @param {Draft} board @param {Draft["grid"]} grid */
export function obstacleToGrid(board, grid) {
  if (grid === "hex" && (board.bridges?.length || board.warps?.length))
    return "A board of hexes cannot have bridges or warps. Remove them first.";
  return withWallsThatFit({ ...board, grid }).walls.length < board.walls.length
    ? "Some walls stand between hexes that would not be neighbours as squares. Remove them first."
    : "";
}

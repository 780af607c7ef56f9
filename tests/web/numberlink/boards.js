/** Small boards for tests, written as text grids. */

import { geometryOf } from "../../../web/numberlink/geometry.js";
import * as moves from "../../../web/numberlink/moves.js";

/** Rows split by spaces: "." is empty and "#" a hole. */
export function puzzleFrom(grid, walls = []) {
  const rows = grid.split(" ");
  const cellsOf = (sign) =>
    rows.flatMap((text, row) => [...text].flatMap((at, column) => (at === sign ? [[row, column]] : [])));
  const labels = [...new Set(grid.match(/\w/g))].sort();
  return {
    width: rows[0].length,
    height: rows.length,
    pairs: labels.map(cellsOf),
    labels,
    holes: cellsOf("#"),
    walls,
  };
}

const SQUARES = geometryOf({ width: 100, height: 100 });

/** Paths on a square grid, written as "0,3:DDL". */
export const readPath = (text) => moves.readPath(SQUARES, text);
export const writePath = (path) => moves.writePath(SQUARES, path);

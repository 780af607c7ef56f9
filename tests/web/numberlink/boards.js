/** Small boards for tests, written as text grids. */

import { drag, NO_GESTURE, press, release } from "../../../web/numberlink/input/gesture.js";
import { gridOf } from "../../../web/numberlink/model/drawing.js";
import { geometryOf } from "../../../web/numberlink/model/geometry.js";
import * as moves from "../../../web/numberlink/model/moves.js";
import { DEFAULT_RULES } from "../../../web/numberlink/model/puzzle.js";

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

/** `texts` are as a move holds them. */
export const playOn = (puzzle, texts = []) =>
  moves.playAfter(gridOf(puzzle, DEFAULT_RULES), { moves: [{ erased: [], drawn: texts }], done: 1 });

/** Each gesture lists the points of one press, as "row,column" with a square's middle at whole numbers. */
export function gestured(start, gestures, { tool, selectsEmpty } = {}) {
  let [play, gesture] = [start, NO_GESTURE];
  for (const points of gestures) {
    const [first, ...rest] = points.split(" ").map((point) =>
      point
        .split(",")
        .map((part) => Number(part) + 0.5)
        .reverse(),
    );
    gesture = rest.reduce(
      (so, point) => drag(play, so, point),
      press(play, gesture, first, { reach: 0.85, tool }),
    );
    ({ gesture, play } = release(play, gesture, selectsEmpty));
  }
  return play;
}

/** A setter starts from the answer: each path that is drawn leaves its two ends on the board as a pair. */

import { headOf, placeOn } from "../model/drawing.js";
import { edgesOf, geometryOf, sameCell } from "../model/geometry.js";
import { clearCell, labelIn, nextLabel, placesOf, setLabel } from "./draft.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Draft} from "./draft.js" */

/** @typedef {{label: string, cells: Path, others: Path[]}} Stroke `others` are the other pairs' paths. */

/** Whether a path may go on to this cell: straight over a bridge, and never to where it has been. @type {(board: Draft, path: Path, cell: Cell) => boolean} */
function canExtend(board, path, cell) {
  const { canStep, node } = geometryOf(board);
  const head = headOf(path);
  return (
    canStep(head, cell) && placeOn(path, cell) < 0 && node(head, cell) === node(head, path.at(-2) ?? cell)
  );
}

/** @type {WeakMap<Draft, Path[]>} */
const knownPaths = new WeakMap();

/** Those of the drawn paths that still join a pair. @param {Draft} board */
export function setterPaths(board) {
  const ends = new Map(board.ends.map(({ cell, label }) => [`${cell}`, label]));
  const paths =
    knownPaths.get(board) ??
    (board.paths ?? []).filter(
      (path) =>
        path.filter((cell) => ends.has(`${cell}`)).length === 2 &&
        ends.get(`${path[0]}`) === (ends.get(`${headOf(path)}`) ?? null) &&
        edgesOf(path).every(([, to], at) => canExtend(board, path.slice(0, at + 1), to)),
    );
  knownPaths.set(board, paths);
  return paths;
}

/**
 * On a path, the stroke takes it up from that cell. On an empty cell it begins a new pair.
 * @param {Draft} board
 * @param {Path[]} paths Those on show.
 * @param {Cell} cell
 * @returns {Stroke | null}
 */
export function strokeFrom(board, paths, cell) {
  const { isOpen, isBridge } = geometryOf(board);
  if (!isOpen(cell) || isBridge(cell)) return null;
  const path = paths.find((one) => placeOn(one, cell) >= 0) ?? [cell];
  const place = placeOn(path, cell);
  return {
    label: labelIn(board, path[0]) ?? nextLabel(board),
    cells: place === 0 ? path.toReversed() : path.slice(0, place + 1),
    others: paths.filter((one) => one !== path),
  };
}

/** One step on, or back along itself. The same stroke if the way is blocked. @param {Draft} board @param {Stroke} stroke @param {Cell} cell */
export function stepTo(board, stroke, cell) {
  const { label, cells, others } = stroke;
  const geometry = geometryOf(board);
  if (sameCell(cell, cells.at(-2))) return { ...stroke, cells: cells.slice(0, -1) };
  const node = geometry.node(cell, headOf(cells));
  const isFree =
    (labelIn(board, cell) ?? label) === label &&
    !others.some((path) => path.some((other, at) => geometry.node(other, path[at - 1]) === node));
  return isFree && canExtend(board, cells, cell) ? { ...stroke, cells: [...cells, cell] } : stroke;
}

/** The stroke's two tips become its pair. One that is drawn back to nothing takes the pair away. @param {Draft} board @param {Stroke} stroke @returns {Draft} */
export function withStroke(board, { label, cells, others }) {
  const path = cells.slice(0, cells.findLastIndex((cell) => !geometryOf(board).isBridge(cell)) + 1);
  const colour = board.ends.find((end) => end.label === label)?.colour;
  const cleared = (placesOf(board).get(label) ?? []).reduce(clearCell, board);
  if (path.length < 2) return { ...cleared, paths: others };
  const paired = setLabel(setLabel(cleared, path[0], label, colour), headOf(path), label);
  return { ...paired, paths: [...others, path] };
}

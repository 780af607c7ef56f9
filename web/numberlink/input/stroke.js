/**
 * One stroke, from picking a path up to letting go. The other paths are kept as they were and cut only
 * when the drawing is asked for, so backing out of a cut restores them with no bookkeeping.
 */

import {
  headOf,
  isLegalPath,
  isSegment,
  isWhole,
  nodesOf,
  piecesOf,
  placeOn,
  tidied,
} from "../model/drawing.js";
import { apart, sameCell } from "../model/geometry.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Drawing, Grid} from "../model/drawing.js" */
/** @import {Glide} from "./tracking.js" */

/**
 * @typedef {object} Stroke
 * @property {Path} path From its end, or the far tip of its segment, to the cell in hand.
 * @property {Path} otherHalf From the twin end; just that end if nothing is drawn from it. A segment has none.
 * @property {Drawing} others
 */

/**
 * Take hold of what is on a cell. A path drops whatever lies beyond it, and an empty cell begins a segment.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {Cell} cell
 * @param {Cell} [towards] Which lane, on a bridge. Without it, a head is taken first.
 * @returns {Stroke | undefined}
 */
export function pickUp(grid, drawing, cell, towards) {
  if (!grid.isOpen(cell)) return undefined;
  const here = drawing.filter((line) =>
    towards ? nodesOf(grid, line).includes(grid.node(cell, towards)) : placeOn(line, cell) >= 0,
  );
  const under =
    grid.pairAt(cell) === undefined
      ? (here.find((line) => sameCell(headOf(line), cell)) ?? here[0] ?? [cell])
      : [cell];
  const place = placeOn(under, cell);
  const [before, after] = [under.slice(0, place + 1), under.slice(place)];
  if (isSegment(grid, under)) {
    // The shorter side stays on the board, and is still part of it until the stroke turns away.
    const [path, rest] = before.length < after.length ? [after.toReversed(), before] : [before, after];
    return {
      path,
      otherHalf: [],
      others: [...drawing.filter((line) => line !== under), ...(rest.length > 1 ? [rest] : [])],
    };
  }
  const pair = grid.pairAt(under[0]);
  const [twin] = grid.puzzle.pairs[pair ?? 0].filter((end) => !sameCell(end, under[0]));
  return {
    path: before,
    otherHalf: drawing.find((half) => sameCell(half[0], twin) && !isWhole(grid, half)) ?? [twin],
    others: drawing.filter((other) => grid.pairAt(other[0]) !== pair),
  };
}

/**
 * The line that the head has reached and goes on along, and the cells that this adds: the pair's other half, for
 * a segment any half, or a segment from its tip.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @returns {{line: Path, onward: Cell[]} | undefined}
 */
function meeting(grid, { path, otherHalf, others }) {
  const own = nodesOf(grid, path);
  const [head, taken] = [own[own.length - 1], new Set(own)];
  const isLoose = isSegment(grid, path);
  if (isLoose && grid.pairAt(headOf(path)) !== undefined) return { line: [headOf(path)], onward: [] };
  for (const line of [otherHalf, ...others]) {
    const nodes = nodesOf(grid, line);
    const at = nodes.indexOf(head);
    if (at < 0) continue;
    if (!isSegment(grid, line))
      return isLoose || line === otherHalf ? { line, onward: line.slice(0, at).reverse() } : undefined;
    const way = [1, -1].find(
      (way) => (!line[at - way] || taken.has(nodes[at - way])) && !taken.has(nodes[at + way]),
    );
    const onward = [];
    for (let next = at + (way ?? 0); way && line[next] && !taken.has(nodes[next]); next += way)
      onward.push(line[next]);
    return { line, onward };
  }
  return undefined;
}

/** Whether it has reached an end, so that it can go no further. @param {Grid} grid @param {Stroke} stroke */
export function hasJoined(grid, stroke) {
  const met = meeting(grid, stroke);
  return met !== undefined && !isSegment(grid, met.line);
}

/**
 * The board as it would be if the stroke ended now. A path that it crosses keeps only what hangs from its end.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @returns {Drawing}
 */
export function drawingWith(grid, stroke) {
  const { path, otherHalf, others } = stroke;
  const met = meeting(grid, stroke);
  const own = [...path, ...(met?.onward ?? [])];
  const taken = new Set(own.length > 1 ? nodesOf(grid, own) : []);
  const rest = [...others, otherHalf].flatMap((line) => {
    const nodes = nodesOf(grid, line);
    if (!nodes.some((node) => taken.has(node))) return [line];
    const pieces = piecesOf(line, (at) => taken.has(nodes[at]) || taken.has(nodes[at + 1]));
    return isSegment(grid, line) ? pieces : pieces.filter((piece) => sameCell(piece[0], line[0]));
  });
  return [...rest, own].filter((line) => line.length > 1).map((line) => tidied(grid, line));
}

/**
 * What stops a step from one cell to the next, if anything. A segment never cuts a path.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Cell} from
 * @param {Cell} to
 * @returns {"edge" | "wall" | "end" | "path" | null}
 */
export function obstacle(grid, { path, others }, from, to) {
  if (!grid.isOpen(to)) return "edge";
  if (!grid.canStep(from, to)) return "wall";
  if (!isSegment(grid, path))
    return [undefined, grid.pairAt(path[0])].includes(grid.pairAt(to)) ? null : "end";
  const line = others.find(
    (other) => !isSegment(grid, other) && nodesOf(grid, other).includes(grid.node(to, from)),
  );
  return line && (isWhole(grid, line) || !sameCell(headOf(line), to)) ? "path" : null;
}

/**
 * One step from the head: onward, or back on to the path itself. A refused step gives the same stroke.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function step(grid, stroke, cell) {
  const { path } = stroke;
  if (obstacle(grid, stroke, headOf(path), cell)) return stroke;
  if (hasJoined(grid, stroke) && !sameCell(cell, path.at(-2))) return stroke;
  const place = sameCell(cell, path.at(-2))
    ? path.length - 2
    : nodesOf(grid, path).indexOf(grid.node(cell, headOf(path)));
  if (place >= 0) return { ...stroke, path: path.slice(0, place + 1) };
  const next = { ...stroke, path: [...path, cell] };
  return isLegalPath(grid, tidied(grid, [...next.path, ...(meeting(grid, next)?.onward ?? [])]))
    ? next
    : stroke;
}

/**
 * Follow a finger. It may have cut a corner, run past an obstacle, or left the board and come back.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Stroke}
 */
export function follow(grid, stroke, glide) {
  const place = placeOn(stroke.path, glide.to);
  if (place >= 0 && isRetracing(grid, stroke, glide, place))
    return { ...stroke, path: stroke.path.slice(0, place + 1) };
  if (place >= 0) return sameCell(glide.from, headOf(stroke.path)) ? step(grid, stroke, glide.to) : stroke;
  if (hasJoined(grid, stroke)) return stroke;
  return routeTo(grid, stroke, glide).reduce((so, cell) => step(grid, so, cell), stroke);
}

/**
 * A finger that merely crosses its own path, after an overshoot or an obstacle, does not mean to erase it.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @param {number} place Where the finger now is on the path.
 */
function isRetracing(grid, stroke, { from }, place) {
  const last = stroke.path.length - 1;
  const before = placeOn(stroke.path, from);
  const retracing = before > place && before - place <= 2;
  return place === last - 1 || (retracing && (before === last || !hasJoined(grid, stroke)));
}

/**
 * The cells from the head to the finger. Catching up never makes a detour and never cuts a path that the
 * finger did not cross.
 * @param {Grid} grid
 * @param {Stroke} stroke
 * @param {Glide} glide
 * @returns {Cell[]}
 */
function routeTo(grid, stroke, glide) {
  const { from, to } = glide;
  const head = headOf(stroke.path);
  const drawn = new Set([...drawingWith(grid, stroke).flat(), ...stroke.otherHalf].map(grid.index));
  const own = new Set(stroke.path.map(grid.index));

  /** @type {(closed: Set<number>) => Cell[] | undefined} */
  const search = (closed) => {
    const tried = new Set(closed);
    /** @type {(here: Cell) => Cell[] | undefined} */
    const onwardFrom = (here) => {
      for (const next of stepsTowards(grid, here, glide)) {
        if (obstacle(grid, stroke, here, next)) continue;
        if (sameCell(next, to)) return [next];
        if (tried.has(grid.index(next))) continue;
        tried.add(grid.index(next));
        const rest = onwardFrom(next);
        if (rest) return [next, ...rest];
      }
      return undefined;
    };
    return onwardFrom(head);
  };

  const cutsCorner = sameCell(from, head) && apart(grid.centre(head), grid.centre(to)) < 2.1;
  return search(drawn) ?? (cutsCorner ? search(own) : undefined) ?? [];
}

/**
 * The neighbours that are nearer the goal: the preferred one first, then the nearest, and across before down.
 * @param {Grid} grid
 * @param {Cell} here
 * @param {Glide} glide
 */
function stepsTowards({ around, centre, isWarp }, here, { to, clipped }) {
  /** @param {Cell} cell */
  const away = (cell) => apart(centre(cell), centre(to));
  /** @param {Cell} cell */
  const rank = (cell) => (sameCell(cell, clipped) ? -1 : away(cell) + (cell[0] === here[0] ? 0 : 1e-6));
  return around(here)
    .filter((cell) => away(cell) < away(here) && !isWarp(here, cell))
    .sort((a, b) => rank(a) - rank(b));
}

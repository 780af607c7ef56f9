/** A park in the editor, as plain data. Its moves are all the edits that made it, so Undo never runs out. */

import { doneMoves, NO_HISTORY, record } from "../../common/history.js";
import { isSaved } from "../../common/saves/slots.js";
import { curvesOf } from "./curves.js";
import { bestOf, clearance, distance } from "./geometry.js";
import { bare, isOneWay, postLetter, postName, waysAt, withArrows, withoutPath, withPaths } from "./park.js";
import { layoutFault } from "./validity.js";

/** @import {Park, Path, Point} from "./park.js" */

/**
 * @typedef {["post", place: Point, joinedTo?: number, isOneWay?: boolean] | ["move", post: number, place: Point]
 *   | ["paths" | "arrows", ...Path[]] | ["turn", path: number] | ["name", post: number, name: string]
 *   | ["length", path: number, length: number] | ["no-lengths"]
 *   | ["remove-post", post: number] | ["remove-path", path: number] | ["park", Park]} Edit
 */
/**
 * @typedef {object} Draft
 * @property {string} draft Tells it from all others.
 * @property {boolean} asks Whether it is to be played as "Can it be walked?", even if it can.
 * @property {Edit[]} moves
 * @property {number} done
 * @property {number} played
 */

/** @type {Park} */
const EMPTY = { posts: [], paths: [] };
/** Posts snap to this, so that rows come out straight. */
const GRID = 2;
const MARGIN = 8;

/** @type {(park?: Park) => Draft} */
export function newDraft(park) {
  /** @type {Draft} */
  const draft = { draft: Math.random().toString(36).slice(2), asks: false, ...NO_HISTORY, played: 0 };
  return park ? record(draft, ["park", bare(park)]) : draft;
}

/** It may have faults. @type {(park: Park, edit: Edit) => Park} */
export function edited(park, edit) {
  switch (edit[0]) {
    case "post": {
      const [, place, joinedTo, hasArrow] = edit;
      const names = park.names && [...park.names, unusedName(park.names)];
      const grown = bare({ ...park, posts: [...park.posts, place], names });
      return joinedTo === undefined
        ? grown
        : (hasArrow ? withArrows : withPaths)(grown, [joinedTo, park.posts.length]);
    }
    case "move":
      return { ...park, posts: park.posts.with(edit[1], edit[2]) };
    case "paths":
    case "arrows": {
      const [kind, ...paths] = edit;
      return (kind === "arrows" ? withArrows : withPaths)(park, ...paths);
    }
    case "turn":
      return turned(park, edit[1]);
    case "name":
      return { ...park, names: park.posts.map((_, post) => postName(park, post)).with(edit[1], edit[2]) };
    case "length":
      return { ...park, lengths: (park.lengths ?? park.paths.map(() => 1)).with(edit[1], edit[2]) };
    case "no-lengths":
      return bare({ ...park, lengths: undefined });
    case "remove-post":
      return withoutPost(park, edit[1]);
    case "remove-path":
      return withoutPath(park, edit[1]);
    case "park":
      return edit[1];
  }
}

/** @type {(park: Park, post: number) => Park} */
function withoutPost(park, post) {
  const lastFirst = waysAt(park, post)
    .map(({ path }) => path)
    .sort((a, b) => b - a);
  const rest = lastFirst.reduce(withoutPath, park);
  return bare({
    ...rest,
    posts: park.posts.toSpliced(post, 1),
    paths: rest.paths.map(([a, b]) => [a > post ? a - 1 : a, b > post ? b - 1 : b]),
    names: park.names?.toSpliced(post, 1),
  });
}

/** Two-way becomes one-way from the lower post, then from the higher, then two-way again. @type {(park: Park, path: number) => Park} */
function turned(park, path) {
  const [low, high] = park.paths[path].toSorted((a, b) => a - b);
  const others = park.one_way?.filter((other) => other !== path) ?? [];
  const [wasOneWay, wasUp] = [isOneWay(park, path), park.paths[path][0] < park.paths[path][1]];
  const paths = park.paths.with(path, wasOneWay && wasUp ? [high, low] : [low, high]);
  return bare({ ...park, paths, one_way: wasOneWay && !wasUp ? others : [...others, path] });
}

/** @param {string[]} names */
function unusedName(names) {
  let post = 0;
  while (names.includes(postLetter(post))) post++;
  return postLetter(post);
}

/** @type {WeakMap<Draft, Park>} */
const known = new WeakMap();

/** @param {Draft} draft */
export function parkOf(draft) {
  const park = known.get(draft) ?? doneMoves(draft).reduce(edited, EMPTY);
  known.set(draft, park);
  return park;
}

/** The nearest place where a post may be put. @type {(point: Point) => Point} */
export const snapped = ([x, y]) => [onGrid(x), onGrid(y)];

/** @param {number} part */
const onGrid = (part) => Math.max(MARGIN, Math.min(100 - MARGIN, Math.round(part / GRID) * GRID));

/** Where a post goes if no place is pointed at. @param {Park} park */
export function freePlace(park) {
  const places = Array.from({ length: 121 }, (_, at) =>
    snapped([10 + 8 * (at % 11), 10 + 8 * Math.floor(at / 11)]),
  );
  return bestOf(places, (place) => {
    const room = Math.min(32, ...park.posts.map((post) => distance(post, place)));
    return room + Math.min(8, clearance(place, curvesOf(park))) / 2 - distance(place, [50, 50]) / 100;
  });
}

/** A pasted park in the tenths that a link holds, scaled into the square if it has its own units. @param {Park} park */
export function fitted(park) {
  /** @type {(scale: number, centre: number[]) => Park} */
  const scaled = (scale, centre) => {
    /** @type {(part: number, axis: number) => number} */
    const placed = (part, axis) => Math.round(10 * (50 + (part - centre[axis]) * scale)) / 10;
    return bare({ ...park, posts: park.posts.map(([x, y]) => [placed(x, 0), placed(y, 1)]) });
  };
  const asGiven = scaled(1, [50, 50]);
  if (!layoutFault(asGiven)) return asGiven;
  const ranges = [0, 1].map((axis) => park.posts.map((place) => place[axis]));
  const span = Math.max(...ranges.map((parts) => Math.max(...parts) - Math.min(...parts)));
  return scaled(
    80 / (span || 1),
    ranges.map((parts) => (Math.max(...parts) + Math.min(...parts)) / 2),
  );
}

/** @param {any} data */
export function isDraft(data) {
  if (typeof data.draft !== "string" || typeof data.asks !== "boolean" || !isSaved(data)) return false;
  let park = EMPTY;
  return data.moves.every((/** @type {Edit} */ edit) => {
    park = edited(park, edit);
    return !layoutFault(park);
  });
}

/** Whether data from a link, a file or storage is a park that the page can show. */

import { distance, inset } from "./geometry.js";
import { MAX_LENGTH, MAX_NAME_LENGTH, MAX_PATHS, MAX_POSTS, POST_RADIUS, postName } from "./park.js";

/** @import {Park} from "./park.js" */

/** What keeps it from being played, as a sentence. @type {(data: any) => string | undefined} */
export const parkFault = (data) => layoutFault(data) ?? (data.paths.length ? undefined : "It has no paths.");

/** The same for a park that is still being drawn. @type {(data: any) => string | undefined} */
export function layoutFault(data) {
  if (!arePairs(data?.posts, Number.isFinite)) return "It needs a list of posts, each [x, y].";
  if (!arePairs(data.paths, Number.isInteger)) return "It needs a list of paths, each [post, post].";
  return sizeFault(data) ?? nameFault(data) ?? postFault(data) ?? pathFault(data);
}

/** @type {(list: unknown, isPart: (part: unknown) => boolean) => boolean} */
const arePairs = (list, isPart) =>
  Array.isArray(list) && list.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isPart));

/** @param {Park} park */
function sizeFault({ posts, paths }) {
  if (posts.length > MAX_POSTS) return `It has ${posts.length} posts, and the limit is ${MAX_POSTS}.`;
  if (paths.length > MAX_PATHS) return `It has ${paths.length} paths, and the limit is ${MAX_PATHS}.`;
  return undefined;
}

/** @param {Park} park */
export function nameFault({ posts, names }) {
  if (names === undefined) return undefined;
  const areWords = Array.isArray(names) && names.every((name) => typeof name === "string" && name.trim());
  if (!areWords || names.length !== posts.length || new Set(names).size < names.length)
    return "It needs a different name for each post.";
  const isTooLong = names.some((name) => name.length > MAX_NAME_LENGTH);
  return isTooLong ? `A post’s name is longer than the limit of ${MAX_NAME_LENGTH} characters.` : undefined;
}

/** @param {Park} park */
function postFault(park) {
  for (const [post, place] of park.posts.entries()) {
    if (inset(place) < 0) return `Post ${postName(park, post)} is outside the 100-unit square.`;
    const first = park.posts.findIndex((other) => distance(other, place) < 2 * POST_RADIUS);
    if (first < post) return `Posts ${postName(park, first)} and ${postName(park, post)} overlap.`;
  }
  return undefined;
}

/** @param {Park} park */
function pathFault({ posts, paths, one_way, lengths }) {
  if (!paths.flat().every((post) => posts[post])) return "A path leads to a post that is not there.";
  if (!isListOf(one_way, (path) => Number.isInteger(path) && paths[path]))
    return "A one-way path is not there.";
  const areLengths = isListOf(
    lengths,
    (length) => typeof length === "number" && length >= 0 && length <= MAX_LENGTH,
  );
  if (areLengths && [0, paths.length].includes(lengths?.length ?? 0)) return undefined;
  return `It needs a length for each path, from 0 to ${MAX_LENGTH.toLocaleString("en")}.`;
}

/** @type {(list: unknown, isEntry: (entry: any) => unknown) => boolean} */
const isListOf = (list, isEntry) => Array.isArray(list ?? []) && [list ?? []].flat().every(isEntry);

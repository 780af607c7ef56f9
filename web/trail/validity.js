/** Whether data from a link, a file or storage is a park that the page can show and somebody can walk. */

import { distance } from "./geometry.js";
import { joinedTo, MAX_POSTS, oddPosts, POST_RADIUS, pathBetween, postName } from "./park.js";

/** @import {Park} from "./park.js" */

/**
 * What is wrong with it, as a sentence, or undefined.
 * @param {any} data
 * @returns {string | undefined}
 */
export function parkFault(data) {
  if (!arePairs(data?.posts, Number.isFinite)) return "It needs a list of posts, each [x, y].";
  if (!arePairs(data.paths, Number.isInteger)) return "It needs a list of paths, each [post, post].";
  return postFault(data) ?? pathFault(data) ?? walkFault(data);
}

/**
 * @param {unknown} list
 * @param {(part: unknown) => boolean} isPart
 */
function arePairs(list, isPart) {
  return (
    Array.isArray(list) &&
    list.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isPart))
  );
}

/** @param {Park} park */
function postFault({ posts }) {
  if (posts.length > MAX_POSTS) return `It has ${posts.length} posts, and the limit is ${MAX_POSTS}.`;
  for (const [post, place] of posts.entries()) {
    if (place.some((part) => part < 0 || part > 100))
      return `Post ${postName(post)} is outside the 100-unit square.`;
    const first = posts.findIndex((other) => distance(other, place) < 2 * POST_RADIUS);
    if (first < post) return `Posts ${postName(first)} and ${postName(post)} overlap.`;
  }
  return undefined;
}

/** @param {Park} park */
function pathFault(park) {
  if (park.paths.length === 0) return "It has no paths.";
  for (const [path, [a, b]] of park.paths.entries()) {
    if (!park.posts[a] || !park.posts[b]) return "A path leads to a post that is not there.";
    if (a === b) return `A path joins post ${postName(a)} to itself.`;
    if (pathBetween(park, a, b) < path) return `Two paths join posts ${postName(a)} and ${postName(b)}.`;
  }
  return undefined;
}

/** @param {Park} park */
function walkFault(park) {
  const reached = new Set(park.paths[0]);
  for (const post of reached) for (const next of joinedTo(park, post)) reached.add(next);
  if (park.paths.some(([a]) => !reached.has(a)))
    return "It is in more than one piece, so no walk takes every path.";
  const odd = oddPosts(park).length;
  return odd > 2 ? `It has ${odd} odd posts, and a walk that takes every path allows two.` : undefined;
}

/** Trail's vocabulary: posts, paths, parks and walks. */

/** @typedef {[number, number]} Point x and y in a 100-unit square, with y downwards. */
/** @typedef {{posts: Point[], paths: [number, number][]}} Park Each path joins two posts, by index. */
/** @typedef {number[]} Walk The posts visited, in order. */

/** More would not fit under a thumb, nor in one character of a link. */
export const MAX_POSTS = 36;
export const POST_RADIUS = 4.5;

const LAYOUTS = ["garden", "ring"];
const SIZES = ["small", "medium", "large"];
/** Every kind of park that can be made, as "LAYOUT-SIZE". */
export const KINDS = LAYOUTS.flatMap((layout) => SIZES.map((size) => `${layout}-${size}`));

/** @param {string} kind */
export function layoutAndSize(kind) {
  const [layout = "", size = ""] = kind.split("-");
  return { layout, size };
}

/** @param {string} kind */
export function kindName(kind) {
  const { layout, size } = layoutAndSize(kind);
  return `${size.charAt(0).toUpperCase()}${size.slice(1)} ${layout}`;
}

/**
 * Posts have letters, because a number on the board is a count of paths.
 * @param {number} post
 * @returns {string}
 */
export function postName(post) {
  return (post < 26 ? "" : postName(Math.floor(post / 26) - 1)) + String.fromCharCode(65 + (post % 26));
}

/**
 * @param {Park} park
 * @param {number} post
 */
export function placeOf(park, post) {
  return /** @type {Point} */ (park.posts[post]);
}

/**
 * The index of the path that joins two posts, or -1.
 * @param {Park} park
 * @param {number} from
 * @param {number} to
 */
export function pathBetween(park, from, to) {
  return park.paths.findIndex(([a, b]) => (a === from && b === to) || (a === to && b === from));
}

/**
 * The index of the path of each step.
 * @param {Park} park
 * @param {Walk} walk
 */
export function pathsWalked(park, walk) {
  return walk.slice(1).map((post, step) => pathBetween(park, walk[step] ?? -1, post));
}

/**
 * The posts that are joined to `post` by a path that the walk has not taken.
 * @param {Park} park
 * @param {number} post
 * @param {Walk} [walk]
 */
export function joinedTo(park, post, walk = []) {
  const walked = pathsWalked(park, walk);
  return park.paths
    .filter((ends, path) => ends.includes(post) && !walked.includes(path))
    .map(([a, b]) => (a === post ? b : a))
    .sort((a, b) => a - b);
}

/** @param {Park} park */
export function oddPosts(park) {
  return [...park.posts.keys()].filter((post) => joinedTo(park, post).length % 2 === 1);
}

/**
 * Where the walk may begin, or where it may go next.
 * @param {Park} park
 * @param {Walk} walk
 */
export function nextPosts(park, walk) {
  const here = walk.at(-1);
  if (here !== undefined) return joinedTo(park, here, walk);
  const odd = oddPosts(park);
  return odd.length > 0 ? odd : [...park.posts.keys()].filter((post) => joinedTo(park, post).length > 0);
}

/**
 * @param {Park} park
 * @param {unknown} walk
 * @returns {walk is Walk}
 */
export function isLegalWalk(park, walk) {
  return (
    Array.isArray(walk) && walk.every((post, step) => nextPosts(park, walk.slice(0, step)).includes(post))
  );
}

/**
 * @param {Park} park
 * @param {Walk} walk A legal walk.
 */
export function isCleared(park, walk) {
  return walk.length === park.paths.length + 1;
}

/**
 * @param {Park} park
 * @param {Walk} walk
 */
export function isDeadEnd(park, walk) {
  return !isCleared(park, walk) && nextPosts(park, walk).length === 0;
}

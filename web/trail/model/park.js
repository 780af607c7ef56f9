/** Trail's vocabulary: posts, paths and parks. */

/** @typedef {[number, number]} Point x and y in a 100-unit square, with y downwards. */
/** @typedef {[number, number]} Path Joins two posts, by index. A loop joins a post to itself. */
/** @typedef {{posts: Point[], paths: Path[], names?: string[]}} Park Paths may be parallel. */
/** @typedef {{path: number, to: number}} Way A path, seen from one of its posts. */

/** More would not fit under a thumb, nor in one character of a link. */
export const MAX_POSTS = 36;
/** Enough to join every post to every other. */
export const MAX_PATHS = 630;
export const MAX_NAME_LENGTH = 40;
export const POST_RADIUS = 4.5;

const SIZES = ["small", "medium", "large"];
/** Every kind of walkable park that can be made, as "LAYOUT-SIZE". */
export const KINDS = ["garden", "ring"].flatMap((layout) => SIZES.map((size) => `${layout}-${size}`));
/** The kinds of "Can it be walked?". */
export const QUIZ_KINDS = SIZES.map((size) => `quiz-${size}`);

/** @param {string} kind */
export function layoutAndSize(kind) {
  const [layout = "", size = ""] = kind.split("-");
  return { layout, size };
}

/** @param {string} kind */
export function kindName(kind) {
  const { layout, size } = layoutAndSize(kind);
  if (layout === "quiz") return `Can it be walked? (${size})`;
  return `${size.charAt(0).toUpperCase()}${size.slice(1)} ${layout}`;
}

/**
 * Posts have letters, because a number on the board is a count of paths.
 * @param {number} post
 * @returns {string}
 */
export function postLetter(post) {
  return (post < 26 ? "" : postLetter(Math.floor(post / 26) - 1)) + String.fromCharCode(65 + (post % 26));
}

/** @type {(park: Park, post: number) => string} */
export const postName = (park, post) => park.names?.[post] ?? postLetter(post);

/** @type {(park: Park, post: number) => Point} */
export const placeOf = (park, post) => park.posts[post];

/** Without whatever else came with it. @type {(park: Park) => Park} */
export const bare = ({ posts, paths, names }) => (names ? { posts, paths, names } : { posts, paths });

/** @type {(park: Park, ...paths: Path[]) => Park} */
export const withPaths = (park, ...paths) => ({ ...park, paths: [...park.paths, ...paths] });

/** @type {(park: Park, path: number) => Park} */
export const withoutPath = (park, path) => ({ ...park, paths: park.paths.toSpliced(path, 1) });

/**
 * The paths at a post, in the order of the posts that they lead to. A loop is listed once.
 * @param {Park} park
 * @param {number} post
 * @param {number[]} [walked] Paths to leave out.
 * @returns {Way[]}
 */
export function waysAt(park, post, walked = []) {
  return park.paths
    .flatMap(([a, b], path) => (a === post || b === post ? [{ path, to: a === post ? b : a }] : []))
    .filter(({ path }) => !walked.includes(path))
    .sort((one, other) => one.to - other.to);
}

/** A loop counts twice. @type {(park: Park, post: number, walked?: number[]) => number} */
export const degreeOf = (park, post, walked) =>
  waysAt(park, post, walked).reduce((sum, { to }) => sum + (to === post ? 2 : 1), 0);

/** @param {Park} park */
export const oddPosts = (park) => [...park.posts.keys()].filter((post) => degreeOf(park, post) % 2 === 1);

/** Those that some path meets. The others take no part. @param {Park} park */
export const postsInUse = (park) => [...new Set(park.paths.flat())].sort((a, b) => a - b);

/** The paths that join the same posts as this one, itself included. @type {(park: Park, path: number) => number[]} */
export function parallelTo(park, path) {
  const [a, b] = park.paths[path];
  return waysAt(park, a).flatMap((way) => (way.to === b ? [way.path] : []));
}

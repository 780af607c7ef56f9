/** Trail's vocabulary: posts, paths and parks. */

/** @typedef {[number, number]} Point x and y in a 100-unit square, with y downwards. */
/** @typedef {[number, number]} Path Joins two posts, by index. A loop joins a post to itself. */
/**
 * @typedef {object} Park
 * @property {Point[]} posts
 * @property {Path[]} paths They may be parallel.
 * @property {string[]} [names]
 * @property {number[]} [one_way] The paths that lead only from their first post to their second. Never empty.
 * @property {number[]} [lengths] Without them, each path is 1 long.
 */
/** @typedef {{path: number, to: number}} Way A path, seen from one of its posts. */

/** More would not fit under a thumb, nor in one character of a link. */
export const MAX_POSTS = 36;
/** Enough to join every post to every other. */
export const MAX_PATHS = 630;
export const MAX_NAME_LENGTH = 40;
export const MAX_LENGTH = 1e9;
export const POST_RADIUS = 4.5;

export const SIZES = ["small", "medium", "large"];
/** The ways to play that come in sizes. @type {Record<string, string>} */
export const LAYOUTS = {
  garden: "Garden",
  ring: "Ring",
  oneway: "One-way streets",
  postman: "The postman",
  quiz: "Can it be walked?",
};

/** @param {string[]} layouts */
const inEverySize = (...layouts) => layouts.flatMap((layout) => SIZES.map((size) => `${layout}-${size}`));
/** Every kind of walkable park that can be made, as "LAYOUT-SIZE". */
export const KINDS = inEverySize("garden", "ring", "oneway");
export const POSTMAN_KINDS = inEverySize("postman");
export const QUIZ_KINDS = inEverySize("quiz");
export const ALL_KINDS = [...KINDS, ...POSTMAN_KINDS, ...QUIZ_KINDS];

/** @param {string} kind */
export function layoutAndSize(kind) {
  const [layout = "", size = ""] = kind.split("-");
  return { layout, size };
}

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string} kind */
export function kindName(kind) {
  const { layout, size } = layoutAndSize(kind);
  const isNoun = layout === "garden" || layout === "ring";
  return isNoun ? `${capitalised(size)} ${layout}` : `${LAYOUTS[layout]} (${size})`;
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

/** @type {(park: Park, path: number) => boolean} */
export const isOneWay = (park, path) => !!park.one_way?.includes(path);

/** @type {(park: Park, paths: number[]) => number} */
export const lengthAlong = (park, paths) => paths.reduce((sum, path) => sum + (park.lengths?.[path] ?? 1), 0);

/** Without whatever else came with it. @type {(park: Park) => Park} */
export const bare = ({ posts, paths, names, one_way, lengths }) => ({
  posts,
  paths,
  ...(names && { names }),
  ...(one_way?.length ? { one_way: [...new Set(one_way)].sort((a, b) => a - b) } : {}),
  ...(lengths?.length ? { lengths } : {}),
});

/** @type {(park: Park, ...paths: Path[]) => Park} */
export const withPaths = (park, ...paths) =>
  bare({ ...park, paths: [...park.paths, ...paths], lengths: park.lengths?.concat(paths.map(() => 1)) });

/** @type {(park: Park, ...paths: Path[]) => Park} */
export const withArrows = (park, ...paths) => ({
  ...withPaths(park, ...paths),
  one_way: [...(park.one_way ?? []), ...paths.map((_, at) => park.paths.length + at)],
});

/** @type {(park: Park, path: number) => Park} */
export const withoutPath = (park, path) =>
  bare({
    ...park,
    paths: park.paths.toSpliced(path, 1),
    one_way: park.one_way
      ?.filter((other) => other !== path)
      .map((other) => (other > path ? other - 1 : other)),
    lengths: park.lengths?.toSpliced(path, 1),
  });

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

/** Those that may be taken from the post. @type {typeof waysAt} */
export const waysOut = (park, post, walked) =>
  waysAt(park, post, walked).filter(({ path }) => park.paths[path][0] === post || !isOneWay(park, path));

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

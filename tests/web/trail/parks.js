/** Parks and shared cases for Trail's tests. */
import { readFileSync } from "node:fs";

const casesIn = (name) =>
  JSON.parse(readFileSync(new URL(`../../cases/${name}.json`, import.meta.url), "utf8"));

export const WALK_CASES = casesIn("trail-walks");
export const MULTIGRAPH_CASES = casesIn("trail-multigraphs");
/** Two triangles and a bridge. */
export const DUMBBELL = WALK_CASES.park;
/** Two paths from A to B, one from B to C, and two loops at C. */
export const CHAIN = MULTIGRAPH_CASES.park;

/** `paths` is like "AB BC". */
export function onCircle(count, paths) {
  const turns = Array.from({ length: count }, (_, post) => (2 * Math.PI * post) / count);
  return {
    posts: turns.map((turn) => [50 + 38 * Math.sin(turn), 50 - 38 * Math.cos(turn)]),
    paths: paths.match(/\w\w/g)?.map((ends) => [...ends].map((letter) => letter.charCodeAt(0) - 65)) ?? [],
  };
}

export function ring(count, chords = "") {
  const { posts, paths } = onCircle(count, chords);
  return { posts, paths: [...posts.map((_, post) => [post, (post + 1) % count]), ...paths] };
}

/** What the page says. `spoken` adds, for a screen reader, what other players can see on the board. */

import { doneMoves } from "../common/history.js";
import { count, listed } from "../shell/words.js";
import { isCleared, isDeadEnd, joinedTo, nextPosts, oddPosts, pathBetween, postName } from "./park.js";

/** @import {Message} from "../common/status.js" */
/** @import {Park, Walk} from "./park.js" */
/** @import {Round} from "./round.js" */

/** @param {number[]} posts */
const named = (posts) => listed(posts.map(postName));

/**
 * @param {Round} round
 * @param {boolean} [isBest]
 * @returns {Message}
 */
export function progress(round, isBest = false) {
  const [{ park, hinted }, walk] = [round, doneMoves(round)];
  const here = walk.at(-1);
  if (here === undefined) return opening(park);
  if (isCleared(park, walk)) {
    const text = `Solved! You walked all ${count(park.paths.length, "path")}${hinted ? "" : " without a hint"}.`;
    return { text: isBest ? `${text} That is your largest park yet.` : text, tone: "good" };
  }
  const left = count(park.paths.length - walk.length + 1, "path");
  if (isDeadEnd(park, walk)) {
    return { text: `Dead end, with ${left} still to walk. Undo, and try another way.`, tone: "bad" };
  }
  return {
    text: walk.length === 1 ? "Tap a highlighted post, or drag through the posts." : `${left} to go.`,
    spoken: `At ${postName(here)}. You can walk to ${named(nextPosts(park, walk))}.`,
  };
}

/** @param {Park} park */
function opening(park) {
  const odd = oddPosts(park);
  const goal = "Walk every path exactly once.";
  if (odd.length === 0) return { text: `${goal} No post is odd, so start anywhere: you will end there too.` };
  return {
    text: `${goal} Start on one of the two yellow diamonds.`,
    spoken: `They are posts ${named(odd)}.`,
  };
}

/**
 * Why the walk cannot go to that post.
 * @param {Round} round
 * @param {number} post
 * @returns {Message}
 */
export function refusal(round, post) {
  const [{ park }, walk] = [round, doneMoves(round)];
  const here = walk.at(-1);
  if (here === undefined) {
    const paths = joinedTo(park, post).length;
    if (paths === 0) return { text: "No path meets that post. Start at another.", tone: "warning" };
    const text = `That post has ${paths} paths, an even number. With two odd posts, a walk must start at one and end at the other.`;
    return { text, spoken: `The odd posts are ${named(oddPosts(park))}.`, tone: "warning" };
  }
  if (nextPosts(park, walk).length === 0) return progress(round);
  const text =
    pathBetween(park, here, post) < 0
      ? "No path leads there from where you stand."
      : "You have walked that path already. Posts may be revisited, but paths may not.";
  return { ...progress(round), text, tone: "warning" };
}

/**
 * @param {Park} park
 * @param {number[]} paths
 */
export function strandedPaths(park, paths) {
  const ends = park.paths.filter((_, path) => paths.includes(path));
  return `Stranded: ${ends.map((pair) => pair.map(postName).join(" to ")).join(", ")}.`;
}

/**
 * @param {Walk} walk
 * @param {string} [between]
 */
export function route(walk, between = ", ") {
  return walk.map(postName).join(between);
}

/**
 * A post's name for a screen reader.
 * @param {Park} park
 * @param {Walk} walk
 * @param {number} post
 */
export function postLabel(park, walk, post) {
  const paths = joinedTo(park, post).length;
  const left = joinedTo(park, post, walk);
  const facts = [
    `Post ${postName(post)}`,
    count(paths, "path"),
    paths % 2 === 1 && "odd",
    post === walk[0] && "start",
    post === walk.at(-1) && "you are here",
    nextPosts(park, walk).includes(post) && (walk.length > 0 ? "can walk here" : "can start here"),
    left.length > 0 ? `${left.length} left, to ${named(left)}` : "none left",
  ];
  return facts.filter(Boolean).join(", ");
}

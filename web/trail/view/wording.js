/**
 * What the page says. `spoken` adds, for a screen reader, what other players can see on the board.
 * Unless `showsOdd`, nothing here gives the rule away.
 */

import { count, listed, sentences } from "../../shell/words.js";
import { degreeOf, oddPosts, parallelTo, postName, waysAt } from "../model/park.js";
import { positionOf } from "../model/round.js";
import { verdictOf } from "../model/verdict.js";
import { endOf, isCleared, isDeadEnd, nextPosts } from "../model/walk.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Park} from "../model/park.js" */
/** @import {Look} from "./park-svg.js" */
/** @import {Position, Round} from "../model/round.js" */

/** @type {(park: Park, posts: number[]) => string} */
const named = (park, posts) => listed(posts.map((post) => postName(park, post)));

/** @param {Park} park @param {number[]} posts */
export const route = (park, posts, between = ", ") => posts.map((post) => postName(park, post)).join(between);

/** Why there is a walk, or is none. @param {Park} park */
export function reasonFor(park) {
  const { kind, odd, pieces } = verdictOf(park);
  const tooMany = `${odd.length} posts are odd${odd.length > 6 ? "" : ` (${named(park, odd)})`}, and only a walk’s start and finish can be.`;
  return {
    closed: "Every post is even, so a walk can start anywhere, and ends where it began.",
    open: `Only ${named(park, odd)} are odd, so a walk starts at one and ends at the other.`,
    "odd-posts": tooMany,
    pieces: sentences(
      `The park is in ${pieces} pieces, with no path between them.`,
      odd.length > 2 && `Also, ${tooMany}`,
    ),
    empty: "There are no paths yet.",
  }[kind];
}

/**
 * How the round stands.
 * @param {Round} round
 * @param {{showsOdd: boolean, isBest?: boolean, lesson?: string}} options `lesson` is a classic's sentence.
 * @returns {Message}
 */
export function progress(round, { showsOdd, isBest = false, lesson }) {
  const position = positionOf(round);
  const { stage, park, built, walk } = position;
  const unaided = round.hints ? "" : " without a hint";
  const detail = showsOdd ? lesson : undefined;
  const last = round.moves[round.done - 1];
  if (isCleared(park, walk)) {
    const text = `Solved! You walked all ${count(park.paths.length, "path")}${unaided}.`;
    return { text: sentences(text, isBest && "That is your largest park yet."), detail, tone: "good" };
  }
  if (last?.[0] === "answer") return answered(position, last[1], showsOdd ? (lesson ?? reasonFor(park)) : "");
  if (stage === "build") return building(position, showsOdd);
  if (walk.start !== null) return walking(position);
  if (stage === "question")
    return {
      text: "Can it be walked, along every path exactly once?",
      detail: "Try it if you like, then answer.",
    };
  if (built === 0) return opening(park, showsOdd);
  const text = `Solved! You built ${count(built, "path")}${unaided}, and no fewer would do.`;
  return { text, detail: "Now you can walk it.", tone: "good" };
}

/** @type {(position: Position, answer: boolean, reason: string) => Message} */
function answered({ fewest }, answer, reason) {
  const isRight = answer === (fewest === 0);
  const outcome = `${isRight ? "Right:" : "Not so:"} it ${fewest ? "cannot" : "can"}.`;
  const task = fewest ? "Now join posts with the fewest new paths that allow a walk." : "Now walk it.";
  return { text: `${outcome} ${task}`, detail: reason, tone: isRight ? "good" : "warning" };
}

/** @type {(position: Position, showsOdd: boolean) => Message} */
function building({ park, built, fewest }, showsOdd) {
  if (verdictOf(park).walkable) {
    const text = `Now it can be walked, but you built ${built} paths and ${fewest} would do.`;
    return { text, detail: "Undo, or tap a new path to take it away.", tone: "warning" };
  }
  if (built === 0)
    return { text: "Build the fewest paths that allow a walk. Tap two posts, or drag between them." };
  return {
    text: `${count(built, "path")} built, and still no walk.`,
    detail: showsOdd ? reasonFor(park) : "",
  };
}

/** @type {(position: Position) => Message} */
function walking({ stage, park, walk }) {
  const left = count(park.paths.length - walk.steps.length, "path");
  const question = stage === "question" ? "Can it be walked?" : undefined;
  if (isDeadEnd(park, walk))
    return {
      text: `Dead end, with ${left} still to walk. Undo, and try another way.`,
      detail: question,
      tone: "bad",
    };
  return {
    text: walk.steps.length ? `${left} to go.` : "Tap a highlighted post or path, or drag through the posts.",
    detail: question,
    spoken: `At ${postName(park, endOf(park, walk) ?? 0)}. You can walk to ${named(park, nextPosts(park, walk, false))}.`,
  };
}

/** @type {(park: Park, showsOdd: boolean) => Message} */
function opening(park, showsOdd) {
  const odd = oddPosts(park);
  const goal = "Walk every path exactly once.";
  if (!showsOdd) return { text: `${goal} Tap a post to start.` };
  if (odd.length === 0) return { text: `${goal} No post is odd, so start anywhere: you will end there too.` };
  return {
    text: `${goal} Start on one of the two yellow diamonds.`,
    spoken: `They are posts ${named(park, odd)}.`,
  };
}

/** Why the walk cannot go to that post. @type {(position: Position, post: number) => Message} */
export function refusal({ park, walk }, post) {
  const here = endOf(park, walk);
  if (here === undefined) {
    const paths = degreeOf(park, post);
    if (paths === 0) return { text: "No path meets that post. Start at another.", tone: "warning" };
    const text = `That post has ${paths} paths, an even number. With two odd posts, a walk must start at one and end at the other.`;
    return { text, spoken: `The odd posts are ${named(park, oddPosts(park))}.`, tone: "warning" };
  }
  const text = waysAt(park, here).some(({ to }) => to === post)
    ? "You have walked that path already. Posts may be revisited, but paths may not."
    : "No path leads there from where you stand.";
  return { text, spoken: `You can walk to ${named(park, nextPosts(park, walk, false))}.`, tone: "warning" };
}

/** @param {Park} park @param {number[]} paths */
export const strandedPaths = (park, paths) =>
  paths.length ? `Stranded: ${paths.map((path) => route(park, park.paths[path], " to ")).join(", ")}.` : "";

/** A post's name for a screen reader. @type {(park: Park, look: Look, post: number) => string} */
export function postLabel(park, { walk, marks, picked }, post) {
  const paths = degreeOf(park, post);
  const left = waysAt(park, post, walk?.steps).map(({ to }) => to);
  const ways = left.length > 0 && `to ${named(park, left)}`;
  const isNext = walk && nextPosts(park, walk, marks === "odd").includes(post);
  const facts = [
    `Post ${postName(park, post)}`,
    count(paths, "path"),
    marks === "odd" && paths % 2 === 1 && "odd",
    post === picked && "picked",
    post === walk?.start && "start",
    walk && post === endOf(park, walk) && "you are here",
    isNext && (walk.start === null ? "can start here" : "can walk here"),
    walk && (ways ? `${left.length} left` : "none left"),
    ways,
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Park} park @param {number} path @param {number} [from] */
export function pathLabel(park, path, from) {
  const [a, b] = park.paths[path][1] === from ? park.paths[path].toReversed() : park.paths[path];
  const alike = parallelTo(park, path);
  const which = alike.length > 1 ? `, ${alike.indexOf(path) + 1} of ${alike.length}` : "";
  return `${a === b ? `Loop at ${postName(park, a)}` : `Path from ${route(park, [a, b], " to ")}`}${which}`;
}

/** For a screen reader. @type {(before: Park, park: Park, edit: import("../model/draft.js").Edit) => string} */
export function editInWords(before, park, edit) {
  switch (edit[0]) {
    case "post":
      return `Added post ${postName(park, before.posts.length)}.`;
    case "move":
      return `Post ${postName(park, edit[1])} is ${edit[2][0]} across and ${edit[2][1]} down.`;
    case "paths":
      return `Added: ${pathLabel(park, before.paths.length)}.`;
    case "remove-post":
      return `Removed post ${postName(before, edit[1])}.`;
    case "remove-path":
      return `Removed: ${pathLabel(before, edit[1])}.`;
    case "park":
      return `${count(park.posts.length, "post")} and ${count(park.paths.length, "path")}.`;
  }
}

/**
 * What the page says. `spoken` adds, for a screen reader, what other players can see on the board.
 * Unless `showsOdd`, nothing here gives the rule away.
 */

import { count, listed, sentences } from "../../shell/words.js";
import {
  degreeOf,
  isOneWay,
  lengthAlong,
  oddPosts,
  parallelTo,
  postName,
  waysAt,
  waysOut,
} from "../model/park.js";
import { isPerfect, positionOf } from "../model/round.js";
import { balanceOf, rightStarts, verdictOf } from "../model/verdict.js";
import { endOf, isCleared, isDeadEnd, nextPosts, pathsWalked } from "../model/walk.js";
import { amount, question } from "./vocabulary.js";

/** @import {Message} from "../../common/status.js" */
/** @import {Park} from "../model/park.js" */
/** @import {Look} from "./park-svg.js" */
/** @import {Answer, Position, Round} from "../model/round.js" */

/** @type {(park: Park, posts: number[]) => string} */
const named = (park, posts) => listed(posts.map((post) => postName(park, post)));

/** @param {Park} park @param {number[]} posts */
export const route = (park, posts, between = ", ") => posts.map((post) => postName(park, post)).join(between);

/** Why there is a walk, or is none. @param {Park} park */
export function reasonFor(park) {
  const { kind, odd, pieces } = verdictOf(park);
  if (park.one_way && kind !== "pieces") return reasonWithArrows(park);
  const tooMany = `${odd.length} posts are odd${odd.length > 6 ? "" : ` (${named(park, odd)})`}, and only a walk’s start and finish can be.`;
  return {
    closed: "Every post is even, so a walk can start anywhere, and ends where it began.",
    open: `Only ${named(park, odd)} are odd, so a walk starts at one and ends at the other.`,
    "odd-posts": tooMany,
    pieces: sentences(
      `The park is in ${pieces} pieces, with no path between them.`,
      odd.length > 2 && !park.one_way && `Also, ${tooMany}`,
    ),
    unbalanced: "",
    empty: "There are no paths yet.",
  }[kind];
}

/** @param {Park} park */
function reasonWithArrows(park) {
  const { kind, odd } = verdictOf(park);
  if (kind === "closed")
    return "Ways in and out balance at every post, so a walk can start anywhere, and ends where it began.";
  if (kind === "open") {
    const starts = rightStarts(park);
    const way =
      starts.length > 1 ? "one and ends at the other" : `${postName(park, starts[0])} and ends at the other`;
    return `Ways in and out balance except at ${named(park, odd)}, so a walk starts at ${way}.`;
  }
  const counts = balanceOf(park).spare.flatMap((extra, post) => {
    const outs = (degreeOf(park, post) + extra) / 2;
    return extra ? [`${postName(park, post)} (${outs - extra} in, ${outs} out)`] : [];
  });
  const where = listed(counts.length > 4 ? [...counts.slice(0, 3), `${counts.length - 3} more`] : counts);
  const isMixed = park.one_way?.length !== park.paths.length;
  return `${isMixed ? "At best, ways" : "Ways"} in and out differ at ${where}. Only a walk’s start and finish may, and by one.`;
}

/**
 * How the round stands.
 * @param {Round} round
 * @param {{showsOdd: boolean, isFormal?: boolean, isBest?: boolean, lesson?: string}} options `lesson` is a classic's sentence.
 * @returns {Message}
 */
export function progress(round, { showsOdd, isFormal, isBest = false, lesson }) {
  const position = positionOf(round);
  const { stage, park, built, walk } = position;
  const unaided = round.hints ? "" : " without a hint";
  const detail = showsOdd ? lesson : undefined;
  const last = round.moves[round.done - 1];
  if (round.shortest !== undefined) return delivering(round, round.shortest, unaided);
  if (isCleared(park, walk)) {
    const text = `Solved! You walked all ${count(park.paths.length, "path")}${unaided}.`;
    return { text: sentences(text, isBest && "That is your largest park yet."), detail, tone: "good" };
  }
  if (last?.[0] === "answer") return answered(position, last[1], showsOdd ? (lesson ?? reasonFor(park)) : "");
  if (stage === "build") return building(position, showsOdd);
  if (walk.start !== null) return walking(position, isFormal);
  if (stage === "question") return { text: question(isFormal), detail: "Try it if you like, then answer." };
  if (built === 0) return opening(park, showsOdd);
  const text = `Solved! You built ${count(built, "path")}${unaided}, and no fewer would do.`;
  return { text, detail: "Now you can walk it.", tone: "good" };
}

/** @type {(round: Round, shortest: number, unaided: string) => Message} */
function delivering(round, shortest, unaided) {
  const { park, walk } = positionOf(round);
  const [length, least] = [amount(lengthAlong(park, walk.steps)), amount(shortest)];
  if (isPerfect(round))
    return { text: `Solved! Home in ${length}${unaided}.`, detail: "No round is shorter.", tone: "good" };
  if (isCleared(park, walk))
    return {
      text: `Solved, in ${length}.`,
      detail: `The shortest round is ${least}. Can you find it?`,
      tone: "warning",
    };
  if (walk.start === null)
    return {
      text: `Walk every path and come home. Paths may be walked again, but the shortest round is ${least}. Start anywhere.`,
    };
  const left = park.paths.length - pathsWalked(walk);
  const text = left
    ? `${count(left, "path")} to go, then home to the red ring.`
    : "Now go home to the red ring.";
  return {
    text,
    spoken: `${length} so far. Home is ${postName(park, walk.start)}. ${whereNext(park, walk)}`,
  };
}

/** @type {(park: Park, walk: Position["walk"]) => string} */
const whereNext = (park, walk) =>
  `At ${postName(park, endOf(park, walk) ?? 0)}. You can walk to ${named(park, nextPosts(park, walk, false))}.`;

const OUTCOMES = {
  true: "it can",
  false: "it cannot",
  circuit: "there is a circuit",
  trail: "there is a trail, but no circuit",
  neither: "there is neither",
};

/** @type {(position: Position, answer: Answer, reason: string) => Message} */
function answered({ park, fewest }, answer, reason) {
  const how = fewest ? "neither" : oddPosts(park).length > 0 ? "trail" : "circuit";
  const truth = typeof answer === "boolean" ? fewest === 0 : how;
  const isRight = answer === truth;
  const outcome = `${isRight ? "Right:" : "Not so:"} ${OUTCOMES[`${truth}`]}.`;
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

/** @type {(position: Position, isFormal?: boolean) => Message} */
function walking({ stage, park, walk }, isFormal) {
  const left = count(park.paths.length - walk.steps.length, "path");
  const detail =
    stage !== "question" ? undefined : isFormal ? "Circuit, trail or neither?" : "Can it be walked?";
  if (isDeadEnd(park, walk))
    return {
      text: `Dead end, with ${left} still to walk. Undo, and try another way.`,
      detail,
      tone: "bad",
    };
  return {
    text: walk.steps.length ? `${left} to go.` : "Tap a highlighted post or path, or drag through the posts.",
    detail,
    spoken: whereNext(park, walk),
  };
}

/** @type {(park: Park, showsOdd: boolean) => Message} */
function opening(park, showsOdd) {
  const odd = oddPosts(park);
  const goal = `Walk every path exactly once${park.one_way ? ", the way that its arrow points" : ""}.`;
  if (!showsOdd) return { text: `${goal} Tap a post to start.` };
  if (odd.length === 0) return { text: `${goal} No post is odd, so start anywhere: you will end there too.` };
  const starts = rightStarts(park);
  if (starts.length === 1)
    return {
      text: `${goal} Start on the yellow diamond that has a way out to spare.`,
      spoken: `It is post ${named(park, starts)}.`,
    };
  return {
    text: `${goal} Start on one of the two yellow diamonds.`,
    spoken: `They are posts ${named(park, odd)}.`,
  };
}

/** Why the walk cannot go to that post. @type {(position: Position, post: number, isFormal?: boolean) => Message} */
export function refusal({ park, walk }, post, isFormal) {
  const here = endOf(park, walk);
  if (here === undefined) {
    const paths = degreeOf(park, post);
    if (paths === 0) return { text: "No path meets that post. Start at another.", tone: "warning" };
    if (park.one_way && paths % 2)
      return { text: "The arrows make that post the finish. Start at the other odd post.", tone: "warning" };
    const text = `That post has ${degreeInWords(paths, isFormal)}, an even number. With two odd posts, a walk must start at one and end at the other.`;
    return { text, spoken: `The odd posts are ${named(park, oddPosts(park))}.`, tone: "warning" };
  }
  /** @param {{to: number}[]} ways */
  const leadThere = (ways) => ways.some(({ to }) => to === post);
  const text = leadThere(waysAt(park, here, walk.isPostman ? [] : walk.steps))
    ? "That path is one-way, and its arrow points here."
    : leadThere(waysAt(park, here))
      ? "You have walked that path already. Posts may be revisited, but paths may not."
      : "No path leads there from where you stand.";
  return { text, spoken: `You can walk to ${named(park, nextPosts(park, walk, false))}.`, tone: "warning" };
}

/** @param {Park} park @param {number[]} paths */
export const strandedPaths = (park, paths) =>
  paths.length ? `Stranded: ${paths.map((path) => route(park, park.paths[path], " to ")).join(", ")}.` : "";

/** @type {(degree: number, isFormal?: boolean) => string} */
const degreeInWords = (degree, isFormal) => (isFormal ? `degree ${degree}` : count(degree, "path"));

/** A post's name for a screen reader. @type {(park: Park, look: Look, post: number, isFormal?: boolean) => string} */
export function postLabel(park, { walk, marks, picked }, post, isFormal) {
  const paths = degreeOf(park, post);
  const left = waysAt(park, post, walk?.steps);
  const outs = waysOut(park, post, walk?.isPostman ? [] : walk?.steps);
  const ins = left.filter(({ path }) => !outs.some((way) => way.path === path));
  /** @type {(way: {path: number, to: number}) => string} */
  const end = ({ path, to }) =>
    `${postName(park, to)}${park.lengths ? ` (${amount(park.lengths[path])})` : ""}`;
  const isNext = walk && nextPosts(park, walk, marks === "odd").includes(post);
  const facts = [
    `Post ${postName(park, post)}`,
    degreeInWords(paths, isFormal),
    marks === "odd" && paths % 2 === 1 && "odd",
    post === picked && "picked",
    post === walk?.start && "start",
    walk && post === endOf(park, walk) && "you are here",
    isNext && (walk.start === null ? "can start here" : "can walk here"),
    walk && `${left.length || "none"} left`,
    outs.length > 0 && `to ${listed(outs.map(end))}`,
    ins.length > 0 && `one-way from ${listed(ins.map(end))}`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Park} park @param {number} path @param {number} [from] */
export function pathLabel(park, path, from) {
  const [a, b] = park.paths[path][1] === from ? park.paths[path].toReversed() : park.paths[path];
  const alike = parallelTo(park, path);
  const which = alike.length > 1 ? `, ${alike.indexOf(path) + 1} of ${alike.length}` : "";
  const facts = `${isOneWay(park, path) ? ", one-way" : ""}${park.lengths ? `, length ${amount(park.lengths[path])}` : ""}`;
  return `${a === b ? `Loop at ${postName(park, a)}` : `Path from ${route(park, [a, b], " to ")}`}${which}${facts}`;
}

/** For a screen reader. @type {(before: Park, park: Park, edit: import("../model/draft.js").Edit) => string} */
export function editInWords(before, park, edit) {
  switch (edit[0]) {
    case "post":
      return `Added post ${postName(park, before.posts.length)}.`;
    case "move":
      return `Post ${postName(park, edit[1])} is ${edit[2][0]} across and ${edit[2][1]} down.`;
    case "paths":
    case "arrows":
      return `Added: ${pathLabel(park, before.paths.length)}.`;
    case "turn":
    case "length":
      return `${pathLabel(park, edit[1])}.`;
    case "no-lengths":
      return "Removed the lengths.";
    case "name":
      return `Post ${postName(before, edit[1])} is now ${edit[2]}.`;
    case "remove-post":
      return `Removed post ${postName(before, edit[1])}.`;
    case "remove-path":
      return `Removed: ${pathLabel(before, edit[1])}.`;
    case "park":
      return `${count(park.posts.length, "post")} and ${count(park.paths.length, "path")}.`;
  }
}

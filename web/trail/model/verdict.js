/** Euler's theorem, so that no answer waits for the engine. Cases in tests/cases/ hold it to Python's. */

import { isOneWay, oddPosts, postsInUse, waysAt, waysOut } from "./park.js";

/** @import {Park} from "./park.js" */

/**
 * @typedef {object} Verdict
 * @property {boolean} walkable
 * @property {"closed" | "open" | "odd-posts" | "unbalanced" | "pieces" | "empty"} kind
 * @property {number[]} odd
 * @property {number} pieces
 * @property {number} fewest How many new paths would make it walkable.
 */

/** @type {(park: Park) => Verdict} */
export function verdictOf(park) {
  const odd = oddPosts(park);
  const pieces = piecesOf(park);
  // A piece takes one walk for each two loose ends, and a new path can join only two walks.
  const looseEnds = park.one_way
    ? balanceOf(park).spare.map(Math.abs)
    : park.posts.map((_, post) => Number(odd.includes(post)));
  const walks = sum(pieces.map((piece) => Math.max(1, sum([...piece].map((post) => looseEnds[post])) / 2)));
  const tooMany = park.one_way ? "unbalanced" : "odd-posts";
  const inOnePiece = walks > 1 ? tooMany : odd.length > 0 ? "open" : "closed";
  const kind = pieces.length > 1 ? "pieces" : pieces.length > 0 ? inOnePiece : "empty";
  return { walkable: walks === 1, kind, odd, pieces: pieces.length, fewest: Math.max(0, walks - 1) };
}

/** Where a walk that takes every path can begin, if there is one. @param {Park} park */
export function rightStarts(park) {
  const odd = oddPosts(park);
  if (odd.length === 0) return postsInUse(park);
  if (!park.one_way || odd.length > 2) return odd;
  const { spare, chainsFrom } = balanceOf(park);
  const [start, finish] = odd.toSorted((a, b) => spare[b] - spare[a]);
  return chainsFrom(start).has(finish) ? odd : [start];
}

/** Whether a postman has a round that the engine can prove shortest. @param {Park} park */
export function hasRound(park) {
  const inUse = postsInUse(park);
  const sorts = new Set(park.paths.flatMap(([a, b], path) => (a === b ? [] : [isOneWay(park, path)])));
  return sorts.size < 2 && inUse.every((post) => reach(park, post, waysOut).size === inUse.length);
}

/** @type {WeakMap<Park, ReturnType<typeof balanced>>} */
const known = new WeakMap();

/** `spare` is each post's ways out less its ways in, with the two-way paths taken as evenly as can be. @param {Park} park */
export function balanceOf(park) {
  const balance = known.get(park) ?? balanced(park);
  known.set(park, balance);
  return balance;
}

/** Turning a chain of two-way paths round moves two ways out from its first post to its last. @param {Park} park */
function balanced(park) {
  const spare = park.posts.map(() => 0);
  for (const [a, b] of park.paths) {
    spare[a]++;
    spare[b]--;
  }
  const turnable = park.paths.filter((_, path) => !isOneWay(park, path)).map((ends) => [...ends]);
  /** @param {number} start */
  function chainsFrom(start) {
    const chains = new Map([[start, /** @type {number[][]} */ ([])]]);
    for (const [post, chain] of chains)
      for (const ends of turnable)
        if (ends[0] === post && !chains.has(ends[1])) chains.set(ends[1], [...chain, ends]);
    return chains;
  }
  /** @param {number} extra @param {number} start */
  function turnFrom(extra, start) {
    const found =
      extra > 0 && [...chainsFrom(start)].find(([end]) => spare[end] < 0 && extra - spare[end] > 2);
    if (!found) return false;
    for (const ends of found[1]) ends.reverse();
    spare[start] -= 2;
    spare[found[0]] += 2;
    return true;
  }
  while (spare.some(turnFrom));
  return { spare, chainsFrom };
}

/** @param {Park} park */
function piecesOf(park) {
  /** @type {Set<number>[]} */
  const pieces = [];
  for (const first of postsInUse(park))
    if (!pieces.some((piece) => piece.has(first))) pieces.push(reach(park, first, waysAt));
  return pieces;
}

/** @param {Park} park @param {number} start @param {typeof waysAt} ways */
function reach(park, start, ways) {
  const reached = new Set([start]);
  for (const post of reached) for (const { to } of ways(park, post)) reached.add(to);
  return reached;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

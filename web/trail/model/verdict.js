/** Euler's theorem, so that no answer waits for the engine. Cases in tests/cases/ hold it to Python's. */

import { oddPosts, postsInUse, waysAt } from "./park.js";

/** @import {Park} from "./park.js" */

/**
 * @typedef {object} Verdict
 * @property {boolean} walkable
 * @property {"closed" | "open" | "odd-posts" | "pieces" | "empty"} kind
 * @property {number[]} odd
 * @property {number} pieces
 * @property {number} fewest How many new paths would make it walkable.
 */

/** @type {(park: Park) => Verdict} */
export function verdictOf(park) {
  const odd = oddPosts(park);
  const pieces = piecesOf(park);
  // A piece takes one walk for each two odd posts, and a new path can join only two walks.
  const walks = pieces.reduce(
    (sum, piece) => sum + Math.max(1, odd.filter((post) => piece.has(post)).length / 2),
    0,
  );
  const inOnePiece = odd.length > 2 ? "odd-posts" : odd.length > 0 ? "open" : "closed";
  const kind = pieces.length > 1 ? "pieces" : pieces.length > 0 ? inOnePiece : "empty";
  return { walkable: walks === 1, kind, odd, pieces: pieces.length, fewest: Math.max(0, walks - 1) };
}

/** @param {Park} park */
function piecesOf(park) {
  /** @type {Set<number>[]} */
  const pieces = [];
  for (const first of postsInUse(park)) {
    if (pieces.some((piece) => piece.has(first))) continue;
    const piece = new Set([first]);
    for (const post of piece) for (const { to } of waysAt(park, post)) piece.add(to);
    pieces.push(piece);
  }
  return pieces;
}

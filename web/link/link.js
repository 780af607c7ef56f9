// A puzzle travels after the # of an address, which a browser never sends to a server.

import { toText } from "./text.js";

/** @import {Puzzle, Rules} from "../board/puzzle.js" */

export { parseText, toText } from "./text.js";

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Rules>} [rules]
 */
export const puzzleHash = (puzzle, rules) => `#puzzle=${encodeURIComponent(toText(puzzle, rules))}`;

/**
 * The puzzle text in an address's hash, or null if it has none.
 * @param {string} hash
 */
export const textInHash = (hash) => new URLSearchParams(hash.replace(/^#/, "")).get("puzzle");

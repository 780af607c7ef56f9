/** A syllabus says vertex, edge and degree. Every sentence is written once, about posts and paths, and put into those here. */

import { capitalised } from "../model/park.js";

/** @type {Record<string, string>} */
const TERMS = {
  "a path": "an edge",
  "number of paths": "degree",
  "how many paths meet there": "its degree",
  posts: "vertices",
  post: "vertex",
  paths: "edges",
  path: "edge",
  parks: "graphs",
  park: "graph",
};
const ANY_TERM = `\\b(?:${Object.keys(TERMS).join("|")})\\b`;

/**
 * The names of the park's posts stay as they are, even "Post office".
 * @param {string} text
 * @param {{names?: string[]} | null | undefined} park
 * @param {boolean} [isFormal]
 */
export function worded(text, park, isFormal) {
  if (!isFormal) return text;
  const names = (park?.names ?? []).filter((name) => new RegExp(ANY_TERM, "i").test(name));
  const kept = names
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = kept.length > 0 ? text.split(new RegExp(`(${kept.join("|")})`)) : [text];
  return parts.map((part, at) => (at % 2 ? part : part.replace(new RegExp(ANY_TERM, "gi"), formal))).join("");
}

/** @param {string} word */
function formal(word) {
  const term = TERMS[word.toLowerCase()];
  return word[0] === word[0].toLowerCase() ? term : capitalised(term);
}

/** What a quiz asks. @param {boolean} [isFormal] */
export const question = (isFormal) =>
  isFormal
    ? "Is there an Euler circuit, only an Euler trail, or neither?"
    : "Can it be walked, along every path exactly once?";

/** A length, without the dust that adding decimals leaves. @param {number} length */
export const amount = (length) => `${+length.toPrecision(12)}`;

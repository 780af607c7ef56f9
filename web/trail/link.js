/**
 * A park as the text of a link: `1.POSTS.PATHS.COUNT`.
 * A post is two base-36 digits of x and two of y, in tenths. A path is one digit for each of its posts.
 * The count of paths comes last, so that a link that was cut short is never taken for a smaller park.
 */

import { parkFault } from "./validity.js";

/** @import {Park} from "./park.js" */

const VERSION = "1";
const BASE = 36;
const FORM = /^1\.((?:[0-9a-z]{4})+)\.((?:[0-9a-z]{2})+)\.(\d+)$/;

/** @param {Park} park */
export function parkToCode({ posts, paths }) {
  const places = posts.flat().map((part) =>
    Math.round(part * 10)
      .toString(BASE)
      .padStart(2, "0"),
  );
  const ends = paths.flat().map((post) => post.toString(BASE));
  return [VERSION, places.join(""), ends.join(""), paths.length].join(".");
}

/**
 * Reads our own code, or the JSON that `pathpairs trail generate` prints.
 * @param {string} text
 * @returns {{park: Park, fault?: undefined} | {fault: string}}
 */
export function parkFromCode(text) {
  const version = /^(\d+)\./.exec(text)?.[1];
  if (Number(version) > Number(VERSION)) return { fault: "It was made by a newer version of Trail." };
  const park = version ? decoded(text) : parsed(text);
  if (!park) return { fault: "It is damaged or cut short." };
  const fault = parkFault(park);
  return fault ? { fault } : { park: { posts: park.posts, paths: park.paths } };
}

/** @param {string} text */
function decoded(text) {
  const [, places = "", ends = "", count] = FORM.exec(text) ?? [];
  /** @type {(digits: string, width: number, unit: number) => number[][]} */
  const pairs = (digits, width, unit) =>
    (digits.match(new RegExp(`.{${2 * width}}`, "g")) ?? []).map((pair) =>
      [pair.slice(0, width), pair.slice(width)].map((part) => Number.parseInt(part, BASE) / unit),
    );
  const paths = pairs(ends, 1, 1);
  return Number(count) === paths.length ? { posts: pairs(places, 2, 10), paths } : undefined;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {Park} park */
export function parkHash(park) {
  return `park=${parkToCode(park)}`;
}

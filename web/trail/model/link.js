/**
 * A park as the text of a link: `1.POSTS.PATHS.COUNT`, or with names `2.POSTS.PATHS.NAMES.COUNT`.
 * A post is two base-36 digits of x and two of y, in tenths. A path is one digit for each of its posts.
 * The count of paths comes last, so that a link that was cut short is never taken for a smaller park.
 */

import { bare } from "./park.js";
import { nameFault, parkFault } from "./validity.js";

/** @import {Park} from "./park.js" */

const LATEST_VERSION = 2;
const BASE = 36;
const FORM = /^([12])\.((?:[0-9a-z]{4})+)\.((?:[0-9a-z]{2})*)(?:\.([\w-]+))?\.(\d+)$/;

/** @param {Park} park */
export function parkToCode({ posts, paths, names }) {
  const places = posts.flat().map((part) =>
    Math.round(part * 10)
      .toString(BASE)
      .padStart(2, "0"),
  );
  const ends = paths.flat().map((post) => post.toString(BASE));
  const parts = [places.join(""), ends.join("")];
  return [...(names ? [2, ...parts, packed(names)] : [1, ...parts]), paths.length].join(".");
}

/**
 * Reads our own code, or the JSON that `pathpairs trail generate` prints.
 * @param {string} text
 * @returns {{park: Park, fault?: undefined} | {fault: string}}
 */
export function parkFromCode(text) {
  const version = /^(\d+)\./.exec(text)?.[1];
  if (Number(version) > LATEST_VERSION) return { fault: "It was made by a newer version of Trail." };
  let park;
  try {
    park = version ? decoded(text) : JSON.parse(text);
  } catch {
    // Refused below, like any other damage.
  }
  if (!park) return { fault: "It is damaged or cut short." };
  // In JSON, as on the command line, "names" may mean something else.
  if (!version && park.posts && nameFault(park)) delete park.names;
  const fault = parkFault(park);
  return fault ? { fault } : { park: bare(park) };
}

/** @param {string} text */
function decoded(text) {
  const [, version, places = "", ends = "", names, count] = FORM.exec(text) ?? [];
  /** @type {(digits: string, width: number, unit: number) => number[][]} */
  const pairs = (digits, width, unit) =>
    (digits.match(new RegExp(`.{${2 * width}}`, "g")) ?? []).map((pair) =>
      [pair.slice(0, width), pair.slice(width)].map((part) => Number.parseInt(part, BASE) / unit),
    );
  const paths = pairs(ends, 1, 1);
  if (Number(count) !== paths.length || (version === "2") !== (names !== undefined)) return undefined;
  return { posts: pairs(places, 2, 10), paths, names: names && unpacked(names) };
}

/** JSON in base64url, which has no sign that an address or a chat app would change. @param {string[]} names */
const packed = (names) =>
  btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(names))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} text */
function unpacked(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (sign) =>
    sign.charCodeAt(0),
  );
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @typedef {{asks?: boolean, hidesOdd?: boolean}} Posing `asks` puts the question "Can it be walked?" first. */

/** @param {string} hash @param {Posing} posing */
export const posed = (hash, { asks, hidesOdd }) =>
  `${hash}${asks ? "&ask=1" : ""}${hidesOdd ? "&markers=off" : ""}`;

/** @param {Park} park @param {Posing} [posing] */
export const parkHash = (park, posing = {}) => posed(`park=${parkToCode(park)}`, posing);

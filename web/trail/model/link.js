/**
 * A park as the text of a link: `1.POSTS.PATHS.COUNT`, or with names `2.POSTS.PATHS.NAMES.COUNT`, or with
 * arrows or lengths `3.POSTS.PATHS.ARROWS.LENGTHS.NAMES.COUNT`, where `-` stands for a part that it lacks.
 * A post is two base-36 digits of x and two of y, in tenths. A path is one digit for each of its posts.
 * The count of paths comes last, so that a link that was cut short is never taken for a smaller park.
 */

import { bare, isOneWay } from "./park.js";
import { nameFault, parkFault } from "./validity.js";

/** @import {Park} from "./park.js" */

const LATEST_VERSION = 3;
const BASE = 36;
const FORM = /^([123])\.((?:[0-9a-z]{4})+)\.((?:[0-9a-z]{2})*)((?:\.[\w-]+)*)\.(\d+)$/;
const NONE = "-";
/** Each base-32 digit says which of five paths are one-way. */
const BITS = [0, 1, 2, 3, 4];

/** @param {Park} park */
export function parkToCode(park) {
  const { posts, paths, names, one_way, lengths } = park;
  const places = posts.flat().map((part) =>
    Math.round(part * 10)
      .toString(BASE)
      .padStart(2, "0"),
  );
  const ends = paths.flat().map((post) => post.toString(BASE));
  const parts = [places.join(""), ends.join("")];
  if (!one_way && !lengths)
    return [...(names ? [2, ...parts, packed(names)] : [1, ...parts]), paths.length].join(".");
  const arrows = Array.from({ length: Math.ceil(paths.length / BITS.length) }, (_, digit) =>
    BITS.reduce((sum, bit) => sum + (Number(isOneWay(park, digit * BITS.length + bit)) << bit), 0).toString(
      32,
    ),
  );
  const extras = [
    one_way && arrows.join(""),
    lengths?.join("x").replaceAll(".", "_"),
    names && packed(names),
  ];
  return [3, ...parts, ...extras.map((extra) => extra ?? NONE), paths.length].join(".");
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
  const [, version, places = "", ends = "", more = "", count] = FORM.exec(text) ?? [];
  /** @type {(digits: string, width: number, unit: number) => number[][]} */
  const pairs = (digits, width, unit) =>
    (digits.match(new RegExp(`.{${2 * width}}`, "g")) ?? []).map((pair) =>
      [pair.slice(0, width), pair.slice(width)].map((part) => Number.parseInt(part, BASE) / unit),
    );
  const paths = pairs(ends, 1, 1);
  const extras = more
    .split(".")
    .slice(1)
    .map((extra) => (extra === NONE ? undefined : extra));
  if (Number(count) !== paths.length || extras.length !== { 1: 0, 2: 1, 3: 3 }[version]) return undefined;
  const [names, lengths, arrows] = extras.toReversed();
  if (arrows && (/[^0-9a-v]/.test(arrows) || arrows.length !== Math.ceil(paths.length / BITS.length)))
    return undefined;
  return {
    posts: pairs(places, 2, 10),
    paths,
    names: names && unpacked(names),
    one_way: [...(arrows ?? "")].flatMap((digit, at) =>
      BITS.filter((bit) => (Number.parseInt(digit, 32) >> bit) & 1).map((bit) => at * BITS.length + bit),
    ),
    lengths: lengths?.split("x").map((length) => Number(length.replace("_", ".") || Number.NaN)),
  };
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

/**
 * @typedef {object} Posing
 * @property {boolean} [asks] Puts the question "Can it be walked?" first.
 * @property {boolean} [postman] Asks for the shortest round.
 * @property {boolean} [hidesOdd]
 * @property {boolean} [isFormal] Says vertices and edges.
 */

/** @param {string} hash @param {Posing} posing */
export const posed = (hash, { asks, postman, hidesOdd, isFormal }) =>
  [hash, asks && "ask=1", postman && "postman=1", hidesOdd && "markers=off", isFormal && "words=graph"]
    .filter(Boolean)
    .join("&");

/** @param {Park} park @param {Posing} [posing] */
export const parkHash = (park, posing = {}) => posed(`park=${parkToCode(park)}`, posing);

/** A sheet's code: all that decides its puzzles and their key. Printed codes must open for ever, so only add to it. */

import { digest } from "../../common/digest.js";
import { NumeralReader, NumeralWriter } from "./numerals.js";
import { MOST_PUZZLES, MOST_RATING, MOST_SECTIONS, OPTIONS, OrderError, POSES } from "./order.js";

/** @import {Order, Section} from "./order.js" */

/** @typedef {Partial<Section> & {givenDigest?: string}} CodedSection Given puzzles do not fit, so a code only names them. */

/** The parts of a supply's id, before its first hyphen and after it. Any other is spelled out. */
const STEMS = `5x5 7x7 9x9 long expert walls bridges warps hexes levels challenge dailies own
  garden ring quiz classics oneway postman`.split(/\s+/);
const TAILS = ` 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 small medium large parks
  5x5 6x6 7x7 8x8 9x9 10x10`.split(/\s+/);
const BANDS = ["any", "gentle", "steady", "tricky"];
const MOST_WORDS = 32;
/** Room for the values that an option has, and for more. */
const MOST_VALUES = 8;
const CODED_OPTIONS = /** @type {const} */ (["words", "book", "paper"]);
const DIGESTS = 2 ** 32;
const LONGEST_GAP = 100_000;

const MISTYPED = "That sheet code has a mistake in it. Check each character, and that none is missing.";
export const TOO_NEW = "That sheet is from a newer version of Path Pairs. Reload this page, and try again.";

/** @param {string[]} given */
export const digestOf = (given) => digest(JSON.stringify(given));

/** What is seldom chosen comes last, where it takes no room until it is. @param {Order} order */
export function codeOf(order) {
  const writer = new NumeralWriter();
  // Set only by a later form of code.
  writer.flag(false);
  writer.oneOf(OPTIONS.labels.indexOf(order.labels), MOST_VALUES);
  order.sections.forEach((section, place) => {
    writeSection(writer, section);
    writer.flag(place + 1 < order.sections.length);
  });
  for (const name of CODED_OPTIONS) writer.oneOf(OPTIONS[name].indexOf(order[name]), MOST_VALUES);
  return `${writer}`;
}

/** @param {string} typed @returns {{sections: CodedSection[], options: Record<string, string>}} */
export function readCode(typed) {
  const reader = NumeralReader.of(typed);
  if (!reader) throw new OrderError(MISTYPED);
  if (reader.flag()) throw new OrderError(TOO_NEW);
  try {
    const labels = OPTIONS.labels[reader.oneOf(MOST_VALUES)];
    const sections = [readSection(reader)];
    while (reader.flag() && sections.length < MOST_SECTIONS) sections.push(readSection(reader));
    const rest = CODED_OPTIONS.map((name) => [name, OPTIONS[name][reader.oneOf(MOST_VALUES)]]);
    const options = { labels, ...Object.fromEntries(rest) };
    if (reader.isSpent && !Object.values(options).includes(undefined)) return { sections, options };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new OrderError(TOO_NEW);
}

/** @param {NumeralWriter} writer @param {Section} section */
function writeSection(writer, { board, band, count, seed, markers, rating, picks, given, pose }) {
  /** @param {string[]} words @param {string} word */
  const writeWord = (words, word) => {
    writer.oneOf(words.indexOf(word) + 1, MOST_WORDS);
    if (!words.includes(word)) writer.text(word);
  };
  const [stem, ...tail] = board.split("-");
  writeWord(STEMS, stem);
  writeWord(TAILS, tail.join("-"));
  writer.oneOf(BANDS.indexOf(band), BANDS.length);
  writer.number(count - 1);
  writer.text(seed);
  writer.flag(markers);
  if (writer.flag(rating)) {
    writer.oneOf(rating - 1, MOST_RATING);
    writer.number(count - picks.length);
    for (const [place, pick] of picks.entries()) writer.number(pick - (picks[place - 1] ?? -1) - 1);
  }
  if (writer.flag(given.length)) {
    writer.oneOf(Number.parseInt(digestOf(given), 36), DIGESTS);
    writer.oneOf(POSES.indexOf(pose), MOST_VALUES);
  }
}

/** @param {NumeralReader} reader */
function readSection(reader) {
  /** @param {string[]} words */
  const readWord = (words) => {
    const place = reader.oneOf(MOST_WORDS);
    return place ? (words[place - 1] ?? "?") : reader.text();
  };
  const board = [readWord(STEMS), readWord(TAILS)].filter(Boolean).join("-");
  const band = BANDS[reader.oneOf(BANDS.length)];
  const count = reader.number(MOST_PUZZLES - 1) + 1;
  /** @type {CodedSection} */
  const section = { board, band, count, seed: reader.text(), markers: reader.flag() ? "off" : "" };
  if (reader.flag()) {
    section.rating = reader.oneOf(MOST_RATING) + 1;
    let pick = -1;
    section.picks = Array.from({ length: count - reader.number(count) }, () => {
      pick += reader.number(LONGEST_GAP) + 1;
      return pick;
    });
  }
  if (reader.flag()) {
    section.givenDigest = reader.oneOf(DIGESTS).toString(36);
    section.pose = POSES[reader.oneOf(MOST_VALUES)] ?? "";
  }
  return section;
}

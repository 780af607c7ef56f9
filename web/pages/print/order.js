/** What is to be printed: a list of sections, and how the pages look. A worksheet is a book of one section. */

import { isDate, today } from "../../common/days.js";
import { randomSeed } from "../../common/spares.js";
import { DIFFICULTY_CHOICES } from "../../numberlink/model/modes.js";
import { PAPERS, PER_PAGE } from "./paging.js";

/**
 * Where a section's puzzles come from.
 * @typedef {object} Supply
 * @property {"pairs" | "trail"} game
 * @property {string} style Supplies of one style differ in `size`.
 * @property {string} size
 * @property {string} name
 * @property {"seed" | "level" | "date" | "given"} start What says which of its puzzles are meant.
 * @property {number} [side] Of its boards, if they are all alike.
 * @property {number} [most] How many levels it has.
 * @property {boolean} [hasDifficulty]
 * @property {boolean} [hidesOdd] Markers would give its answers away.
 */
/** @typedef {Map<string, Supply>} Supplies */
/**
 * @typedef {object} Section
 * @property {string} board The supply's id.
 * @property {string} band The difficulty that the generator is asked for.
 * @property {number} rating Only boards with this rating are taken, unless it is 0.
 * @property {number[]} picks Which of the seed's boards had that rating, since a later release may rate them otherwise.
 * @property {number} count
 * @property {string} seed A seed, the first level or the last date.
 * @property {string[]} given Link texts, or parks' codes.
 * @property {string} pose One of POSES, for given parks.
 * @property {string} markers "off" hides which posts are odd.
 * @property {string} heading
 * @property {number} perPage 0 for as many as suit their size.
 */
/** @typedef {{sections: Section[], title: string, author: string} & Record<keyof typeof OPTIONS, string>} Order */

export const MOST_PUZZLES = 300;
export const MOST_SECTIONS = 20;
export const MOST_RATING = 5;
export const GIVEN = { pairs: "own", trail: "own-parks" };
export const POSES = ["", "ask", "postman"];
/** Each option's values, the usual one first. Codes hold their places in these lists, so only add to the ends. */
export const OPTIONS = {
  answers: ["", "off"],
  labels: ["", "letters", "numbers", "bare"],
  words: ["", "graph"],
  book: ["", "1"],
  paper: Object.keys(PAPERS),
  qr: ["", "off"],
  footer: ["", "off"],
  name: ["", "off"],
};

const USUAL = { pairs: "7x7", trail: "garden-medium" };
const USUAL_COUNT = 6;
const LONGEST_TITLE = 60;
const LONGEST_HEADING = 40;

/** Its message says why a link or a code opens nothing. */
export class OrderError extends Error {}

/** @type {(text: string | undefined, longest: number) => string} */
const clipped = (text = "", longest) => [...text.trim()].slice(0, longest).join("").trim();

/** @type {(number: number, most: number) => number} */
const fromOneTo = (number, most) => Math.max(1, Math.min(most, number));

/**
 * The nearest section that can be made. Without a seed it has new puzzles.
 * @param {Supplies} supplies
 * @param {Partial<Section> & {game?: string}} wanted
 * @param {number} [room] How many more puzzles the order can take.
 * @returns {Section}
 */
export function nearestSection(supplies, wanted, room = MOST_PUZZLES) {
  const asked = supplies.get(wanted.board ?? "");
  const game = (wanted.game || asked?.game) === "trail" ? "trail" : "pairs";
  const given = (wanted.given ?? []).slice(0, room);
  const isPossible = asked?.game === game && asked.start !== "given";
  const board = given.length > 0 ? GIVEN[game] : isPossible ? `${wanted.board}` : USUAL[game];
  const supply = /** @type {Supply} */ (supplies.get(board));
  const seed = startOf(supply, wanted.seed ?? "");
  const count = given.length || fromOneTo(wanted.count ?? USUAL_COUNT, Math.min(room, leftIn(supply, seed)));
  const rating = canChooseRating(supply) && wanted.rating ? fromOneTo(wanted.rating, MOST_RATING) : 0;
  const band = wanted.band || (rating ? bandFor(rating, supply) : "any");
  const markers = wanted.markers ?? (supply.hidesOdd && !wanted.seed ? "off" : "");
  return {
    board,
    band: supply.hasDifficulty && DIFFICULTY_CHOICES.some(([id]) => id === band) ? band : "any",
    rating,
    picks: rating && seed === wanted.seed ? (wanted.picks ?? []).slice(0, count) : [],
    count,
    seed,
    given,
    pose: board === GIVEN.trail ? (wanted.pose ?? "") : "",
    markers: game === "trail" && markers === "off" ? "off" : "",
    heading: clipped(wanted.heading, LONGEST_HEADING),
    perPage: PER_PAGE.find((room) => room === wanted.perPage) ?? 0,
  };
}

/** @param {Supply} supply */
export const canChooseRating = ({ game, start }) => game === "pairs" && start === "seed";

/** The difficulty among whose boards that rating is commonest. @type {(rating: number, supply: Supply) => string} */
function bandFor(rating, { side = 0 }) {
  if (rating === 1) return "gentle";
  return rating > 3 || side < 10 ? "tricky" : "any";
}

/** @param {Supply} supply @param {string} asked */
function startOf({ start, most = 1 }, asked) {
  if (start === "seed") return /^[0-9a-z]{1,8}$/.test(asked) ? asked : randomSeed().toString(36).slice(-5);
  if (start === "date") return isDate(asked) && asked <= today() ? asked : today();
  return start === "level" ? `${fromOneTo(Number.parseInt(asked, 10) || 1, most)}` : "";
}

/** How many puzzles a supply has from that start on. @type {(supply: Supply, seed: string) => number} */
export const leftIn = ({ most }, seed) => (most ? most - Number(seed) + 1 : MOST_PUZZLES);

/**
 * @param {Section[]} sections
 * @param {Partial<Record<Exclude<keyof Order, "sections">, string>>} [wanted] An unknown value becomes the usual one.
 * @returns {Order}
 */
export function orderOf(sections, wanted = {}) {
  const options = Object.entries(OPTIONS).map(([name, values]) => [
    name,
    values.find((value) => value === Reflect.get(wanted, name)) ?? "",
  ]);
  return {
    ...Object.fromEntries(options),
    title: clipped(wanted.title, LONGEST_TITLE),
    author: clipped(wanted.author, LONGEST_TITLE),
    sections,
  };
}

/** @param {Section[]} sections */
export const totalOf = (sections) => sections.reduce((sum, { count }) => sum + count, 0);

/** Equal for two orders that hold the same puzzles, however they look. @param {Order} order */
export const contentsOf = ({ sections }) =>
  JSON.stringify(sections.map(({ markers, heading, perPage, ...contents }) => contents));

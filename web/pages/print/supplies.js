/** Everything that can be printed, and how to get each of its puzzles. */

import challenges from "@built/challenge-boards";
import classics from "@built/classic-parks";
import packs from "@built/level-packs";
import { formatDate } from "../../common/days.js";
import { digest } from "../../common/digest.js";
import { parseText } from "../../numberlink/model/link-text.js";
import { MODES, recipeFor, STYLES } from "../../numberlink/model/modes.js";
import { challengeOn, unpack } from "../../numberlink/model/packed-boards.js";
import { rulesIn } from "../../numberlink/model/puzzle.js";
import { lengthened } from "../../numberlink/model/short-link.js";
import { parkFromCode } from "../../trail/model/link.js";
import { ALL_KINDS, capitalised, kindName, LAYOUTS, layoutAndSize } from "../../trail/model/park.js";
import { boardEntry, daysEarlier, solutionOf } from "./entries.js";
import { GIVEN, OrderError } from "./order.js";

/** @import {Board} from "../../numberlink/model/game.js" */
/** @import {Park} from "../../trail/model/park.js" */
/** @import {Op, Params, Progress, Result} from "../../worker/requests.js" */
/** @import {Entry} from "./entries.js" */
/** @import {Section, Supply} from "./order.js" */

/** @typedef {<Name extends Op>(op: Name, params: Params<Name>, onProgress?: (progress: Progress<Name>) => void) => Promise<Result<Name>>} Ask Rejects once the work is stopped. */
/** @typedef {(section: Section, at: number, ask: Ask) => Promise<Entry>} Fetch */
/** @typedef {[id: string, supply: Supply & {fetch: Fetch}]} Listing */

/** How long to go on asking whether an answer is the only one. */
const PROOF_PATIENCE_MS = 5000;
/** A large board of somebody's own goes without a rating, rather than hold up the rest. */
const RATING_PATIENCE_MS = 20_000;

/** @type {(section: Section, at: number) => number} */
const seedOf = ({ seed }, at) => Number.parseInt(seed, 36) * 1000 + at;

/** @param {Entry} entry @param {Ask} ask @returns {Promise<number | undefined>} */
export async function ratingOf(entry, ask) {
  if (entry.rating || "park" in entry || entry.verdict !== "unique") return entry.rating;
  const { puzzle, rules } = entry;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, RATING_PATIENCE_MS);
    ask("boards.rate", { puzzle, rules, solution: solutionOf(entry) })
      .then(({ rating }) => resolve(rating), reject)
      .finally(() => clearTimeout(timer));
  });
}

/** @type {Fetch} */
async function givenBoard({ given }, at, ask) {
  const text = lengthened(given[at]);
  const read = parseText(text) ?? (await ask("editor.read", { text })).puzzles[0];
  const [puzzle, rules] = [read.puzzle, "rules" in read ? read.rules : rulesIn(read)];
  /** @type {Result<"solver.solve">} */
  const { solutions, verdict } = await new Promise((resolve, reject) => {
    ask(
      "solver.solve",
      { puzzle, rules },
      (known) => known.solutions.length > 0 && setTimeout(resolve, PROOF_PATIENCE_MS, known),
    ).then(resolve, reject);
  });
  return boardEntry({ ...puzzle, solution: solutions[0] }, { rules, verdict });
}

/** @type {Listing[]} */
const freePlay = [...MODES]
  .filter(([, { relaxed }]) => !relaxed)
  .map(([id, mode]) => [
    id,
    {
      game: "pairs",
      style: STYLES[mode.style].title,
      size: `${mode.side}×${mode.side}`,
      // Beside a rating, "Expert" would be a second scale.
      name: mode.difficulty ? `Winding paths ${mode.side}×${mode.side}` : mode.title,
      side: mode.side,
      start: "seed",
      hasDifficulty: !mode.difficulty,
      fetch: async (section, at, ask) =>
        boardEntry(
          await ask("boards.generate", {
            ...recipeFor(mode, section.band).params,
            seed: seedOf(section, at),
          }),
        ),
    },
  ]);

/** @type {Listing[]} */
const levels = packs.map((/** @type {import("../../numberlink/model/levels.js").Pack} */ pack) => {
  /** @type {Fetch} */
  const fetch = async ({ seed }, at) =>
    boardEntry(unpack(pack.levels[Number(seed) - 1 + at]), { name: `Level ${Number(seed) + at}` });
  const names = { style: "Levels", size: pack.title, name: `Levels: ${pack.title}` };
  return [`levels-${pack.id}`, { game: "pairs", ...names, start: "level", most: pack.levels.length, fetch }];
});

/** @type {(id: string, name: string, boardOn: (date: string, ask: Ask) => Board | Promise<Board>) => Listing} */
const pastDays = (id, name, boardOn) => [
  id,
  {
    game: "pairs",
    style: "Past days",
    size: name,
    name,
    start: "date",
    async fetch({ seed, count }, at, ask) {
      const date = daysEarlier(seed, count - 1 - at);
      return boardEntry(await boardOn(date, ask), { name: formatDate(date, { dateStyle: "medium" }) });
    },
  },
];

/** @type {(park: Park, ask: Ask, pose?: string) => Promise<Entry>} */
const judged = async (park, ask, pose = "") => ({
  at: 0,
  park,
  pose,
  answer: await ask(pose === "postman" ? "trail.inspect" : "trail.verdict", { park }),
});

/** @type {Listing[]} */
const parks = ALL_KINDS.map((kind) => {
  const { layout, size } = layoutAndSize(kind);
  /** @type {Fetch} */
  async function fetch(section, at, ask) {
    const seed = seedOf(section, at);
    if (layout !== "quiz")
      return judged(
        await ask("trail.generate", { layout, size, seed }),
        ask,
        layout === "postman" ? layout : "",
      );
    const { park, verdict } = await ask("trail.quiz", { size, seed, walkable: isWalkable(section, at) });
    return { at, park, answer: verdict, pose: "ask" };
  }
  const names = { style: LAYOUTS[layout], size: capitalised(size), name: kindName(kind) };
  return [kind, { game: "trail", ...names, start: "seed", fetch }];
});

/** @type {Fetch} */
async function givenPark({ given, pose }, at, ask) {
  const read = parkFromCode(given[at]);
  if (read.fault !== undefined) throw new OrderError(`That park cannot be printed. ${read.fault}`);
  return judged(read.park, ask, pose);
}

/** @type {Fetch} */
async function classicPark({ seed }, at) {
  const { park, verdict, title } = classics[Number(seed) - 1 + at];
  return { at, park, answer: verdict, pose: "ask", name: title };
}

/** Two of every four can be walked, in an order that the seed shuffles. @type {(section: Section, at: number) => boolean} */
const isWalkable = ({ seed }, at) => {
  const patterns = [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100];
  const pattern = patterns[Number.parseInt(digest(`${at >> 2} ${seed}`), 36) % patterns.length];
  return ((pattern >> (at & 3)) & 1) === 1;
};

/** @param {string} name */
const onlyOne = (name) => ({ style: name, size: "As they are", name });

/** @type {Map<string, Listing[1]>} */
export const SUPPLIES = new Map([
  ...freePlay,
  ...levels,
  pastDays("challenge", "Daily challenges", (date) => challengeOn(challenges, date)),
  pastDays("dailies", "Quick dailies", (date, ask) => ask("boards.daily", { date })),
  [GIVEN.pairs, { game: "pairs", ...onlyOne("Your puzzles"), start: "given", fetch: givenBoard }],
  ...parks,
  [
    "classics",
    {
      game: "trail",
      ...onlyOne("Classics"),
      start: "level",
      most: classics.length,
      hidesOdd: true,
      fetch: classicPark,
    },
  ],
  [GIVEN.trail, { game: "trail", ...onlyOne("Your park"), start: "given", fetch: givenPark }],
]);

/** @param {Section} section */
export const supplyOf = ({ board }) => /** @type {Listing[1]} */ (SUPPLIES.get(board));

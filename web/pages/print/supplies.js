/** Everything that can be printed, and how to get each of its puzzles. */

import challenges from "@built/challenge-boards";
import classics from "@built/classic-parks";
import packs from "@built/level-packs";
import { dayBefore } from "../../common/days.js";
import { digest } from "../../common/digest.js";
import { parseText } from "../../numberlink/model/link-text.js";
import { DIFFICULTIES, MODES, recipeFor, STYLES } from "../../numberlink/model/modes.js";
import { challengeOn, unpack } from "../../numberlink/model/packed-boards.js";
import { rulesIn } from "../../numberlink/model/puzzle.js";
import { parkFromCode } from "../../trail/model/link.js";
import { KINDS, kindName, layoutAndSize, QUIZ_KINDS } from "../../trail/model/park.js";
import { boardItem, parkItem } from "./items.js";

/** @import {Op, Params, Progress, Result} from "../../worker/requests.js" */
/** @import {Item} from "./items.js" */
/** @import {Order, Supply} from "./order.js" */

/** @typedef {<Name extends Op>(op: Name, params: Params<Name>, onProgress?: (progress: Progress<Name>) => void) => Promise<Result<Name> | null>} Ask Null once the sheet is stopped. */
/** @typedef {(order: Order, at: number, ask: Ask) => Promise<Item | null>} Fetch */
/** @typedef {[id: string, supply: Supply & {fetch: Fetch}]} Entry */

/** How long to go on asking whether an answer is the only one. */
const PATIENCE_MS = 5000;

/** @type {(order: Order, at: number) => number} */
const seedOf = ({ seed }, at) => Number.parseInt(seed, 36) * 1000 + at;

/** @type {(order: Order, at: number) => string} */
const dateOf = ({ seed, count }, at) => Array.from({ length: count - 1 - at }).reduce(dayBefore, seed);

/** @param {import("../../numberlink/model/game.js").Board | null} board @param {string} [name] */
const generated = (board, name) =>
  board &&
  boardItem(board, {
    solution: board.solution,
    caption: [name, board.difficulty && DIFFICULTIES[board.difficulty]],
  });

/** @type {Fetch} */
async function givenBoard({ given }, at, ask) {
  const read = parseText(given[at]) ?? (await ask("editor.read", { text: given[at] }))?.puzzles[0];
  if (!read) return null;
  const [puzzle, rules] = [read.puzzle, "rules" in read ? read.rules : rulesIn(read)];
  const result = await new Promise((resolve) => {
    ask(
      "solver.solve",
      { puzzle, rules },
      (known) => known.solutions.length > 0 && setTimeout(resolve, PATIENCE_MS, known),
    ).then(resolve);
  });
  return result && boardItem(puzzle, { rules, solution: result.solutions[0], verdict: result.verdict });
}

/** @type {Entry[]} */
const freePlay = [...MODES]
  .filter(([, { relaxed }]) => !relaxed)
  .map(([id, mode]) => [
    id,
    {
      game: "pairs",
      group: STYLES[mode.style].title,
      name: mode.title,
      start: "seed",
      hasDifficulty: !mode.difficulty,
      async fetch(order, at, ask) {
        const board = await ask("boards.generate", {
          ...recipeFor(mode, order.band).params,
          seed: seedOf(order, at),
        });
        return generated(board);
      },
    },
  ]);

/** @type {Entry[]} */
const levels = packs.map(
  (/** @type {import("../../numberlink/model/levels.js").Pack} */ { id, title, levels }) => {
    /** @type {Fetch} */
    const fetch = async ({ seed }, at) =>
      generated(unpack(levels[Number(seed) - 1 + at]), `Level ${Number(seed) + at}`);
    return [
      `levels-${id}`,
      {
        game: "pairs",
        group: "Levels",
        name: `Levels: ${title}`,
        start: "level",
        most: levels.length,
        fetch,
      },
    ];
  },
);

/** @type {(id: string, name: string, boardOn: (date: string, ask: Ask) => any) => Entry} */
const pastDays = (id, name, boardOn) => [
  id,
  {
    game: "pairs",
    group: "Past days",
    name,
    start: "date",
    fetch: async (order, at, ask) => generated(await boardOn(dateOf(order, at), ask), dateOf(order, at)),
  },
];

/** @param {import("../../trail/model/park.js").Park | null} park @param {Ask} ask @param {{asks?: boolean}} [posing] */
async function judged(park, ask, posing) {
  const verdict = park && (await ask("trail.verdict", { park }));
  return park && verdict && parkItem(park, verdict, posing);
}

/** @type {(id: string, name: string, fetch: Fetch, more?: Partial<Supply>) => Entry} */
const parks = (id, name, fetch, more) => [
  id,
  { game: "trail", group: "Parks", name, start: "seed", fetch, ...more },
];

/** @type {Fetch} */
async function givenPark({ given, ask: asks }, at, ask) {
  const read = parkFromCode(given[at]);
  if (read.fault !== undefined) throw new RangeError(`That park cannot be printed. ${read.fault}`);
  return judged(read.park, ask, { asks: asks === "1" });
}

/** Two of every four can be walked, in an order that the seed shuffles. @type {(order: Order, at: number) => boolean} */
const isWalkable = ({ seed }, at) => {
  const patterns = [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100];
  const pattern = patterns[Number.parseInt(digest(`${at >> 2} ${seed}`), 36) % patterns.length];
  return ((pattern >> (at & 3)) & 1) === 1;
};

/** @type {Map<string, Entry[1]>} */
export const SUPPLIES = new Map([
  ...freePlay,
  ...levels,
  pastDays("challenge", "Daily challenges", (date) => challengeOn(challenges, date)),
  pastDays("dailies", "Quick dailies", (date, ask) => ask("boards.daily", { date })),
  ["own", { game: "pairs", group: "Yours", name: "Your puzzles", start: "given", fetch: givenBoard }],
  ...KINDS.map((kind) =>
    parks(kind, kindName(kind), async (order, at, ask) =>
      judged(await ask("trail.generate", { ...layoutAndSize(kind), seed: seedOf(order, at) }), ask),
    ),
  ),
  ...QUIZ_KINDS.map((kind) =>
    parks(kind, kindName(kind), async (order, at, ask) => {
      const quiz = await ask("trail.quiz", {
        size: layoutAndSize(kind).size,
        seed: seedOf(order, at),
        walkable: isWalkable(order, at),
      });
      return quiz && parkItem(quiz.park, quiz.verdict, { asks: true });
    }),
  ),
  parks(
    "classics",
    "Classics",
    async ({ seed }, at) => {
      const { park, verdict, title } = classics[Number(seed) - 1 + at];
      return parkItem(park, verdict, { asks: true, name: title });
    },
    { start: "level", most: classics.length },
  ),
  parks("own-parks", "One park", givenPark, { group: "Yours", start: "given" }),
]);

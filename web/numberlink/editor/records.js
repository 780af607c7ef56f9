/** What the solver page stores: every board with its findings, and whether the workshop is on. */

import { digest } from "../../common/digest.js";
import { findCover, mergeGames } from "../../common/saves/merging.js";
import { Saves } from "../../common/saves/saves.js";
import { isRemoved, isSaved } from "../../common/saves/slots.js";
import { count } from "../../shell/words.js";
import { defineRecord } from "../../storage/storage.js";
import { appearanceOf, placesOf } from "./draft.js";
import { questionOf } from "./findings.js";
import { areFindings, isSetup } from "./validity.js";

/** @import {Findings} from "./findings.js" */

/** @typedef {Pick<Findings, "id" | "board" | "rules">} Setup */
/**
 * Its moves name each version that it has been through, which tells an import which of two is the later.
 * `past` and `future` are for Undo and Redo, and may hold other boards.
 * @typedef {import("../../common/saves/slots.js").Saved & {findings: Findings, past: Setup[], future: Setup[]}} SavedBoard
 */

/** @param {Omit<Setup, "id">} setup */
export const versionOf = (setup) => digest(questionOf(setup) + appearanceOf(setup.board));

/** @param {Setup} setup */
export const isBlank = ({ board: { ends, holes, walls, bridges = [], warps = [] } }) =>
  [ends, holes, walls, bridges, warps].every((things) => things.length === 0);

/** @type {import("../../common/saves/slots.js").GameFacts<SavedBoard>} */
const FACTS = {
  boardOf: ({ findings }) => findings.id,
  isFinished: () => false,
  progressOf: ({ done }) => done,
  summaryOf: ({ findings }) => count(placesOf(findings.board).size, "pair"),
  combine: (saved) => saved,
};

export const boards = new Saves(
  {
    name: "solver:desk",
    version: 3,
    migrations: {
      1: ({ position, past }) => ({ findings: { ...position, hasFixedWords: true }, past, future: [] }),
      // There was one board, under the family's bare name.
      2: ({ findings, past, future }) => {
        const id = versionOf(findings);
        const moves = isBlank(findings) ? [] : [id];
        return { findings: { ...findings, id }, past, future, moves, done: moves.length, played: 0 };
      },
    },
    isValid: (saved) =>
      isSaved(saved) &&
      areFindings(saved.findings) &&
      [saved.past, saved.future].every((setups) => setups.every(isSetup)),
    absorb: takeBoards,
  },
  FACTS,
);

/** The file's latest board goes on show, with the one that was here an Undo away. @param {Map<string, any>} mine @param {Map<string, any>} theirs */
function takeBoards(mine, theirs) {
  /** @type {(all: Map<string, SavedBoard>) => [string, SavedBoard] | undefined} */
  const latestIn = (all) =>
    [...all].filter(([id]) => !isRemoved(id)).sort(([, a], [, b]) => b.played - a.played)[0];
  // Once opened, an earlier release's board is in the slot that it names.
  const arriving = new Map([...theirs].map(([id, saved]) => [id || saved.findings.id, saved]));
  const [[, here] = [], latest] = [latestIn(mine), latestIn(arriving)];
  const hasNews = mergeGames(FACTS, mine, arriving).length > 0;
  const [id, there] = (latest?.[1].moves.length && findCover(FACTS, mine, ...latest)) || [];
  const isAnother = here && id !== undefined && here !== there;
  if (isAnother) {
    const { id: left, board, rules } = here.findings;
    const past = here.moves.length > 0 ? [...there.past, { id: left, board, rules }] : there.past;
    mine.set(id, { ...there, past, played: Math.max(...[...mine.values()].map(({ played }) => played)) + 1 });
  }
  return hasNews || isAnother
    ? [{ updated: "solver’s boards (Undo brings back the one that was here)" }]
    : [];
}

/** An import never turns the workshop on, since it shows answers unasked. */
export const workshopChoices = defineRecord({
  name: "solver:workshop",
  version: 1,
  initial: () => ({ isOn: false, keep: "pairs" }),
  isValid: ({ isOn, keep }) => typeof isOn === "boolean" && ["pairs", "ends"].includes(keep),
  merge: (mine, theirs) => ({ ...theirs, isOn: mine.isOn }),
});

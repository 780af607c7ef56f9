/** What the solver and the workshop store: every board with its findings, and how the workshop repairs. */

import { digest } from "../../common/digest.js";
import { findCover, mergeGames } from "../../common/saves/merging.js";
import { Saves } from "../../common/saves/saves.js";
import { isRemoved, isSaved } from "../../common/saves/slots.js";
import { count } from "../../shell/words.js";
import { defineRecord } from "../../storage/storage.js";
import { fillLabels } from "../model/hint.js";
import { appearanceOf, isBlank, labelsOn, placesOf } from "./draft.js";
import { questionOf } from "./findings.js";
import { areFindings, isSetup } from "./validity.js";

/** @import {Findings} from "./findings.js" */

/** @typedef {Pick<Findings, "id" | "board" | "rules" | "entry"> & Partial<Pick<Findings, "drawn">>} Setup */
/**
 * Its moves name each version that it has been through, which tells an import which of two is the later.
 * `past` and `future` are for Undo and Redo, and may hold other boards. `page` is the one that had it last: before version 4
 * there was only one.
 * @typedef {import("../../common/saves/slots.js").Saved & {findings: Findings, past: Setup[], future: Setup[], page?: import("./shown.js").PageName}} SavedBoard
 */

/** @param {Omit<Setup, "id">} setup */
export const versionOf = (setup) => digest(questionOf(setup) + appearanceOf(setup.board));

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
    version: 4,
    migrations: {
      1: ({ position, past }) => ({ findings: { ...position, hasFixedWords: true }, past, future: [] }),
      // There was one board, under the family's bare name.
      2: ({ findings, past, future }) => {
        const id = versionOf(findings);
        const moves = isBlank(findings.board) ? [] : [id];
        return { findings: { ...findings, id }, past, future, moves, done: moves.length, played: 0 };
      },
      3: (saved) => ({ ...saved, findings: withOneTag(saved.findings) }),
    },
    isValid: (saved) =>
      isSaved(saved) &&
      [undefined, "solver", "workshop"].includes(saved.page) &&
      areFindings(saved.findings) &&
      [saved.past, saved.future].every((setups) => setups.every(isSetup)),
    absorb: takeBoards,
  },
  FACTS,
);

/** Up to version 3, what was on show followed from three fields. @param {any} old @returns {Findings} */
function withOneTag({ chosen, hidden, remark, difficulty: _difficulty, ...findings }) {
  const { board, answer, drawn } = findings;
  if (answer && !hidden && (answer.solutions.length > 0 || !remark))
    return { ...findings, shown: { tag: "answer", which: chosen } };
  if (!remark) return { ...findings, shown: { tag: answer || drawn.length > 0 ? "paths" : "draft" } };
  const { text, cells, because, clash = [], ruledOut = [], forced = [] } = remark;
  const marks = Object.entries({ problem: clash, reason: because, target: cells });
  const edgeMarks = Object.entries({ "ruled-out": ruledOut, forced });
  const step = {
    text: fillLabels(text, labelsOn(board)),
    marks: marks.map(([kind, cells]) => ({ kind, cells })),
    edgeMarks: edgeMarks.map(([kind, edges]) => ({ kind, edges })),
  };
  return { ...findings, shown: { tag: "paths", remark: step } };
}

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

/**
 * `isOn` is from when the workshop was a switch on the solver page: it says whose the board of that time is. An import
 * never turns it on, since the workshop shows answers unasked.
 */
export const workshopChoices = defineRecord({
  name: "solver:workshop",
  version: 1,
  initial: () => ({ isOn: false, keep: "pairs" }),
  isValid: ({ isOn, keep }) => typeof isOn === "boolean" && ["pairs", "ends"].includes(keep),
  merge: (mine, theirs) => ({ ...theirs, isOn: mine.isOn }),
});

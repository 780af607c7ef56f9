/** What the solver page stores: its findings, and the boards round them, so that undo and redo outlast a reload. */

import { isSame } from "../../common/history.js";
import { defineRecord } from "../../storage/storage.js";
import { canWarp, geometryOf } from "../model/geometry.js";
import { MAX_SIDE } from "../model/puzzle.js";
import { noFindings, questionOf } from "./findings.js";
import { EditorState } from "./state.js";

/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */

/** @typedef {{board: Draft, rules: import("../model/puzzle.js").Rules}} Setup */
/** @typedef {{findings: Findings, past: Setup[], future: Setup[]}} Saved */

const MOST_KEPT = 40;
const VERDICTS = ["unique", "multiple", "none", "undecided"];

/** Without the answers, which are large and can be found again. @type {(setup: Setup) => Setup} */
const bare = ({ board, rules }) => ({ board, rules });

export const savedEditor = defineRecord({
  name: "solver:desk",
  title: "solver’s board (Undo brings back the one that was here)",
  version: 2,
  migrations: {
    1: ({ position, past }) => ({ findings: { ...position, hasFixedWords: true }, past, future: [] }),
  },
  /** @returns {Saved} */
  initial: () => ({ findings: noFindings(), past: [], future: [] }),
  isValid: ({ findings, past, future }) =>
    areFindings(findings) && past.every(isSetup) && future.every(isSetup),
  merge(mine, theirs) {
    const known = [...mine.past, bare(mine.findings), ...mine.future];
    if (
      theirs.findings.board.ends.length === 0 ||
      known.some((setup) => isSame(setup, bare(theirs.findings)))
    )
      return mine;
    return {
      ...theirs,
      past: [...theirs.past, ...known.filter(({ board }) => board.ends.length > 0)].slice(-MOST_KEPT),
    };
  },
});

/** An import never turns the workshop on, since it shows answers unasked. */
export const workshopChoices = defineRecord({
  name: "solver:workshop",
  version: 1,
  initial: () => ({ isOn: false, keep: "pairs" }),
  isValid: ({ isOn, keep }) => typeof isOn === "boolean" && ["pairs", "ends"].includes(keep),
  merge: (mine, theirs) => ({ ...theirs, isOn: mine.isOn }),
});

/** The editor as it was left, which saves itself from now on. */
export function savedState() {
  const { findings, past, future } = savedEditor.read();
  const [before, after] = [past, future].map((setups) =>
    setups.map(({ board, rules }) => noFindings(board, rules)),
  );
  const [first, ...moves] = [...before, findings, ...after];
  const state = new EditorState({ first, moves, done: past.length });
  let written = findings;
  /** The board of another tab, which this one has written over. It stays one undo away. @type {Setup[]} */
  let displaced = [];
  state.on("change", () => {
    if (state.findings === written) return;
    const { done } = state.history;
    const all = [state.history.first, ...state.history.moves].map(bare);
    savedEditor.update(({ findings: stored }) => {
      if (stored.board.ends.length > 0 && questionOf(stored) !== questionOf(written))
        displaced = [bare(stored)];
      const earlier = [...all.slice(0, done), ...displaced].slice(-MOST_KEPT);
      return { findings: state.findings, past: earlier, future: all.slice(done + 1).slice(0, MOST_KEPT) };
    });
    written = state.findings;
  });
  return state;
}

/** @param {Draft} board @param {any} cells */
const areCells = (board, cells) =>
  Array.isArray(cells) &&
  cells.every(
    (cell) => cell.length === 2 && cell.every(Number.isInteger) && geometryOf(board).isInside(cell),
  );

/** @param {Draft} board @param {any[]} paths */
const arePaths = (board, paths) => paths.every((path) => areCells(board, path) && path.length > 1);

/** @param {Draft} board @param {import("../model/geometry.js").Edge[]} edges */
const areEdges = (board, edges) =>
  edges.every((edge) => areCells(board, edge) && edge.length === 2 && geometryOf(board).areAdjacent(...edge));

/** @param {any} rules */
const areRules = ({ fill, touch }) => typeof fill === "boolean" && typeof touch === "boolean";

/** @param {Setup} setup */
function isSetup({ board, rules }) {
  const { grid = "square", warps = [], bridges = [], title = "", author = "", paths = [], picture } = board;
  const taken = [...board.ends.map(({ cell }) => cell), ...board.holes, ...bridges];
  return (
    [board.width, board.height].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE) &&
    ["letters", "numbers"].includes(board.style) &&
    (grid === "square" || (grid === "hex" && warps.length + bridges.length === 0)) &&
    [title, author, ...board.ends.map(({ label }) => label)].every((text) => typeof text === "string") &&
    board.ends.every(({ colour }) => colour === undefined || /^#[0-9a-f]{6}$/.test(colour)) &&
    warps.every((warp) => areCells(board, warp) && canWarp(board, ...warp)) &&
    arePaths(board, paths) &&
    (!picture || (areCells(board, picture.doubtful) && picture.corners.length === 4)) &&
    Array.isArray(board.holes) &&
    areCells(board, taken) &&
    new Set(taken.map(String)).size === taken.length &&
    areEdges(board, board.walls) &&
    areRules(rules)
  );
}

/** @param {Findings} findings */
function areFindings(findings) {
  const { board, answer, remark } = findings;
  return (
    isSetup(findings) &&
    [0, 1].includes(findings.chosen) &&
    typeof findings.hidden === "boolean" &&
    arePaths(board, findings.drawn) &&
    (remark === null ||
      (typeof remark.text === "string" &&
        areCells(board, remark.cells) &&
        areCells(board, [...remark.because, ...(remark.clash ?? [])]) &&
        areEdges(board, [...(remark.ruledOut ?? []), ...(remark.forced ?? [])]))) &&
    arePaths(board, findings.suggestions ?? []) &&
    (answer === null || isAnswer(board, answer))
  );
}

/** @param {Draft} board @param {import("./findings.js").Answer} answer */
function isAnswer(board, { verdict, clean, solutions, differences, cause, solvable_with }) {
  return (
    VERDICTS.includes(verdict) &&
    VERDICTS.includes(clean) &&
    solutions.every((solution) => arePaths(board, solution)) &&
    areCells(board, differences) &&
    (cause === null || (typeof cause.message === "string" && areCells(board, cause.cells))) &&
    solvable_with.every(areRules)
  );
}

/** Whether stored data is a board that the editor can show. These may throw, which counts as no. */

import { canWarp, geometryOf } from "../model/geometry.js";
import { MAX_SIDE } from "../model/puzzle.js";

/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Setup} from "./records.js" */

const VERDICTS = ["unique", "multiple", "none", "undecided"];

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
export function isSetup({ id = "", entry = "", drawn = [], board, rules }) {
  const { grid = "square", warps = [], bridges = [], title = "", author = "", paths = [], picture } = board;
  const taken = [...board.ends.map(({ cell }) => cell), ...board.holes, ...bridges];
  return (
    [board.width, board.height].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE) &&
    ["letters", "numbers"].includes(board.style) &&
    (grid === "square" || (grid === "hex" && warps.length + bridges.length === 0)) &&
    [id, entry, title, author, ...board.ends.map(({ label }) => label)].every(
      (text) => typeof text === "string",
    ) &&
    board.ends.every(({ colour }) => colour === undefined || /^#[0-9a-f]{6}$/.test(colour)) &&
    warps.every((warp) => areCells(board, warp) && canWarp(board, ...warp)) &&
    arePaths(board, [...paths, ...drawn, ...(picture?.drawn ?? [])]) &&
    (!picture || (areCells(board, picture.doubtful) && picture.corners.length === 4)) &&
    Array.isArray(board.holes) &&
    areCells(board, taken) &&
    new Set(taken.map(String)).size === taken.length &&
    areEdges(board, board.walls) &&
    areRules(rules)
  );
}

/** @param {Findings} findings */
export function areFindings(findings) {
  const { board, answer, drawn, shown, rating, tally } = findings;
  return (
    isSetup(findings) &&
    /^\w+$/.test(findings.id ?? "") &&
    Array.isArray(drawn) &&
    isLasting(board, shown) &&
    [rating ?? 0, tally?.count ?? 0].every(Number.isInteger) &&
    arePaths(board, findings.suggestions ?? []) &&
    (answer === null || isAnswer(board, answer))
  );
}

/** @param {Draft} board @param {import("./shown.js").Shown} shown */
function isLasting(board, shown) {
  if (["trouble", "notes", "guess", "back"].some((aside) => aside in shown)) return false;
  if (shown.tag === "answer") return [0, 1].includes(shown.which);
  if (shown.tag !== "paths" || !shown.remark) return ["draft", "drawing", "paths"].includes(shown.tag);
  const { text, marks, edgeMarks } = shown.remark;
  return (
    typeof text === "string" &&
    marks.every(
      ({ kind, cells }) => ["problem", "reason", "target"].includes(kind) && areCells(board, cells),
    ) &&
    edgeMarks.every(({ kind, edges }) => ["ruled-out", "forced"].includes(kind) && areEdges(board, edges))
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

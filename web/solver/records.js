/** What the solver page stores: the position, and the boards before it, so that undo outlasts a reload. */

import { distance, isInside } from "../board/puzzle.js";
import { defineRecord } from "../shell/storage.js";
import { freshPosition } from "./state/position.js";

/** @import {Rules} from "../board/puzzle.js" */
/** @import {Board} from "./state/board.js" */
/** @import {Position} from "./state/position.js" */

/** @typedef {{board: Board, rules: Rules}} Setup */
/** @typedef {{position: Position, past: Setup[]}} Saved */

const MOST_PAST = 40;
const MAX_SIDE = 100;
const VERDICTS = ["unique", "multiple", "none", "undecided"];

export const savedDesk = defineRecord({
  name: "solver:desk",
  version: 1,
  /** @returns {Saved} */
  initial: () => ({ position: freshPosition(), past: [] }),
  isValid: ({ position, past }) => isPosition(position) && past.every(isSetup),
  merge: (mine, theirs) => saved(theirs.position, [...mine.past, mine.position]),
});

/**
 * @param {Position} position
 * @param {Setup[]} past
 * @returns {Saved} Without the past's answers, which are large and can be found again.
 */
export function saved(position, past) {
  const setups = past.slice(-MOST_PAST).map(({ board, rules }) => ({ board, rules }));
  const present = JSON.stringify({ board: position.board, rules: position.rules });
  if (JSON.stringify(setups.at(-1)) === present) setups.pop();
  return { position, past: setups };
}

/** @param {Board} board @param {any} cells */
const areCells = (board, cells) =>
  Array.isArray(cells) &&
  cells.every((cell) => cell.length === 2 && cell.every(Number.isInteger) && isInside(board, cell));

/** @param {Board} board @param {any[]} paths */
const arePaths = (board, paths) => paths.every((path) => areCells(board, path) && path.length > 1);

/** @param {any} rules */
const areRules = ({ fill, touch }) => typeof fill === "boolean" && typeof touch === "boolean";

/** @param {Setup} setup */
function isSetup({ board, rules }) {
  const taken = [...board.ends.map(({ cell }) => cell), ...board.holes];
  return (
    [board.width, board.height].every((side) => Number.isInteger(side) && side > 0 && side <= MAX_SIDE) &&
    ["letters", "numbers"].includes(board.style) &&
    board.ends.every(({ label }) => typeof label === "string") &&
    Array.isArray(board.holes) &&
    areCells(board, taken) &&
    new Set(taken.map(String)).size === taken.length &&
    board.walls.every((wall) => areCells(board, wall) && wall.length === 2 && distance(...wall) === 1) &&
    areRules(rules)
  );
}

/** @param {Position} position */
function isPosition(position) {
  const { board, answer, remark } = position;
  return (
    isSetup(position) &&
    [0, 1].includes(position.chosen) &&
    typeof position.hidden === "boolean" &&
    arePaths(board, position.drawn) &&
    (remark === null ||
      (typeof remark.text === "string" &&
        areCells(board, remark.cells) &&
        areCells(board, remark.because))) &&
    (answer === null || isAnswer(board, answer))
  );
}

/** @param {Board} board @param {import("./state/position.js").Answer} answer */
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

/** What the board shows. */

import { COLOUR_COUNT, pairColours } from "../../board/palette.js";
import { indexOf } from "../../board/puzzle.js";
import { labelIn, placesOf, strays } from "./board.js";
import { inLabelOrder, placeOf } from "./labels.js";
import { showsAnswer, solutionOf } from "./position.js";

/** @import {Cell, Path} from "../../board/puzzle.js" */
/** @import {Mark, Scene} from "../../board/scene.js" */
/** @import {Board} from "./board.js" */
/** @import {Proposal, Transient} from "./desk.js" */
/** @import {Position} from "./position.js" */

/** @type {WeakMap<Board, Map<string, number>>} */
const knownColours = new WeakMap();

/**
 * The first eight labels keep their colours whatever else is edited.
 * @param {Board} board
 */
export function coloursOf(board) {
  const known = knownColours.get(board);
  if (known) return known;
  const places = placesOf(board);
  const labels = inLabelOrder(places.keys());
  const own = labels.map(placeOf);
  const fixed = own.every((place) => place < COLOUR_COUNT) && new Set(own).size === own.length;
  const slots = fixed ? own : pairColours(labels.map((label) => places.get(label) ?? []));
  const colours = new Map(labels.map((label, index) => [label, slots[index] ?? 0]));
  knownColours.set(board, colours);
  return colours;
}

/** @param {Board} board @param {Path[]} paths @param {Mark[]} marks @returns {Scene} */
export function sceneWith(board, paths, marks = []) {
  const { width, height, holes, walls } = board;
  const colours = coloursOf(board);
  /** @param {string} label */
  const look = (label) => ({ label, colour: colours.get(label) ?? 0 });
  const ends = board.ends.map(({ cell, label }) => ({ cell, ...look(label) }));
  const lines = paths.map((cells) => ({ cells, ...look(labelIn(board, cells[0]) ?? "") }));
  return { width, height, holes, walls, ends, lines, marks: marks.filter(({ cells }) => cells.length > 0) };
}

/** @param {Position} position @param {Transient} now @returns {Scene} */
export function sceneFor(position, { proposal, selected, anchor }) {
  if (proposal) return proposalScene(position.board, proposal);
  const { board, answer, remark } = position;
  const shown = showsAnswer(position);
  const hinted = shown ? null : remark;
  return sceneWith(board, shown ? (solutionOf(position) ?? []) : position.drawn, [
    { kind: "difference", cells: shown ? (answer?.differences ?? []) : [] },
    { kind: "problem", cells: answer?.cause?.cells ?? strays(board).flatMap(([, cells]) => cells) },
    { kind: "reason", cells: hinted?.because ?? [] },
    { kind: "target", cells: hinted?.cells ?? [] },
    {
      kind: "selected",
      cells: [anchor, selected === anchor ? null : selected].filter((cell) => cell !== null),
    },
  ]);
}

/** @param {Board} board @param {Proposal} proposal */
function proposalScene(board, proposal) {
  const oldEnds = new Set(board.ends.map(({ cell }) => indexOf(board, cell)));
  const oldWalls = new Set(board.walls.flatMap((wall) => [`${wall}`, `${wall.toReversed()}`]));
  const ends = proposal.board.ends
    .map(({ cell }) => cell)
    .filter((cell) => !oldEnds.has(indexOf(board, cell)));
  /** @type {Cell[]} */
  const besideWalls = proposal.board.walls.filter((wall) => !oldWalls.has(`${wall}`)).flat();
  return sceneWith(proposal.board, proposal.solution, [{ kind: "target", cells: [...ends, ...besideWalls] }]);
}

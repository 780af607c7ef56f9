/** What the board shows. */

import { COLOUR_COUNT, pairColours } from "../palette.js";

import { labelIn, placesOf, strays } from "./draft.js";
import { showsAnswer, solutionOf } from "./findings.js";
import { inLabelOrder, placeOf } from "./labels.js";

/** @import {Cell} from "../geometry.js" */
/** @import {Path} from "../puzzle.js" */
/** @import {Mark, Scene} from "../scene.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Proposal, Transient} from "./state.js" */
/** @import {Findings} from "./findings.js" */

/** @type {WeakMap<Draft, Map<string, number>>} */
const knownColours = new WeakMap();

/**
 * The first eight labels keep their colours whatever else is edited.
 * @param {Draft} board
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

/** @param {Draft} board @param {Path[]} paths @param {Mark[]} marks @returns {Scene} */
export function sceneWith(board, paths, marks = []) {
  const colours = coloursOf(board);
  /** @param {string} label */
  const look = (label) => ({ label, colour: colours.get(label) ?? 0 });
  const ends = board.ends.map(({ cell, label }) => ({ cell, ...look(label) }));
  const lines = paths.map((cells) => ({ cells, ...look(labelIn(board, cells[0]) ?? "") }));
  return { shape: board, ends, lines, marks: marks.filter(({ cells }) => cells.length > 0) };
}

/** @param {Findings} findings @param {Transient} now @returns {Scene} */
export function sceneFor(findings, { proposal, selected, firstTap }) {
  if (proposal) return proposalScene(findings.board, proposal);
  const { board, answer, remark } = findings;
  const shown = showsAnswer(findings);
  const hinted = shown ? null : remark;
  return sceneWith(board, shown ? (solutionOf(findings) ?? []) : findings.drawn, [
    { kind: "difference", cells: shown ? (answer?.differences ?? []) : [] },
    { kind: "problem", cells: answer?.cause?.cells ?? strays(board).flatMap(([, cells]) => cells) },
    { kind: "reason", cells: hinted?.because ?? [] },
    { kind: "target", cells: hinted?.cells ?? [] },
    {
      kind: "selected",
      cells: [firstTap, selected === firstTap ? null : selected].filter((cell) => cell !== null),
    },
  ]);
}

/** @param {Draft} board @param {Proposal} proposal */
function proposalScene(board, proposal) {
  const oldEnds = new Set(board.ends.map(({ cell }) => `${cell}`));
  const oldWalls = new Set(board.walls.flatMap((wall) => [`${wall}`, `${wall.toReversed()}`]));
  const ends = proposal.board.ends.map(({ cell }) => cell).filter((cell) => !oldEnds.has(`${cell}`));
  /** @type {Cell[]} */
  const besideWalls = proposal.board.walls.filter((wall) => !oldWalls.has(`${wall}`)).flat();
  return sceneWith(proposal.board, proposal.solution, [{ kind: "target", cells: [...ends, ...besideWalls] }]);
}

/** What the board shows. */

import { headOf } from "../model/drawing.js";
import { edgeKey } from "../model/geometry.js";
import { coloursByLabel } from "../view/palette.js";
import { labelIn, placesOf, strays } from "./draft.js";
import { showsAnswer, solutionOf } from "./findings.js";
import { pathOf, setterPaths, withSketch } from "./sketch.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Colour} from "../view/palette.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Mark, Scene} from "../view/scene.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Proposal, Transient} from "./state.js" */
/** @import {Findings} from "./findings.js" */

/** @type {WeakMap<Draft, Map<string, Colour>>} */
const knownColours = new WeakMap();

/** A picture's own where it has them, and else the same as on every page. @param {Draft} board */
export function coloursOf(board) {
  const known = knownColours.get(board);
  if (known) return known;
  /** @type {Map<string, Colour>} */
  const colours = coloursByLabel(placesOf(board));
  for (const { label, colour } of board.ends) if (colour) colours.set(label, colour);
  knownColours.set(board, colours);
  return colours;
}

/** @param {Draft} board @param {Path[]} drawing @param {Mark[]} marks @returns {Scene} */
export function sceneWith(board, drawing, marks = []) {
  const colours = coloursOf(board);
  /** @param {string} label */
  const look = (label) => ({ label, colour: colours.get(label) ?? 0 });
  const ends = board.ends.map(({ cell, label }) => ({ cell, ...look(label) }));
  const lines = drawing.flatMap((cells) => {
    const label = labelIn(board, cells[0]);
    return label === undefined ? [] : [{ cells, ...look(label) }];
  });
  const segments = drawing.filter((cells) => labelIn(board, cells[0]) === undefined);
  return { shape: board, ends, lines, segments, marks: marks.filter(({ cells }) => cells.length > 0) };
}

/** While paths are being drawn they stay on the board, whatever answer is found. @param {Findings} findings @param {Transient} now */
export const isSketching = ({ board, hidden }, { isSetting, tool }) =>
  isSetting && tool === "paths" && !hidden && setterPaths(board).length > 0;

/** @param {Findings} findings @param {Transient} now @returns {Path[]} */
export function drawingOnShow(findings, now) {
  if (isSketching(findings, now)) return setterPaths(findings.board);
  if (showsAnswer(findings)) return solutionOf(findings) ?? [];
  return now.isSetting && !findings.hidden ? setterPaths(findings.board) : findings.drawn;
}

/** The move of an end that is on offer. @param {Findings} findings @param {Transient} now */
export function suggestionOf(findings, now) {
  const { suggestions = [] } = findings;
  return isSketching(findings, now) ? undefined : suggestions[now.suggestion % suggestions.length];
}

/** @param {Findings} findings @param {Transient} now @returns {Scene} */
export function sceneFor(findings, now) {
  const { proposal, selected, firstTap, sketch } = now;
  if (proposal) return proposalScene(findings.board, proposal);
  if (sketch) {
    const board = withSketch(findings.board, sketch);
    return { ...sceneWith(board, board.paths ?? []), held: { cell: headOf(pathOf(sketch)) } };
  }
  const { board, answer } = findings;
  const shown = showsAnswer(findings);
  const remark = shown ? null : findings.remark;
  const cause = isSketching(findings, now) ? [] : (answer?.cause?.cells ?? []);
  const problems = [
    ...cause,
    ...strays(board).flatMap(([, cells]) => cells),
    ...(board.picture?.doubtful ?? []),
  ];
  const scene = sceneWith(board, drawingOnShow(findings, now), [
    { kind: "difference", cells: shown ? (answer?.differences ?? []) : [] },
    { kind: "problem", cells: distinct([...problems, ...(remark?.clash ?? [])]) },
    { kind: "reason", cells: remark?.because ?? [] },
    { kind: "target", cells: remark?.cells ?? suggestionOf(findings, now) ?? [] },
    { kind: "selected", cells: distinct([firstTap, selected].filter((cell) => cell !== null)) },
  ]);
  const { ruledOut = [], forced = [] } = remark ?? {};
  return {
    ...scene,
    edgeMarks: [
      { kind: "ruled-out", edges: ruledOut },
      { kind: "forced", edges: forced },
    ],
  };
}

/** @param {Cell[]} cells */
const distinct = (cells) => [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];

/** The ends of the first that the second lacks, or has under another label. @param {Draft} board @param {Draft} other */
export const endsNotIn = (board, other) =>
  board.ends.filter(({ cell, label }) => labelIn(other, cell) !== label).map(({ cell }) => cell);

/** @param {Draft} board @param {Proposal} proposal */
export function proposalScene(board, proposal) {
  const oldWalls = new Set(board.walls.map(edgeKey));
  const besideWalls = proposal.board.walls.filter((wall) => !oldWalls.has(edgeKey(wall))).flat();
  const cells = distinct([...endsNotIn(proposal.board, board), ...besideWalls]);
  return sceneWith(proposal.board, proposal.solution, [{ kind: "target", cells }]);
}

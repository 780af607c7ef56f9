/** The board, for each thing that can be on show. */

import { headOf } from "../model/drawing.js";
import { edgesBut } from "../model/edges.js";
import { edgeKey, edgesOf } from "../model/geometry.js";
import { hintSteps } from "../model/hint.js";
import { worded } from "../model/hint-words.js";
import { coloursByLabel } from "../view/palette.js";
import { labelIn, labelsOn, placesOf, strays } from "./draft.js";
import { differences, standingOn } from "./drawn-paths.js";
import { boardOnShow, drawingOnShow, showsAnswer, suggestionOf, tellsVerdict } from "./shown.js";
import { pathOf, withSketch } from "./sketch.js";

/** @import {Cell} from "../model/geometry.js" */
/** @import {Explanation, HintStep} from "../model/hint.js" */
/** @import {Colour} from "../view/palette.js" */
/** @import {Path} from "../model/puzzle.js" */
/** @import {Mark, Scene} from "../view/scene.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Hand} from "./state.js" */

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

/** @param {Draft} board @param {Path[]} drawing @param {Mark[]} marks @param {string} [picked] The one path to keep its colour. @returns {Scene} */
export function sceneWith(board, drawing, marks = [], picked) {
  const colours = coloursOf(board);
  /** @param {string} label */
  const look = (label) => ({ label, colour: colours.get(label) ?? 0 });
  const ends = board.ends.map(({ cell, label }) => ({ cell, ...look(label) }));
  const labels = drawing
    .map((cells) => labelIn(board, cells[0]))
    .map((label) => (picked === undefined || label === picked ? label : undefined));
  return {
    shape: board,
    ends,
    lines: labels.flatMap((label, at) =>
      label === undefined ? [] : [{ cells: drawing[at], ...look(label) }],
    ),
    segments: drawing.filter((_, at) => labels[at] === undefined),
    marks: marks.flatMap(({ kind, cells }) => (cells.length ? [{ kind, cells: distinct(cells) }] : [])),
  };
}

/** The board and its paths, as they are on screen and in a saved picture. @param {Findings} findings @param {Mark[]} [marks] */
export function plainScene(findings, marks) {
  const { shown } = findings;
  const picked = shown.tag === "answer" ? shown.picked : undefined;
  return sceneWith(boardOnShow(findings), drawingOnShow(findings), marks, picked);
}

/** @param {{findings: Findings, now: Hand}} state @returns {Scene} */
export function sceneFor({ findings, now: { selected, firstTap, sketch } }) {
  if (sketch) {
    const board = withSketch(findings.board, sketch);
    return { ...sceneWith(board, board.paths ?? []), held: { cell: headOf(pathOf(sketch)) } };
  }
  const { marks = marksOf(findings), edgeMarks = [] } = hintStepOf(findings) ?? {};
  const cells = [firstTap, selected].filter((cell) => cell !== null);
  return { ...plainScene(findings, [...marks, { kind: "selected", cells }]), edgeMarks };
}

/** Each pair's colour, by which hints call it. @param {Draft} board */
export const looksOf = (board) => ({
  colours: labelsOn(board).map((label) => coloursOf(board).get(label) ?? 0),
});

/** @param {Draft} board @param {{hint: Explanation, knowsPremise?: boolean}} shown */
export const stepsOf = (board, { hint, knowsPremise }) =>
  hintSteps(hint, labelsOn(board), { ...looksOf(board), knowsPremise });

/** The words and marks of the help that is on show, if any is. @param {Findings} findings @returns {HintStep | undefined} */
export function hintStepOf({ board, drawn, shown }) {
  if (shown.tag === "paths") return shown.remark;
  if (shown.tag === "hint") return stepsOf(board, shown)[shown.at];
  if (shown.tag !== "mistake") return undefined;
  const { edges } = shown.hint;
  const labels = labelsOn(board);
  const wrong = drawn.find((path) => edgesBut(edges, edgesOf(path)).length < edges.length);
  const pair = labels.indexOf(labelIn(board, wrong?.[0]) ?? "");
  const words = `These paths cannot be finished. The first mistake is crossed out${pair < 0 ? "" : `, on path {${pair}}`}.`;
  return { ...worded(words, labels, looksOf(board)), marks: [], edgeMarks: [{ kind: "retract", edges }] };
}

/** @param {Findings} findings @returns {Mark[]} */
function marksOf(findings) {
  const { board, answer, shown } = findings;
  if (shown.tag === "proposal") return [{ kind: "target", cells: changesIn(shown.proposal.board, board) }];
  const problems = [
    ...((tellsVerdict(shown) && answer?.cause?.cells) || []),
    ...strays(board).flatMap(([, cells]) => cells),
    ...(board.picture?.doubtful ?? []),
  ];
  return [
    { kind: "difference", cells: differencesOnShow(findings) },
    { kind: "problem", cells: problems },
    { kind: "target", cells: suggestionOf(findings) ?? [] },
  ];
}

/** Where another solution leaves the one on the board. @param {Findings} findings @returns {Cell[]} */
export function differencesOnShow(findings) {
  const { answer, shown } = findings;
  if (answer?.verdict !== "multiple") return [];
  if (shown.tag === "answer") return showsAnswer(findings) && !shown.picked ? answer.differences : [];
  const drawing = drawingOnShow(findings);
  if (shown.tag !== "drawing" || !standingOn(findings, drawing)?.solved) return [];
  return answer.solutions.map((other) => differences(drawing, other)).find((cells) => cells.length) ?? [];
}

/** @param {Cell[]} cells */
const distinct = (cells) => [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];

/** The first's ends that the second lacks or calls something else, and the cells beside walls that it lacks. @param {Draft} board @param {Draft} other */
export function changesIn(board, other) {
  const walls = new Set(other.walls.map(edgeKey));
  return [
    ...board.ends.filter(({ cell, label }) => labelIn(other, cell) !== label).map(({ cell }) => cell),
    ...board.walls.filter((wall) => !walls.has(edgeKey(wall))).flat(),
  ];
}

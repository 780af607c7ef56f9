/** A hint from the core: the steps in which it is shown, and what following it does. */

import { sentences } from "../../shell/words.js";
import { withEdge, withoutEdges } from "./edges.js";
import { edgesOf, sameCell } from "./geometry.js";
import { worded } from "./hint-words.js";

export { fillLabels } from "./hint-words.js";

/** @import {Cell, Edge} from "./geometry.js" */
/** @import {Looks} from "./hint-words.js" */
/** @import {Colour} from "../view/palette.js" */
/** @import {EdgeMark, Mark} from "../view/scene.js" */
/** @import {Play} from "./drawing.js" */

/** @typedef {{pair: number | null, moves: Edge[], ruled_out: Edge[], say: string}} Leg A few forced moves of one path. */
/**
 * A try, or the drawing itself, and the clash that it leads to.
 * @typedef {{edge: Edge | null, is_drawn: boolean, moves: Edge[], ruled_out: Edge[], clash: string, cells: Cell[],
 *   say: string, legs: Leg[], ending: string}} Case
 */
/**
 * From `hints.explain`: see docs/internals/hints.md. Its sentences are templates for hint-words.js.
 * @typedef {object} Explanation
 * @property {"step" | "edge" | "retract" | "unmark" | "solved"} kind
 * @property {string} technique
 * @property {string} name
 * @property {Record<"look" | "premise" | "why" | "move", string>} say
 * @property {Cell[]} look
 * @property {Cell[]} [mover]
 * @property {Cell[]} because
 * @property {Edge[]} ruled_out
 * @property {Edge[]} moves
 * @property {Case[]} cases
 * @property {Edge[]} edges
 */
/**
 * @typedef {object} HintStep
 * @property {string} text
 * @property {string} [spoken]
 * @property {Mark[]} marks
 * @property {EdgeMark[]} edgeMarks
 * @property {"premise" | "chain"} [part] A step of a chain goes on from the one before it.
 */

const MOST_MOVES_AT_ONCE = 6;

/** @param {Pick<Explanation, "kind">} hint */
const isDrawn = ({ kind }) => kind === "step" || kind === "edge";

/** The name of the button that makes a hint's move. @param {Pick<Explanation, "kind">} hint */
export const followLabel = (hint) => (isDrawn(hint) ? "Draw it" : "Take back");

/**
 * Where to look, why, and then the move.
 * @param {Explanation} hint
 * @param {string[]} labels
 * @param {Looks & {knowsPremise?: boolean}} [looks] What hints assume of a board is said only once.
 * @returns {HintStep[]}
 */
export function hintSteps(hint, labels, looks = {}) {
  const { name, say, look, mover, because, ruled_out, moves, cases, edges } = hint;
  /** @type {Mark} */
  const ring = { kind: "target", cells: look };
  const tries = cases.flatMap((one) => caseSteps(hint, one, looks.colours ?? []));
  /** @type {HintStep} */
  const overview = {
    text: say.why,
    marks: [{ kind: "reason", cells: cases.length ? [] : because }, ring],
    edgeMarks: [
      { kind: "ruled-out", edges: ruled_out },
      { kind: "earlier", edges: moves },
    ],
  };
  /** @type {HintStep[]} */
  const [why, ...chain] = cases.length === 1 ? tries : [overview, ...tries];
  /** @type {HintStep[]} */
  const steps = [
    { text: say.look, marks: [ring], edgeMarks: [] },
    { text: looks.knowsPremise ? "" : say.premise, marks: [ring], edgeMarks: [], part: "premise" },
    { ...why, text: why.text && sentences(isDrawn(hint) && `${name}:`, why.text) },
    ...chain.map((step) => /** @type {HintStep} */ ({ ...step, part: "chain" })),
    {
      text: say.move,
      marks: mover?.length ? [{ ...ring, cells: mover }] : [],
      edgeMarks: [{ kind: isDrawn(hint) ? "suggested" : "retract", edges }],
    },
  ];
  return steps.filter(({ text }) => text).map((step) => ({ ...step, ...worded(step.text, labels, looks) }));
}

/**
 * One step if it is short. Otherwise its moves come a path at a time, and those already shown fade.
 * @param {Explanation} hint @param {Case} one @param {Colour[]} colours @returns {HintStep[]}
 */
function caseSteps({ moves, ruled_out }, { edge, is_drawn, legs, cells, say, ending, ...one }, colours) {
  /** @type {EdgeMark[]} */
  const start = [
    { kind: "earlier", edges: moves },
    { kind: is_drawn ? "tried" : "left-out", edges: edge ? [edge] : [] },
  ];
  /** @type {(kind: "forced" | "earlier", leg: Leg) => EdgeMark} */
  const drawn = (kind, { pair, moves }) => ({ kind, edges: moves, colour: colours[pair ?? -1] });
  /** @param {number} at @returns {EdgeMark[]} */
  const upTo = (at) => [
    ...start,
    ...legs.slice(0, at + 1).map((leg, place) => drawn(place < at ? "earlier" : "forced", leg)),
    { kind: "ruled-out", edges: legs[at]?.ruled_out ?? [] },
  ];
  // Two paths that must cross are seen by their ends alone.
  const closed = (one.clash === "crossing" ? [] : [...ruled_out, ...one.ruled_out]).filter((ends) =>
    ends.some((end) => cells.some((cell) => sameCell(cell, end))),
  );
  /** @type {Mark} */
  const ring = { kind: "target", cells: edge?.slice(0, 1) ?? [] };
  /** @type {Pick<HintStep, "marks" | "edgeMarks">} */
  const clash = {
    marks: [{ kind: "problem", cells }],
    edgeMarks: [...upTo(legs.length - 1), { kind: "ruled-out", edges: closed }],
  };
  const text = sentences(say, moves.length > 0 && "The grey lines hold anyway.");
  if (legs.length <= 1 && moves.length + one.moves.length <= MOST_MOVES_AT_ONCE)
    return [{ ...clash, text, marks: [ring, ...clash.marks] }];
  return [
    { text, marks: [ring], edgeMarks: start },
    ...legs.slice(0, -1).map((leg, at) => ({ text: leg.say, marks: [], edgeMarks: upTo(at) })),
    { ...clash, text: sentences(legs.at(-1)?.say, ending) },
  ];
}

/** @type {(play: Play, hint: Pick<Explanation, "kind" | "edges">) => Play} */
export const followEdges = (play, hint) =>
  isDrawn(hint) ? hint.edges.reduce(withEdge, play) : withoutEdges(play, hint.edges);

/** From `hints.reveal`. @type {(play: Play, reveal: {path: Cell[], erase: Edge[]}) => Play} */
export const withRevealed = (play, { path, erase }) =>
  edgesOf(path).reduce(withEdge, withoutEdges(play, [...erase, ...edgesOf(path)]));

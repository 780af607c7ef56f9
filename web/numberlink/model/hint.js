/** A hint from the core: the steps in which it is shown, and what following it does. */

import { sentences } from "../../shell/words.js";
import { withEdge, withoutEdges } from "./edges.js";
import { edgesOf } from "./geometry.js";

/** @import {Cell, Edge} from "./geometry.js" */
/** @import {EdgeMark, Mark} from "../view/scene.js" */
/** @import {Play} from "./drawing.js" */

/**
 * From `hints.explain`: see docs/internals/hints.md. In its sentences `{0}` stands for the label of pair 0.
 * @typedef {object} Explanation
 * @property {"step" | "edge" | "retract" | "unmark" | "solved"} kind
 * @property {string} technique
 * @property {string} name
 * @property {Record<"look" | "premise" | "why" | "move", string>} say
 * @property {Cell[]} look
 * @property {Cell[]} because
 * @property {Edge[]} ruled_out
 * @property {Edge[]} moves
 * @property {{edge: Edge | null, is_drawn: boolean, moves: Edge[], ruled_out: Edge[], cells: Cell[], say: string}[]} cases
 * @property {Edge[]} edges
 */
/** @typedef {{text: string, marks: Mark[], edgeMarks: EdgeMark[]}} HintStep */

/** @type {(template: string, labels: string[]) => string} */
export const fillLabels = (template, labels) =>
  template.replace(/\{(\d+)\}/g, (_, pair) => labels[Number(pair)]);

/** Where to look, why, and then the move. @param {Explanation} hint @param {string[]} labels @returns {HintStep[]} */
export function hintSteps({ kind, name, say, look, because, ruled_out, moves, cases, edges }, labels) {
  /** @type {Mark} */
  const reason = { kind: "reason", cells: because };
  /** @type {EdgeMark[]} */
  const given = [
    { kind: "ruled-out", edges: ruled_out },
    { kind: "forced", edges: moves },
  ];
  /** @type {HintStep[]} */
  const tries = cases.map((one) => ({
    text: one.say,
    marks: [{ kind: "problem", cells: one.cells }],
    edgeMarks: [
      {
        kind: "ruled-out",
        edges: [...ruled_out, ...one.ruled_out, ...(one.edge && !one.is_drawn ? [one.edge] : [])],
      },
      { kind: "suggested", edges: [...moves, ...(one.edge && one.is_drawn ? [one.edge] : [])] },
      { kind: "forced", edges: one.moves },
    ],
  }));
  const why =
    tries.length === 1
      ? { ...tries[0], marks: [reason, ...tries[0].marks] }
      : { marks: [reason], edgeMarks: given };
  const isDrawn = kind === "step" || kind === "edge";
  /** @type {HintStep} */
  const first = { text: say.look, marks: [{ kind: "target", cells: look }], edgeMarks: [] };
  /** @type {HintStep[]} */
  const steps = [
    first,
    { ...first, text: say.premise },
    { ...why, text: say.why && sentences(`${name}:`, say.why) },
    ...(tries.length > 1 ? tries : []),
    { text: say.move, marks: [], edgeMarks: [{ kind: isDrawn ? "suggested" : "retract", edges }] },
  ];
  return steps.filter(({ text }) => text).map((one) => ({ ...one, text: fillLabels(one.text, labels) }));
}

/** @type {(play: Play, hint: Pick<Explanation, "kind" | "edges">) => Play} */
export const followEdges = (play, { kind, edges }) =>
  kind === "step" || kind === "edge" ? edges.reduce(withEdge, play) : withoutEdges(play, edges);

/** From `hints.reveal`. @type {(play: Play, reveal: {path: Cell[], erase: Edge[]}) => Play} */
export const withRevealed = (play, { path, erase }) =>
  edgesOf(path).reduce(withEdge, withoutEdges(play, [...erase, ...edgesOf(path)]));

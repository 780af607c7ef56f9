/** Changing a drawing one edge at a time: erasing, joining, and × marks. */

import { nodesOf, piecesOf, tidied } from "./drawing.js";
import { edgeKey, edgesOf } from "./geometry.js";

/** @import {Play} from "./drawing.js" */
/** @import {Edge} from "./geometry.js" */

/** Those of the first that are not among the second. @type {(edges: Edge[], others: Edge[]) => Edge[]} */
export const edgesBut = (edges, others) => {
  const keys = new Set(others.map(edgeKey));
  return edges.filter((edge) => !keys.has(edgeKey(edge)));
};

/** Neither drawn nor marked. What lay beyond an erased edge stays, as a segment. @type {(play: Play, edges: Edge[]) => Play} */
export const withoutEdges = (play, edges) => {
  const keys = new Set(edges.map(edgeKey));
  const pieces = play.drawing.flatMap((line) =>
    piecesOf(line, (at) => keys.has(edgeKey([line[at], line[at + 1]]))),
  );
  return {
    ...play,
    drawing: pieces.map((piece) => tidied(play.grid, piece)),
    marks: edgesBut(play.marks, edges),
  };
};

/** @type {(play: Play, edges: Edge[]) => Play} */
export const withMarks = (play, edges) => {
  const cleared = withoutEdges(play, edges);
  return {
    ...cleared,
    marks: [...cleared.marks, ...new Map(edges.map((edge) => [edgeKey(edge), edge])).values()],
  };
};

/** Join whatever ends at the edge's two cells. The caller knows that it may be drawn. @type {(play: Play, edge: Edge) => Play} */
export const withEdge = (play, edge) => {
  const { grid } = play;
  const { drawing, marks } = withoutEdges(play, [edge]);
  const [before, after] = nodesOf(grid, edge).map((node, side) => {
    const line = drawing.find((line) => [0, -1].some((at) => nodesOf(grid, line).at(at) === node));
    const toTip = line && (nodesOf(grid, line)[0] === node ? line.toReversed() : line);
    return { line, cells: toTip ?? [edge[side]] };
  });
  const others = drawing.filter((line) => line !== before.line && line !== after.line);
  return {
    ...play,
    marks,
    drawing: [...others, tidied(grid, [...before.cells, ...after.cells.toReversed()])],
  };
};

/** The edges drawn or marked since the checkpoint. @param {Play} play */
export const tentativeEdges = ({ drawing, marks, checkpoint }) => ({
  drawn: checkpoint ? edgesBut(drawing.flatMap(edgesOf), checkpoint.drawing.flatMap(edgesOf)) : [],
  marked: checkpoint ? edgesBut(marks, checkpoint.marks) : [],
});

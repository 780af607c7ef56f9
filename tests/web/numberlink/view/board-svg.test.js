import assert from "node:assert/strict";
import { test } from "node:test";
import { geometryOf } from "../../../../web/numberlink/model/geometry.js";
import { defaultLabels } from "../../../../web/numberlink/model/puzzle.js";
import { boardSvg } from "../../../../web/numberlink/view/board-svg.js";
import { PRINT } from "../../../../web/numberlink/view/palette.js";
import { cellNames, sceneOf } from "../../../../web/numberlink/view/scene.js";

const puzzle = JSON.parse(
  '{"width": 3, "height": 2, "pairs": [[[0, 0], [0, 2]]], "holes": [[1, 2]], "walls": [[[0, 0], [0, 1]]]}',
);
const half = JSON.parse("[[0, 0], [1, 0], [1, 1]]");

test("walls, holes and the edge all stop a step", () => {
  const geometry = geometryOf(puzzle);
  assert.deepEqual(geometry.neighbours([0, 0]), [[1, 0]]);
  assert.deepEqual(geometry.neighbours([0, 2]), [[0, 1]]);
  assert.equal(geometry.cells.length, 5);
});

test("labels are letters until those run out", () => {
  assert.equal(defaultLabels(52).at(-1), "z");
  assert.equal(defaultLabels(53)[0], "1");
});

test("each square's name says what is on it", () => {
  const scene = { ...sceneOf(puzzle, [half]), marks: [{ kind: "target", cells: [[0, 1]] }] };
  assert.deepEqual(cellNames(scene), [
    "A, goes down, wall right, row 1, column 1",
    "Empty, wall left, hinted, row 1, column 2",
    "A, row 1, column 3",
    "Path A, goes up and right, row 2, column 1",
    "Head of path A, goes left, row 2, column 2",
    "Hole, row 2, column 3",
  ]);
});

test("labels and titles stay text", () => {
  const label = "<img src=x onerror=alert(1)>&\u0000\ud800";
  const svg = boardSvg(
    { ...sceneOf({ ...puzzle, labels: [label] }, [half]), lettered: true },
    { title: label },
  );
  assert.doesNotMatch(svg, /<img|&(?!#)|[\p{Cc}\p{Cs}]/u);
  assert.match(svg, /&#60;img src=x onerror=alert\(1\)&#62;&#38;/);
});

test("a printed board is black, white and grey, and needs no style sheet", () => {
  const svg = boardSvg(sceneOf(puzzle, [half]), { theme: PRINT });
  for (const [, colour] of svg.matchAll(/(?:fill|stroke)="([^"]*)"/g))
    assert.match(colour, /^(none|#(..)\2\2)$/);
  assert.match(svg, /d="M50 50L50 150L150 150"/);
});

test("segments, marks, bridges and warps are named too", () => {
  const shape = {
    width: 3,
    height: 2,
    pairs: [
      [
        [0, 0],
        [1, 0],
      ],
    ],
    bridges: [[0, 1]],
    warps: [
      [
        [1, 0],
        [1, 2],
      ],
    ],
  };
  const scene = {
    ...sceneOf(shape, [
      [
        [1, 1],
        [1, 2],
      ],
    ]),
    edgeMarks: [
      {
        kind: "cross",
        edges: [
          [
            [0, 2],
            [1, 2],
          ],
        ],
      },
    ],
  };
  assert.deepEqual(
    [1, 5].map((at) => cellNames(scene)[at]),
    ["Bridge, row 1, column 2", "Tip of a segment, goes left, warp right, crossed out up, row 2, column 3"],
  );
});

test("a path leaves by one warp and arrives at the other", () => {
  const shape = {
    width: 3,
    height: 1,
    pairs: [
      [
        [0, 0],
        [0, 2],
      ],
    ],
    warps: [
      [
        [0, 0],
        [0, 2],
      ],
    ],
  };
  assert.match(boardSvg(sceneOf(shape, shape.pairs)), /d="M50 50L-6 50M306 50L250 50"/);
});

test("nothing filled lies over the discs of a hint's reason", () => {
  const svg = boardSvg({ ...sceneOf(puzzle, [half]), marks: [{ kind: "reason", cells: half }] });
  const overDiscs = svg.slice(svg.indexOf("board-mark-reason"));
  assert.deepEqual(overDiscs.match(/fill="[^"]*"/g), ['fill="none"']);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { curvesOf } from "../../../../web/trail/model/curves.js";
import { letteringsOf, shortened } from "../../../../web/trail/view/lettering.js";
import { worded } from "../../../../web/trail/view/vocabulary.js";

for (const side of [2, 4, 6]) {
  test(`long names on ${side * side} posts neither look alike nor overlap`, () => {
    const posts = Array.from({ length: side * side }, (_, at) =>
      [at % side, Math.floor(at / side)].map((part) => 10 + (80 * part) / (side - 1)),
    );
    const names = posts.map((_, at) => `Central Station platform ${at + 10} entrance`);
    const park = { posts, names, paths: posts.slice(1).map((_, at) => [at, at + 1]) };
    const boxes = letteringsOf(park, curvesOf(park));
    assert.equal(new Set(boxes.map(({ lines }) => lines.join(" "))).size, posts.length);
    if (side === 2) assert.equal(boxes[0].lines.join(" "), names[0]);
    for (const [at, box] of boxes.entries())
      for (const other of boxes.slice(0, at))
        assert.ok(
          [0, 1].some(
            (axis) => Math.abs(box.centre[axis] - other.centre[axis]) >= box.half[axis] + other.half[axis],
          ),
        );
  });
}

test("a name is cut to the part that tells it apart", () => {
  assert.deepEqual(shortened(["Market Street North", "Market Street South", "Harbour Road", "Elm"], 7), [
    "… North",
    "… South",
    "Harbou…",
    "Elm",
  ]);
});

test("formal words replace ours, but not the posts' names", () => {
  const text = "Build a path from Post office (1) to the odd posts.";
  assert.equal(
    worded(text, { names: ["Post office (1)"] }, true),
    "Build an edge from Post office (1) to the odd vertices.",
  );
  assert.equal(worded(text, null, false), text);
});

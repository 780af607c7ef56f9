import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ARROWS,
  placeOfTarget,
  postNear,
  postsAlong,
  targetByArrow,
  walkChoices,
} from "../../../../web/trail/input/aiming.js";
import { walkGesture } from "../../../../web/trail/input/gestures.js";
import { curveFrom, curvesOf, spacedCurves } from "../../../../web/trail/model/curves.js";
import { EXAMPLE } from "../../../../web/trail/model/example.js";
import { clearance, distance, inset } from "../../../../web/trail/model/geometry.js";
import { make, newRound, positionOf, walkTo } from "../../../../web/trail/model/round.js";
import { beds } from "../../../../web/trail/view/beds.js";
import { numberPlaces } from "../../../../web/trail/view/lettering.js";
import { CHAIN, DUMBBELL, ring } from "../parks.js";

/** The steps that result from these presses, each a list of points. */
function stepsAfter(park, ...presses) {
  let round = newRound(park);
  const choose = ({ post, path }) => {
    round = path === undefined ? walkTo(round, post) : make(round, ["step", path]);
  };
  for (const points of presses) {
    const gesture = walkGesture(points[0], () => positionOf(round), choose);
    for (const point of points) gesture?.move(point);
    gesture?.lift();
  }
  return positionOf(round).walk.steps;
}
const [A, B, C] = CHAIN.posts;
const middle = (path) => placeOfTarget(CHAIN, { path });

test("a tap takes the nearest post within a fingertip", () => {
  assert.equal(postNear(DUMBBELL, [49, 53]), 2);
  assert.equal(postNear(DUMBBELL, [50, 10]), undefined);
});

test("a tap on a path chooses between parallel paths and between loops", () => {
  assert.deepEqual(
    stepsAfter(CHAIN, [B], [middle(1)], [middle(0)], [C], [middle(4)], [middle(3)]),
    [1, 0, 2, 4, 3],
  );
  assert.deepEqual(stepsAfter(CHAIN, [B], [middle(0)], [middle(0)]), [0]);
});

test("a tap on a post takes the first path there, and a loop only if the walker stood there already", () => {
  assert.deepEqual(stepsAfter(CHAIN, [B], [A], [B], [C]), [0, 1, 2]);
  assert.deepEqual(stepsAfter(CHAIN, [C], [C]), [3]);
});

test("one drag takes the paths that it follows", () => {
  for (const steps of [
    [1, 0, 2, 4, 3],
    [0, 1, 2, 3, 4],
  ]) {
    const trace = steps.flatMap((path, step) => curveFrom(CHAIN, path, [1, 0, 1, 2, 2][step]));
    assert.deepEqual(stepsAfter(CHAIN, trace), steps);
  }
  assert.deepEqual(stepsAfter(CHAIN, [C, B]), [2]);
});

test("one fast swipe meets its posts in order", () => {
  assert.deepEqual(postsAlong(DUMBBELL, [75, 52], [25, 48]), [3, 2]);
});

test("a wobbly drag along a ring's chord misses the post beside it", () => {
  const park = ring(10, "JB");
  const nudged = (post) => [park.posts[post][0], park.posts[post][1] - 2];
  assert.deepEqual(postsAlong(park, nudged(9), nudged(1)), [9, 1]);
});

test("from the walker, an arrow picks the path nearest to its direction", () => {
  const picked = (park, start, keys) =>
    keys.map((key) =>
      targetByArrow(
        park,
        walkChoices(park, { start, steps: [] }, true),
        { post: start },
        ARROWS[`Arrow${key}`],
        start,
      ),
    );
  assert.deepEqual(picked(DUMBBELL, 2, ["Right", "Up", "Down"]), [{ post: 3 }, { post: 0 }, { post: 1 }]);
  assert.deepEqual(picked(CHAIN, 1, ["Right", "Up", "Down"]), [{ post: 2 }, { path: 0 }, { path: 1 }]);
});

test("any one arrow visits every choice", () => {
  const park = ring(8, "AC AD AE AE AF AG AA AA");
  const choices = walkChoices(park, { start: 0, steps: [] }, true);
  for (const arrow of Object.values(ARROWS)) {
    const visits = [{ post: 0 }];
    for (const _ of choices) visits.push(targetByArrow(park, choices, visits.at(-1), arrow, 0));
    assert.equal(new Set(visits.slice(1).map((target) => JSON.stringify(target))).size, 10);
  }
});

test("a path bends round a post in its way, and a loop at the rim stays on the board", () => {
  const park = {
    posts: [
      [8, 8],
      [50, 8],
      [92, 8],
    ],
    paths: [
      [0, 2],
      [0, 0],
      [0, 0],
    ],
  };
  assert.ok(clearance(park.posts[1], curvesOf(park)) > 5.5);
  assert.ok(
    curvesOf(park)
      .flat()
      .every((point) => inset(point) >= 0),
  );
});

test("beds are the patches that paths enclose, and crossing paths make none", () => {
  assert.deepEqual(
    [DUMBBELL, EXAMPLE, ring(3, "AB"), ring(4, "AC BD")].map((park) => beds(park).length),
    [2, 3, 2, 0],
  );
});

test("on a crowded ring's answer, no step number touches another, a post or another path", () => {
  const park = ring(10, "AC BD CE DF AF BE GI HJ");
  const lines = spacedCurves(park, 9.9);
  const places = numberPlaces(park, lines).map(({ place }) => place);
  for (const [step, place] of places.entries()) {
    const gaps = [...places.toSpliced(step, 1), ...park.posts].map((other) => distance(place, other));
    assert.ok(Math.min(...gaps) > 6.5, `step ${step}`);
    assert.ok(clearance(place, lines.toSpliced(step, 1)) > 2.5, `step ${step}`);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, redo, undo } from "../../../../web/common/history.js";
import { decode } from "../../../../web/storage/record-format.js";
import { postLetter } from "../../../../web/trail/model/park.js";
import {
  backTo,
  isRound,
  isSolved,
  make,
  newRound,
  positionOf,
  walkTo,
  withHintCounted,
} from "../../../../web/trail/model/round.js";
import { verdictOf } from "../../../../web/trail/model/verdict.js";
import { isDeadEnd, NO_WALK, nextPosts, routeOf } from "../../../../web/trail/model/walk.js";
import { rounds } from "../../../../web/trail/records.js";
import { pathLabel, postLabel, progress, reasonFor, refusal } from "../../../../web/trail/view/wording.js";
import { CHAIN, DUMBBELL, MULTIGRAPH_CASES, onCircle, ring, WALK_CASES } from "../parks.js";

const ROUTE = [2, 0, 1, 2, 3, 4, 5, 3];
const SPOKES = onCircle(7, "AB AC AD AE AF");

const walked = (...posts) => posts.reduce(walkTo, newRound(DUMBBELL));
const played = (park, ...moves) => moves.reduce(make, newRound(park, true));
const routeIn = (round) => routeOf(positionOf(round).park, positionOf(round).walk);
const said = (round, showsOdd = true) => Object.values(progress(round, { showsOdd })).join(" ");

for (const { name, walk, is } of WALK_CASES.walks) {
  test(`a version 1 walk, in the case shared with Python: ${name}`, () => {
    const data = { park: DUMBBELL, walk, undone: [], hinted: false, counted: false };
    const found = decode(JSON.stringify({ version: 1, data }), rounds.kind);
    assert.equal(found.data ? (isSolved(found.data) ? "cleared" : "unfinished") : "illegal", is);
    if (found.data) assert.deepEqual(routeIn(found.data), walk);
  });
}

for (const { name, start, steps, route, is } of MULTIGRAPH_CASES.walks) {
  test(`the walk shared with Python: ${name}`, () => {
    const moves = [["start", start], ...steps.map((path) => ["step", path])];
    const round = { ...newRound(CHAIN), moves, done: moves.length };
    assert.equal(isRound(round) ? (isSolved(round) ? "cleared" : "unfinished") : "illegal", is);
    if (route) assert.deepEqual(routeIn(round), route);
  });
}

for (const { name, posts, paths, one_way, ...expected } of MULTIGRAPH_CASES.verdicts) {
  test(`the verdict shared with Python: ${name}`, () => {
    assert.deepEqual(verdictOf({ ...onCircle(posts, ""), paths, one_way }), {
      ...expected,
      walkable: expected.fewest === 0,
    });
  });
}

test("only odd posts accept the start while they are marked, and any post does otherwise", () => {
  assert.deepEqual(nextPosts(DUMBBELL, NO_WALK, true), [2, 3]);
  assert.deepEqual(nextPosts(DUMBBELL, NO_WALK, false), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(nextPosts(ring(4), NO_WALK, true), [0, 1, 2, 3]);
});

test("each refusal says why", () => {
  assert.match(refusal(positionOf(walked()), 0).text, /2 paths, an even number/);
  assert.match(refusal(positionOf(walked(2)), 5).text, /No path leads there/);
  assert.match(refusal(positionOf(walked(2, 0)), 2).text, /walked that path already/);
});

test("a finished walk is not a dead end", () => {
  assert.equal(isDeadEnd(DUMBBELL, positionOf(walked(...ROUTE)).walk), false);
  assert.match(said(walked(...ROUTE)), /^Solved! You walked all 7 paths without a hint\./);
  assert.match(said(walked(2, 3, 4, 5, 3)), /Dead end, with 3 paths/);
});

test("undo and redo go one step at a time, and a different step forgets what was undone", () => {
  assert.deepEqual(routeIn(undo(walked(2, 0, 1))), [2, 0]);
  assert.deepEqual(routeIn(undo(undo(walked(2)))), []);
  assert.deepEqual(routeIn(redo(walkTo(goTo(walked(2, 0, 1), 1), 3))), [2, 3]);
  assert.deepEqual(routeIn(redo(walkTo(goTo(walked(2, 0, 1), 1), 0))), [2, 0, 1]);
});

test("going back to a step keeps the answer, whenever it was given", () => {
  const [yes, ...walk] = [
    ["answer", true],
    ["start", 2],
    ["step", 3],
    ["step", 4],
  ];
  for (const round of [played(DUMBBELL, yes, ...walk), played(DUMBBELL, ...walk, yes)]) {
    assert.deepEqual(
      [0, 1, 2].map((step) => routeIn(backTo(round, step))),
      [[], [2], [2, 3]],
    );
    assert.equal(positionOf(backTo(round, 1)).stage, "walk");
  }
});

test("a hint is counted once for each position, after a solve by building too", () => {
  const hinted = withHintCounted(withHintCounted(walked(1, 0)));
  assert.deepEqual([hinted.hints, withHintCounted(walkTo({ ...hinted, counted: true }, 2)).hints], [1, 2]);
});

test("a park that cannot be walked is solved by the fewest new paths, and by no more", () => {
  assert.equal(newRound(SPOKES).asks, true);
  assert.match(said(played(SPOKES, ["answer", true])), /^Not so: it cannot\..* 6 posts are odd/);
  const wasteful = played(SPOKES, ["answer", false], ["build", 1, 2], ["build", 2, 3], ["build", 4, 5]);
  assert.match(said(wasteful), /you built 3 paths and 2 would do/);
  assert.equal(isSolved(wasteful), false);
  for (const move of [
    ["remove", 4],
    ["build", 1, 1],
    ["build", 1, 6],
    ["start", 0],
  ])
    assert.equal(make(wasteful, move), wasteful);
  const solved = make(wasteful, ["remove", 6]);
  assert.match(said(solved), /^Solved! You built 2 paths/);
  assert.match(said([0, 1, 2, 0, 4, 5, 0, 3].reduce(walkTo, solved)), /You walked all 7 paths/);
});

test("separate pieces must be joined, even when few posts are odd", () => {
  const building = played(onCircle(6, "AB BC CA DE EF"), ["answer", false]);
  assert.match(reasonFor(building.park), /in 2 pieces/);
  assert.deepEqual(
    [
      [3, 5],
      [0, 4],
      [0, 3],
    ].map((ends) => isSolved(make(building, ["build", ...ends]))),
    [false, false, true],
  );
});

test("with the markers hidden, no message or label speaks of odd or even", () => {
  const states = [
    walked(),
    newRound(ring(4)),
    played(DUMBBELL, ["answer", false]),
    played(SPOKES, ["answer", false]),
    played(SPOKES, ["answer", false], ["build", 1, 2]),
  ];
  for (const round of states) {
    const { park, walk } = positionOf(round);
    const labels = park.posts.map((_, post) => postLabel(park, { walk, marks: "names" }, post));
    assert.doesNotMatch(`${said(round, false)} ${labels}`, /\b(odd|even|diamonds?|anywhere)\b/);
    assert.match(said(round), /\b(odd|even|diamonds)\b/);
  }
});

test("a stored round must be one that could have been played", () => {
  assert.ok(isRound(undo(walked(2, 0))));
  for (const damage of [
    { moves: [["step", 0]] },
    { moves: [["start", "2"]] },
    {
      moves: [
        ["start", 2],
        ["step", 6],
      ],
    },
    { moves: [["answer", true]] },
    { moves: [2] },
    { done: 2 },
    { park: null },
    { park: SPOKES },
    { hints: true },
  ]) {
    assert.equal(isRound({ ...walked(2), ...damage }), false);
  }
});

test("a label holds all that the board shows of a post or a path", () => {
  const look = { walk: positionOf(walked(2, 0, 1)).walk, marks: "odd" };
  assert.equal(
    postLabel(DUMBBELL, look, 2),
    "Post C, 3 paths, odd, start, can walk here, 2 left, to B and D",
  );
  assert.deepEqual(
    [pathLabel(CHAIN, 1, 0), pathLabel(CHAIN, 3)],
    ["Path from A to B, 2 of 2", "Loop at C, 1 of 2"],
  );
  assert.deepEqual([0, 25, 26, 35].map(postLetter), ["A", "Z", "AA", "AJ"]);
});

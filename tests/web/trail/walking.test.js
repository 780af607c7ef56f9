import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { doneMoves, goTo, redo, undo } from "../../../web/common/history.js";
import { ARROWS, postByArrow, postNear, postsAlong } from "../../../web/trail/aiming.js";
import { EXAMPLE } from "../../../web/trail/example.js";
import { beds } from "../../../web/trail/geometry.js";
import { isCleared, isDeadEnd, isLegalWalk, nextPosts, postName } from "../../../web/trail/park.js";
import { isRound, newRound, sameParkAgain, walkTo } from "../../../web/trail/round.js";
import { postLabel, progress, refusal } from "../../../web/trail/wording.js";

const cases = JSON.parse(readFileSync(new URL("../../cases/trail-walks.json", import.meta.url), "utf8"));
const DUMBBELL = cases.park;
const ROUTE = [2, 0, 1, 2, 3, 4, 5, 3];

const walked = (...posts) => posts.reduce(walkTo, newRound(DUMBBELL));

function ring(count, ...chords) {
  const turns = Array.from({ length: count }, (_, post) => (2 * Math.PI * post) / count);
  return {
    posts: turns.map((turn) => [50 + 38 * Math.sin(turn), 50 - 38 * Math.cos(turn)]),
    paths: [...turns.map((_, post) => [post, (post + 1) % count]), ...chords],
  };
}

for (const { name, walk, is } of cases.walks) {
  test(`the case shared with Python: ${name}`, () => {
    const legal = isCleared(DUMBBELL, walk) ? "cleared" : "unfinished";
    assert.equal(isLegalWalk(DUMBBELL, walk) ? legal : "illegal", is);
  });
}

test("with two odd posts only they accept the start, and with none any post does", () => {
  assert.deepEqual(nextPosts(DUMBBELL, []), [2, 3]);
  assert.deepEqual(walked(0).moves, []);
  assert.deepEqual(nextPosts(ring(4), []), [0, 1, 2, 3]);
});

test("each refusal says why", () => {
  assert.match(refusal(walked(), 0).text, /2 paths, an even number/);
  assert.match(refusal(walked(2), 5).text, /No path leads there/);
  assert.match(refusal(walked(2, 0), 2).text, /walked that path already/);
  assert.match(refusal(walked(2, 3, 4, 5, 3), 2).text, /Dead end, with 3 paths/);
});

test("a finished walk is not a dead end", () => {
  assert.equal(isDeadEnd(DUMBBELL, ROUTE), false);
  assert.equal(progress(walked(...ROUTE)).text, "Solved! You walked all 7 paths without a hint.");
});

test("undo and redo go one step at a time, back to before the start", () => {
  assert.deepEqual(doneMoves(undo(walked(2, 0, 1))), [2, 0]);
  assert.deepEqual(doneMoves(undo(undo(walked(2)))), []);
  assert.deepEqual(doneMoves(redo(redo(redo(goTo(walked(2, 0, 1), 1))))), [2, 0, 1]);
});

test("a different step forgets what was undone", () => {
  assert.deepEqual(walkTo(goTo(walked(2, 0, 1), 1), 3).moves, [2, 3]);
  assert.deepEqual(walkTo(goTo(walked(2, 0, 1), 1), 0).moves, [2, 0, 1]);
});

test("the same park again remembers a hint, unless the park was cleared", () => {
  const again = (...posts) => sameParkAgain({ ...walked(...posts), hinted: true });
  assert.deepEqual([again(2, 0).done, again(2, 0).hinted], [0, true]);
  assert.deepEqual(again(...ROUTE), newRound(DUMBBELL));
});

test("a stored round must be one that could have been played", () => {
  assert.ok(isRound(undo(walked(2, 0))));
  for (const damage of [
    { moves: [0] },
    { moves: ["2"] },
    { moves: [2, 5] },
    { done: 2 },
    { park: null },
    { hinted: 1 },
  ]) {
    assert.equal(isRound({ ...walked(2), ...damage }), false);
  }
});

test("a post's label holds all that the board shows of it", () => {
  assert.equal(
    postLabel(DUMBBELL, [2, 0, 1], 2),
    "Post C, 3 paths, odd, start, can walk here, 2 left, to B and D",
  );
  assert.deepEqual([0, 25, 26, 35].map(postName), ["A", "Z", "AA", "AJ"]);
});

test("a tap takes the nearest post within a fingertip", () => {
  assert.equal(postNear(DUMBBELL, [49, 53]), 2);
  assert.equal(postNear(DUMBBELL, [50, 10]), undefined);
});

test("one fast swipe meets its posts in order", () => {
  assert.deepEqual(postsAlong(DUMBBELL, [75, 52], [25, 48]), [3, 2]);
});

test("a wobbly drag along a ring's chord misses the post beside it", () => {
  const park = ring(10, [9, 1]);
  const nudged = (post) => [park.posts[post][0], park.posts[post][1] - 2];
  assert.deepEqual(postsAlong(park, nudged(9), nudged(1)), [9, 1]);
});

test("from the walker, an arrow picks the path nearest to its direction", () => {
  const picked = ["ArrowRight", "ArrowUp", "ArrowDown"].map((key) =>
    postByArrow(DUMBBELL, [2], 2, ARROWS[key]),
  );
  assert.deepEqual(picked, [3, 0, 1]);
});

test("any one arrow visits every choice, and with Shift every post", () => {
  const park = ring(8, [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [2, 6], [3, 5]);
  for (const arrow of Object.values(ARROWS)) {
    for (const [anyPost, count] of [
      [false, 7],
      [true, 8],
    ]) {
      const visits = [0];
      while (visits.length <= count) visits.push(postByArrow(park, [0], visits.at(-1), arrow, anyPost));
      assert.equal(new Set(visits.slice(1)).size, count);
    }
  }
});

test("beds are the patches that paths enclose, and crossing paths make none", () => {
  assert.equal(beds(DUMBBELL).length, 2);
  assert.equal(beds(EXAMPLE).length, 3);
  assert.deepEqual(beds(ring(4, [0, 2], [1, 3])), []);
});

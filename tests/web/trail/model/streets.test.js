/** Arrows, lengths and the postman. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { edited } from "../../../../web/trail/model/draft.js";
import { parkFromCode, parkHash, parkToCode } from "../../../../web/trail/model/link.js";
import { waysOut } from "../../../../web/trail/model/park.js";
import {
  anew,
  isPerfect,
  isRound,
  isSolved,
  make,
  newPostmanRound,
  newRound,
  positionOf,
  walkTo,
} from "../../../../web/trail/model/round.js";
import { parkOnShow, posingOf } from "../../../../web/trail/model/saved.js";
import { hasRound, rightStarts, verdictOf } from "../../../../web/trail/model/verdict.js";
import { progress, reasonFor, refusal } from "../../../../web/trail/view/wording.js";
import { onCircle } from "../parks.js";

const STREETS = { ...onCircle(3, "AB BC CA AC"), one_way: [0, 1, 2, 3] };
const LINE = { ...onCircle(3, "AB BC"), lengths: [0.1, 0.2] };
const said = (round, options) => Object.values(progress(round, { showsOdd: true, ...options })).join(" ");

test("the verdict and the starts of a park with arrows agree with brute force", () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let tried = 0; tried < 1500; tried++) {
    const paths = Array.from({ length: 2 + below(6) }, () => [below(4), below(4)]);
    const park = {
      ...onCircle(4, ""),
      paths,
      one_way: [...paths.keys()].filter((path) => !path || below(2)),
    };
    const canFinish = (here, walked) =>
      walked.length === paths.length ||
      waysOut(park, here, walked).some(({ path, to }) => canFinish(to, [...walked, path]));
    const starts = [0, 1, 2, 3].filter((post) => canFinish(post, []));
    assert.deepEqual(verdictOf(park).walkable ? rightStarts(park) : [], starts);
  }
});

test("a one-way path is walked only forwards, and the page says why", () => {
  const round = [0, 1].reduce(
    walkTo,
    newRound({ ...STREETS, paths: [...STREETS.paths, [1, 0], [0, 1]], one_way: [0, 1, 2, 3, 4, 5] }),
  );
  assert.equal(make(round, ["step", 5]), round);
  assert.match(refusal(positionOf([0, 2].reduce(walkTo, newRound(STREETS))), 1).text, /one-way/);
  assert.match(
    reasonFor({ ...onCircle(2, "AB AB"), one_way: [0, 1] }),
    /A \(0 in, 2 out\) and B \(2 in, 0 out\)/,
  );
});

test("the postman repeats paths, must come home, and is measured against the shortest", () => {
  const fresh = newPostmanRound({ park: LINE, shortest: 0.6 });
  const [away, home, slow] = [
    [0, 1, 2],
    [0, 1, 2, 1, 0],
    [0, 1, 2, 1, 2, 1, 0],
  ].map((posts) => posts.reduce(walkTo, fresh));
  assert.deepEqual([away, home, slow].map(isSolved), [false, true, true]);
  assert.deepEqual([away, home, slow].map(isPerfect), [false, true, false]);
  assert.match(said(home), /Solved! Home in 0.6 without a hint/);
  assert.match(said(slow), /in 1\. The shortest round is 0.6/);
  assert.equal(walkTo(home, 1), home);
  assert.ok(isRound(slow));
  assert.deepEqual(anew(slow), fresh);
  assert.deepEqual([LINE, STREETS, { ...LINE, one_way: [0] }, { ...LINE, one_way: [0, 1] }].map(hasRound), [
    true,
    true,
    false,
    false,
  ]);
});

test("the formal quiz tells a circuit from a trail", () => {
  const answered = (paths, answer) => said(make(newRound(onCircle(4, paths), true), ["answer", answer]));
  assert.match(answered("AB BA", "trail"), /Not so: there is a circuit/);
  assert.match(answered("AB", "trail"), /Right: there is a trail/);
  assert.match(answered("AB CD", "neither"), /Right: there is neither/);
});

test("a bridge that was built is shared with its park", () => {
  const round = [
    ["answer", false],
    ["build", 1, 2],
  ].reduce(make, newRound(onCircle(4, "AB AC AD")));
  assert.match(parkHash(parkOnShow(round), posingOf(round)), /\.01020312\.4$/);
});

test("arrows and lengths come through a link, and one cut short is refused", () => {
  const posts = [
    [0, 0],
    [100, 0],
  ];
  const plain = { posts, paths: Array(6).fill([0, 1]) };
  const whole = { ...plain, names: ["-", "é"], one_way: [1, 5], lengths: [1, 2.5, 0, 1e-7, 1e9, 12] };
  assert.equal(parkToCode({ ...plain, one_way: [1, 5] }), "3.0000rs00.010101010101.21.-.-.6");
  for (const park of [whole, { ...plain, one_way: [4] }, { ...plain, lengths: whole.lengths }]) {
    const code = parkToCode(park);
    assert.match(code, /^[\w.-]+\d$/);
    assert.deepEqual(parkFromCode(code), { park });
    for (let length = 0; length < code.length; length++) assert.ok(parkFromCode(code.slice(0, length)).fault);
  }
  for (const wrong of [{ one_way: [6] }, { one_way: 1 }, { lengths: [1] }, { lengths: Array(6).fill(-1) }])
    assert.ok(parkFromCode(JSON.stringify({ ...plain, ...wrong })).fault);
});

test("edits keep each arrow and length with its path", () => {
  const park = { ...onCircle(3, "AB BC CA"), one_way: [1], lengths: [4, 5, 6] };
  const { paths, one_way, lengths } = edited(park, ["remove-post", 0]);
  assert.deepEqual([paths, one_way, lengths], [[[0, 1]], [0], [5]]);
  const turns = [1, 2, 3].map((times) => Array(times).fill(["turn", 0]).reduce(edited, park));
  assert.deepEqual(
    turns.map((one) => `${one.paths[0]} ${one.one_way}`),
    ["0,1 0,1", "1,0 0,1", "0,1 1"],
  );
  assert.deepEqual(edited(park, ["name", 1, "Pond"]).names, ["A", "Pond", "C"]);
});

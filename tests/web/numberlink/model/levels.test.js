import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findLevel, levelAfter, progressIn } from "../../../../web/numberlink/model/levels.js";
import {
  challengeOn,
  challengeSide,
  FIRST_CHALLENGE,
  unpack,
} from "../../../../web/numberlink/model/packed-boards.js";

const cases = JSON.parse(readFileSync(new URL("../../../cases/packed-boards.json", import.meta.url)));

test("packed boards and the challenge's dates read as they do in Python", () => {
  assert.ok(cases.boards.length > 1 && cases.days.length > 8);
  for (const { packed, unpacked } of cases.boards) assert.deepEqual(unpack(packed), unpacked);
  for (const { date, unpacked } of cases.days)
    assert.deepEqual(challengeOn(cases.challenge, date), unpacked, date);
});

test("the challenge's first day and sizes, which the page knows without the boards, are those that ship", () => {
  const file = new URL("../../../../app/pathpairs/numberlink/levels/data/challenge.json", import.meta.url);
  const shipped = JSON.parse(readFileSync(file));
  assert.equal(FIRST_CHALLENGE, shipped.first);
  for (let days = -14; days < shipped.boards.length + 14; days++) {
    const date = new Date(Date.parse(FIRST_CHALLENGE) + days * 86_400_000).toISOString().slice(0, 10);
    assert.equal(challengeSide(date), challengeOn(shipped, date).width, date);
  }
});

const PACKS = ["a", "b", "c"].map((id) => ({ id, levels: [{}, {}, {}] }));
const solved = (keys) => Object.fromEntries(keys.split(" ").map((key, hints) => [key, { time: 1, hints }]));

test("a link finds only a level that exists", () => {
  assert.equal(findLevel(PACKS, "b/3").number, 3);
  for (const key of ["b/0", "b/4", "b/1.5", "b", "d/1", ""]) assert.equal(findLevel(PACKS, key), undefined);
});

test("a pack's next level follows the last one solved, and then goes back for those passed over", () => {
  const { next, ...counts } = progressIn(PACKS[0], solved("a/2 a/3 b/1"));
  assert.deepEqual([next.key, counts], ["a/1", { solved: 2, unaided: 1, perfect: 0, time: 2, total: 3 }]);
  assert.equal(progressIn(PACKS[0], solved("a/2")).next.key, "a/3");
  assert.equal(progressIn(PACKS[0], solved("a/1 a/2 a/3")).next, undefined);
});

test("Next skips what is solved, walks through a finished pack, and goes on to one with levels left", () => {
  const after = (key, keys) => levelAfter(PACKS, findLevel(PACKS, key), solved(keys))?.key;
  assert.equal(after("a/1", "a/1 a/2"), "a/3");
  assert.equal(after("a/1", "a/1 a/2 a/3"), "a/2");
  assert.equal(after("a/3", "b/1 b/2 b/3 c/1"), "c/2");
  assert.equal(after("c/3", "a/1"), undefined);
});

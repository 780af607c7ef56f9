import assert from "node:assert/strict";
import { test } from "node:test";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { codeOf } from "../../../../web/pages/print/code.js";
import { asMade, gather, withPicks } from "../../../../web/pages/print/gathering.js";
import { boardLikeness, parkLikeness } from "../../../../web/pages/print/likeness.js";
import { orderAt, SUPPLIES } from "./supplies.js";

/** Board `at` is `widthAt(at)` cells wide, which is all that tells it from the others. */
function gathered(order, { widthAt = (at) => at + 2, ratingAt = () => 1 } = {}) {
  return gather(SUPPLIES, order, {
    fetch: async (_, at) => ({ at, puzzle: { width: widthAt(at), height: 1, pairs: [] } }),
    rate: async ({ at }) => ratingAt(at),
    report() {},
  });
}
const places = (parts) => parts.map((entries) => entries.map(({ at }) => at).join(" "));

test("no puzzle comes twice, even in another section", async () => {
  const order = orderAt("count=2&board2=7x7&count2=2&board3=levels-6x6&count3=6");
  assert.deepEqual(places(await gathered(order)), ["0 1", "2 3", "4 5"]);
});

test("a generator is given up after 40 repeats in a row, as it was for the sheets of release 1.1", async () => {
  const newAt = (first) => gathered(orderAt("count=2"), { widthAt: (at) => (at < first ? 2 : 3) });
  assert.deepEqual([places(await newAt(40)), places(await newAt(41))], [["0 40"], ["0"]]);
});

test("a code for a rating gives the same puzzles after the ratings have changed", async () => {
  const order = orderAt("rating=3&count=3");
  const parts = await gathered(order, { ratingAt: (at) => (at % 4 === 1 ? 3 : 2) });
  assert.deepEqual(places(parts), ["1 5 9"]);
  for (const known of [withPicks(order, parts), asMade(SUPPLIES, order, parts, true).order])
    assert.deepEqual(await gathered(orderAt(`code=${codeOf(known)}`), { ratingAt: () => 4 }), parts);
});

test("a rating that hardly comes ends its section, whose code then holds only what was found", async () => {
  const order = orderAt("rating=5&count=3");
  const parts = await gathered(order, { ratingAt: (at) => (at === 7 ? 5 : 1) });
  const code = codeOf(asMade(SUPPLIES, order, parts, true).order);
  assert.deepEqual(places(await gathered(orderAt(`code=${code}`), { ratingAt: () => 5 })), ["7"]);
});

test("after Stop, the code on paper gives the puzzles on paper", () => {
  const order = orderAt("count=1&board2=challenge&seed2=2026-01-31&count2=6&board3=7x7");
  const { sections } = asMade(SUPPLIES, order, [[{ at: 0 }], [{ at: 0 }, { at: 1 }]], false).order;
  assert.deepEqual(sections, [order.sections[0], { ...order.sections[1], count: 2, seed: "2026-01-27" }]);
});

test("boards and parks that differ only by a turn or a mirror are alike", () => {
  const likeness = (text) => boardLikeness(parseText(text).puzzle);
  assert.equal(likeness("AB.\nA.B\nwalls: r1c1-r1c2"), likeness("BB\nA.\n.A\nwalls: r1c1-r2c1"));
  assert.notEqual(likeness("AB.\nA.B\nwalls: r1c1-r1c2"), likeness("AB.\nA.B"));
  const posts = [0, 1, 2, 3, 4, 5].map((turn) => [
    Math.cos((turn * Math.PI) / 3),
    Math.sin((turn * Math.PI) / 3),
  ]);
  const ring = (...paths) => parkLikeness({ posts, paths });
  assert.equal(ring([0, 2], [2, 5]), ring([1, 5], [2, 5]));
  assert.notEqual(ring([0, 2], [2, 5]), ring([0, 2], [2, 4]));
  const bend = (...paths) => parkLikeness({ posts, paths, one_way: [0, 1] });
  assert.notEqual(bend([0, 2], [2, 5]), bend([0, 2], [5, 2]));
});

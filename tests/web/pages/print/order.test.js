import assert from "node:assert/strict";
import { test } from "node:test";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { boardLikeness, parkLikeness } from "../../../../web/pages/print/likeness.js";
import { codeOf, orderHash, orderOfCode, readOrder } from "../../../../web/pages/print/order.js";
import { inPages, perPage } from "../../../../web/pages/print/paging.js";

const SUPPLIES = new Map(
  Object.entries({
    "7x7": { game: "pairs", start: "seed", hasDifficulty: true },
    "expert-10": { game: "pairs", start: "seed" },
    "levels-6x6": { game: "pairs", start: "level", most: 30 },
    challenge: { game: "pairs", start: "date" },
    own: { game: "pairs", start: "given" },
    "garden-medium": { game: "trail", start: "seed" },
    "own-parks": { game: "trail", start: "given" },
  }),
);
const orderOf = (text) => readOrder(SUPPLIES, new URLSearchParams(text));
const OWN = "puzzle=A.A%0AB.B&puzzle=AA%0A..&title=%3Cb%3E+%26+1.&labels=numbers";
const ADDRESSES = [
  "board=7x7&band=tricky&count=24",
  "board=expert-10",
  "board=levels-6x6&seed=7",
  "board=challenge&seed=2026-01-31",
  "game=trail",
];

test("an order survives its address, which ends in a digit", () => {
  for (const order of [...ADDRESSES, OWN, "game=trail&park=1.0&ask=1"].map(orderOf)) {
    assert.deepEqual(orderOf(orderHash(order)), order);
    assert.match(orderHash(order), /\d$/);
  }
});

test("a code gives the sheet back anywhere, but one of given puzzles only where it is stored", () => {
  for (const order of ADDRESSES.map(orderOf))
    assert.deepEqual(orderOfCode(SUPPLIES, ` ${codeOf(order).toUpperCase()}`, []), order);
  const own = orderOf(OWN);
  assert.deepEqual(orderOfCode(SUPPLIES, codeOf(own), [orderHash(own)]), own);
  for (const code of [codeOf(own), "", "7x7.6", "7x7.99.abc", "6x7.6.abc"])
    assert.equal(orderOfCode(SUPPLIES, code, []), undefined);
});

test("what cannot be made becomes the nearest thing that can", () => {
  const brief = (text) => codeOf(orderOf(`${text}&seed=25`));
  assert.deepEqual(
    [
      "",
      "board=own&band=constructor&count=x",
      "count=0",
      "count=25",
      "game=trail&board=7x7&band=tricky",
      "board=levels-6x6&count=9",
    ].map(brief),
    ["7x7.6.25", "7x7.6.25", "7x7.1.25", "7x7.24.25", "garden-medium.6.25", "levels-6x6.6.25"],
  );
  assert.notEqual(orderOf("board=challenge&seed=2999-01-01").seed, "2999-01-01");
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
});

test("large boards and short worksheets get more room", () => {
  assert.deepEqual(
    [1, 2, 3, 5, 24].map((count) => perPage(count, 6).puzzles),
    [1, 2, 4, 6, 6],
  );
  assert.deepEqual(
    [4, 2, 1].map((most) => perPage(6, most).puzzles),
    [4, 2, 1],
  );
});

test("pages hold every puzzle once, and none is empty", () => {
  assert.deepEqual(inPages([1, 2, 3, 4, 5], 2), [[1, 2], [3, 4], [5]]);
  assert.deepEqual(inPages([], 2), []);
});

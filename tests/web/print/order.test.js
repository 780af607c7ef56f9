import assert from "node:assert/strict";
import { test } from "node:test";
import { inPages, orderHash, perPage, readOrder } from "../../../web/pages/print/order.js";

const orderOf = (text) => readOrder(new URLSearchParams(`${text}&seed=k3`));

test("an order survives its address", () => {
  const order = { game: "pairs", board: "long-12", band: "tricky", count: 24, seed: "abc123" };
  assert.deepEqual(orderOf(orderHash(order)), order);
});

test("what cannot be made becomes the nearest thing that can", () => {
  assert.deepEqual(orderOf(""), { game: "pairs", board: "7x7", band: "any", count: 6, seed: "k3" });
  assert.deepEqual(orderOf("board=daily&band=constructor&count=x"), orderOf(""));
  assert.deepEqual([orderOf("count=0").count, orderOf("count=25").count], [1, 24]);
  assert.deepEqual(orderOf("game=trail&board=9x9&band=tricky"), {
    game: "trail",
    board: "garden-medium",
    band: "any",
    count: 6,
    seed: "k3",
  });
});

test("large boards and short worksheets get more room", () => {
  const room = (text) => perPage(orderOf(text)).puzzles;
  assert.deepEqual(
    [1, 2, 3, 5, 24].map((count) => room(`board=9x9&count=${count}`)),
    [1, 2, 4, 6, 6],
  );
  assert.deepEqual(["board=long-12", "board=long-15", "game=trail&board=garden-large"].map(room), [4, 2, 4]);
});

test("pages hold every puzzle once, and none is empty", () => {
  assert.deepEqual(inPages([1, 2, 3, 4, 5], 2), [[1, 2], [3, 4], [5]]);
  assert.deepEqual(inPages([], 2), []);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { totalOf, withClear } from "../../../../web/trail/model/scores.js";
import { scores } from "../../../../web/trail/records.js";

test("a hinted clear can be the best, and a smaller park never lowers it", () => {
  const rounds = [
    { walked: 8, hints: 2 },
    { walked: 1, hints: 0 },
  ];
  const after = rounds.reduce(withClear, scores.kind.initial());
  assert.deepEqual([after.best, totalOf(after)], [8, { clears: 2, unaided: 1 }]);
});

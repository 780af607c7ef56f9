import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { clearGame } from "../../../web/shell/storage.js";
import { EXAMPLE } from "../../../web/trail/example.js";
import { rounds, scores } from "../../../web/trail/records.js";
import { newRound, redo, undo, walkTo } from "../../../web/trail/round.js";
import { dailyOf, dailyToResume, keep, slotOf, tidy } from "../../../web/trail/shelf.js";

const SOURCE = { is: "kind", kind: "ring-small" };
const ROUTE = [1, 0, 2, 1, 3, 4, 5, 3, 2];
const ONE_PATH = { posts: EXAMPLE.posts, paths: [[0, 1]] };

const walked = (posts, park = EXAMPLE) => posts.reduce(walkTo, newRound(park));

beforeEach(() => clearGame("trail"));

test("scores are written only on finishing", () => {
  keep(SOURCE, walked(ROUTE.slice(0, -1)));
  assert.deepEqual(scores.read(), { best: 0, clears: 0, unaided: 0 });
  assert.ok(keep(SOURCE, walked(ROUTE)).isBest);
  assert.deepEqual(scores.read(), { best: 8, clears: 1, unaided: 1 });
});

test("undo and redo do not count a clear twice", () => {
  const { round } = keep(SOURCE, walked(ROUTE));
  keep(SOURCE, redo(keep(SOURCE, undo(round)).round));
  assert.equal(scores.read().clears, 1);
});

test("a hinted clear can be the best, and a smaller park never lowers it", () => {
  keep(SOURCE, { ...walked(ROUTE), hinted: true });
  assert.equal(keep(SOURCE, walked([0, 1], ONE_PATH)).isBest, false);
  assert.deepEqual(scores.read(), { best: 8, clears: 2, unaided: 1 });
});

test("yesterday's daily is resumed only while it is under way and today's is unopened", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse("2027-02-28T23:59:00Z") });
  keep(dailyOf(), walked([1, 0]));
  context.mock.timers.tick(120_000);
  assert.equal(dailyToResume().date, "2027-02-28");
  keep(dailyOf(1), walked(ROUTE));
  assert.equal(dailyToResume().date, "2027-03-01");
});

test("tidying drops old rounds, but never a walk under way", () => {
  const days = Array.from({ length: 50 }, (_, day) => ({ is: "daily", date: `${1950 + day}-01-01` }));
  for (const day of days) keep(day, walked(ROUTE));
  keep(days[9], walked([1, 0]));
  tidy(days[0]);
  assert.deepEqual(rounds.ids(), ["daily-1950-01-01", "daily-1959-01-01"]);
  assert.deepEqual(slotOf(days[9]).read().walk, [1, 0]);
});

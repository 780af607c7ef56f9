import assert from "node:assert/strict";
import { test } from "node:test";
import { elapsed, formatTime, setRunning, stoppedAt } from "../../../web/play/state/clock.js";
import {
  mergeBests,
  mergeDailies,
  streakOf,
  untilNextDaily,
  utcDate,
} from "../../../web/play/state/records.js";

const solvedOn = (...dates) => Object.fromEntries(dates.map((date) => [date, { time: 1, hints: 0 }]));

test("the clock counts only while it runs", () => {
  const running = setRunning(setRunning(stoppedAt(500), true, 1000), true, 2000);
  assert.equal(elapsed(running, 3000), 2500);
  const resumed = setRunning(setRunning(running, false, 3000), true, 90_000);
  assert.equal(elapsed(resumed, 91_000), 3500);
});

test("times read as a stopwatch shows them", () => {
  assert.deepEqual([0, 7999, 754_000, 3_723_000].map(formatTime), ["0:00", "0:07", "12:34", "1:02:03"]);
});

test("merging keeps the better time of each kind", () => {
  assert.deepEqual(mergeBests({ a: 5, b: 9 }, { a: 6, b: 8, c: 7 }), { a: 5, b: 8, c: 7 });
});

test("a day's first result stands", () => {
  assert.deepEqual(mergeDailies({ d: { time: 9 } }, { d: { time: 1 }, e: { time: 2 } }), {
    d: { time: 9 },
    e: { time: 2 },
  });
});

test("a streak crosses a leap day, and lasts until a whole day is missed", () => {
  const dailies = solvedOn("2028-03-01", "2028-02-28", "2028-02-29", "2028-02-26");
  assert.deepEqual(streakOf(dailies, Date.parse("2028-03-01T12:00Z")), { current: 3, longest: 3 });
  assert.equal(streakOf(dailies, Date.parse("2028-03-02T23:59Z")).current, 3);
  assert.deepEqual(streakOf(dailies, Date.parse("2028-03-03T00:00Z")), { current: 0, longest: 3 });
  assert.deepEqual(streakOf({}, 0), { current: 0, longest: 0 });
});

test("the day turns at midnight UTC", () => {
  const now = Date.parse("2027-01-01T00:30+01:00");
  assert.equal(utcDate(now), "2026-12-31");
  assert.equal(untilNextDaily(now), 30 * 60_000);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock, formatTime } from "../../../web/common/clock.js";
import { dateToOpen, isDate, streakOf, today, untilTomorrow } from "../../../web/common/days.js";

const setDate = (context, time) => context.mock.method(Date, "now", () => Date.parse(time));

test("the clock counts only while it runs", (context) => {
  const clock = new Clock();
  const at = (time) => context.mock.method(performance, "now", () => time) && clock;
  clock.time = 500;
  at(1000).run(true);
  at(2000).run(true);
  assert.equal(at(3000).time, 2500);
  clock.run(false);
  at(90_000).run(true);
  assert.equal(at(91_000).time, 3500);
});

test("times read as a stopwatch shows them", () => {
  assert.deepEqual([0, 7999, 754_000, 3_723_000].map(formatTime), ["0:00", "0:07", "12:34", "1:02:03"]);
});

test("a streak crosses a leap day, and lasts until a whole day is missed", (context) => {
  const streakAt = (time) =>
    setDate(context, time) && streakOf(["2028-03-01", "2028-02-28", "2028-02-29", "2028-02-26"]);
  assert.deepEqual(streakAt("2028-03-01T12:00Z"), { current: 3, longest: 3 });
  assert.equal(streakAt("2028-03-02T23:59Z").current, 3);
  assert.deepEqual(streakAt("2028-03-03T00:00Z"), { current: 0, longest: 3 });
  assert.deepEqual(streakOf([]), { current: 0, longest: 0 });
});

test("the day turns at midnight UTC", (context) => {
  setDate(context, "2027-01-01T00:30+01:00");
  assert.deepEqual([today(), untilTomorrow()], ["2026-12-31", 30 * 60_000]);
});

test("yesterday's daily is resumed only while it is unfinished and today's is unopened", (context) => {
  setDate(context, "2027-03-01T00:01Z");
  const opened = (stages, asked) => dateToOpen(asked, (date) => stages[date]);
  assert.equal(opened({ "2027-02-28": "unfinished" }), "2027-02-28");
  assert.equal(opened({ "2027-02-28": "finished" }), "2027-03-01");
  assert.equal(opened({ "2027-02-28": "unfinished", "2027-03-01": "untouched" }), "2027-03-01");
  assert.deepEqual([opened({}, "2027-01-05"), opened({}, "2027-03-02")], ["2027-01-05", "2027-03-01"]);
  assert.deepEqual(["2027-02-30", "2027-2-3", null].filter(isDate), []);
});

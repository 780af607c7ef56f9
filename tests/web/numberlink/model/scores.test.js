import assert from "node:assert/strict";
import { test } from "node:test";
import { datesIn, isInTime, monthAfter, nameOfDay } from "../../../../web/common/days.js";
import { MODES, recipeFor } from "../../../../web/numberlink/model/modes.js";
import { mergeDailies, mergeLevels, streakFrom, summaryOf } from "../../../../web/numberlink/model/scores.js";
import { dailies } from "../../../../web/numberlink/records.js";
import { decode } from "../../../../web/storage/record-format.js";

const setDate = (context, time) => context.mock.method(Date, "now", () => Date.parse(time));
const day = (isLate, time = 1000) => ({ time, hints: 0, isLate });

test("either daily keeps the one streak, version 1 results count, and a late one mends nothing", (context) => {
  setDate(context, "2027-03-05T12:00Z");
  const stored = { "2027-03-01": { time: 1, hints: 0 }, "2027-03-03": { time: 1, hints: 3 } };
  const quick = decode(JSON.stringify({ version: 1, data: stored }), dailies.kind).data;
  const challenges = { "2027-03-02": day(true), "2027-03-03": day(false), "2027-03-04": day(false) };
  assert.deepEqual(streakFrom([quick, challenges]), { current: 2, longest: 2 });
  assert.equal(streakFrom([{ ...quick, "2027-03-02": day(false) }, challenges]).current, 4);
  for (const data of [7, [], "", { "2027-03-01": 5 }])
    assert.equal(decode(JSON.stringify({ version: 1, data }), dailies.kind).is, "damaged");
});

test("a daily is in time on its day, and for two hours more if it was opened on it", (context) => {
  const at = (time) => setDate(context, time) && [true, false].map((was) => isInTime("2027-03-01", was));
  assert.deepEqual(at("2027-03-01T23:59Z"), [true, true]);
  assert.deepEqual(at("2027-03-02T00:00Z"), [true, false]);
  assert.deepEqual(at("2027-03-02T01:59Z"), [true, false]);
  assert.deepEqual(at("2027-03-02T02:01Z"), [false, false]);
});

test("a day's first result stands, unless only the other was on time", () => {
  const merged = mergeDailies(
    { a: day(false, 9), b: day(true, 9) },
    { a: day(false, 1), b: day(false, 20), c: day(true) },
  );
  assert.deepEqual(merged, { a: day(false, 9), b: day(false, 20), c: day(true) });
  assert.deepEqual(mergeDailies(merged, { b: day(true, 1) }), merged);
});

test("a level keeps its fewest hints, and then its best time", () => {
  const results = [
    { time: 5, hints: 1 },
    { time: 90, hints: 0 },
    { time: 70, hints: 0 },
    { time: 1, hints: 2 },
  ];
  assert.deepEqual(results.map((a) => ({ a })).reduce(mergeLevels), { a: { time: 70, hints: 0 } });
  assert.deepEqual(summaryOf(results), { solved: 4, best: 70, average: 80 });
  assert.deepEqual(summaryOf(results.slice(0, 1)), { solved: 1 });
});

test("the calendar's weeks begin on Monday", () => {
  const { blanks, dates } = datesIn("2028-02");
  assert.deepEqual([blanks, dates.length, nameOfDay(dates[0])], [1, 29, "Tuesday 1 February"]);
  assert.deepEqual(
    [monthAfter("2027-01", -1), monthAfter("2027-01", 1), monthAfter("2027-02", 1)],
    ["2026-12", "2027-02", "2027-03"],
  );
});

test("Relaxed asks for slack, and Expert for expert whatever is chosen", () => {
  const asked = (id, chosen) => recipeFor(MODES.get(id), chosen).params;
  assert.deepEqual(asked("relaxed", "tricky"), { preset: "7x7", slack: true, difficulty: "tricky" });
  assert.deepEqual(asked("expert-20", "gentle"), { size: [20, 20], difficulty: "expert" });
  assert.deepEqual(asked("hexes-7", "any"), { size: [7, 7], variant: "hexes", difficulty: undefined });
  assert.equal(new Set([...MODES.values()].map(({ spares }) => spares)).size, MODES.size);
});

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dateFault, dayTurn, graceEnd } from "../../../../web/common/days.js";
import { newGame } from "../../../../web/numberlink/model/game.js";
import { unpack } from "../../../../web/numberlink/model/packed-boards.js";
import { DEFAULT_RULES } from "../../../../web/numberlink/model/puzzle.js";
import { games } from "../../../../web/numberlink/records.js";
import { resultText } from "../../../../web/numberlink/sources/daily-result.js";
import {
  DAILIES,
  dayToPlay,
  lastChances,
  streak,
  timesBySize,
  unsolvedToday,
} from "../../../../web/numberlink/sources/streak.js";
import { useFakeStorage } from "../../storage/fake-storage.js";

const [CHALLENGE, QUICK] = DAILIES;
const setDate = (context, time) => context.mock.method(Date, "now", () => Date.parse(time));
const gameOn = (date, more) => ({
  ...newGame({ ...unpack({ board: "3x3 0R2 3R2 6R2" }), date }, DEFAULT_RULES),
  ...more,
});
const open = (daily, date, more) => games.write(daily.slotOn(date), gameOn(date, more));
const keep = (daily, date, more) =>
  daily.results.update((old) => ({ ...old, [date]: { time: 19_000, hints: 0, isLate: false, ...more } }));
const dayOf = (daily, asked = null) =>
  dayToPlay(daily, asked, (date) => games.stageOf(games.read(daily.slotOn(date))));

beforeEach(() => {
  useFakeStorage();
  for (const date of ["2027-03-01", "2027-03-02"]) keep(QUICK, date);
});

test("for two hours the streak waits for a daily that was opened on its day, and that daily comes first", (context) => {
  open(QUICK, "2027-03-03");
  const at = (time) =>
    setDate(context, time) && [streak().current, lastChances(), dayOf(QUICK), dayOf(CHALLENGE)];
  assert.deepEqual(at("2027-03-03T23:59Z"), [2, [], "2027-03-03", "2027-03-03"]);
  assert.deepEqual(at("2027-03-04T00:00Z"), [2, [QUICK], "2027-03-03", "2027-03-04"]);
  open(QUICK, "2027-03-04");
  assert.deepEqual(at("2027-03-04T01:59Z"), [2, [QUICK], "2027-03-03", "2027-03-04"]);
  assert.equal(dayOf(QUICK, "2027-03-04"), "2027-03-04");
  assert.deepEqual(at("2027-03-04T02:00Z"), [0, [], "2027-03-04", "2027-03-04"]);
});

test("it does not wait for one that was opened late, nor for a day that the other daily has kept", (context) => {
  setDate(context, "2027-03-04T00:30Z");
  open(QUICK, "2027-03-03", { wasOpenedLate: true });
  assert.deepEqual([streak().current, lastChances(), dayOf(QUICK)], [0, [], "2027-03-04"]);
  open(QUICK, "2027-03-03");
  keep(CHALLENGE, "2027-03-03");
  assert.deepEqual([streak().current, lastChances()], [3, []]);
});

test("only an unsolved daily is offered as today's", (context) => {
  setDate(context, "2027-03-02T12:00Z");
  assert.equal(unsolvedToday(QUICK), CHALLENGE);
  keep(CHALLENGE, "2027-03-02");
  assert.equal(unsolvedToday(QUICK), undefined);
});

test("a daily's best is over all its days of that size, whatever their difficulty", () => {
  keep(QUICK, "2027-03-06", { time: 4000 });
  keep(QUICK, "2027-03-07", { time: 1000, hints: 1 });
  assert.deepEqual([...timesBySize(QUICK)], [[9, { solved: 4, best: 4000, average: 14_000 }]]);
});

test("a shared result shows strokes, and claims a streak only for a day that is part of it", (context) => {
  setDate(context, "2027-03-02T12:00Z");
  const lines = (date, more) => resultText(QUICK, date, gameOn(date, { time: 19_000, ...more })).split("\n");
  assert.deepEqual(lines("2027-03-02", { strokes: { A: 1, B: 1, C: 1 } }), [
    "Path Pairs · Quick daily",
    "Tuesday 2 March 2027 · 9×9",
    "🟩🟩🟩",
    "⏱️ 0:19 · ⭐ Perfect",
    "🔥 Streak: 2 days",
  ]);
  keep(QUICK, "2027-02-10", { isLate: true, hints: 2 });
  assert.deepEqual(lines("2027-02-10", { strokes: { A: 3, C: 1 } }).slice(2), [
    "🟨⬜🟩",
    "⏱️ 0:19 · 💡 2 hints",
    "📅 Solved late",
  ]);
  keep(QUICK, "2027-02-11");
  assert.deepEqual(lines("2027-02-11", { time: 5 }).slice(2), ["⏱️ 0:19 · No hints"]);
});

test("a link's date that cannot be opened is named as such", (context) => {
  setDate(context, "2027-03-02T12:00Z");
  assert.deepEqual([null, "2027-03-02", "2020-01-01"].map(dateFault).filter(Boolean), []);
  assert.match(dateFault("2027-03-03"), /3 March 2027 is not out yet/);
  for (const broken of ["", "2027-02-30", "soon"]) assert.match(dateFault(broken), /cannot be read/);
});

test("the day's turn is given in local time", (context) => {
  process.env.TZ = "Asia/Kolkata";
  setDate(context, "2027-03-02T00:10Z");
  assert.match(`${dayTurn()} ${graceEnd()}`, /5\D30.* 0?7\D30/);
});

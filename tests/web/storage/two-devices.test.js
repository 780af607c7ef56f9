/** Carrying real records between devices. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, playOf, withPlay } from "../../../web/numberlink/model/game.js";
import { parseText } from "../../../web/numberlink/model/link-text.js";
import { readPath } from "../../../web/numberlink/model/moves.js";
import { bests, dailies, games } from "../../../web/numberlink/records.js";
import { EXAMPLE } from "../../../web/trail/model/example.js";
import { newRound, walkTo } from "../../../web/trail/model/round.js";
import { totalOf, withClear } from "../../../web/trail/model/scores.js";
import { rounds, scores } from "../../../web/trail/records.js";
import { exported, importInto } from "./devices.js";
import { stored, useFakeStorage } from "./fake-storage.js";

function device(...entries) {
  const texts = entries.map(([{ kind }, id, data]) => [
    `pathpairs:${kind.name}${id && `:${id}`}`,
    stored(kind.version, data),
  ]);
  return Object.fromEntries(texts);
}

/** Leaves `to` as the storage in use. */
function carry(from, to) {
  useFakeStorage(from);
  const file = exported();
  const disk = useFakeStorage(to);
  const said = importInto(disk, file);
  return { contents: disk.contents(), said };
}

function played(text, ...strokes) {
  const { puzzle, rules } = parseText(text);
  return strokes.reduce(
    (game, path) => withPlay(game, { drawing: [readPath(playOf(game).grid, path)] }),
    newGame(puzzle, rules),
  );
}

const [FIRST, SECOND] = ["A..A\nB..B", "A...A\nB...B"];
const walked = (...posts) => posts.reduce(walkTo, newRound(EXAMPLE));
const inMode = (game) => device([games, "5x5", game]);

test("the further of two states of one board is kept, whichever way it is carried", () => {
  const [begun, further] = [
    [walked(1, 0), played(FIRST, "0,0:R")],
    [walked(1, 0, 2, 1), played(FIRST, "0,0:R", "0,0:RR")],
  ].map(([round, game], at) =>
    device([rounds, "ring-small", round], [games, "5x5", { ...game, time: 9000 - at }]),
  );
  for (const [from, to, said] of [
    [further, begun, ["further", "further"]],
    [begun, further, []],
  ]) {
    assert.deepEqual(carry(from, to).said, said);
    assert.deepEqual(
      [rounds.read("ring-small").done, games.read("5x5").done, games.read("5x5").time],
      [4, 2, 9000],
    );
    assert.deepEqual(games.ids(), ["5x5"]);
  }
});

test("two different boards are both kept, and each can go on to be played further", () => {
  const mine = inMode(played(FIRST, "0,0:R"));
  const { contents, said } = carry(inMode(played(SECOND, "0,0:R")), mine);
  assert.deepEqual([said, games.read("5x5").puzzle, games.ids().length], [["beside"], FIRST, 2]);
  carry(inMode(played(SECOND, "0,0:R", "0,0:RR")), contents);
  assert.deepEqual(
    games
      .list()
      .map(({ game }) => game.done)
      .sort(),
    [1, 2],
  );
});

test("where one board was played two ways, the further is on show and the other is kept", () => {
  carry(inMode(played(FIRST, "1,0:RR")), inMode(played(FIRST, "0,0:R")));
  assert.deepEqual([games.read("5x5").moves[0].drawn, games.ids().length], [["1,0:RR"], 2]);
});

test("more play on a board that was once solved is carried too", () => {
  const [solved, again] = [["0,0:R"], ["0,0:R", "1,0:R"]].map((strokes) =>
    inMode({ ...played(FIRST, ...strokes), finished: true }),
  );
  for (const [from, to] of [
    [again, solved],
    [solved, again],
  ]) {
    carry(from, to);
    assert.equal(games.read("5x5").done, 2);
  }
});

test("an untouched board gives way, and displaces nothing", () => {
  const [untouched, begun] = [inMode(played(SECOND)), inMode(played(FIRST, "0,0:R"))];
  assert.deepEqual(
    [carry(begun, untouched).said, games.ids(), games.read("5x5").done],
    [["added"], ["5x5"], 1],
  );
  assert.deepEqual(carry(untouched, begun).contents, begun);
});

test("a game that one device removed is still unfinished if the other has it, and else stays removed", () => {
  const game = played(FIRST, "0,0:R");
  const removed = device([games, "removed:abc:5x5", game]);
  for (const [from, to, said, unfinished] of [
    [removed, {}, [], 0],
    [removed, inMode(game), [], 1],
    [inMode(game), removed, ["added"], 1],
  ])
    assert.deepEqual(
      [carry(from, to).said, games.list().length, games.removed().length],
      [said, unfinished, 1],
    );
});

test("clears from two devices add up, there and back", () => {
  const cleared = (old, hinted) => withClear(old, { walked: 8, hints: Number(hinted) });
  const first = cleared(scores.kind.migrations[1]({ best: 30, clears: 2, unaided: 1 }), false);
  carry(device([scores, "", first]), {});
  const second = cleared(cleared(scores.read(), true), false);
  carry(device([scores, "", second]), device([scores, "", cleared(first, true)]));
  assert.deepEqual([scores.read().best, totalOf(scores.read())], [30, { clears: 6, unaided: 3 }]);
});

test("the better time is kept, and a day's first result", () => {
  const records = (times, time) =>
    device([bests, "", times], [dailies, "", { "2027-01-01": { time, hints: 0, isLate: false } }]);
  carry(records({ a: 6, b: 8, c: 7 }, 1), records({ a: 5, b: 9 }, 9));
  assert.deepEqual([bests.read(), dailies.read()["2027-01-01"].time], [{ a: 5, b: 8, c: 7 }, 9]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { redo, undo } from "../../../../web/common/history.js";
import {
  knownSolution,
  newGame,
  playOf,
  withHintCounted,
  withPlay,
} from "../../../../web/numberlink/model/game.js";
import { DEFAULT_RULES } from "../../../../web/numberlink/model/puzzle.js";
import { games } from "../../../../web/numberlink/records.js";
import { decode } from "../../../../web/storage/record-format.js";
import { puzzleFrom, readPath, writePath } from "../boards.js";

const board = {
  ...puzzleFrom("B..B A..A"),
  solution: ["1,0:RRR", "0,0:RRR"].map(readPath),
  difficulty: "gentle",
};
const fresh = newGame(board, DEFAULT_RULES);
const drawings = [["0,0:RD"], ["0,0:R", "1,0:RR"], []].map((paths) => paths.map(readPath));
const played = {
  ...undo(drawings.reduce((game, drawing) => withPlay(game, { drawing }), fresh)),
  time: 4200,
  hints: 1,
};
const saved = JSON.parse(JSON.stringify(played));
const opens = (data) =>
  decode(JSON.stringify({ version: games.kind.version, data }), games.kind).is === "good";

test("a saved game comes back with its drawing and its redos", () => {
  assert.ok(opens(saved));
  assert.deepEqual([playOf(saved).drawing, playOf(redo(saved)).drawing], drawings.slice(1));
});

test("the known answer follows the order of the pairs as played", () => {
  assert.deepEqual(playOf(fresh).grid.labels, ["B", "A"]);
  assert.deepEqual(knownSolution(fresh).map(writePath), ["0,0:RRR", "1,0:RRR"]);
});

const laterMove = (erased, drawn) => ({ moves: [...saved.moves, { erased, drawn }] });
const DAMAGE = {
  "a lone letter": { puzzle: "A..\n..." },
  "no moves": { moves: undefined },
  "more done than there are moves": { done: 4 },
  "a redo off the board": laterMove([], ["0,0:U"]),
  "a redo that is not a path": laterMove([], [7]),
  "a redo that erases what is not there": laterMove(["0,0:R"], []),
  "a redo with two paths on a square": laterMove([], ["0,0:RD", "1,0:R"]),
  "an answer through another letter": { solution: ["0,0:D"] },
  "a mark off the board": laterMove([], ["x0,0:U"]),
  "an unknown band": { band: "constructor" },
  "a date that is not one": { date: "2027-13-01" },
  "a negative time": { time: -1 },
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a saved game is refused with ${name}`, () => assert.equal(opens({ ...saved, ...damage }), false));
}

test("asking again about the same drawing counts once, after a reload or another question too", () => {
  const ask = (game, question) => withHintCounted(game, question, { what: question, cell: [0, 0] });
  const hinted = JSON.parse(JSON.stringify(ask(saved, "hint")));
  const checked = ask(hinted, "check");
  assert.deepEqual(
    [hinted, ask(hinted, "hint"), checked, ask(checked, "hint"), ask(undo(hinted), "hint")].map(
      ({ hints }) => hints,
    ),
    [2, 2, 3, 3, 3],
  );
  assert.deepEqual(
    checked.helped.map(({ what }) => what),
    ["hint", "check"],
  );
  assert.deepEqual(
    [opens(checked), opens({ ...saved, helped: [{ what: "hint", cell: [9, 99] }] })],
    [true, false],
  );
});

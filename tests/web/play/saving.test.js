import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULT_RULES } from "../../../web/board/puzzle.js";
import { furtherOn, knownSolution, newGame, restoreGame, savedForm } from "../../../web/play/state/game.js";
import { followHint } from "../../../web/play/state/hint.js";
import { readPath, record, undo, writePath } from "../../../web/play/state/history.js";
import { puzzleFrom } from "./boards.js";

const board = {
  ...puzzleFrom("B..B A..A"),
  solution: ["1,0:RRR", "0,0:RRR"].map(readPath),
  difficulty: "gentle",
};
const fresh = newGame(board, DEFAULT_RULES);
const drawings = [["0,0:RD"], ["0,0:R", "1,0:RR"], []].map((paths) => paths.map(readPath));
const played = { ...fresh, time: 4200, hints: 1, history: undo(drawings.reduce(record, fresh.history)) };
const saved = JSON.parse(JSON.stringify(savedForm(played)));

test("a saved game comes back with its drawing, its undos and its redos", () => {
  const restored = restoreGame(saved);
  assert.deepEqual(restored.history, played.history);
  assert.deepEqual(savedForm(restored), saved);
});

test("the known answer follows the order of the pairs as played", () => {
  assert.deepEqual(fresh.layout.labels, ["B", "A"]);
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
  "an unknown band": { band: "constructor" },
  "a date that is not one": { date: "2027-13-01" },
  "a negative time": { time: -1 },
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a saved game is refused with ${name}`, () =>
    assert.throws(() => restoreGame({ ...saved, ...damage })));
}

test("an import never replaces a game in progress, except with more of it", () => {
  const other = savedForm(newGame(puzzleFrom("A.A"), DEFAULT_RULES));
  const further = { ...saved, ...laterMove([], ["0,0:R"]) };
  assert.equal(furtherOn(saved, other), saved);
  assert.equal(furtherOn(other, saved), saved);
  assert.equal(furtherOn(saved, further), further);
  assert.equal(furtherOn(further, saved), further);
});

test("following a hint steps, joins halves, or takes back", () => {
  const position = { layout: fresh.layout, drawing: ["0,0:R", "0,3:L"].map(readPath) };
  const after = (kind, cells) =>
    followHint(position, { kind, cells: readPath(cells) })
      .map(writePath)
      .sort();
  assert.deepEqual(after("step", "1,3:L"), ["0,0:R", "0,3:L", "1,3:L"]);
  assert.deepEqual(after("step", "0,1:R"), ["0,0:RRR"]);
  assert.deepEqual(after("retract", "0,2:"), ["0,0:R"]);
});

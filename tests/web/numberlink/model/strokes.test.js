import assert from "node:assert/strict";
import { test } from "node:test";
import { undo } from "../../../../web/common/history.js";
import { newGame, playOf, withPlay } from "../../../../web/numberlink/model/game.js";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { readPath } from "../../../../web/numberlink/model/moves.js";
import { mergeLevels } from "../../../../web/numberlink/model/scores.js";
import { isPerfect, strokesIn, withStroke } from "../../../../web/numberlink/model/strokes.js";

function gameOn(text) {
  const { puzzle, rules } = parseText(text);
  return newGame(puzzle, rules);
}

/** Each step is a path as it then stands, with "tap " before it for a tap; or "undo". */
const played = (text, ...steps) =>
  steps.reduce((game, step) => {
    if (step === "undo") return undo(game);
    const { grid, drawing } = playOf(game);
    const path = readPath(grid, step.replace("tap ", ""));
    const held = grid.labelOf(path);
    const next = withPlay(game, {
      drawing: [...drawing.filter((other) => grid.labelOf(other) !== held), path],
    });
    return withStroke(game, next, { held, isTap: step.startsWith("tap") });
  }, gameOn(text));

test("a board is perfect when each path took one stroke, by a drag or by taps", () => {
  const outcome = (...steps) => {
    const game = played("A.A\nB.B", ...steps, "1,0:RR");
    return [strokesIn(game), isPerfect(game)];
  };
  assert.deepEqual(outcome("0,0:RR"), [2, true]);
  assert.deepEqual(outcome("tap 0,0:R", "tap 0,0:RR"), [2, true]);
  assert.deepEqual(outcome("0,0:R", "0,0:RR"), [3, false]);
  assert.deepEqual(outcome("0,0:RD", "undo", "0,0:RR"), [3, false]);
  assert.equal(isPerfect({ ...played("A.A\nB.B", "0,0:RR", "1,0:RR"), hints: 1 }), false);
});

test("lifting the finger to go through a warp is no second stroke", () => {
  assert.equal(strokesIn(played(".A.A.\nwarps: r1c1-r1c5", "0,1:LL", "0,1:LLL")), 1);
});

test("a level keeps its best time and its fewest strokes, and an earlier result keeps its star", () => {
  const merged = (...results) => results.map((a) => ({ a })).reduce(mergeLevels).a;
  const [old, neat] = [
    { time: 50, hints: 0 },
    { time: 90, hints: 0, strokes: 4, isPerfect: true },
  ];
  assert.deepEqual(merged(old, neat, { time: 70, hints: 0, strokes: 6 }), { ...neat, time: 50 });
  assert.deepEqual(merged(neat, old), { ...neat, time: 50 });
  assert.deepEqual(merged(old, { time: 1, hints: 1, strokes: 3 }), old);
});

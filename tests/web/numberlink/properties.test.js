import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { redo, undo } from "../../../web/common/history.js";
import { isLegal } from "../../../web/numberlink/drawing.js";
import { newGame, playOf, withDrawing } from "../../../web/numberlink/game.js";
import { drag, NO_GESTURE, press, release, shown } from "../../../web/numberlink/gesture.js";
import { DEFAULT_RULES } from "../../../web/numberlink/puzzle.js";
import { drawingWith, hasJoined, pickUp, step } from "../../../web/numberlink/stroke.js";
import { puzzleFrom, readPath, writePath } from "./boards.js";

const fresh = newGame(
  puzzleFrom("A...B .C#.. ..... .B.C. ....A", ["2,1:R", "3,2:D"].map(readPath)),
  DEFAULT_RULES,
);
const { grid } = playOf(fresh);
const drawingOf = (game) => playOf(game).drawing;
const written = (drawing) => drawing.map(writePath).sort();
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

const coordinate = (from, to) => fc.integer({ min: from * 10, max: to * 10 }).map((tenths) => tenths / 10);
const letter = fc.constantFrom(...grid.puzzle.pairs.flat());
const oneGesture = fc.tuple(
  fc.oneof(
    letter.map((cell) => cell.map((part) => part + 0.5)),
    fc.tuple(coordinate(0, 4.9), coordinate(0, 4.9)),
  ),
  fc.array(fc.tuple(coordinate(-1.5, 6.5), coordinate(-1.5, 6.5)), { maxLength: 6 }),
);
const scribble = fc.array(oneGesture, { minLength: 5, maxLength: 20 });

function playAll(gestures, onFrame = () => {}) {
  let history = fresh;
  let gesture = NO_GESTURE;
  const drawings = [[]];
  for (const [start, points] of gestures) {
    const state = { grid, drawing: drawingOf(history) };
    gesture = press(state, gesture, start, 0.85);
    for (const point of points) {
      onFrame(shown(state, gesture));
      gesture = drag(state, gesture, point);
    }
    const released = release(state, gesture);
    onFrame(released.drawing);
    gesture = released.gesture;
    history = withDrawing(history, released.drawing);
    drawings[history.done] = written(drawingOf(history));
  }
  return { history, drawings };
}

test("no scribble ever shows a gap, a branch, a shared square or a crossed wall", () => {
  check(scribble, (gestures) => {
    playAll(gestures, (drawing) => assert.ok(isLegal(grid, drawing), written(drawing).join(" ")));
  });
});

test("undo and redo pass through every stroke's drawing", () => {
  check(scribble, (gestures) => {
    let { history, drawings } = playAll(gestures);
    for (const expected of drawings.toReversed()) {
      assert.deepEqual(written(drawingOf(history)), expected);
      history = undo(history);
    }
    for (const expected of drawings) {
      assert.deepEqual(written(drawingOf(history)), expected);
      history = redo(history);
    }
  });
});

test("retracing a stroke restores each earlier drawing", () => {
  check(scribble, letter, fc.array(fc.nat(3), { minLength: 12 }), (gestures, start, turns) => {
    const trail = [pickUp(grid, drawingOf(playAll(gestures).history), start)];
    for (const turn of turns) {
      const stroke = trail.at(-1);
      const choices = grid.neighbours(stroke.path.at(-1));
      const next = step(grid, stroke, choices[turn % choices.length]);
      if (!hasJoined(stroke) && next.path.length > stroke.path.length) trail.push(next);
    }
    let stroke = trail.pop();
    for (const earlier of trail.reverse()) {
      stroke = step(grid, stroke, earlier.path.at(-1));
      assert.deepEqual(drawingWith(grid, stroke), drawingWith(grid, earlier));
    }
  });
});

test("a new stroke drops the redos, and an idle one keeps them", () => {
  const undone = undo(withDrawing(fresh, [readPath("0,0:R")]));
  assert.equal(withDrawing(undone, []), undone);
  assert.deepEqual(withDrawing(undone, [readPath("0,0:D")]).moves, [{ erased: [], drawn: ["0,0:D"] }]);
});

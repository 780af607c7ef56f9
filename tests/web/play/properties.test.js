import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { DEFAULT_RULES } from "../../../web/board/puzzle.js";
import { isLegal, layoutOf } from "../../../web/play/state/drawing.js";
import { drag, EMPTY_HAND, press, release, shown } from "../../../web/play/state/hand.js";
import { NO_HISTORY, readPath, record, redo, undo, writePath } from "../../../web/play/state/history.js";
import { drawingWith, hasJoined, pickUp, step } from "../../../web/play/state/stroke.js";
import { puzzleFrom } from "./boards.js";

const layout = layoutOf(
  puzzleFrom("A...B .C#.. ..... .B.C. ....A", ["2,1:R", "3,2:D"].map(readPath)),
  DEFAULT_RULES,
);
const written = (drawing) => drawing.map(writePath).sort();
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });

const coordinate = (from, to) => fc.integer({ min: from * 10, max: to * 10 }).map((tenths) => tenths / 10);
const letter = fc.constantFrom(...layout.puzzle.pairs.flat());
const gesture = fc.tuple(
  fc.oneof(
    letter.map((cell) => cell.map((part) => part + 0.5)),
    fc.tuple(coordinate(0, 4.9), coordinate(0, 4.9)),
  ),
  fc.array(fc.tuple(coordinate(-1.5, 6.5), coordinate(-1.5, 6.5)), { maxLength: 6 }),
);
const scribble = fc.array(gesture, { minLength: 5, maxLength: 20 });

function playAll(gestures, onFrame = () => {}) {
  let history = NO_HISTORY;
  let hand = EMPTY_HAND;
  const drawings = [[]];
  for (const [start, points] of gestures) {
    const position = { layout, drawing: history.drawing };
    hand = press(position, hand, start, 0.85);
    for (const point of points) {
      onFrame(shown(position, hand));
      hand = drag(position, hand, point);
    }
    const released = release(position, hand);
    onFrame(released.drawing);
    hand = released.hand;
    history = record(history, released.drawing);
    drawings[history.done] = written(history.drawing);
  }
  return { history, drawings };
}

test("no scribble ever shows a gap, a branch, a shared square or a crossed wall", () => {
  check(scribble, (gestures) => {
    playAll(gestures, (drawing) => assert.ok(isLegal(layout, drawing), written(drawing).join(" ")));
  });
});

test("undo and redo pass through every stroke's drawing", () => {
  check(scribble, (gestures) => {
    let { history, drawings } = playAll(gestures);
    for (const expected of drawings.toReversed()) {
      assert.deepEqual(written(history.drawing), expected);
      history = undo(history);
    }
    for (const expected of drawings) {
      assert.deepEqual(written(history.drawing), expected);
      history = redo(history);
    }
  });
});

test("retracing a stroke restores each earlier drawing", () => {
  check(scribble, letter, fc.array(fc.nat(3), { minLength: 12 }), (gestures, start, turns) => {
    const trail = [pickUp(layout, playAll(gestures).history.drawing, start)];
    for (const turn of turns) {
      const stroke = trail.at(-1);
      const choices = layout.neighbours(stroke.path.at(-1));
      const next = step(layout, stroke, choices[turn % choices.length]);
      if (!hasJoined(stroke) && next.path.length > stroke.path.length) trail.push(next);
    }
    let stroke = trail.pop();
    for (const earlier of trail.reverse()) {
      stroke = step(layout, stroke, earlier.path.at(-1));
      assert.deepEqual(drawingWith(layout, stroke), drawingWith(layout, earlier));
    }
  });
});

test("a new stroke drops the redos, and an idle one keeps them", () => {
  const undone = undo(record(NO_HISTORY, [readPath("0,0:R")]));
  assert.equal(record(undone, []), undone);
  assert.deepEqual(record(undone, [readPath("0,0:D")]).moves, [{ erased: [], drawn: ["0,0:D"] }]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { redo, undo } from "../../../../web/common/history.js";
import { drag, NO_GESTURE, press, release, shown } from "../../../../web/numberlink/input/gesture.js";
import { drawingWith, hasJoined, pickUp, step } from "../../../../web/numberlink/input/stroke.js";
import { isLegal } from "../../../../web/numberlink/model/drawing.js";
import { edgesBut } from "../../../../web/numberlink/model/edges.js";
import { isGame, newGame, playOf, withPlay } from "../../../../web/numberlink/model/game.js";
import { edgesOf } from "../../../../web/numberlink/model/geometry.js";
import { written } from "../../../../web/numberlink/model/moves.js";
import { DEFAULT_RULES } from "../../../../web/numberlink/model/puzzle.js";
import { puzzleFrom, readPath } from "../boards.js";

const SQUARES = puzzleFrom("A...B .C#.. ..... .B.C. ....A", ["2,1:R", "3,2:D"].map(readPath));
const PUZZLES = {
  squares: SQUARES,
  hexes: { ...SQUARES, grid: "hex" },
  "bridges and warps": {
    ...SQUARES,
    bridges: [
      [2, 3],
      [1, 3],
      [3, 0],
    ],
    warps: [
      [
        [2, 0],
        [2, 4],
      ],
      [
        [0, 1],
        [4, 1],
      ],
      [
        [3, 0],
        [3, 4],
      ],
    ],
  },
};
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 50 });
const coordinate = (from, to) => fc.integer({ min: from * 10, max: to * 10 }).map((tenths) => tenths / 10);

for (const [name, puzzle] of Object.entries(PUZZLES)) {
  const fresh = newGame(puzzle, DEFAULT_RULES);
  const { grid } = playOf(fresh);
  const end = fc.constantFrom(...puzzle.pairs.flat());
  const oneGesture = fc.tuple(
    fc.oneof(end, fc.constantFrom(...grid.all)).map(grid.centre),
    fc.array(fc.tuple(coordinate(-1.5, 6.5), coordinate(-1.5, 6.5)), { maxLength: 6 }),
    fc.constantFrom("draw", "draw", "draw", "cross", "erase"),
  );
  const scribble = fc.array(oneGesture, { minLength: 5, maxLength: 20 });

  const playAll = (gestures, onFrame = () => {}) => {
    let [game, gesture] = [fresh, NO_GESTURE];
    const states = [[]];
    for (const [start, points, tool] of gestures) {
      const play = playOf(game);
      gesture = press(play, gesture, start, { reach: 0.85, tool });
      for (const point of points) {
        onFrame(shown(play, gesture));
        gesture = drag(play, gesture, point);
      }
      const released = release(play, gesture, true);
      onFrame(released.play);
      [game, gesture] = [withPlay(game, released.play), released.gesture];
      states[game.done] = written(released.play).sort();
    }
    return { game, states };
  };

  test(`no scribble shows a gap, a branch, a shared cell, a crossed wall or a line over a ×: ${name}`, () => {
    check(scribble, (gestures) => {
      const { game } = playAll(gestures, (play) => {
        assert.ok(isLegal(grid, play.drawing), written(play).join(" "));
        assert.deepEqual(edgesBut(play.marks, play.drawing.flatMap(edgesOf)), play.marks);
      });
      assert.ok(isGame(game));
    });
  });

  test(`undo and redo pass through every gesture's result: ${name}`, () => {
    check(scribble, (gestures) => {
      let { game, states } = playAll(gestures);
      for (const [travel, expected] of [
        ...states.toReversed().map((one) => [undo, one]),
        ...states.map((one) => [redo, one]),
      ]) {
        assert.deepEqual(written(playOf(game)).sort(), expected);
        game = travel(game);
      }
    });
  });

  test(`retracing a stroke restores each earlier drawing: ${name}`, () => {
    check(scribble, end, fc.array(fc.nat(5), { minLength: 12 }), (gestures, start, turns) => {
      const strokes = [pickUp(grid, playOf(playAll(gestures).game).drawing, start)];
      for (const turn of turns) {
        const stroke = strokes.at(-1);
        const choices = grid.neighbours(stroke.path.at(-1));
        const next = step(grid, stroke, choices[turn % choices.length]);
        if (!hasJoined(grid, stroke) && next.path.length > stroke.path.length) strokes.push(next);
      }
      let stroke = strokes.pop();
      for (const earlier of strokes.reverse()) {
        stroke = step(grid, stroke, earlier.path.at(-1));
        assert.deepEqual(drawingWith(grid, stroke), drawingWith(grid, earlier));
      }
    });
  });
}

test("a new stroke drops the redos, and an idle one keeps them", () => {
  const drawn = (game, ...paths) => withPlay(game, { drawing: paths.map(readPath) });
  const undone = undo(drawn(newGame(SQUARES, DEFAULT_RULES), "0,0:R"));
  assert.equal(drawn(undone), undone);
  assert.deepEqual(drawn(undone, "0,0:D").moves, [{ erased: [], drawn: ["0,0:D"] }]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { erase } from "../../../../web/numberlink/input/gesture.js";
import { gestured, playOn, puzzleFrom, readPath, writePath } from "../boards.js";

const OPEN = "A...A ..... B...B ..... C...C";
const written = (drawing) => drawing.map(writePath).sort();

const play = (rows, before, gestures, walls) =>
  written(gestured(playOn(puzzleFrom(rows, walls), before), gestures).drawing);

// What happens, the board, the paths before, the gestures, and the paths after.
const CASES = [
  ["a fast swipe skips no square", OPEN, [], ["0,0 0,4"], ["0,0:RRRR"]],
  ["an empty square starts a segment", OPEN, [], ["1,1 1,3"], ["1,1:RR"]],
  ["a near miss catches a letter, and keeps its aim", OPEN, [], ["0.7,0 0.7,4"], ["0,0:RRRR"]],
  ["a near miss catches a head", OPEN, ["0,0:R"], ["0,1.7 1,1.7"], ["0,0:RD"]],
  ["a near miss never erases", OPEN, ["0,0:RRRR"], ["0.7,0", "0.7,2", "0.7,4"], ["0,0:RRRR"]],
  ["a path is picked up at its head", OPEN, ["0,0:RR"], ["0,2 1,2"], ["0,0:RRD"]],
  ["a path is picked up along it", OPEN, ["0,0:RRRR"], ["0,1 1,1"], ["0,0:RD"]],
  ["either letter starts a joined pair afresh", OPEN, ["0,0:RRRR"], ["0,4 1,4"], ["0,4:D"]],
  ["a half stays while the other is drawn", OPEN, ["0,0:R"], ["0,4 1,4"], ["0,0:R", "0,4:D"]],
  ["halves join head to head", OPEN, ["0,0:RR"], ["0,4 0,2"], ["0,4:LLLL"]],
  ["halves join at the side, dropping the spare", OPEN, ["0,0:RRDL"], ["0,4 0,2"], ["0,4:LLLL"]],
  ["running on along the other half keeps the join", OPEN, ["0,0:RR"], ["0,4 0,0"], ["0,4:LLLL"]],
  ["backing out of a join restores the other half", OPEN, ["0,0:RRD"], ["0,4 0,2 0,3"], ["0,0:RRD", "0,4:L"]],
  ["dragging back erases square by square", OPEN, [], ["0,0 0,3 0,1"], ["0,0:R"]],
  ["dragging back across a corner erases too", OPEN, [], ["0,0 0,2 1,2 0,1"], ["0,0:R"]],
  ["a loop is dropped", OPEN, [], ["0,0 0,2 1,2 1,1 0,1"], ["0,0:R"]],
  ["a path may run beside itself", OPEN, [], ["0,0 0,2 1,2 1,0"], ["0,0:RRDLL"]],
  ["crossing cuts back to just before", OPEN, ["2,0:RRRR"], ["0,0 0,2 3,2"], ["0,0:RRDDD", "2,0:R"]],
  ["backing out restores the cut path", OPEN, ["2,0:RRRR"], ["0,0 0,2 3,2 1,2"], ["0,0:RRD", "2,0:RRRR"]],
  [
    "a cut is for good once the stroke ends",
    OPEN,
    ["2,0:RRRR"],
    ["0,0 0,2 2,2", "2,2 1,2"],
    ["0,0:RRD", "2,0:R"],
  ],
  ["another letter blocks, with no detour", OPEN, [], ["0,0 3,0"], ["0,0:D"]],
  ["an overshoot stops at the twin", "A.A.. .....", [], ["0,0 0,4 1,4"], ["0,0:RR"]],
  ["an overshoot on to its own path stops too", "A.. .A. ...", [], ["0,0 0,2 2,2 2,1 0,1"], ["0,0:RRDDLU"]],
  ["backing off the twin parts the pair", OPEN, [], ["0,0 0,4 0,3"], ["0,0:RRR"]],
  ["a diagonal makes a staircase", "A... .... .... ...A", [], ["0,0 3,3"], ["0,0:RDRDRD"]],
  ["a cut corner goes round a letter", "AB. ... BA.", [], ["0,0 1,1"], ["0,0:DR"]],
  ["a cut corner spares a path if it can", "A.B ... BA.", ["0,2:L"], ["0,0 1,1"], ["0,0:DR", "0,2:L"]],
  ["a cut corner takes the side the finger took", OPEN, [], ["0,0 0.6,0.4 1,1"], ["0,0:DR"]],
  ["a tremble on a grid line draws nothing", OPEN, [], ["0,0 0,0.55 0.54,0.2"], []],
  ["a finger just off the edge still draws", OPEN, [], ["0,0 -0.8,0 -0.8,4"], ["0,0:RRRR"]],
  ["leaving and coming back leaves no gap", OPEN, [], ["0,0 -3,0 -3,3 0,3"], ["0,0:RRR"]],
  ["coming back cuts nothing unseen", OPEN, ["2,0:RRRR"], ["0,0 -3,0 -3,9 3,9 3,4"], ["2,0:RRRR"]],
  ["a hole blocks", "A#A ...", [], ["0,0 0,2"], []],
  ["a wall blocks", "A.A ...", [], ["0,0 0,2"], ["0,0:R"], [["0,1:R"].flatMap(readPath)]],
  ["taps draw and join", OPEN, [], ["0,0", "0,1", "0,2", "0,3", "0,4"], ["0,0:RRRR"]],
  ["taps cut", OPEN, ["2,0:RRRR", "0,0:RRD"], ["1,2", "2,2"], ["0,0:RRDD", "2,0:R"]],
  ["a tap on another letter selects it", "AB. ... BA.", [], ["0,0", "0,1", "0,2"], ["0,1:R"]],
  ["a tap far away does nothing", OPEN, [], ["0,0", "3,3"], []],
  [
    "a drag beside a selected head picks up",
    OPEN,
    ["2,0:RRR", "0,0:RRD"],
    ["1,2", "2,2 3,2"],
    ["0,0:RRD", "2,0:RRD"],
  ],
];

for (const [name, grid, before, gestures, after, walls] of CASES) {
  test(name, () => assert.deepEqual(play(grid, before, gestures, walls), after));
}

test("erasing takes only the path on that square", () => {
  const drawing = ["0,0:R", "0,4:L"].map(readPath);
  assert.deepEqual(written(erase({ drawing }, [0, 1]).drawing), ["0,4:L"]);
  assert.deepEqual(erase({ drawing }, [3, 3]).drawing, drawing);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { undo } from "../../../../web/common/history.js";
import { standingOf } from "../../../../web/numberlink/model/drawing.js";
import { tentativeEdges } from "../../../../web/numberlink/model/edges.js";
import { isGame, newGame, playOf, withPlay } from "../../../../web/numberlink/model/game.js";
import { followEdges, withRevealed } from "../../../../web/numberlink/model/hint.js";
import { written } from "../../../../web/numberlink/model/moves.js";
import { DEFAULT_RULES } from "../../../../web/numberlink/model/puzzle.js";
import { gestured, playOn, puzzleFrom, readPath } from "../boards.js";

const OPEN = puzzleFrom("A...A ..... B...B ..... C...C");
const BRIDGED = { ...puzzleFrom(".A.. B..B .... .A.."), bridges: [[1, 1]] };
const WARPED = {
  ...puzzleFrom(".A... ..... ...A."),
  warps: [
    [
      [0, 0],
      [0, 4],
    ],
  ],
};
const HEXES = { ...puzzleFrom("A.. ... ..A"), grid: "hex" };
const texts = (play) => written(play).sort().join(" ");

// What happens, the board, what is on it before, the gestures, what is on it after, and the tool.
const CASES = [
  ["a segment grows from either tip", OPEN, "1,1:R", ["1,1 2,1", "1,2 1,3"], "1,3:LLD"],
  ["two segments become one", OPEN, "1,1:R 3,2:R", ["1,2 3,2"], "1,1:RDDR"],
  ["a path takes in a segment at its tip", OPEN, "1,1:RR", ["0,0 0,1 1,1"], "0,0:RDRR"],
  ["and runs along it and on", OPEN, "1,1:RR", ["0,0 0,1 1,1 1,3 0,3 0,4"], "0,0:RDRRUR"],
  ["backing out gives the segment back", OPEN, "1,1:RR", ["0,0 0,1 1,1 0,1"], "0,0:R 1,1:RR"],
  ["a path across a segment leaves both pieces", OPEN, "1,0:RRRR", ["0,0 0,2 2,2"], "0,0:RRDD 1,0:R 1,3:R"],
  ["a segment that reaches an end becomes its path", OPEN, "", ["0,2 0,0 1,0"], "0,0:RR"],
  ["a segment joins a path at its head", OPEN, "0,0:R", ["1,2 1,1 0,1"], "0,0:RDR"],
  ["a segment never cuts a path", OPEN, "2,0:RRR", ["1,1 3,1"], "2,0:RRR"],
  ["two pairs are never joined", OPEN, "1,1:D", ["0,0 0,1 1,1", "2,1 2,0"], "0,0:RDD"],
  ["a tap on a segment changes nothing", OPEN, "1,0:RRRR", ["1,1", "3,3", "1,4"], "1,0:RRRR"],
  ["a line replaces a ×", OPEN, "x0,0:R x1,0:R", ["0,0 0,1"], "0,0:R x1,0:R"],
  [
    "a tap on a side marks it, and another takes it off",
    OPEN,
    "",
    ["1,1.4", "3.4,2", "1,1.6"],
    "x3,2:D",
    "cross",
  ],
  ["two taps mark the edge between them", OPEN, "", ["1,1", "2,1"], "x1,1:D", "cross"],
  ["a × parts a path", OPEN, "0,0:RRRR", ["0,1 0,2"], "0,0:R 0,4:LL x0,1:R", "cross"],
  ["erasing an edge keeps the rest", OPEN, "0,0:RDRR", ["0.45,1"], "0,0:R 1,1:RR", "erase"],
  ["rubbing erases lines and marks", OPEN, "1,0:RRR x1,3:R", ["1,2 1,4"], "1,0:RR", "erase"],
  ["two paths share a bridge", BRIDGED, "0,1:DDD", ["1,0 1,3"], "0,1:DDD 1,0:RRR"],
  ["a path cannot turn on a bridge", BRIDGED, "", ["0,1 1,1 1,2"], "0,1:D"],
  ["nor cross itself", BRIDGED, "", ["0,1 2,1 2,2 1,2 1,1"], "0,1:DDRU"],
  ["on a bridge, the first move chooses the lane", BRIDGED, "0,1:DDD 1,0:R", ["1,1 0,1"], "1,0:R"],
  ["a path goes through a warp with the finger down", WARPED, "", ["0,1 0,-0.9 0,4 2,4 2,3"], "0,1:LLDDL"],
  ["or with a second stroke", WARPED, "", ["0,1 0,-0.9", "0,4 1,4"], "0,1:LLD"],
  ["or with taps, and comes back out", WARPED, "", ["0,1", "0,0", "0,4", "0,4 0,4.9"], "0,1:L"],
  ["running along the rim does not enter a warp", WARPED, "2,3:LLL", ["2,0 2,-0.8 0,-0.8"], "2,3:LLLUU"],
  [
    "a wobbly drag over hexagons keeps its line",
    HEXES,
    "",
    ["0.5,0.1 1.2,0.35 1.5,0.1 1.9,0.7 2,0.95 2.5,1.8"],
    "0,0:DCC",
  ],
];

for (const [name, puzzle, before, gestures, after, tool] of CASES) {
  test(name, () =>
    assert.equal(
      texts(gestured(playOn(puzzle, before.split(" ").filter(Boolean)), gestures, { tool })),
      after,
    ),
  );
}

test("taps begin a segment only while the pencil is out", () => {
  const tapped = (selectsEmpty) =>
    texts(gestured(playOn(puzzleFrom("A...A ..... .....")), ["2,1", "2,2"], { selectsEmpty }));
  assert.deepEqual([tapped(false), tapped(true)], ["", "2,1:R"]);
});

test("segments cover nothing, and do not stand in the way where cells may stay empty", () => {
  const { grid, drawing } = playOn(puzzleFrom("A.A ..."), ["0,0:RR", "1,0:RR"]);
  assert.deepEqual(
    [true, false].map((fill) => standingOf({ ...grid, rules: { fill, touch: true } }, drawing).solved),
    [false, true],
  );
});

test("a trial is told from what came before, can be dropped, and that can be undone", () => {
  const played = (game, ...gestures) => withPlay(game, gestured(playOf(game), gestures));
  const before = played(newGame(OPEN, DEFAULT_RULES), "0,0 0,1");
  const trying = played(withPlay(before, { checkpoint: playOf(before) }), "0,1 0,2");
  assert.deepEqual(tentativeEdges(playOf(trying)).drawn, [readPath("0,1:R")]);
  const dropped = withPlay(trying, { ...playOf(trying).checkpoint, checkpoint: null });
  assert.deepEqual(
    [dropped, undo(dropped)].map((game) => texts(playOf(game))),
    ["0,0:R", "0,0:RR ?"],
  );
  assert.ok(isGame(dropped));
});

test("following a hint joins whatever its edge touches, or takes back just its edges", () => {
  const play = playOn(OPEN, ["0,0:R", "0,2:R", "x1,0:R"]);
  const after = (kind, edge) => texts(followEdges(play, { kind, edges: [readPath(edge)] }));
  assert.equal(after("step", "0,1:R"), "0,0:RRR x1,0:R");
  assert.equal(after("edge", "1,3:U"), "0,0:R 0,2:RD x1,0:R");
  assert.equal(after("retract", "0,0:R"), "0,2:R x1,0:R");
  assert.equal(after("unmark", "1,1:L"), "0,0:R 0,2:R");
  assert.equal(
    texts(withRevealed(play, { path: readPath("0,0:DRRRRU"), erase: [readPath("0,0:R")] })),
    "0,0:DRRRRU 0,2:R",
  );
});

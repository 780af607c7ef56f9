import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk } from "../../../../web/numberlink/editor/desk.js";
import * as drafts from "../../../../web/numberlink/editor/draft.js";
import { NOTHING_KNOWN, noFindings } from "../../../../web/numberlink/editor/findings.js";
import { keypadLabels, labelAt } from "../../../../web/numberlink/editor/labels.js";
import { draftOfReading, readOwnText, textWithRules } from "../../../../web/numberlink/editor/readings.js";
import { boards } from "../../../../web/numberlink/editor/records.js";
import { sceneFor, sceneWith } from "../../../../web/numberlink/editor/scenes.js";
import * as shapes from "../../../../web/numberlink/editor/shape-edits.js";
import { EditorState } from "../../../../web/numberlink/editor/state.js";
import { messageFor } from "../../../../web/numberlink/editor/wording.js";
import { parseText, toText } from "../../../../web/numberlink/model/link-text.js";
import { placeOf } from "../../../../web/numberlink/model/puzzle.js";
import { sceneOf } from "../../../../web/numberlink/view/scene.js";

import { useFakeStorage } from "../../storage/fake-storage.js";

const edits = { ...drafts, ...shapes };
const board = (text) => edits.draftOf(parseText(text).puzzle);
const text = (edited) => toText(edits.puzzleOf(edited));
const cells = (written) => written.split(" ").map((cell) => [...cell].map(Number));
const SOLUTION = [cells("00 01 02 03"), cells("10 11 12 13")];
const UNIQUE = { ...NOTHING_KNOWN, verdict: "unique", solutions: [SOLUTION] };
const stateWith = (answer) => {
  const first = {
    ...noFindings(board("A..A\nB..B")),
    answer,
    shown: { tag: answer ? "answer" : "draft", which: 0 },
  };
  return new EditorState("solver", { first, moves: [], done: 0 });
};
const said = (state) => Object.values(messageFor(state)).join(" ");

test("resizing keeps what still fits", () => {
  const before = board("A.A#\n#...\nB..B\nwalls: r1c1-r1c2 r2c3-r2c4");
  assert.equal(text(edits.resize(before, 3, 2)), "A.A\n#..\nwalls: r1c1-r1c2");
  assert.equal(text(edits.resize(before, 5, 3)), "A.A#.\n#....\nB..B.\nwalls: r1c1-r1c2 r2c3-r2c4");
});

test("a new pair takes the first free label", () => {
  assert.equal(text(edits.addPair(board("A.A\nC.C"), [1, 1], [0, 1])), "ABA\nCBC");
  assert.equal(text(edits.addPair(board("1.1\n2.2"), [1, 1], [0, 1])), "131\n232");
});

test("holes and labels replace each other, and walls toggle from either side", () => {
  const holed = edits.toggleHole(board("A.A\n..."), [0, 0]);
  assert.equal(edits.puzzleOf(holed), null);
  assert.equal(text(edits.setLabel(holed, [0, 0], "A")), "A.A\n...");
  const walled = edits.toggleWall(holed, [0, 1], [1, 1]);
  assert.deepEqual(edits.toggleWall(walled, [1, 1], [0, 1]).walls, []);
  assert.equal(edits.toggleWall(holed, [1, 1], [2, 1]), holed);
});

test("labels switch between letters and numbers without ever merging", () => {
  assert.equal(text(edits.restyle(board("C.C\na.a"), "numbers")), " 3  .  3\n27  . 27");
  assert.equal(text(edits.restyle(board("1.1\nA.A\nB.B\nЖ.Ж"), "letters")), "A.A\nB.B\nC.C\nD.D");
  for (let place = 0; place < 500; place++) assert.equal(placeOf(labelAt("letters", place)), place);
});

test("the keypad begins with 1 to 20, or with the board's own labels, and fills its pages", () => {
  assert.equal(keypadLabels("numbers", ["7"], 20)[19], "20");
  const labels = keypadLabels("letters", ["Ж", "A"], 20);
  assert.deepEqual([labels.slice(0, 2), labels.length, new Set(labels).size], [["Ж", "A"], 60, 60]);
});

test("stray labels are named and marked", () => {
  const state = stateWith(null);
  state.edit(edits.setLabel(state.board, [1, 0], "A"));
  assert.match(said(state), /B appears only once\. A appears 3 times/);
  assert.deepEqual(sceneFor(state).marks, [{ kind: "problem", cells: cells("00 03 10 13") }]);
  state.edit(edits.setLabel(state.board, [1, 0], "b"));
  assert.match(said(state), /b and B appear only once\. Upper and lower case/);
});

test("an edit or a switch drops the answer, a renaming keeps it, and undo brings it back", () => {
  const state = stateWith(UNIQUE);
  state.edit(edits.restyle(state.board, "numbers"));
  assert.equal(state.findings.answer, UNIQUE);
  state.edit(state.board, { rules: { fill: false, touch: true } });
  assert.equal(state.findings.answer, null);
  state.undo();
  assert.equal(state.findings.answer, UNIQUE);
  state.edit(edits.toggleHole(state.board, [0, 1]));
  assert.deepEqual([state.findings.answer, state.history.moves.length], [null, state.history.done]);
});

test("an edit that changes nothing costs no undo", () => {
  const state = stateWith(UNIQUE);
  state.edit(board("A..A\nB..B"));
  assert.deepEqual([state.history.moves, state.findings.answer], [[], UNIQUE]);
});

test("each verdict leads with its own phrase, and names a rule only where that matters", () => {
  const phrases = { unique: "exactly one solution", multiple: "more than one solution", none: "no solution" };
  const named = {
    unique: [true, true],
    multiple: [true, false],
    none: [false, true],
    undecided: [false, false],
  };
  for (const verdict of Object.keys(named)) {
    const state = stateWith({ ...UNIQUE, verdict, clean: "unique" });
    for (const [other, phrase] of Object.entries(phrases))
      assert.equal(said(state).includes(phrase), other === verdict);
    if (verdict in phrases) assert.equal(messageFor(state).text, `This puzzle has ${phrases[verdict]}.`);
    assert.doesNotMatch(said(state), /when/);
    state.learn({ rules: { fill: false, touch: false } });
    assert.deepEqual(
      [/stay empty/, /may not touch/].map((rule) => rule.test(said(state))),
      named[verdict],
    );
  }
});

test("a cause and a guess follow a renaming", () => {
  const cause = { message: "{0} and {1} must cross.", cells: [] };
  const state = stateWith({ ...NOTHING_KNOWN, verdict: "none", cause });
  state.learn({ suggestions: [cells("10 11")] });
  state.edit(edits.restyle(state.board, "numbers"), { shown: state.shown });
  assert.match(said(state), /Did you mean 2 at row 2, column 2, not row 2, column 1\? 1 and 2 must cross/);
  assert.deepEqual(sceneFor(state).marks, [{ kind: "target", cells: cells("10 11") }]);
  state.learn({ hasFixedWords: true });
  state.edit(edits.restyle(state.board, "letters"));
  assert.equal(state.findings.answer.cause, null);
});

const VARIANT =
  'A..A\n....\nB..B\nwalls: r2c1-r2c4\nwarps: r1c2-r3c2 r2c1-r2c4\nbridges: r2c2\ntitle: "T"\nauthor: "U"';

test("no edit, save or undo drops a bridge, a warp, the grid, the title or the author", () => {
  for (const given of [VARIANT, "A.A\n...\ngrid: hex\nwalls: r1c1-r2c2"]) {
    useFakeStorage();
    const state = new Desk("solver").state;
    state.edit(board(given));
    state.edit(edits.restyle(edits.toggleHole(state.board, [0, 1]), "numbers"));
    const reloaded = new Desk("solver").state;
    reloaded.undo();
    assert.equal(text(reloaded.board), given);
  }
  assert.equal(
    text(edits.resize(board(VARIANT), 5, 4)),
    'A..A.\n.....\nB..B.\n.....\nwalls: r2c1-r2c5\nwarps: r1c2-r4c2 r2c1-r2c5\nbridges: r2c2\ntitle: "T"\nauthor: "U"',
  );
  const narrow = edits.resize(board(VARIANT), 2, 3);
  assert.deepEqual([narrow.walls, narrow.warps], [[], [cells("01 21")]]);
  assert.match(edits.obstacleToGrid(board(VARIANT), "hex"), /bridges or warps/);
  assert.match(edits.obstacleToGrid(board("A.A\n...\ngrid: hex\nwalls: r1c1-r2c2"), "square"), /walls/);
  assert.equal(edits.obstacleToGrid(board("A.A\n...\nwalls: r1c1-r1c2"), "hex"), "");
});

test("a bridge or a warp changes the question, and a title does not", () => {
  const state = stateWith(UNIQUE);
  state.edit({ ...state.board, title: "Mine" });
  assert.deepEqual([state.findings.answer, state.board.title], [UNIQUE, "Mine"]);
  for (const edit of [
    (one) => edits.toggleBridge(one, [0, 1]),
    (one) => edits.toggleWarp(one, cells("00 03")),
  ]) {
    state.edit(edit(state.board));
    assert.equal(state.findings.answer, null);
    state.undo();
  }
  const open = board("A.A\n...\n...");
  assert.deepEqual(edits.warpFrom(open, [0, 0], [0.1, 0.5]), cells("00 02"));
  assert.deepEqual(edits.warpFrom(open, [0, 0], [0.5, 0.1]), cells("00 20"));
  assert.equal(edits.warpFrom(open, [1, 1], [1.5, 1.5]), undefined);
});

test("a pair has the colour that the game gives it, unless a picture gave it one", () => {
  const { puzzle } = parseText("C.C\nq.q");
  const colours = (scene) => scene.ends.map(({ colour }) => colour);
  assert.deepEqual(colours(sceneWith(edits.draftOf(puzzle), [])), colours(sceneOf(puzzle)));
  const unpaired = [{ cell: [0, 1], colour: "#0000ff" }];
  const reading = {
    puzzle,
    sure: false,
    doubtful: cells("01 11"),
    unpaired,
    colours: ["#ff0000", "#00ff00"],
    corners: [],
  };
  const mended = edits.restyle(edits.setLabel(draftOfReading(reading, "1"), [1, 1], "A"), "numbers");
  assert.deepEqual(mended.picture.doubtful, cells("01"));
  assert.deepEqual(colours(sceneWith(mended, [])), [
    "#ff0000",
    "#0000ff",
    "#ff0000",
    "#00ff00",
    "#0000ff",
    "#00ff00",
  ]);
  assert.deepEqual(Object.keys(edits.puzzleOf(mended)).sort(), [
    "height",
    "holes",
    "labels",
    "pairs",
    "walls",
    "width",
  ]);
});

test("copied text names both switches, and reads back", () => {
  const { puzzle } = parseText(VARIANT);
  for (const rules of [true, false].flatMap((fill) => [true, false].map((touch) => ({ fill, touch })))) {
    for (const written of [textWithRules(puzzle, rules), toText(puzzle, rules)]) {
      const read = readOwnText(written);
      const said = written === VARIANT ? { fill: null, touch: null } : rules;
      assert.deepEqual([toText(read.puzzle), read.fill, read.touch], [VARIANT, said.fill, said.touch]);
    }
  }
});

test("undo and redo outlast a reload, and the stored past is short and holds no answers", () => {
  useFakeStorage();
  const state = new Desk("solver").state;
  for (let width = 2; width < 60; width++) {
    state.edit(board(`AA${".".repeat(width)}\n${".".repeat(width)}BB`));
    state.learn({ answer: NOTHING_KNOWN });
  }
  state.undo();
  const { past } = boards.list()[0].game;
  assert.deepEqual([past.length, Object.keys(past[0])], [40, ["id", "board", "rules"]]);
  const reloaded = new Desk("solver").state;
  reloaded.redo();
  assert.equal(reloaded.board.width, 61);
});

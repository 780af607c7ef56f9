import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../../web/numberlink/editor/draft.js";
import { NOTHING_KNOWN, noFindings, withHint, withPath } from "../../../web/numberlink/editor/findings.js";
import { keypadLabels, labelAt, placeOf } from "../../../web/numberlink/editor/labels.js";
import { savedEditor, savedState } from "../../../web/numberlink/editor/records.js";
import { sceneFor } from "../../../web/numberlink/editor/scenes.js";
import { EditorState } from "../../../web/numberlink/editor/state.js";
import { messageFor } from "../../../web/numberlink/editor/wording.js";
import { parseText, toText } from "../../../web/numberlink/link-text.js";

import { useFakeStorage } from "../storage/fake-storage.js";

const board = (text) => edits.draftOf(parseText(text).puzzle);
const text = (edited) => toText(edits.puzzleOf(edited));
const cells = (written) => written.split(" ").map((cell) => [...cell].map(Number));
const SOLUTION = [cells("00 01 02 03"), cells("10 11 12 13")];
const UNIQUE = { ...NOTHING_KNOWN, verdict: "unique", solutions: [SOLUTION] };
const stateWith = (answer) =>
  new EditorState({ first: { ...noFindings(board("A..A\nB..B")), answer }, moves: [], done: 0 });
const said = (state) => Object.values(messageFor(state.findings, state.now)).join(" ");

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
  assert.equal(keypadLabels("letters", ["Ж", "A"]).length, 53);
});

test("stray labels are named and marked", () => {
  const state = stateWith(null);
  state.edit(edits.setLabel(state.board, [1, 0], "A"));
  assert.match(said(state), /B appears only once\. A appears 3 times/);
  assert.deepEqual(sceneFor(state.findings, state.now).marks, [
    { kind: "problem", cells: cells("00 03 10 13") },
  ]);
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

test("each verdict has its own phrase and names the rules; undecided has none of them", () => {
  const phrases = { unique: "exactly one solution", multiple: "more than one solution", none: "no solution" };
  for (const verdict of ["unique", "multiple", "none", "undecided"]) {
    const words = said(stateWith({ ...UNIQUE, verdict, clean: "unique" }));
    for (const [other, phrase] of Object.entries(phrases))
      assert.equal(words.includes(phrase), other === verdict);
    assert.match(words, /every cell must be filled and lines may touch themselves/);
    assert.equal(words.includes("Exactly one answer is clean"), ["multiple", "undecided"].includes(verdict));
  }
});

test("hints grow from both ends, join, and say when they come from a solution", () => {
  const step = (findings, move, source = "deduction") =>
    withHint(findings, { kind: "step", cells: cells(move), reason: "Why.", because: [], source });
  const halves = step(step(stateWith(null).findings, "00 01"), "03 02");
  assert.deepEqual([halves.drawn, halves.remark.text], [[cells("00 01"), cells("03 02")], "Why."]);
  const joined = step(halves, "01 02", "search");
  assert.deepEqual(joined.drawn, [SOLUTION[0]]);
  assert.match(joined.remark.text, /comes from a solution/);
  const back = withHint(halves, { kind: "retract", cells: cells("02"), reason: "", because: [] });
  assert.deepEqual(back.drawn, [cells("00 01")]);
});

test("showing one path hides the rest, and clears hints that disagree with it", () => {
  const state = stateWith(UNIQUE);
  const findings = withPath({ ...state.findings, drawn: [cells("00 01 11")] }, "B");
  assert.deepEqual(
    sceneFor(findings, state.now).lines.map((line) => line.cells),
    [SOLUTION[1]],
  );
});

test("undo and redo outlast a reload, and the stored past is short and holds no answers", () => {
  useFakeStorage();
  const state = savedState();
  for (let width = 2; width < 60; width++) {
    state.edit(board(`AA${".".repeat(width)}\n${".".repeat(width)}BB`));
    state.learn({ answer: NOTHING_KNOWN });
  }
  state.undo();
  const { past } = savedEditor.read();
  assert.deepEqual([past.length, Object.keys(past[0])], [40, ["board", "rules"]]);
  const reloaded = savedState();
  reloaded.redo();
  assert.equal(reloaded.board.width, 61);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY_DRAFT, puzzleOf, setLabel } from "../../../../web/numberlink/editor/draft.js";
import {
  changeList,
  movedUp,
  puzzleList,
  removedPuzzles,
  withPuzzle,
} from "../../../../web/numberlink/editor/list.js";
import { workshopChoices } from "../../../../web/numberlink/editor/records.js";
import { toggleWall } from "../../../../web/numberlink/editor/shape-edits.js";
import { setterPaths, stepTo, strokeFrom, withStroke } from "../../../../web/numberlink/editor/sketch.js";
import { toText } from "../../../../web/numberlink/model/link-text.js";
import { useFakeStorage } from "../../storage/fake-storage.js";

const cells = (written) => written.split(" ").map((cell) => [...cell].map(Number));
const rows = (board) => toText(puzzleOf(board)).split("\n").slice(0, 3).join(" ");
const BLANK = { ...EMPTY_DRAFT, width: 3, height: 3 };

function drawn(start, ...strokes) {
  return strokes.map(cells).reduce((board, [first, ...rest]) => {
    const begun = strokeFrom(board, setterPaths(board), first);
    return withStroke(
      board,
      rest.reduce((stroke, cell) => stepTo(board, stroke, cell), begun),
    );
  }, start);
}

test("a drawn path leaves its ends, and can be lengthened, shortened and taken away", () => {
  const two = drawn(BLANK, "00 01 02", "10 11");
  assert.equal(rows(two), "A.A BB. ...");
  assert.equal(rows(drawn(two, "10 20 21")), "A.A .B. .B.");
  assert.equal(rows(drawn(two, "02 01")), "AA. BB. ...");
  assert.equal(rows(drawn(two, "02 01 00")), "... BB. ...");
});

test("a path stops at another, at a wall and at itself", () => {
  const walled = toggleWall(BLANK, [2, 1], [2, 2]);
  assert.equal(rows(drawn(walled, "00 01 02", "11 01 21 22")), "A.A .B. .B.");
  assert.deepEqual(setterPaths(drawn(BLANK, "00 01 11 10 00")), [cells("00 01 11 10")]);
});

test("paths go straight over a bridge, never end on one, and take warps", () => {
  const board = { ...BLANK, bridges: [[1, 1]], warps: [cells("00 02")] };
  assert.deepEqual(setterPaths(drawn(board, "10 11 01 12", "01 11 21", "00 02")), [
    cells("10 11 12"),
    cells("01 11 21"),
    cells("00 02"),
  ]);
  assert.deepEqual(setterPaths(drawn(board, "00 10 11")), [cells("00 10")]);
});

test("a path that an edit breaks is no longer shown", () => {
  const two = drawn(BLANK, "00 01 02", "10 11 12");
  for (const edited of [
    toggleWall(two, [0, 0], [0, 1]),
    setLabel(two, [0, 1], "C"),
    setLabel(two, [0, 0], "C"),
  ])
    assert.deepEqual(setterPaths(edited), [cells("10 11 12")]);
});

test("a puzzle that is saved over or removed is kept until it is added again", () => {
  useFakeStorage();
  const [one, two, three] = ["A.A", "A..A", "A...A"];
  changeList(() => [one, two]);
  changeList((list) => withPuzzle(list, three, one));
  changeList((list) => list.slice(0, 1));
  assert.deepEqual([puzzleList.read(), removedPuzzles.read()], [[three], [two, one]]);
  changeList((list) => withPuzzle(list, one));
  assert.deepEqual([puzzleList.read(), removedPuzzles.read()], [[three, one], [two]]);
});

test("the list keeps its order, holds nothing twice, and takes in another device's", () => {
  assert.deepEqual(withPuzzle(["a", "b"], "a"), ["a", "b"]);
  assert.deepEqual(withPuzzle(["a", "b"], "c", "a"), ["c", "b"]);
  assert.deepEqual(movedUp(withPuzzle(["a", "b"], "c"), "c"), ["a", "c", "b"]);
  assert.deepEqual(puzzleList.kind.merge(["a", "b"], ["c", "a"]), ["a", "b", "c"]);
  assert.equal(workshopChoices.kind.merge({ isOn: false }, { isOn: true }).isOn, false);
});

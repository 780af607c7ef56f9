import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY_DRAFT, puzzleOf, setLabel } from "../../../../web/numberlink/editor/draft.js";
import {
  changeList,
  listedPuzzles,
  movedUp,
  puzzleList,
  removedPuzzles,
  withPuzzle,
} from "../../../../web/numberlink/editor/list.js";
import { workshopChoices } from "../../../../web/numberlink/editor/records.js";
import { toggleWall } from "../../../../web/numberlink/editor/shape-edits.js";
import { setterPaths, sketchFrom, stepped, withSketch } from "../../../../web/numberlink/editor/sketch.js";
import { toText } from "../../../../web/numberlink/model/link-text.js";
import { useFakeStorage } from "../../storage/fake-storage.js";

const cells = (written) => written.split(" ").map((cell) => [...cell].map(Number));
const rows = (board) => toText(puzzleOf(board)).split("\n").slice(0, 3).join(" ");
const listOf = (...texts) => texts.reduce((list, text) => withPuzzle(list, text), []);
const textsOf = (list) => list.map(({ text }) => text).join("");
const BLANK = { ...EMPTY_DRAFT, width: 3, height: 3 };

function drawn(start, ...strokes) {
  return strokes.map(cells).reduce((board, [first, ...rest]) => {
    const begun = sketchFrom(board, setterPaths(board), first);
    return withSketch(
      board,
      rest.reduce((sketch, cell) => stepped(sketch, cell) ?? sketch, begun),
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

test("a path stops at another, and at a wall, and is cut back where it meets itself", () => {
  const walled = toggleWall(BLANK, [2, 1], [2, 2]);
  assert.equal(rows(drawn(walled, "00 01 02", "11 01 21 22")), "A.A .B. .B.");
  assert.deepEqual(setterPaths(drawn(BLANK, "00 01 02 12 11 01")), [cells("00 01")]);
});

test("paths go straight over a bridge, never end on one, and take warps", () => {
  const board = { ...BLANK, bridges: [[1, 1]], warps: [cells("00 02")] };
  assert.deepEqual(setterPaths(drawn(board, "10 11", "01 11", "00 02")), [
    cells("10 11 12"),
    cells("01 11 21"),
    cells("00 02"),
  ]);
  assert.deepEqual(setterPaths(drawn(toggleWall(board, [1, 1], [1, 2]), "00 10 11")), [cells("00 10")]);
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
  changeList(() => listOf(one, two));
  changeList((list) => withPuzzle(list, three, one));
  changeList((list) => list.slice(0, 1));
  assert.deepEqual([listedPuzzles(), removedPuzzles.read()], [[three], [two, one]]);
  changeList((list) => withPuzzle(list, one));
  assert.deepEqual([listedPuzzles(), removedPuzzles.read()], [[three, one], [two]]);
});

test("the list keeps its order, holds nothing twice, and takes in another device's", () => {
  const list = listOf("a", "b");
  const results = [
    withPuzzle(list, "a"),
    withPuzzle(list, "c", "a"),
    movedUp(withPuzzle(list, "c"), "c"),
    puzzleList.kind.merge(list, listOf("c", "a")),
  ];
  assert.deepEqual(results.map(textsOf), ["ab", "cb", "acb", "abc"]);
  assert.equal(workshopChoices.kind.merge({ isOn: false }, { isOn: true }).isOn, false);
});

test("an updated entry comes back once, whichever way the list is carried", () => {
  const first = listOf("a", "b");
  const updated = withPuzzle(withPuzzle(first, "c", "a"), "d", "c");
  const merged = (mine, theirs) => textsOf(puzzleList.kind.merge(mine, theirs));
  assert.deepEqual([merged(first, updated), merged(updated, first)], ["db", "db"]);
  assert.equal(merged(updated, withPuzzle(updated, "a", "d")), "ab");
  assert.equal(merged(updated, withPuzzle(first, "e", "a")), "dbe");
  assert.equal(merged(first, withPuzzle(updated, "a")), "abd");
});

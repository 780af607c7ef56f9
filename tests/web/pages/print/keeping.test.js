import assert from "node:assert/strict";
import { test } from "node:test";
import { drafts, undatedSheets } from "../../../../web/common/worksheets.js";
import { unpack } from "../../../../web/numberlink/model/packed-boards.js";
import { boardEntry, solutionOf } from "../../../../web/pages/print/entries.js";
import { keepDraft, keepPrinted, printedParts, printedSheets } from "../../../../web/pages/print/keeping.js";
import { useFakeStorage } from "../../storage/fake-storage.js";
import { orderAt, SUPPLIES } from "./supplies.js";

const BOARD = unpack({ board: "4x4 0D3R3U 3L2D 7LDL", rating: 2 });
const ORDER = orderAt("count=1&seed=a");

test("a printed sheet keeps its puzzles, and no draft pushes it or an older sheet out", () => {
  useFakeStorage();
  undatedSheets.write(["seed=old"]);
  keepPrinted(ORDER, [[boardEntry(BOARD)]], 2);
  keepPrinted({ ...ORDER, answers: "off" }, [[boardEntry(BOARD)]], 1);
  for (let seed = 0; seed < 25; seed++) keepDraft(SUPPLIES, orderAt(`seed=${seed}`));
  const [[entry]] = printedParts(SUPPLIES, { ...ORDER, labels: "numbers" });
  assert.deepEqual([entry.puzzle.pairs, solutionOf(entry), entry.rating], [BOARD.pairs, BOARD.solution, 2]);
  assert.deepEqual(
    [printedSheets().length, drafts.read().length, undatedSheets.read()],
    [1, 20, ["seed=old"]],
  );
  assert.equal(printedParts(SUPPLIES, orderAt("count=2&seed=a")), undefined);
});

test("stored puzzles that cannot be drawn are made again", () => {
  useFakeStorage();
  for (const entry of [null, { park: {} }, { ...boardEntry(BOARD), paths: [[0, 16]] }]) {
    keepPrinted(ORDER, [[entry]], 2);
    assert.equal(printedParts(SUPPLIES, ORDER), undefined);
  }
});

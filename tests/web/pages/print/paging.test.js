import assert from "node:assert/strict";
import { test } from "node:test";
import { boardNeeds, mostFor, PAPERS, paginate, roomOn } from "../../../../web/pages/print/paging.js";

const WORKSHEET = roomOn(PAPERS[""], false, 24);
const pagesOf = (sides, room, limits, kind = "puzzle") =>
  paginate(sides, (side) => boardNeeds(side)[kind], room, limits);
const layouts = (...args) => pagesOf(...args).map(({ perPage }) => perPage);

test("large boards and short worksheets get more room", () => {
  assert.deepEqual([1, 2, 3, 4, 5, 24].map(mostFor), [1, 2, 4, 4, 6, 6]);
  assert.deepEqual(
    [9, 10, 12, 13, 20, 21].flatMap((side) => layouts([side], WORKSHEET, { most: 6 })),
    [6, 4, 4, 2, 2, 1],
  );
});

test("small boards are not spread out for a large one's sake, and each comes once", () => {
  const sides = [6, 6, 6, 6, 6, 6, 12, 6, 6, 6, 15];
  assert.deepEqual(layouts(sides, WORKSHEET, { most: 6 }), [6, 4, 2]);
  assert.deepEqual(layouts(sides, WORKSHEET, { chosen: 9 }), [9, 9]);
  assert.deepEqual(
    pagesOf(sides, WORKSHEET, {}).flatMap(({ figures }) => figures),
    sides,
  );
  assert.deepEqual(pagesOf([], WORKSHEET, {}), []);
});

test("a book's answers are compact on every paper", () => {
  const rooms = Object.values(PAPERS).map((paper) => roomOn(paper, true, 0));
  assert.deepEqual(
    rooms.flatMap((room) => layouts([7], room, {}, "answer")),
    [20, 20, 20, 12, 20],
  );
});

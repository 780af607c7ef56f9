import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gridOf, isLegal, standingOf } from "../../../../web/numberlink/model/drawing.js";

const CASES = new URL("../../../cases/finished.jsonl", import.meta.url);
const RULES = {
  "fill+touch": { fill: true, touch: true },
  fill: { fill: true, touch: false },
  touch: { fill: false, touch: true },
  neither: { fill: false, touch: false },
};

for (const line of readFileSync(CASES, "utf8").trim().split("\n")) {
  const { name, puzzle, drawn, finishedUnder } = JSON.parse(line);
  test(`finished or not, as the Python checker has it: ${name}`, () => {
    const finished = Object.keys(RULES).filter((rules) => {
      const grid = gridOf(puzzle, RULES[rules]);
      return isLegal(grid, drawn) && standingOf(grid, drawn).solved;
    });
    assert.deepEqual(finished, finishedUnder);
  });
}

for (const { name, puzzle, rules, drawing, finished } of JSON.parse(
  readFileSync(new URL("../../../cases/finished-variants.json", import.meta.url), "utf8"),
)) {
  test(`finished or not, as the Python checker has it: ${name}`, () => {
    const grid = gridOf(puzzle, rules);
    assert.equal(isLegal(grid, drawing) && standingOf(grid, drawing).solved, finished);
  });
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { apart, geometryOf } from "../../../../web/numberlink/model/geometry.js";
import { readPath, writePath } from "../../../../web/numberlink/model/moves.js";

const cases = JSON.parse(readFileSync(new URL("../../../cases/geometry.json", import.meta.url), "utf8"));

for (const { name, puzzle, neighbours } of cases) {
  const geometry = geometryOf(puzzle);

  test(`neighbours are as Python has them: ${name}`, () => {
    assert.deepEqual(geometry.all.map(geometry.neighbours), neighbours);
  });

  test(`outlines tile the board, and steps can be written: ${name}`, () => {
    for (const cell of geometry.cells) {
      for (const point of geometry.outline(cell, 0.02)) {
        assert.deepEqual(geometry.cellAt(point), cell);
        assert.ok(point.every((part, axis) => part > 0 && part < geometry.extent[axis]));
      }
      for (const other of geometry.neighbours(cell)) {
        assert.deepEqual(readPath(geometry, writePath(geometry, [cell, other])), [cell, other]);
        const isShared = apart(geometry.side(cell, other)[0], geometry.side(other, cell)[1]) < 1e-9;
        assert.equal(isShared, !geometry.isWarp(cell, other));
      }
    }
  });
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseText, puzzleHash, textInHash, toText } from "../../../web/link/link.js";

const cases = JSON.parse(readFileSync(new URL("../../core/formats/canonical.json", import.meta.url), "utf8"));

for (const { name, text, puzzle, rules } of cases.canonical) {
  test(`writes and reads the shared case: ${name}`, () => {
    assert.equal(toText(puzzle, rules), text);
    assert.deepEqual(parseText(text), { puzzle, rules });
    assert.deepEqual(parseText(`${text}\n`), { puzzle, rules });
    assert.equal(textInHash(puzzleHash(puzzle, rules)), text);
  });
}

test("leaves every other text to the Python reader", () => {
  for (const text of [...cases.other, `A${".".repeat(99)}A`]) assert.equal(parseText(text), null, text);
});

test("finds the puzzle among other parameters, and survives a broken escape", () => {
  assert.equal(textInHash("#theme=dark&puzzle=A.A%0AB.B"), "A.A\nB.B");
  assert.equal(textInHash("#puzzle=A%"), "A%");
  assert.equal(textInHash("#daily"), null);
});

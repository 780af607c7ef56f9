import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { doubtsAboutLink, puzzleHash, textInLink } from "../../../../web/numberlink/model/link.js";
import { parseText, toText } from "../../../../web/numberlink/model/link-text.js";

const textInHash = (hash) => textInLink(new URLSearchParams(hash.replace(/^#/, "")));
const cases = JSON.parse(readFileSync(new URL("../../../cases/canonical.json", import.meta.url), "utf8"));

const more = JSON.parse(readFileSync(new URL("../../../cases/link-text.json", import.meta.url), "utf8"));
for (const kind of ["canonical", "other"]) cases[kind].push(...more[kind]);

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

const ENDS_IN_DOTS = ["A.A\nB.B\nC.C".replace("C.C", "CC."), "A...A\nBB...", "10  . 10\n 2  2  ."];

test("a link ends in a letter or a digit", () => {
  for (const text of [...ENDS_IN_DOTS, "AA\n.#", ...cases.canonical.map((one) => one.text)]) {
    const { puzzle, rules } = parseText(text);
    assert.match(puzzleHash(puzzle, rules), /[0-9A-Za-z]$/);
    assert.equal(textInHash(puzzleHash(puzzle, rules)), text);
  }
});

test("an old link that lost its last dots opens where the board is certain, and says so where it is not", () => {
  const cutOff = (text) => textInHash(`puzzle=${encodeURIComponent(text)}`.replace(/\.+$/, ""));
  assert.deepEqual(ENDS_IN_DOTS.map(cutOff), ENDS_IN_DOTS);
  assert.deepEqual(ENDS_IN_DOTS.flatMap(doubtsAboutLink), []);
  assert.match(doubtsAboutLink(cutOff("A.A\n..."))[0], /an empty last row is missing/);
  assert.equal(textInHash("puzzle=A..A%0AB."), "A..A\nB.");
});

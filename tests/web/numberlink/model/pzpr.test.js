// The pzpr package is the program behind puzz.link, so it is the other side of the round trip.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import { toText } from "../../../../web/numberlink/model/link-text.js";

const pzpr = createRequire(new URL("../../../../web/package.json", import.meta.url))("pzpr");

const convert = (input, ...flags) =>
  execFileSync(process.env.PYTHON ?? "python3", ["-m", "pathpairs", "convert", "-", ...flags], {
    input,
    encoding: "utf8",
    stdio: "pipe",
  })
    .trim()
    .split("\n");

/** Gaps of every length up to 45, and clues of one to three hex digits, as far as the type can hold them. */
const puzzlesOf = (type) =>
  Array.from({ length: 46 }, (_, gap) => {
    const width = 5 + (gap % 7);
    const cell = (index) => [Math.floor(index / width), index % width];
    const start = gap % 3;
    const pairs = [
      [cell(start), cell(start + gap + 2)],
      [cell(start + 1), cell(start + gap + 3)],
    ];
    return { width, height: 12, pairs, labels: [`${gap + 1}`, `${type === "arukone" ? 52 : 230 + gap}`] };
  });

function cluesOf(opened) {
  const { cols, rows, cell } = opened.board;
  const clues = Array.from(cell).filter(({ qnum }) => qnum !== -1);
  const labels = [...new Set(clues.map(({ qnum }) => qnum))];
  const pairs = labels.map((label) =>
    clues.filter(({ qnum }) => qnum === label).map(({ bx, by }) => [(by - 1) / 2, (bx - 1) / 2]),
  );
  return { width: cols, height: rows, pairs, labels: labels.map(String) };
}

for (const [type, flag] of [
  ["arukone", "--fill"],
  ["numlin", "--no-fill"],
]) {
  test(`pzpr reads our ${type} addresses, and we read what it writes back`, () => {
    const puzzles = puzzlesOf(type);
    const ours = convert(puzzles.map((puzzle) => toText(puzzle)).join("\n\n"), "--to", "puzzlink", flag);
    const opened = ours.map((address) => new pzpr.Puzzle().open(address));
    assert.deepEqual(opened.map(cluesOf), puzzles);
    assert.ok(opened.every(({ pid }) => pid === type));
    const theirs = opened.map((puzzle) => puzzle.getURL()).join("\n");
    assert.deepEqual(
      convert(theirs, "--to", "json").map((line) => JSON.parse(line)),
      puzzles.map((puzzle) => (type === "numlin" ? { ...puzzle, rules: { fill: false } } : puzzle)),
    );
    assert.deepEqual(convert(theirs, "--to", "puzzlink"), ours);
  });
}

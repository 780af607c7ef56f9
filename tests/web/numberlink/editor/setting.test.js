/** In the workshop, what is on screen, what is said and what is exported are one thing. */
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { neededPuzzle } from "../../../../web/numberlink/editor/commands/answers.js";
import { entryOf, openEntry, saveToList } from "../../../../web/numberlink/editor/commands/listing.js";
import { clearAll } from "../../../../web/numberlink/editor/draft.js";
import { hashOf, hashToPlay, pictureOf } from "../../../../web/numberlink/editor/exports.js";
import { listedPuzzles } from "../../../../web/numberlink/editor/list.js";
import { sceneFor } from "../../../../web/numberlink/editor/scenes.js";
import { resize } from "../../../../web/numberlink/editor/shape-edits.js";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { useFakeStorage } from "../../storage/fake-storage.js";
import { cells, openPage, paths, verdict } from "./pages.js";

const ACROSS = paths("00 01 02 12 11 10 20 21 22");
const DOWN = paths("00 10 20 21 11 01 02 12 22");
const REPAIR = {
  puzzle: parseText("A.A\nB.B\nC.C").puzzle,
  solution: paths("00 01 02", "10 11 12", "20 21 22"),
};

let page;

function draw(path) {
  for (const cell of [...path, path.at(-1)]) page.edits.tap(cell);
}

async function hear(answer) {
  mock.timers.tick(200);
  await page.reply("solver.solve", answer);
}

async function propose() {
  draw(DOWN[0]);
  await hear(verdict("multiple", ACROSS, DOWN));
  page.press("Make it unique");
  await page.reply("repair.run", REPAIR);
}

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  useFakeStorage();
  page = openPage("workshop");
  page.state.edit(resize(page.state.board, 3, 3));
});

test("while a repair is on show every export takes it, and a title does not discard it", async () => {
  await propose();
  page.state.caption({ title: "T" });
  page.edits.tap([1, 1]);
  const text = 'A.A\nB.B\nC.C\ntitle: "T"';
  const { findings } = page.state;
  for (const hashFor of [hashOf, hashToPlay])
    assert.equal(new URLSearchParams(hashFor(findings)).get("puzzle"), text);
  assert.equal(pictureOf(findings).match(/board-line/g).length, 3);
  saveToList(page.state, neededPuzzle(page.state), false);
  assert.deepEqual([listedPuzzles(), page.lines()], [[text], REPAIR.solution]);
  page.press("Apply this change");
  assert.deepEqual([hashOf(page.state.findings), page.lines()], [hashOf(findings), REPAIR.solution]);
});

test("a repair says how many pairs stay together, rings what is new, and Undo takes back only it", async () => {
  await propose();
  assert.match(page.said(), /keeps 0 of 1 pair together, and 2 of 2 ends. It adds 2 pairs/);
  assert.deepEqual(sceneFor(page.state).marks, [{ kind: "target", cells: cells("02 10 12 20 22") }]);
  page.state.undo();
  assert.deepEqual(page.lines(), DOWN);
});

test("a verdict never stands beside a drawing that is no solution, and Solve shows the one that is", async () => {
  draw(cells("00 01 02 12 22"));
  await hear(verdict("unique", ACROSS));
  assert.equal(
    page.said(),
    "Your drawing is not finished: 4 cells to fill. Its ends can be joined in another way.",
  );
  page.answers.solve();
  assert.deepEqual(page.lines(), ACROSS);
  assert.match(page.said(), /exactly one solution/);
  page.press("Show my drawing");
  assert.deepEqual(page.lines(), paths("00 01 02 12 22"));
});

test("a reload keeps the setter's drawing on show, and a repair builds on that", async () => {
  draw(DOWN[0]);
  await hear(verdict("multiple", ACROSS, DOWN));
  page = openPage("workshop");
  assert.deepEqual([page.lines(), page.state.now.tool], [DOWN, "paths"]);
  page.press("Make it unique");
  assert.deepEqual((await page.asked("repair.run")).params.keep, DOWN);
});

test("a stroke on the answer keeps every other path, even after hints in the solver", async () => {
  const solver = openPage("solver");
  await solver.reader.readText("A.A\nB.B\nC.C");
  solver.hints.clear(paths("00 01"));
  await page.reader.readLink("A.A\nB.B\nC.C", `#${hashOf(solver.state.findings)}`);
  await hear(verdict("unique", REPAIR.solution));
  page.state.set({ tool: "paths" });
  draw(cells("22 21"));
  assert.deepEqual(page.lines(), [...REPAIR.solution.slice(0, 2), cells("20 21")]);
});

test("a puzzle that comes back from the solver finds its drawing", async () => {
  draw(DOWN[0]);
  await page.reader.readLink("A..\n...\n..A", `#${hashOf(page.state.findings)}`);
  assert.deepEqual(page.lines(), DOWN);
});

test("Update entry replaces the board's own entry, after a reload too, and none after Clear all", () => {
  draw(cells("00 01"));
  saveToList(page.state, neededPuzzle(page.state), false);
  draw(cells("01 02"));
  page = openPage("workshop");
  saveToList(page.state, neededPuzzle(page.state), true);
  const [text] = listedPuzzles();
  page.state.undo();
  assert.deepEqual([listedPuzzles(), entryOf(page.state)], [["A.A\n...\n..."], text]);
  page.state.replace({ board: clearAll(page.state.board) });
  draw(cells("10 11"));
  assert.equal(entryOf(page.state), undefined);
  openEntry(page.state, text);
  assert.equal(entryOf(openPage("workshop").state), text);
});

test("every remedy is offered, however many there are", async () => {
  await page.reader.readText("A.B\n...\nB.A\nrules: no-touch");
  const solvable_with = [
    { fill: false, touch: false },
    { fill: true, touch: true },
  ];
  await hear({ ...verdict("none"), solvable_with });
  const moves = paths("00 01", "00 10").map(([from, to]) => ({ from, to }));
  await page.reply("solver.suggest", { moves });
  const switches = ["Allow empty cells", "Let paths touch themselves"];
  assert.deepEqual(page.buttons(), ["Move the end", ...switches, "Another guess", "Make it unique"]);
  page.press("Another guess");
  assert.match(page.said(), /Did you mean A at row 2, column 1/);
});

for (const [tally, words] of [
  [{ count: 3, exact: true }, "It has 3 solutions."],
  [{ count: 1000, exact: true }, "It has 1,000 solutions."],
  [{ count: 1000, exact: false }, "It has over 1,000."],
]) {
  test(`how loose a puzzle is: ${words}`, async () => {
    draw(DOWN[0]);
    await hear(verdict("multiple", ACROSS, DOWN));
    await page.reply("solver.count", tally);
    assert.ok(page.said().includes(words));
  });
}

test("a slow count is given up, and says only what it found", async () => {
  draw(DOWN[0]);
  await hear(verdict("multiple", ACROSS, DOWN));
  const job = await page.asked("solver.count");
  job.onProgress({ count: 7 });
  mock.timers.tick(6000);
  assert.deepEqual([job.isOver, /at least 7 solutions/.test(page.said())], [true, true]);
});

test("a long title is wrapped at a size that can be read", () => {
  draw(DOWN[0]);
  for (const title of ["word ".repeat(40), "w".repeat(200), "漢".repeat(100)]) {
    page.state.caption({ title });
    const lines = [...pictureOf(page.state.findings).matchAll(/font-size="16"[^>]*>([^<]+)/g)];
    assert.equal(
      lines
        .map(([, line]) => line)
        .join("")
        .replaceAll(" ", ""),
      title.replaceAll(" ", ""),
    );
    assert.ok(lines.every(([, line]) => line.length < 28));
  }
});

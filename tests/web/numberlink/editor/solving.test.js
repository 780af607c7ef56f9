/** On the solver page, what is on screen, what is said and what is offered are one thing. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { hashToPlay } from "../../../../web/numberlink/editor/exports.js";
import { sceneFor } from "../../../../web/numberlink/editor/scenes.js";
import { stepOf } from "../../../../web/numberlink/editor/shown.js";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { useFakeStorage } from "../../storage/fake-storage.js";
import { cells, openPage, paths, verdict } from "./pages.js";

const TEXT = "A..A\nB..B";
const SOLUTION = paths("00 01 02 03", "10 11 12 13");
const UNIQUE = verdict("unique", SOLUTION);
const CORNERS = cells("00 90 99 09");
const PICTURE = { id: "1", pixels: async () => ({ width: 9, height: 9, pixels: "" }) };

const hint = (kind, ...edges) => ({
  ...{ kind, edges: paths(...edges), name: "Only way", technique: "only-way" },
  ...{ look: [], because: [], ruled_out: [], moves: [], cases: [] },
  say: { look: "Look at {0}.", premise: "", why: "It has one way.", move: "Go on." },
});
const reading = (more) => ({
  boards: [
    {
      ...{ puzzle: parseText(TEXT).puzzle, sure: true, corners: CORNERS, colours: ["#ff0000", "#00aa33"] },
      ...{ notes: [], doubtful: [], unpaired: [], drawn: [], ...more },
    },
  ],
});

let page;
const step = () => stepOf("solver", page.state.shown);

async function givePicture(more) {
  page.reader.readFile(Promise.resolve(PICTURE));
  await page.reply("pictures.read", reading(more));
}

async function solve(answer = UNIQUE) {
  page.answers.solve();
  await page.reply("solver.solve", answer);
}

beforeEach((context) => {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  useFakeStorage();
  page = openPage("solver");
});

test("it goes from giving to checking to help, and a reload keeps the step", async () => {
  const steps = () => [step(), stepOf("solver", openPage("solver").state.shown)];
  assert.deepEqual(steps(), ["give", "give"]);
  await page.reader.readText(TEXT);
  assert.deepEqual(steps(), ["edit", "edit"]);
  await solve();
  assert.deepEqual([steps(), openPage("solver").lines()], [["look", "look"], SOLUTION]);
});

test("a tap or a key on the answer picks out a path, and never edits", async () => {
  await page.reader.readText(TEXT);
  await solve();
  const { board } = page.state;
  page.edits.tap([1, 1]);
  assert.deepEqual(page.lines(), [SOLUTION[1]]);
  page.edits.tap([1, 2]);
  page.edits.type("Delete", [0, 0], 0);
  assert.deepEqual([page.lines(), page.state.board === board], [SOLUTION, true]);
});

test("Undo takes back a hint, drawn or not, and keeps the last edit and the verdict", async () => {
  await page.reader.readText(TEXT);
  page.hints.next();
  await page.reply("solver.solve", UNIQUE);
  await page.reply("hints.explain", hint("step", "00 01"));
  assert.deepEqual([page.said(), page.lines()], ["Look at A.", []]);
  page.state.undo();
  assert.deepEqual([page.said(), page.state.board.ends.length], ["This puzzle has exactly one solution.", 4]);
  page.state.redo();
  page.press("Draw it");
  assert.deepEqual(page.lines(), paths("00 01"));
  page.hints.reveal("B");
  await page.reply("hints.reveal", { path: SOLUTION[1], erase: [], say: "This is {1}." });
  page = openPage("solver");
  assert.match(page.said(), /^This is B/);
  for (const left of [paths("00 01"), []]) {
    page.state.undo();
    assert.deepEqual([page.lines(), page.state.board.ends.length], [left, 4]);
  }
});

test("a hint that comes after the page has moved on is not shown", async () => {
  await page.reader.readText(TEXT);
  page.hints.next();
  await page.reply("solver.solve", UNIQUE);
  const job = await page.asked("hints.explain");
  page.answers.solve();
  assert.deepEqual([job.isOver, page.lines()], [true, SOLUTION]);
});

test("someone who only took hints is not shown the answer under other rules", async () => {
  await page.reader.readText(TEXT);
  page.hints.next();
  await page.reply("solver.solve", { ...verdict("none"), solvable_with: [{ fill: false, touch: true }] });
  page.press("Allow empty cells");
  await page.reply("solver.solve", verdict("multiple", SOLUTION, SOLUTION));
  assert.deepEqual([page.lines(), page.buttons()], [[], []]);
});

test("a half-played picture keeps its paths, is told its first mistake, and is hinted from there", async () => {
  const drawn = paths("00 01 11 12");
  await givePicture({ drawn });
  assert.deepEqual(page.lines(), drawn);
  page.press("Where did I go wrong?");
  await page.reply("solver.solve", UNIQUE);
  assert.deepEqual((await page.reply("hints.check", { answer: "no" })).drawn, drawn);
  await page.reply("hints.explain", hint("retract", "01 11", "11 12"));
  assert.match(page.said(), /cannot be finished.*the red path/);
  assert.deepEqual(sceneFor(page.state).edgeMarks, [{ kind: "retract", edges: paths("01 11", "11 12") }]);
  page.press("Take back");
  page.press("Where did I go wrong?");
  await page.reply("hints.check", { answer: "yes" });
  assert.match(page.said(), /can still be finished/);
  page.hints.next();
  assert.deepEqual((await page.reply("hints.explain", hint("step", "01 02"))).drawn, paths("00 01"));
});

test("a picture's paths outlast a correction, as far as they still fit", async () => {
  await givePicture({ drawn: paths("00 01 02 03", "10 11") });
  page.edits.type("#", [0, 2], 0);
  assert.deepEqual(page.lines(), paths("00 01", "10 11"));
  page.edits.type("Delete", [1, 3], 0);
  assert.deepEqual(openPage("solver").lines(), paths("00 01"));
});

test("Play takes the picture's colours, and only an unedited board is said to be read from it", async () => {
  await givePicture();
  assert.match(hashToPlay(page.state.findings), /&colours=ff0000-00aa33$/);
  assert.match(page.said(), /^Read from the picture/);
  page.edits.type("#", [0, 1], 0);
  assert.equal(page.said(), "4×2 with 2 pairs, ready to solve.");
});

test("a draft keeps its buttons after Solve or a hint, and can still be approved", async () => {
  const lacking = () =>
    ["Looks right", "Show picture", "Move corners"].filter((label) => !page.buttons().includes(label));
  await givePicture({ sure: false });
  await solve();
  assert.deepEqual(lacking(), []);
  page.hints.next();
  await page.reply("hints.explain", hint("step", "00 01"));
  assert.deepEqual(lacking(), []);
  page.answers.solve();
  page.press("Move corners");
  assert.deepEqual(page.cornersAsked, [{ corners: CORNERS, size: [4, 2] }]);
  assert.match(page.said(), /not certain/);
  page.press("Looks right");
  assert.deepEqual([page.said(), page.lines()], ["This puzzle has exactly one solution.", SOLUTION]);
});

test("a reader's note about solutions never stands beside the verdict", async () => {
  await givePicture({ sure: false, notes: ["As read, it has no solution."] });
  assert.match(page.said(), /As read/);
  await solve(verdict("multiple", SOLUTION, SOLUTION));
  assert.doesNotMatch(page.said(), /no solution/);
});

test("a refused picture changes nothing, and keeps its corners and size through taps and tries", async () => {
  await page.reader.readText(TEXT);
  const { board } = page.state;
  const outline = { corners: CORNERS, size: [5, 6] };
  page.reader.readWithin(PICTURE, outline);
  await page.reply("pictures.read", { boards: [], refusal: { message: "No board.", corners: null } });
  page.edits.tap([0, 1]);
  page.edits.tap([0, 2]);
  page.press("Mark the corners");
  assert.deepEqual(
    [page.said(), page.cornersAsked, page.state.board === board],
    ["No board. The board is as it was.", [outline], true],
  );
});

test("Retry reads the picture that the engine failed on", async () => {
  page.reader.readFile(Promise.resolve(PICTURE));
  await page.asked("pictures.read");
  page.setEngine("failed");
  await page.refuse("pictures.read", "It could not start.");
  assert.match(page.said(), /Retry/);
  page.setEngine("loading");
  await page.reply("pictures.read", reading());
  assert.match(page.said(), /^Read from the picture/);
});

test("Solve waits for a picture that is still being read", async () => {
  page.reader.readFile(Promise.resolve(PICTURE));
  page.reader.whenRead(() => page.answers.solve());
  await page.reply("pictures.read", reading());
  await page.reply("solver.solve", UNIQUE);
  assert.deepEqual(page.lines(), SOLUTION);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Desk } from "../../../../web/numberlink/editor/desk.js";
import { clearAll, draftOf } from "../../../../web/numberlink/editor/draft.js";
import { boards } from "../../../../web/numberlink/editor/records.js";
import { parseText } from "../../../../web/numberlink/model/link-text.js";
import { exported, importInto, tick } from "../../storage/devices.js";
import { useFakeStorage } from "../../storage/fake-storage.js";

const wide = (width) => draftOf(parseText(`AA${".".repeat(width - 2)}\nBB${".".repeat(width - 2)}`).puzzle);
const name = ({ width, title = "" }) => `${width}${title}`;
const kept = () =>
  boards
    .list()
    .flatMap(({ game, stage }) => (stage === "unfinished" ? [name(game.findings.board)] : []))
    .sort();
const retitle = ({ state }, title) => state.edit({ ...state.board, title });
const shown = (desk = new Desk()) => name(desk.state.board);

function deskWith(...widths) {
  const desk = new Desk();
  for (const width of widths) desk.state.replace(wide(width));
  return desk;
}

beforeEach((context) => {
  useFakeStorage();
  context.mock.method(Date, "now", tick);
});

test("a board that another replaced outlasts any number of edits, and can be taken up again", () => {
  const desk = deskWith(3, 4);
  for (let edit = 0; edit < 50; edit++) retitle(desk, `-${edit}`);
  desk.state.replace(clearAll(desk.state.board));
  assert.deepEqual(kept(), ["3", "4-49"]);
  const reloaded = new Desk();
  reloaded.resume(boards.list().at(-1).id);
  retitle(reloaded, "x");
  assert.deepEqual([shown(), kept()], ["3x", ["3x", "4-49"]]);
});

test("undo and redo go from board to board, and make no copies", () => {
  const desk = deskWith(3, 4);
  retitle(desk, "x");
  for (const [move, expected] of [
    ["undo", "4"],
    ["undo", "3"],
    ["redo", "4"],
    ["redo", "4x"],
  ]) {
    new Desk().state[move]();
    assert.deepEqual([shown(), kept().length], [expected, 2]);
  }
});

for (const hears of [true, false]) {
  test(`two tabs each keep their own board, when they ${hears ? "hear" : "miss"} each other`, () => {
    const [one, other] = [deskWith(3), new Desk()];
    retitle(other, "b");
    if (hears) one.catchUp();
    retitle(one, "a");
    other.state.replace(wide(5));
    assert.deepEqual(
      [shown(new Desk(one.slot)), shown(new Desk(other.slot)), kept()],
      ["3a", "5", ["3a", "3b", "5"]],
    );
  });
}

test("the file's board goes on show even if it was here before, with this one an undo away", () => {
  const disk = useFakeStorage();
  const desk = deskWith(3);
  const file = exported();
  desk.state.replace(wide(4));
  assert.equal(importInto(disk, file).length, 1);
  const { state } = new Desk();
  assert.equal(state.board.width, 3);
  state.undo();
  assert.deepEqual([state.board.width, kept()], [4, ["3", "4"]]);
});

test("a board that is edited elsewhere comes back as one, and as two if both devices changed it", () => {
  const home = useFakeStorage();
  deskWith(3);
  const first = exported();
  const away = useFakeStorage();
  importInto(away, first);
  retitle(new Desk(), "b");
  const second = exported();
  importInto(useFakeStorage(home.contents()), second);
  assert.deepEqual([shown(), kept()], ["3b", ["3b"]]);
  const changed = useFakeStorage(home.contents());
  retitle(new Desk(), "a");
  importInto(changed, second);
  assert.deepEqual([shown(), kept()], ["3b", ["3a", "3b"]]);
});

test("the one board of an earlier release opens whole, from storage and from a file", () => {
  const records = JSON.parse(readFileSync(new URL("../../stored/solver-v2.json", import.meta.url)));
  const old = { "pathpairs:solver:desk": JSON.stringify(records["pathpairs:solver:desk"]) };
  useFakeStorage(old);
  const file = exported();
  for (const open of [() => useFakeStorage(old), () => importInto(useFakeStorage(), file)]) {
    open();
    new Desk();
    const { findings, history } = new Desk().state;
    assert.deepEqual(
      [findings.answer.verdict, findings.drawn.length, history.done, history.moves.length, kept()],
      ["unique", 1, 1, 4, ["3"]],
    );
  }
});

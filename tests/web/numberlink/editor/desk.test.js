import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Desk } from "../../../../web/numberlink/editor/desk.js";
import { clearAll, draftOf } from "../../../../web/numberlink/editor/draft.js";
import { NOTHING_KNOWN } from "../../../../web/numberlink/editor/findings.js";
import { boards } from "../../../../web/numberlink/editor/records.js";
import { sceneFor } from "../../../../web/numberlink/editor/scenes.js";
import { messageFor } from "../../../../web/numberlink/editor/wording.js";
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
const shown = (desk = new Desk("solver")) => name(desk.state.board);

function deskWith(...widths) {
  const desk = new Desk("solver");
  for (const width of widths) desk.state.replace({ board: wide(width) });
  return desk;
}

beforeEach((context) => {
  useFakeStorage();
  context.mock.method(Date, "now", tick);
});

test("a board that another replaced outlasts any number of edits, and can be taken up again", () => {
  const desk = deskWith(3, 4);
  for (let edit = 0; edit < 50; edit++) retitle(desk, `-${edit}`);
  desk.state.replace({ board: clearAll(desk.state.board) });
  assert.deepEqual(kept(), ["3", "4-49"]);
  const reloaded = new Desk("solver");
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
    new Desk("solver").state[move]();
    assert.deepEqual([shown(), kept().length], [expected, 2]);
  }
});

for (const hears of [true, false]) {
  test(`two tabs each keep their own board, when they ${hears ? "hear" : "miss"} each other`, () => {
    const [one, other] = [deskWith(3), new Desk("solver")];
    retitle(other, "b");
    if (hears) one.catchUp();
    retitle(one, "a");
    other.state.replace({ board: wide(5) });
    assert.deepEqual(
      [shown(new Desk("solver", one.slot)), shown(new Desk("solver", other.slot)), kept()],
      ["3a", "5", ["3a", "3b", "5"]],
    );
  });
}

test("the file's board goes on show even if it was here before, with this one an undo away", () => {
  const disk = useFakeStorage();
  const desk = deskWith(3);
  const file = exported();
  desk.state.replace({ board: wide(4) });
  assert.equal(importInto(disk, file).length, 1);
  const { state } = new Desk("solver");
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
  retitle(new Desk("solver"), "b");
  const second = exported();
  importInto(useFakeStorage(home.contents()), second);
  assert.deepEqual([shown(), kept()], ["3b", ["3b"]]);
  const changed = useFakeStorage(home.contents());
  retitle(new Desk("solver"), "a");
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
    new Desk("solver");
    const { findings, history } = new Desk("solver").state;
    assert.deepEqual(
      [findings.answer.verdict, findings.drawn.length, history.done, history.moves.length, kept()],
      ["unique", 1, 1, 4, ["3"]],
    );
  }
});

const stored = (name) =>
  Object.fromEntries(
    Object.entries(JSON.parse(readFileSync(new URL(`../../stored/${name}.json`, import.meta.url)))).map(
      ([key, record]) => [key, JSON.stringify(record)],
    ),
  );

test("each page opens its own last board, so the workshop shows no stuck player an answer", () => {
  deskWith(3);
  assert.deepEqual(new Desk("workshop").state.board.ends, []);
  new Desk("workshop").state.replace({ board: wide(4) });
  assert.deepEqual([shown(), shown(new Desk("workshop")), kept()], ["3", "4", ["3", "4"]]);
});

test("an earlier release's board is the workshop's too, if that was on", () => {
  useFakeStorage(stored("solver-v3"));
  assert.deepEqual([shown(), new Desk("workshop").state.board.ends], ["3", []]);
  useFakeStorage({ ...stored("solver-v3"), ...stored("solver-workshop-v1") });
  assert.deepEqual([shown(), shown(new Desk("workshop"))], ["3", "3"]);
});

test("what three fields said was on show becomes one tag", () => {
  const [key, text] = Object.entries(stored("solver-v3"))[0];
  const path = [0, 1, 2].map((column) => [0, column]);
  const answer = { ...NOTHING_KNOWN, verdict: "multiple", solutions: [[path], [path]] };
  const remark = { text: "{0} goes on.", cells: [[0, 1]], because: [] };
  const opened = (changes) => {
    const record = JSON.parse(text);
    Object.assign(record.data.findings, changes);
    useFakeStorage({ [key]: JSON.stringify(record) });
    return new Desk("solver").state;
  };
  assert.equal(opened({}).shown.tag, "draft");
  assert.deepEqual(opened({ answer, chosen: 1 }).shown, { tag: "answer", which: 1 });
  const hinted = opened({ answer, remark, hidden: true, drawn: [path.slice(0, 2)] });
  assert.equal(messageFor(hinted).text, "A goes on.");
  assert.deepEqual(sceneFor(hinted).marks, [{ kind: "target", cells: [[0, 1]] }]);
  assert.deepEqual(sceneFor(hinted).lines[0].cells, path.slice(0, 2));
});

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { NO_HISTORY, record } from "../../../web/common/history.js";
import { LatestRequest } from "../../../web/common/latest-request.js";
import { Saves } from "../../../web/common/saves/saves.js";
import { Spares } from "../../../web/common/spares.js";
import { defineRecordFamily } from "../../../web/storage/storage.js";
import { EngineError } from "../../../web/worker/client.js";
import { fakeEngine, openTab as openStore, tick } from "../storage/devices.js";
import { stored, useFakeStorage } from "../storage/fake-storage.js";

const saves = new Saves(
  { name: "demo:game", version: 1, isValid: () => true },
  {
    boardOf: (game) => game.board,
    isFinished: (game) => game.done === 3,
    progressOf: (game) => game.done,
    combine: (game, other) => (other.hints > (game.hints ?? 0) ? { ...game, hints: other.hints } : game),
  },
);
const gameOn = (board, done = 0) => ({ board, moves: Array(done).fill("move"), done, played: 0 });

let boards = 0;
const MODE = { id: "mode", slot: "mode", deal: () => ({ game: { board: ++boards, ...NO_HISTORY } }) };
const DAILY = { id: "daily", slot: "daily", after: () => null, deal: () => ({ game: gameOn("today") }) };

function openTab(source = MODE, name = undefined, formerNames = []) {
  const tab = openStore(saves, source, name && { name, formerNames });
  return Object.assign(tab, { move: () => tab.play(record(tab.game, "move"), { tag: "moved" }) });
}

const kept = () => saves.list().filter(({ id }) => id.startsWith("kept:"));
const unfinished = () =>
  saves
    .list()
    .flatMap(({ game, stage }) => (stage === "unfinished" ? [game.board] : []))
    .sort();
const settle = () => new Promise(setImmediate);

beforeEach(() => {
  boards = 0;
  useFakeStorage();
});

test("New keeps an unfinished game through more boards, more moves and a reload", () => {
  const tab = openTab();
  tab.move();
  tab.deal();
  tab.deal();
  const reloaded = openTab();
  reloaded.resume(reloaded.shown.wayBack, MODE);
  assert.deepEqual([reloaded.game.board, reloaded.game.done], [1, 1]);
  reloaded.deal();
  reloaded.move();
  reloaded.resume(kept()[0].id, MODE);
  assert.deepEqual([reloaded.game.board, unfinished()], [1, [1, 4]]);
});

test("a tab that missed another's New loses neither game", () => {
  const [one, other] = [openTab(), openTab()];
  other.deal();
  other.move();
  one.move();
  assert.deepEqual(unfinished(), [1, 2]);
  other.catchUp();
  assert.equal(other.game.board, 1);
});

test("a tab that missed another's moves keeps them beside its own", () => {
  const [one, other] = [openTab(), openTab()];
  other.move();
  other.move();
  one.move();
  assert.deepEqual(
    saves
      .list()
      .map(({ game }) => game.done)
      .sort(),
    [1, 2],
  );
});

test("with no room to keep an unfinished game, it stays stored until there is", () => {
  const disk = useFakeStorage();
  const tab = openTab();
  tab.move();
  const before = disk.contents();
  disk.room = Object.values(before).join("").length + 5;
  tab.deal();
  tab.move();
  assert.deepEqual([disk.contents(), tab.game.board], [before, 2]);
  disk.room = Number.POSITIVE_INFINITY;
  tab.move();
  assert.deepEqual([Object.keys(disk.contents()).length, unfinished()], [2, [1, 2]]);
});

test("embeds keep apart from each other and from the site", () => {
  const tabs = [openTab(), openTab(MODE, "a"), openTab(MODE, "b"), openTab(DAILY), openTab(DAILY, "a")];
  for (const tab of tabs) tab.move();
  assert.deepEqual(
    saves.list().map(({ game }) => game.done),
    [1, 1, 1, 1, 1],
  );
  assert.equal(openTab(MODE, "b").game.board, 3);
});

test("an embed takes up the game that version 1 saved for it", () => {
  useFakeStorage({
    "pathpairs:demo:game:embedded:mode": stored(1, gameOn("old", 2)),
    "pathpairs:demo:game:daily": stored(1, gameOn("today", 1)),
  });
  assert.deepEqual([openTab(MODE, "a").game.board, openTab(MODE, "b").game.board], ["old", 1]);
  openTab(DAILY, "a").move();
  assert.deepEqual([openTab(DAILY, "a").game.done, openTab(DAILY).game.done], [2, 1]);
});

test("pruning takes the oldest finished games, and never an unfinished one", (context) => {
  for (let day = 0; day < 100; day++) {
    context.mock.method(Date, "now", () => day + 1);
    saves.write(`link-${day}`, gameOn(day, day % 2 ? 1 : 3));
  }
  saves.prune("link-0");
  const finished = saves
    .list()
    .filter(({ stage }) => stage === "finished")
    .map(({ game }) => game.board);
  assert.deepEqual([unfinished().length, finished.length, finished.slice(-2)], [50, 41, [20, 0]]);
});

test("a removed game leaves the lists, and can be resumed after a reload in place of another", () => {
  const tab = openTab();
  tab.move();
  tab.deal();
  saves.discard(kept()[0].id);
  tab.move();
  const reloaded = openTab();
  assert.deepEqual([unfinished(), kept()], [[2], []]);
  reloaded.resume(saves.removed()[0].id, MODE);
  assert.deepEqual([reloaded.game.board, unfinished(), saves.removed()], [1, [1, 2], []]);
});

test("the latest removed games are kept, however long ago they were played", (context) => {
  let now = 0;
  context.mock.method(Date, "now", () => ++now);
  for (let board = 0; board < 60; board++) saves.write(`link-${board}`, gameOn(board, 1));
  for (let board = 59; board >= 0; board--) saves.discard(`link-${board}`);
  saves.prune("mode");
  assert.deepEqual(
    saves.removed().map(({ game }) => game.board),
    [...Array(20).keys()],
  );
});

test("a board that fails to come, or comes late, leaves the last game on show", async () => {
  const tab = openTab();
  const slow = {
    slot: "slow",
    deal: () => ({ job: tab.engine.request(), doing: "Making…", made: (board) => ({ game: gameOn(board) }) }),
  };
  tab.open(slow);
  assert.equal(tab.game, null);
  tab.engine.jobs[0].reject(new EngineError("It broke.", "unavailable"));
  await settle();
  assert.deepEqual([tab.game.board, tab.shown.text], [1, "No board could be made. It broke."]);
  tab.shown.retry();
  tab.engine.jobs[1].resolve("late");
  tab.open(MODE);
  await settle();
  assert.deepEqual([tab.game.board, saves.read("slow")], [1, null]);
});

test("only the latest request is heard", async () => {
  const engine = fakeEngine();
  const latest = new LatestRequest(engine);
  const failed = latest.ask("op", {}, { onError: assert.fail });
  engine.jobs[0].reject(new EngineError("Too late.", "refused"));
  const answered = latest.ask("op", {});
  engine.jobs[1].resolve("second");
  assert.deepEqual([await failed, await answered, latest.job], [null, "second", null]);
});

test("spares start from the starters, are topped up, and hand over the board being made", async () => {
  const engine = fakeEngine();
  const family = defineRecordFamily({
    name: "demo:spares",
    version: 1,
    initial: () => null,
    isValid: () => true,
  });
  const spares = new Spares(engine, family, { small: [1, 2] });
  const even = { id: "small", op: "make", params: {}, fits: (board) => board % 2 === 0 };
  assert.deepEqual([spares.take(even), spares.take(even)], [2, undefined]);
  spares.makeAhead(even);
  engine.jobs[0].resolve(4);
  await settle();
  assert.equal(spares.makeNow(even), engine.jobs[1]);
  engine.jobs[1].resolve(6);
  await settle();
  assert.deepEqual(family.at("small").read(), [1, 4]);
});

test("the reason for a change of source is said once", () => {
  const tab = openTab(DAILY);
  tab.open(MODE, { note: "This is free play." });
  assert.equal(tab.shown.note, "This is free play.");
  tab.deal();
  assert.equal(tab.shown.note, undefined);
});

test("Stop works with no game to go back to, and goes back even to one that no longer suits", () => {
  const engine = fakeEngine();
  const slow = {
    ...MODE,
    stock: { suits: () => false },
    deal: () => ({ job: engine.request(), doing: "Making…" }),
  };
  const tab = openTab(slow);
  tab.stop();
  assert.deepEqual([tab.shown.tag, tab.game], ["stopped", null]);
  tab.open({ ...slow, deal: () => (tab.saves.read("mode") ? slow.deal() : MODE.deal()) });
  const { board } = tab.game;
  tab.deal();
  tab.stop();
  assert.equal(tab.game.board, board);
});

test("an embed takes up the games of a name that it once had, kept ones too", () => {
  const old = openTab(MODE, "old");
  old.move();
  old.deal();
  old.move();
  assert.equal(openTab(MODE, "new", ["never", "old"]).game.board, 2);
  assert.deepEqual(saves.list((slot) => slot === "embedded:new:mode").length, saves.ids().length);
  assert.deepEqual(unfinished(), [1, 2]);
});

test("removing a fixed board's game does not take back its hints", () => {
  const tab = openTab(DAILY);
  tab.move();
  tab.save({ ...tab.game, hints: 2 });
  tab.open(MODE);
  saves.discard("daily");
  tab.open(DAILY);
  assert.deepEqual([tab.game.done, tab.game.hints], [0, 2]);
  tab.save({ ...tab.game, hints: 3 });
  tab.resume(saves.removed()[0].id, DAILY);
  assert.deepEqual([tab.game.done, tab.game.hints], [1, 3]);
});

test("a run of levels does not push out a finished daily", (context) => {
  context.mock.method(Date, "now", tick);
  saves.write("daily-1", gameOn("today", 3));
  for (let level = 0; level < 50; level++) saves.write(`level:${level}`, gameOn(level, 3));
  saves.prune("mode");
  assert.deepEqual([saves.ids().length, saves.read("daily-1").done], [41, 3]);
});

test("a move drops the answer to what was asked before it, and one action is drawn once", async () => {
  const tab = openTab();
  let draws = 0;
  tab.subscribe(() => draws++);
  const asked = tab.request.ask("op", {});
  tab.move();
  tab.engine.jobs[0].resolve("stale");
  assert.deepEqual([await asked, draws], [null, 1]);
});

test("going on from an unfinished fixed board remembers where from, even when the next has to be waited for", async () => {
  const tab = openTab(DAILY);
  tab.goOn({ source: MODE });
  assert.equal(tab.shown.cameFrom, undefined);
  tab.open(DAILY);
  tab.move();
  const made = (board) => ({ game: gameOn(board) });
  tab.goOn({ source: { slot: "slow", deal: () => ({ job: tab.engine.request(), made }) } });
  tab.engine.jobs[0].resolve("late");
  await settle();
  assert.deepEqual([tab.game.board, tab.shown.cameFrom], ["late", DAILY]);
  tab.open(MODE);
  assert.equal(tab.shown.cameFrom, undefined);
});

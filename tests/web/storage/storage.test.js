import assert from "node:assert/strict";
import { test } from "node:test";
import { denyStorage, stored, useFakeStorage } from "./fake-storage.js";

const KEY = "pathpairs:demo:scores";
const SCORES = {
  name: "demo:scores",
  version: 3,
  initial: () => [],
  isValid: (data) => data.every(Number.isInteger),
  migrations: { 1: (one) => ({ list: [one] }), 2: ({ list }) => list },
};

let tabs = 0;

/** A copy of the module with a memory of its own, as each tab has. */
async function openTab() {
  const storage = await import(`../../../web/storage/storage.js?tab=${++tabs}`);
  const tab = { ...storage, scores: storage.defineRecord(SCORES) };
  storage.watchTrouble((troubles) => {
    tab.troubles = [...troubles];
  });
  return tab;
}

test("a record is stored with its version, and another tab reads it", async () => {
  const disk = useFakeStorage();
  (await openTab()).scores.write([4]);
  assert.deepEqual(disk.contents(), { [KEY]: stored(3, [4]) });
  assert.deepEqual((await openTab()).scores.read(), [4]);
});

test("older versions are migrated step by step", async () => {
  for (const text of [stored(1, 7), stored(2, { list: [7] })]) {
    useFakeStorage({ [KEY]: text });
    assert.deepEqual((await openTab()).scores.read(), [7]);
  }
});

test("updates from two tabs both survive", async () => {
  useFakeStorage();
  const [first, second] = [await openTab(), await openTab()];
  first.scores.read();
  second.scores.update((list) => [...list, 1]);
  first.scores.update((list) => [...list, 2]);
  assert.deepEqual(second.scores.read(), [1, 2]);
});

for (const text of ["", "{", "null", "[]", stored(0, []), stored("3", []), stored(3, ["x"]), stored(3, 5)]) {
  test(`the damaged record ${text} is set aside`, async () => {
    const disk = useFakeStorage({ [KEY]: text, "pathpairs:damaged:demo:scores:1": "earlier" });
    const tab = await openTab();
    assert.deepEqual(tab.scores.read(), []);
    assert.deepEqual(disk.contents(), {
      "pathpairs:damaged:demo:scores:1": "earlier",
      "pathpairs:damaged:demo:scores:2": text,
    });
    assert.deepEqual(tab.troubles, ["damaged"]);
  });
}

test("a damaged record stays where it is when there is no room to copy it", async () => {
  const text = "a long record that is not JSON at all";
  const disk = useFakeStorage({ [KEY]: text }, text.length);
  const tab = await openTab();
  tab.scores.write([1]);
  assert.deepEqual([tab.scores.read(), tab.troubles], [[1], ["unsaved"]]);
  assert.deepEqual(disk.contents(), { [KEY]: text });
});

test("a newer version's record is neither overwritten nor removed", async () => {
  const before = { [KEY]: stored(4, "unknown") };
  const disk = useFakeStorage(before);
  const tab = await openTab();
  assert.deepEqual(
    tab.scores.update((list) => [...list, 1]),
    [1],
  );
  assert.deepEqual([tab.scores.read(), tab.troubles], [[1], ["newer"]]);
  tab.scores.remove();
  assert.deepEqual(disk.contents(), before);
});

test("with storage denied, records live in memory", async () => {
  denyStorage();
  const tab = await openTab();
  const family = tab.defineRecordFamily(SCORES);
  family.at("a").write([1]);
  assert.deepEqual([family.at("a").read(), family.ids(), tab.troubles], [[1], ["a"], ["unsaved"]]);
  tab.clearGame("demo");
  assert.deepEqual(family.ids(), []);
});

test("full storage keeps the last save, and recovers when there is room", async () => {
  const disk = useFakeStorage({ [KEY]: stored(3, [1]) }, stored(3, [1]).length);
  const tab = await openTab();
  tab.scores.write([1, 2]);
  assert.deepEqual([tab.scores.read(), tab.troubles], [[1, 2], ["unsaved"]]);
  assert.equal(disk.getItem(KEY), stored(3, [1]));
  disk.room = 1000;
  tab.scores.update((list) => [...list, 3]);
  assert.deepEqual([disk.getItem(KEY), tab.troubles], [stored(3, [1, 2, 3]), []]);
});

test("what could not be saved never hides another tab's later work", async () => {
  const disk = useFakeStorage({}, 0);
  const [first, second] = [await openTab(), await openTab()];
  first.scores.write([1]);
  disk.room = 1000;
  second.scores.write([2]);
  first.scores.update((list) => [...list, 3]);
  assert.deepEqual(second.scores.read(), [2, 3]);
});

test("clearing a game touches no other key", async () => {
  const others = { "pathpairs:demos:x": "1", "pathpairs:site:settings": "2", "demo:scores": "3" };
  const disk = useFakeStorage({ [KEY]: "4", "pathpairs:damaged:demo:scores:1": "5", ...others });
  (await openTab()).clearGame("demo");
  assert.deepEqual(disk.contents(), others);
});

test("storage that can be read but not written is found out before anything is saved", async () => {
  const disk = useFakeStorage();
  const tab = await openTab();
  tab.tryStorage();
  assert.deepEqual([tab.troubles, disk.contents()], [[], {}]);
  disk.room = -1;
  tab.tryStorage();
  assert.deepEqual(tab.troubles, ["unsaved"]);
});

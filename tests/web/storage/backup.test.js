import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { applyBackup, BackupError, readBackup, writeBackup } from "../../../web/storage/backup.js";
import { defineRecord, defineRecordFamily } from "../../../web/storage/storage.js";
import { stored, useFakeStorage } from "./fake-storage.js";

const number = { version: 1, initial: () => 0, isValid: Number.isInteger };
const best = defineRecord({ ...number, name: "demo:best", merge: Math.max });
const KINDS = [best.kind, defineRecordFamily({ ...number, name: "demo:board" }).kind];

const file = (records, version = 1) => JSON.stringify({ format: "pathpairs-progress", version, records });
const one = (data) => ({ version: 1, data });

test("an export holds every whole record, a newer release's too, and counts what it does not understand", () => {
  useFakeStorage({
    "pathpairs:demo:best": stored(1, 5),
    "pathpairs:demo:board:a": stored(1, 6),
    "pathpairs:demo:board:b": "damaged",
    "pathpairs:demo:board:c": stored(2, "newer"),
    "pathpairs:demo:later": stored(1, 7),
    secret: "another site's",
  });
  const records = {
    "demo:best": one(5),
    "demo:board:a": one(6),
    "demo:board:c": { version: 2, data: "newer" },
    "demo:later": one(7),
  };
  assert.deepEqual(writeBackup(KINDS), { text: file(records), newer: 2, damaged: 1 });
});

const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
const BAD_FILES = [
  ["", /not a Path Pairs progress file/],
  ["null", /not a Path Pairs progress file/],
  [file({ "demo:best": one(1) }).slice(0, -2), /cut short/],
  [file(null), /not a Path Pairs progress file/],
  [file({}), /no progress/],
  [file({ "demo:best": one(1) }, 2), /newer version/],
  [file({ "demo:best": { version: 2, data: 1 } }), /newer version/],
  [file({ "demo:best": one(1), "demo:board:a": one("x") }), /damaged record: demo:board:a/],
  [file({ "demo:best": "DEEP" }).replace('"DEEP"', deep), /damaged record/],
  [file({ other: one(1) }), /does not know: other/],
];

test("a bad file is refused with its cause", () => {
  for (const [text, cause] of BAD_FILES) {
    assert.throws(
      () => readBackup(KINDS, text),
      (error) => error instanceof BackupError && cause.test(error.message),
    );
  }
});

test("any JSON under a known key is read or refused, and never breaks the reader", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (record) => {
      assert.throws(
        () => readBackup(KINDS, file({ "demo:best": one(record), "demo:board:a": record })),
        BackupError,
      );
    }),
    { seed: 1 },
  );
});

test("an import that does not fit, or meets newer data, changes nothing", () => {
  const theirs = readBackup(
    KINDS,
    file({ "demo:best": one(9), "demo:board:a": one(1), "demo:board:b": one(2) }),
  );
  const mine = { "pathpairs:demo:best": stored(1, 5) };
  for (const [before, room] of [
    [mine, 2 * stored(1, 5).length],
    [{ ...mine, "pathpairs:demo:board:b": stored(2, 0) }, 1000],
  ]) {
    const disk = useFakeStorage(before, room);
    assert.throws(() => applyBackup(KINDS, theirs), BackupError);
    assert.deepEqual(disk.contents(), before);
  }
});

// Last, since a page writes nothing after an import.
test("an import merges, and the old page cannot save over it", () => {
  const disk = useFakeStorage({
    "pathpairs:demo:best": stored(1, 5),
    "pathpairs:demo:board:a": stored(1, 1),
    "pathpairs:demo:board:b": stored(1, 2),
  });
  applyBackup(KINDS, readBackup(KINDS, file({ "demo:best": one(3), "demo:board:a": one(7) })));
  best.write(0);
  assert.deepEqual(disk.contents(), {
    "pathpairs:demo:best": stored(1, 5),
    "pathpairs:demo:board:a": stored(1, 7),
    "pathpairs:demo:board:b": stored(1, 2),
  });
});

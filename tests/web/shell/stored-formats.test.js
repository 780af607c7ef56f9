import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../../web/shell/backup.js";
import { kindOf, readAll, recordKinds } from "../../../web/shell/storage.js";
import { useFakeStorage } from "./fake-storage.js";

const FOLDER = new URL("../stored/", import.meta.url);
const fixtures = readdirSync(FOLDER).map((name) => [name, JSON.parse(readFileSync(new URL(name, FOLDER)))]);
const unprefixed = (key) => key.slice("pathpairs:".length);

for (const [name, records] of fixtures) {
  test(`${name} opens, exports and imports`, () => {
    useFakeStorage(
      Object.fromEntries(Object.entries(records).map(([key, one]) => [key, JSON.stringify(one)])),
    );
    const values = readAll();
    assert.deepEqual([...values.keys()], Object.keys(records).map(unprefixed).sort());
    assert.deepEqual(readBackup(writeBackup()), values);
    for (const [key, value] of values) {
      const { merge = () => value } = kindOf(key);
      assert.deepEqual(merge(value, value), value, `importing ${key} twice`);
    }
  });
}

test("every version of every kind of record has a fixture", () => {
  const seen = fixtures
    .flatMap(([, records]) => Object.entries(records))
    .map(([key, { version }]) => `${kindOf(unprefixed(key))?.name} ${version}`);
  const wanted = recordKinds().flatMap(({ name, version }) =>
    Array.from({ length: version }, (_, index) => `${name} ${index + 1}`),
  );
  assert.deepEqual(
    wanted.filter((one) => !seen.includes(one)),
    [],
  );
});

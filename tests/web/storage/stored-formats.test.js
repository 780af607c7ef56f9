import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { redo } from "../../../web/common/history.js";
import { playOf } from "../../../web/numberlink/model/game.js";
import { RECORD_KINDS } from "../../../web/pages/records.js";
import { readBackup, writeBackup } from "../../../web/storage/backup.js";
import { decode, kindOf } from "../../../web/storage/record-format.js";
import { totalOf } from "../../../web/trail/model/scores.js";
import { useFakeStorage } from "./fake-storage.js";

const FOLDER = new URL("../stored/", import.meta.url);
const fixtures = readdirSync(FOLDER).map((name) => [name, JSON.parse(readFileSync(new URL(name, FOLDER)))]);
const unprefixed = (key) => key.slice("pathpairs:".length);

for (const [name, records] of fixtures) {
  test(`${name} opens, exports and imports`, () => {
    useFakeStorage(
      Object.fromEntries(Object.entries(records).map(([key, one]) => [key, JSON.stringify(one)])),
    );
    const values = readBackup(RECORD_KINDS, writeBackup(RECORD_KINDS).text);
    assert.deepEqual([...values.keys()], Object.keys(records).map(unprefixed).sort());
    for (const [key, value] of values) {
      const { merge = () => value } = kindOf(RECORD_KINDS, key);
      assert.deepEqual(merge(value, value), value, `importing ${key} twice`);
    }
  });
}

test("every version of every kind of record has a fixture", () => {
  const seen = fixtures
    .flatMap(([, records]) => Object.entries(records))
    .map(([key, { version }]) => `${kindOf(RECORD_KINDS, unprefixed(key))?.name} ${version}`);
  const wanted = RECORD_KINDS.flatMap(({ name, version }) =>
    Array.from({ length: version }, (_, index) => `${name} ${index + 1}`),
  );
  assert.deepEqual(
    wanted.filter((one) => !seen.includes(one)),
    [],
  );
});

test("version 1 opens whole", () => {
  const records = Object.assign(
    {},
    ...fixtures.filter(([name]) => name.endsWith("-v1.json")).map(([, one]) => one),
  );
  const migrated = (key) =>
    decode(JSON.stringify(records[`pathpairs:${key}`]), kindOf(RECORD_KINDS, key)).data;
  const game = migrated("play:game:5x5");
  assert.deepEqual(
    [playOf(game).standing.covered, playOf(redo(game)).standing.covered, game.time],
    [3, 4, 4200],
  );
  const round = migrated("trail:round:garden-small");
  assert.deepEqual([round.done, redo(round).done, round.hints], [2, 3, 1]);
  assert.deepEqual(
    [migrated("trail:scores").best, totalOf(migrated("trail:scores"))],
    [31, { clears: 5, unaided: 3 }],
  );
  const { findings, past } = migrated("solver:desk");
  assert.deepEqual([findings.answer.verdict, findings.drawn.length, past.length], ["unique", 1, 1]);
});

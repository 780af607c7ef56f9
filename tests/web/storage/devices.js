/** Devices and tabs, without a browser. */
import assert from "node:assert/strict";
import { GameStore } from "../../../web/common/game-store.js";
import { RECORD_KINDS } from "../../../web/pages/records.js";
import { planImport, readBackup, writeBackup } from "../../../web/storage/backup.js";

let now = 0;
/** For `Date.now`: no two moments are the same. */
export const tick = () => (now += 10);

export const exported = () => writeBackup(RECORD_KINDS).text;

/** As an import and a reload would, on the storage in use. Checks that a second import changes nothing. */
export function importInto(disk, file) {
  function apply() {
    const { changes, outcomes } = planImport(RECORD_KINDS, readBackup(RECORD_KINDS, file));
    for (const { key, text } of changes)
      disk[text === null ? "removeItem" : "setItem"](`pathpairs:${key}`, text);
    return outcomes.map(({ game, updated }) => game ?? updated);
  }
  const [said, contents] = [apply(), disk.contents()];
  assert.deepEqual([apply(), disk.contents()], [[], contents]);
  return said;
}

export function fakeEngine() {
  const jobs = [];
  const request = (_, params) => {
    const job = { params, promote() {}, cancel: () => job.resolve(null) };
    job.result = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }));
    jobs.push(job);
    return job;
  };
  return { jobs, request, subscribe() {}, state: { status: "ready" } };
}

export function openTab(saves, source, frame = undefined) {
  const engine = fakeEngine();
  const tab = new GameStore({
    saves,
    engine,
    frame,
    catalogue: { usual: () => source },
    isTimed: () => false,
  });
  tab.open(source);
  return Object.assign(tab, { engine });
}

/** Progress as a file, to carry to another device. It is handed every kind of record, and needs no DOM. */
import { decode, encode, keyOf, kindOf } from "./record-format.js";
import { readTexts, replaceAndSeal } from "./storage.js";

/** @import {AnyKind, Outcome} from "./record-format.js" */

const FORMAT = "pathpairs-progress";
const VERSION = 1;
const NEWER = "That file is from a newer version of Path Pairs. Reload this page, and try again.";

/** Its message is a sentence for the player. */
export class BackupError extends Error {}

/**
 * Records go in as they are stored, so that those of a newer release are not left behind.
 * @param {AnyKind[]} kinds
 * @returns {{text: string, newer: number, damaged: number}} With counts of the records that were not understood.
 */
export function writeBackup(kinds) {
  const counts = { good: 0, absent: 0, newer: 0, damaged: 0 };
  const records = [...readTexts()].flatMap(([key, text]) => {
    const kind = kindOf(kinds, key);
    // No release drops a kind, so a whole record of an unknown one is from a later release.
    const { is } = decode(text, kind ?? { version: 0, isValid: () => false });
    counts[is]++;
    return is === "damaged" ? [] : [[key, JSON.parse(text)]];
  });
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) });
  return { text, newer: counts.newer, damaged: counts.damaged };
}

/**
 * Check every record of a file, and change nothing.
 * @param {AnyKind[]} kinds
 * @param {string} text
 * @returns {Map<string, unknown>}
 */
export function readBackup(kinds, text) {
  const values = new Map();
  for (const [key, record] of Object.entries(recordsIn(text))) {
    const kind = kindOf(kinds, key);
    if (!kind)
      throw new BackupError(`That file has a record that this version does not know: ${clipped(key)}.`);
    const found = decode(textOf(record), kind);
    if (found.is === "newer") throw new BackupError(NEWER);
    if (found.is !== "good") throw new BackupError(`That file has a damaged record: ${clipped(key)}.`);
    values.set(key, found.data);
  }
  if (values.size === 0) throw new BackupError("That file has no progress in it.");
  return values;
}

/**
 * Combine what readBackup gave with what is here. The page must be loaded again afterwards.
 * @param {AnyKind[]} kinds
 * @param {Map<string, unknown>} imported
 * @returns {Outcome[]} One for each record that made a difference.
 */
export function applyBackup(kinds, imported) {
  const { changes, outcomes } = planImport(kinds, imported);
  if (replaceAndSeal(changes)) return outcomes;
  throw new BackupError("Storage here is full or blocked, or holds a newer version’s data.");
}

/** @param {AnyKind[]} kinds @param {Map<string, unknown>} imported */
export function planImport(kinds, imported) {
  const stored = new Map(
    [...readTexts()].flatMap(([key, text]) => {
      const kind = kindOf(kinds, key);
      const found = kind && decode(text, kind);
      return found?.is === "good" ? [[key, found.data]] : [];
    }),
  );
  /** @type {(records: Map<string, unknown>, kind: AnyKind) => Map<string, any>} */
  const byId = (records, kind) =>
    new Map(
      [...records].flatMap(([key, value]) =>
        kindOf(kinds, key) === kind ? [[key.slice(kind.name.length + 1), value]] : [],
      ),
    );
  /** @type {(kind: AnyKind) => [any, any]} */
  const both = ({ name, initial }) => [stored.get(name) ?? initial(), imported.get(name) ?? initial()];
  /** @type {Outcome[]} */
  const outcomes = [];
  const changes = kinds.flatMap((kind) => {
    const [before, after, theirs] = [stored, stored, imported].map((records) => byId(records, kind));
    outcomes.push(...(kind.absorb?.(after, theirs, both) ?? mergeEach(kind, after, theirs)));
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((id) => after.get(id) !== before.get(id))
      .map((id) => ({
        key: keyOf(kind.name, id),
        text: after.has(id) ? encode(after.get(id), kind) : null,
        kind,
      }));
  });
  return { changes, outcomes };
}

/** @param {AnyKind} kind @param {Map<string, unknown>} records @param {Map<string, unknown>} imported @returns {Outcome[]} */
function mergeEach(kind, records, imported) {
  return [...imported].flatMap(([id, theirs]) => {
    const mine = records.get(id) ?? kind.initial();
    const merged = kind.merge ? kind.merge(mine, theirs) : theirs;
    if (JSON.stringify(merged) === JSON.stringify(mine)) return [];
    records.set(id, merged);
    return kind.title ? [{ updated: kind.title }] : [];
  });
}

/**
 * @param {string} text
 * @returns {object}
 */
function recordsIn(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not ours.
  }
  if (file?.format === FORMAT && file.version > VERSION) throw new BackupError(NEWER);
  if (file?.format !== FORMAT || file.version !== VERSION || !(file.records instanceof Object)) {
    throw new BackupError("That is not a Path Pairs progress file, or it is cut short.");
  }
  return file.records;
}

/** @param {unknown} record One that is nested too deeply to write comes out as damaged. */
function textOf(record) {
  try {
    return JSON.stringify(record);
  } catch {
    return "";
  }
}

/** @param {string} key */
const clipped = (key) => (key.length > 40 ? `${key.slice(0, 40)}…` : key);

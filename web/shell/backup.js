/** Progress as a file, to carry to another device. It needs no DOM. */
import "./all-records.js";
import { decode } from "./record-format.js";
import { kindOf, readAll, replaceAndSeal } from "./storage.js";

const FORMAT = "pathpairs-progress";
const VERSION = 1;
const NEWER = "That file is from a newer version of Path Pairs.";

/** Its message is a sentence for the player. */
export class BackupError extends Error {}

export function writeBackup() {
  const records = [...readAll()].map(([key, data]) => [key, { version: kindOf(key)?.version, data }]);
  return JSON.stringify({ format: FORMAT, version: VERSION, records: Object.fromEntries(records) });
}

/**
 * Check every record of a file, and change nothing.
 *
 * @param {string} text
 * @returns {Map<string, unknown>}
 */
export function readBackup(text) {
  const values = new Map();
  for (const [key, record] of Object.entries(recordsIn(text))) {
    const kind = kindOf(key);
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
 *
 * @param {Map<string, unknown>} theirs
 */
export function applyBackup(theirs) {
  const mine = readAll();
  const merged = new Map();
  for (const [key, value] of theirs) {
    const merge = mine.has(key) && kindOf(key)?.merge;
    merged.set(key, merge ? merge(mine.get(key), value) : value);
  }
  if (!replaceAndSeal(merged)) {
    throw new BackupError("Storage here is full or blocked, or holds a newer version’s data.");
  }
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

/**
 * The only module that touches localStorage. It needs no DOM, and without storage it works from memory.
 * A record is stored as `{"version": N, "data": …}` under `pathpairs:GAME:NAME`. See docs/storage.md.
 */

/**
 * @template T
 * @typedef {object} RecordKind
 * @property {string} name `GAME:NAME`.
 * @property {number} version From 1.
 * @property {() => T} initial The value while nothing usable is stored.
 * @property {(data: any) => boolean} isValid Checks all that the page relies on. Throwing counts as false.
 * @property {Record<number, (data: any) => unknown>} [migrations] `migrations[n]` turns version n into n + 1.
 * @property {(mine: T, theirs: T) => T} [merge] For an import when both exist. By default the import wins.
 */

/**
 * @template T
 * @typedef {object} StoredRecord
 * @property {() => T} read A fresh copy of what is stored now.
 * @property {(value: T) => void} write
 * @property {(change: (value: T) => T) => T} update Read, change and write, so another tab's work is kept.
 * @property {() => void} remove
 * @property {(listener: (value: T) => void) => void} subscribe Hear of changes made by another tab.
 */

/** @typedef {"unsaved" | "newer" | "damaged"} Trouble */

const PREFIX = "pathpairs:";
const SET_ASIDE = "damaged:";

/** @type {Map<string, RecordKind<any>>} */
const kinds = new Map();
/**
 * Texts that could not be stored. They stand in for the stored ones until the page closes.
 * @type {Map<string, string>}
 */
const unsaved = new Map();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {(troubles: Set<Trouble>) => void} */
let onTrouble = () => {};

/**
 * @template T
 * @param {RecordKind<T>} kind
 * @returns {StoredRecord<T>}
 */
export function defineRecord(kind) {
  kinds.set(kind.name, kind);
  return recordAt(kind.name, kind);
}

/**
 * Many records of one kind, stored as `GAME:NAME:ID`.
 *
 * @template T
 * @param {RecordKind<T>} kind
 * @returns {{at: (id: string) => StoredRecord<T>, ids: () => string[]}}
 */
export function defineRecordFamily(kind) {
  const stem = `${kind.name}:`;
  kinds.set(stem, kind);
  return {
    at: (id) => recordAt(stem + id, kind),
    ids: () => keysUnder(stem).map((key) => key.slice(stem.length)),
  };
}

/** @param {string} game Remove every record named `GAME:…`, set-aside ones too, and no other key. */
export function clearGame(game) {
  for (const key of [...keysUnder(`${game}:`), ...keysUnder(`${SET_ASIDE}${game}:`)]) erase(key);
}

/** @param {(troubles: Set<Trouble>) => void} listener Called now, and whenever the set changes. */
export function watchTrouble(listener) {
  onTrouble = listener;
  listener(troubles);
}

/**
 * @template T
 * @param {string} key
 * @param {RecordKind<T>} kind
 * @returns {StoredRecord<T>}
 */
function recordAt(key, kind) {
  function read() {
    const found = decode(unsaved.get(key) ?? load(key), kind);
    if (found.is === "good") return found.data;
    if (found.is !== "absent") makeWay(key, kind);
    return kind.initial();
  }
  /** @param {T} value */
  function write(value) {
    const text = encode(value, kind);
    if (!makeWay(key, kind)) unsaved.set(key, text);
    else if (save(key, text)) unsaved.delete(key);
    else {
      unsaved.set(key, text);
      report("unsaved", true);
    }
    if (unsaved.size === 0) report("unsaved", false);
  }
  return {
    read,
    write,
    update(change) {
      const value = change(read());
      write(value);
      return value;
    },
    remove() {
      unsaved.delete(key);
      if (makeWay(key, kind)) erase(key);
    },
    subscribe(listener) {
      globalThis.addEventListener?.("storage", (event) => {
        if (event.key === null || event.key === PREFIX + key) listener(read());
      });
    },
  };
}

/**
 * Set aside a damaged record. A newer one, or a damaged one that there is no room to copy, has to stay.
 *
 * @param {string} key
 * @param {RecordKind<any>} kind
 * @returns {boolean} Whether the key may be written.
 */
function makeWay(key, kind) {
  const text = load(key);
  const found = decode(text, kind);
  if (found.is === "newer") report("newer", true);
  if (found.is !== "damaged" || text === null) return found.is !== "newer";
  let copy = 1;
  while (load(`${SET_ASIDE}${key}:${copy}`) !== null) copy++;
  const copied = save(`${SET_ASIDE}${key}:${copy}`, text);
  if (copied) attempt(() => localStorage.removeItem(PREFIX + key));
  report(copied ? "damaged" : "unsaved", true);
  return copied;
}

/**
 * @param {unknown} data
 * @param {RecordKind<any>} kind
 */
const encode = (data, kind) => JSON.stringify({ version: kind.version, data });

/**
 * @param {string | null} text
 * @param {RecordKind<any>} kind
 * @returns {{is: "good", data: any} | {is: "absent" | "newer" | "damaged"}}
 */
function decode(text, kind) {
  if (text === null) return { is: "absent" };
  try {
    let { version, data } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1 || data === undefined) return { is: "damaged" };
    if (version > kind.version) return { is: "newer" };
    for (; version < kind.version; version++) {
      const migrate = kind.migrations?.[version];
      if (!migrate) return { is: "damaged" };
      data = migrate(data);
    }
    return kind.isValid(data) ? { is: "good", data } : { is: "damaged" };
  } catch {
    return { is: "damaged" };
  }
}

/**
 * @param {Trouble} trouble
 * @param {boolean} present
 */
function report(trouble, present) {
  if (troubles.has(trouble) === present) return;
  if (present) troubles.add(trouble);
  else troubles.delete(trouble);
  onTrouble(troubles);
}

/**
 * Where storage is denied, merely naming `localStorage` throws.
 *
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    report("unsaved", true);
    return null;
  }
}

/** @param {string} key */
const load = (key) => attempt(() => localStorage.getItem(PREFIX + key));

/**
 * @param {string} key
 * @param {string} text
 */
const save = (key, text) => attempt(() => localStorage.setItem(PREFIX + key, text)) !== null;

/** @param {string} key */
function erase(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} stem */
function keysUnder(stem) {
  const stored = attempt(() => Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)));
  const ours = (stored ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(stem)).sort();
}

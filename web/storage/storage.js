/**
 * The only module that touches localStorage. It needs no DOM, and without storage it works from memory.
 * A record's key is `pathpairs:GAME:NAME`. See docs/reference/storage.md.
 */
import { decode, encode, keyOf } from "./record-format.js";

/**
 * @template T
 * @typedef {import("./record-format.js").RecordKind<T>} RecordKind
 */

/**
 * @template T
 * @typedef {object} StoredRecord
 * @property {RecordKind<T>} kind
 * @property {() => T} read A fresh copy of what is stored now.
 * @property {(value: T, mayReplace?: boolean) => boolean} write False if it is only held in memory.
 * @property {(change: (value: T) => T) => T} update Read, change and write, so another tab's work is kept.
 * @property {() => void} remove
 * @property {(listener: () => void) => void} subscribe Hear of changes made by another tab.
 */

/**
 * @template T
 * @typedef {Pick<StoredRecord<T>, "kind" | "subscribe"> & {at: (id: string) => StoredRecord<T>, ids: () => string[]}} RecordFamily
 */

/** @typedef {"unsaved" | "newer" | "damaged"} Trouble */

const PREFIX = "pathpairs:";
const SET_ASIDE = "damaged:";

/**
 * Texts that could not be stored. Each stands in for the stored one, unless another tab replaces that.
 * @type {Map<string, {text: string, over: string | null, isBlocked: boolean}>}
 */
const unsaved = new Map();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {(troubles: Set<Trouble>) => void} */
let onTrouble = () => {};
/** @type {(kind: RecordKind<any>, value: any) => void} */
let onSave = () => {};
let sealed = false;

/** @type {<T>(kind: RecordKind<T>) => StoredRecord<T>} */
export const defineRecord = (kind) => recordAt(kind.name, kind);

/** @type {<T>(kind: RecordKind<T>) => RecordFamily<T>} */
export const defineRecordFamily = (kind) => ({
  kind: { ...kind, isFamily: true },
  at: (id) => recordAt(keyOf(kind.name, id), kind),
  ids: () =>
    keysUnder(kind.name).flatMap((key) =>
      `${key}:`.startsWith(`${kind.name}:`) ? [key.slice(kind.name.length + 1)] : [],
    ),
  subscribe: (listener) => watch(`${kind.name}:`, listener),
});

/** @param {string} stem @param {() => void} listener */
function watch(stem, listener) {
  globalThis.addEventListener?.(
    "storage",
    ({ key }) => (key === null || key.startsWith(PREFIX + stem)) && listener(),
  );
}

/** @param {string} game Remove every record named `GAME:…`, set-aside ones too, and no other key. */
export function clearGame(game) {
  for (const key of [...keysUnder(`${game}:`), ...keysUnder(`${SET_ASIDE}${game}:`)]) {
    unsaved.delete(key);
    discard(key);
  }
  report("newer", false);
}

/** @param {(troubles: Set<Trouble>) => void} listener Called now, and whenever the set changes. */
export function watchTrouble(listener) {
  onTrouble = listener;
  listener(troubles);
}

/** Some storage can be read but not written. This finds that out before there is anything to lose. */
export function tryStorage() {
  if (save("trial", "")) discard("trial");
}

/** @param {(kind: RecordKind<any>, value: any) => void} listener Called whenever this page writes a record. */
export function watchSaves(listener) {
  onSave = listener;
}

/** Every record's text, by key. One that only a newer release can read is given in place of its stand-in. */
export function readTexts(stem = "") {
  const keys = keysUnder(stem).filter((key) => !key.startsWith(SET_ASIDE));
  return new Map(keys.map((key) => [key, (unsaved.get(key)?.isBlocked ? load(key) : textAt(key)) ?? ""]));
}

/**
 * Store all of these records or none. After that nothing more is written until the page is loaded again, so
 * that it cannot save its own older state over them.
 *
 * @param {{key: string, text: string | null, kind: RecordKind<any>}[]} changes Null removes one.
 * @returns {boolean} Whether they were stored.
 */
export function replaceAndSeal(changes) {
  /** @type {Map<string, string | null>} */
  const replaced = new Map();
  for (const { key, text, kind } of changes) {
    const before = makeWay(key, kind) ? load(key) : undefined;
    if (before === undefined || !put(key, text)) {
      // Last first, so that each step back is to a state that is known to fit.
      for (const [done, old] of [...replaced].reverse()) put(done, old);
      return false;
    }
    replaced.set(key, before);
  }
  sealed = true;
  return true;
}

/**
 * @template T
 * @param {string} key
 * @param {RecordKind<T>} kind
 * @returns {StoredRecord<T>}
 */
function recordAt(key, kind) {
  function read() {
    const found = decode(textAt(key), kind);
    if (found.is === "good") return found.data;
    if (found.is !== "absent") makeWay(key, kind);
    return kind.initial();
  }
  /** @param {T} value */
  function write(value, mayReplace = true) {
    const text = encode(value, kind);
    if (mayReplace && !sealed && makeWay(key, kind) && save(key, text)) unsaved.delete(key);
    else unsaved.set(key, { text, over: load(key), isBlocked: decode(load(key), kind).is === "newer" });
    if (unsaved.size === 0) report("unsaved", false);
    onSave(kind, value);
    return !unsaved.has(key);
  }
  return {
    kind,
    read,
    write,
    update(change) {
      const value = change(read());
      write(value);
      return value;
    },
    remove() {
      unsaved.delete(key);
      if (!sealed && makeWay(key, kind)) discard(key);
    },
    subscribe: (listener) => watch(key, listener),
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
  if (copied) {
    discard(key);
    report("damaged", true);
  }
  return copied;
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
const discard = (key) => attempt(() => localStorage.removeItem(PREFIX + key));

/** @param {string} key @param {string | null} text */
const put = (key, text) => (text === null ? discard(key) !== null : save(key, text));

/** @param {string} key */
function textAt(key) {
  const [stored, standIn] = [load(key), unsaved.get(key)];
  return standIn?.over === stored ? standIn.text : stored;
}

/** @param {string} stem */
function keysUnder(stem) {
  const stored = attempt(() => Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)));
  const ours = (stored ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(stem)).sort();
}

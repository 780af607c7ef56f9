/** A record as text, `{"version": N, "data": …}`, in storage and in exported files alike. */

/**
 * @template T
 * @typedef {object} RecordKind
 * @property {string} name `GAME:NAME`.
 * @property {number} version From 1.
 * @property {() => T} initial The value while nothing usable is stored.
 * @property {(data: any) => boolean} isValid Checks all that the page relies on. Throwing counts as false.
 * @property {Record<number, (data: any) => unknown>} [migrations] `migrations[n]` turns version n into n + 1.
 * @property {(mine: T, theirs: T) => T} [merge] For an import. By default the import wins.
 * @property {(mine: Map<string, T>, theirs: Map<string, T>, both: Both) => Outcome[]} [absorb] In place of `merge`,
 *   for a family whose records bear on each other. It changes `mine`.
 * @property {string} [title] What to call it in the report of an import, if it is worth a mention.
 * @property {boolean} [isFamily] Many records, stored as `GAME:NAME:ID`. The id "" is `GAME:NAME` itself.
 */
/** @typedef {RecordKind<any>} AnyKind */
/** @typedef {<T>(kind: RecordKind<T>) => [mine: T, theirs: T]} Both Another record, as it is here and in the file. */
/** @typedef {{game?: "added" | "further" | "beside" | "finished", updated?: string}} Outcome What an import did. */

/** @type {(kinds: AnyKind[], key: string) => AnyKind | undefined} */
export const kindOf = (kinds, key) =>
  kinds.find(({ name, isFamily }) => key === name || (isFamily && key.startsWith(`${name}:`)));

/** @type {(name: string, id: string) => string} */
export const keyOf = (name, id) => (id ? `${name}:${id}` : name);

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** An object whose every entry passes. @type {(data: any, passes: (value: any, key: string) => boolean) => boolean} */
export const isTable = (data, passes) =>
  data?.constructor === Object && Object.entries(data).every(([key, value]) => passes(value, key));

/** @type {(data: unknown, kind: AnyKind) => string} */
export const encode = (data, kind) => JSON.stringify({ version: kind.version, data });

/**
 * @param {string | null} text
 * @param {Pick<AnyKind, "version" | "migrations" | "isValid">} kind
 * @returns {{is: "good", data: any} | {is: "absent" | "newer" | "damaged"}}
 */
export function decode(text, kind) {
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

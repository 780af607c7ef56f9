/** A record as text, `{"version": N, "data": …}`, in storage and in exported files alike. */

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
 * @param {unknown} data
 * @param {RecordKind<any>} kind
 */
export const encode = (data, kind) => JSON.stringify({ version: kind.version, data });

/**
 * @param {string | null} text
 * @param {RecordKind<any>} kind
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

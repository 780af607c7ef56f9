/** Gives the modules under test an empty localStorage that holds `room` characters. */
export function useFakeStorage(entries = {}, room = Number.POSITIVE_INFINITY) {
  const items = new Map(Object.entries(entries));
  const storage = {
    room,
    contents: () => Object.fromEntries(items),
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      const used = [...new Map(items).set(key, text).values()].join("").length;
      if (used > storage.room) throw new DOMException("Full.", "QuotaExceededError");
      items.set(key, text);
    },
  };
  return useStorage(storage);
}

export function useStorage(storage) {
  Object.defineProperty(globalThis, "localStorage", { configurable: true, value: storage });
  return storage;
}

export function denyStorage() {
  Object.defineProperty(globalThis, "localStorage", {
    configurable: true,
    get() {
      throw new DOMException("Denied.", "SecurityError");
    },
  });
}

export const stored = (version, data) => JSON.stringify({ version, data });

/** Keeping the address true to the game on show, so that a reload or Back comes back to it. */

/** The last hash that gave a game. Back may return to such a one, but never to a broken link. */
let goodHash = "";

export const hashFields = () => new URLSearchParams(location.hash.slice(1));

/** @param {(fields: URLSearchParams) => void} open Called now, and whenever the address changes. */
export function followAddress(open) {
  // A bare address opens what was played last, but Back to one opens what it showed.
  const shownThere = () => (location.hash ? hashFields() : new URLSearchParams(history.state?.hash));
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  addEventListener("hashchange", () => open(shownThere()));
  open(load?.type === "back_forward" ? shownThere() : hashFields());
}

/** @param {{source: {hash: string, needsAddress?: boolean}, game: unknown, isFromAddress: boolean}} state */
export function updateAddress({ source, game, isFromAddress }) {
  const hash = location.hash.slice(1);
  if (!isFromAddress && hash !== source.hash && (hash || source.needsAddress)) {
    const address = new URL(location.href);
    address.hash = source.needsAddress ? source.hash : "";
    history[location.hash === goodHash ? "pushState" : "replaceState"](null, "", address);
  }
  if (!game) return;
  goodHash = location.hash;
  if (!goodHash && history.state?.hash !== source.hash) history.replaceState({ hash: source.hash }, "");
}

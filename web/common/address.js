/** Keeping the address true to the game on show, so that a reload comes back to it. */

/** The last hash that gave a game. Back may return to such a one, but never to a broken link. */
let goodHash = "";

export const hashFields = () => new URLSearchParams(location.hash.slice(1));

/** @param {import("./current-game.js").CurrentGame<any>} current */
export function updateAddress({ source, game, isFromAddress }) {
  const hash = location.hash.slice(1);
  if (!isFromAddress && hash !== source.hash && (hash || source.needsAddress)) {
    const address = new URL(location.href);
    address.hash = source.needsAddress ? source.hash : "";
    history[location.hash === goodHash ? "pushState" : "replaceState"](null, "", address);
  }
  if (game) goodHash = location.hash;
}

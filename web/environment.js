/** How this page was opened. Every layer may ask; under Node all the answers are no. */

export const query = new URLSearchParams(globalThis.location?.search);

export const isEmbedded = query.has("embed");

export const isSingleFile = globalThis.document?.documentElement.hasAttribute("data-single-file") ?? false;

/** A browser does not erase an installed site's data. */
export const isInstalled = () => globalThis.matchMedia?.("(display-mode: standalone)").matches ?? false;

/** False when opened from a disk, where a link means nothing on another device. */
export const hasWebAddress = /^https?:$/.test(globalThis.location?.protocol);

/** Tells this frame from every other embed, the same after a reload: its host, its snippet and its place. */
export function frameIdentity() {
  let place = 0;
  while (place < parent.length && parent[place] !== window) place++;
  return `${document.referrer} ${query.get("id")} ${place}`;
}

/** Addresses of the pages, on the site and inside the single file. Puzzles go in the hash, which is never sent. */

/** @typedef {"index" | "solver" | "trail" | "print"} PageName */

export const isSingleFile = "singleFile" in document.documentElement.dataset;

/** False when opened from a disk, where a link means nothing on another device. */
export const hasWebAddress = /^https?:$/.test(location.protocol);

/**
 * The full address of a page, for an `href`, `location.assign` or sharing. It is never an embedded view.
 *
 * @param {PageName} page
 * @param {string} [hash] Already encoded, with or without its `#`.
 */
export function pageLink(page, hash = "") {
  const address = new URL(isSingleFile ? `?page=${page}` : `${page}.html`, location.href);
  address.hash = hash;
  return address.href;
}

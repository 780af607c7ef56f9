/** Addresses of the pages, on the site and inside the single file. Puzzles go in the hash, which is never sent. */

import { isSingleFile } from "../environment.js";

/** @typedef {"index" | "solver" | "workshop" | "trail" | "print"} PageName */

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

/**
 * Text for the end of an address. Chat apps take a last full stop or bracket for their own punctuation.
 * @param {string} text
 */
export const encodedToEnd = (text) =>
  encodeURIComponent(text).replace(
    /[^0-9A-Za-z]$/,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );

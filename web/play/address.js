/** What the address asks for, and keeping it true to the table so that a reload shows the same game. */

import { textInHash } from "../link/link.js";
import { isMode } from "./state/modes.js";

/** The last hash that gave a game. Back may return to such a one, but never to a broken link. */
let goodHash = "";

export function readAddress() {
  const mode = new URLSearchParams(location.hash.slice(1)).get("mode");
  return { text: textInHash(location.hash), mode: isMode(mode) ? mode : null };
}

/**
 * @param {string} mode
 * @param {string | null} puzzleHash Of the game on the table, if there is one yet.
 */
export function updateAddress(mode, puzzleHash) {
  const asked = readAddress();
  const agrees =
    mode === "shared" ? asked.text !== null : asked.text === null && (asked.mode ?? mode) === mode;
  if (!agrees) {
    const address = new URL(location.href);
    address.hash = mode === "shared" ? (puzzleHash ?? "") : "";
    history[location.hash === goodHash ? "pushState" : "replaceState"](null, "", address);
  }
  if (puzzleHash) goodHash = location.hash;
}

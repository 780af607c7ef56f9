/** The page's address: `#park=CODE` for one park, and `#mode=daily` or `#mode=LAYOUT-SIZE`. */

import { parkFromCode } from "./link.js";
import { KINDS } from "./park.js";
import { dailyToResume } from "./shelf.js";

/** @import {Source} from "./shelf.js" */

/**
 * Neither part is there if the address asks for nothing.
 * @param {string} hash
 * @returns {{source?: Source, fault?: string}}
 */
export function readHash(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  const [code, mode] = [asked.get("park"), asked.get("mode")];
  if (code !== null) {
    const read = parkFromCode(code);
    if (read.fault !== undefined) return { fault: `The park in that link cannot be played. ${read.fault}` };
    return { source: { is: "link", park: read.park } };
  }
  if (mode === null) return {};
  if (mode === "daily") return { source: dailyToResume() };
  return KINDS.includes(mode)
    ? { source: { is: "kind", kind: mode } }
    : { fault: "That link names no kind of park that Trail has." };
}

import { encode } from "uqr";
import { svgEl } from "../../shell/dom.js";

/** @import {Item} from "./items.js" */

/** The blank border that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** A longer link makes a code too fine for a camera. */
const LONGEST_SCANNED = 900;

/** @type {WeakMap<Item, {svg: Element, modules: number}>} */
const known = new WeakMap();

/** @param {Item} item */
export const canScan = ({ link }) => link.length <= LONGEST_SCANNED;

/** @param {Item} item */
export function qrCode(item) {
  const code = known.get(item) ?? drawCode(item.link);
  known.set(item, code);
  return code;
}

/** @param {string} text */
function drawCode(text) {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  // One path, so that no hairline shows between neighbouring squares.
  const svg = svgEl(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svgEl("path", { d: runs.join("") }),
  );
  return { svg, modules: size };
}

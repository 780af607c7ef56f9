import { encode } from "uqr";
import { svgEl } from "../../shell/dom.js";

/** The blank border that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** @param {string} text */
export function qrCode(text) {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  // One path, so that no hairline shows between neighbouring squares.
  return svgEl(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svgEl("path", { d: squares.join("") }),
  );
}

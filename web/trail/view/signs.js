/** Arrows, lengths and names in SVG, the same for the screen and for paper. Their group's `fill` is their ink, and its `color` their ground. */

import { svgEl } from "../../shell/dom.js";
import { along, bestOf, distance, lengthOf, transformOf } from "../model/geometry.js";
import { isOneWay } from "../model/park.js";
import { LINE_HEIGHT, numberPlaces } from "./lettering.js";
import { amount } from "./vocabulary.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Point} from "../model/park.js" */

const ARROW = "M2.4 0-2 2.4-1 0-2-2.4z";
const SHARES = Array.from({ length: 41 }, (_, at) => at / 40);

/** A group for each path, or none if the park is plain. @param {Park} park @param {Line[]} curves */
export function pathSigns(park, curves) {
  if (!park.one_way && !park.lengths) return [];
  const lines = curves.slice(0, park.paths.length);
  return numberPlaces(park, lines).map((pose, path) => {
    const text = park.lengths && amount(+park.lengths[path].toPrecision(6));
    const arrowAt = text ? further(lines[path], pose.place, 4 + text.length) : pose;
    return svgEl(
      "g",
      {},
      ...(isOneWay(park, path) ? [svgEl("path", { d: ARROW, transform: transformOf(arrowAt) })] : []),
      ...(text ? plate(pose.place, text) : []),
    );
  });
}

/** The path stops short of a length, so that no decimal point is lost in it. @param {Point} place @param {string} text */
function plate([x, y], text) {
  const size = text.length > 3 ? 3.3 : 4.2;
  const width = size * (0.62 * text.length + 0.5);
  return [
    svgEl("rect", {
      x: x - width / 2,
      y: y - 2.3,
      width,
      height: 4.6,
      rx: 2.3,
      fill: "currentColor",
      stroke: "none",
    }),
    svgEl("text", { x, y: y + 0.36 * size, "font-size": size, stroke: "none" }, text),
  ];
}

/** So much further along the line than a place on it. @param {Line} line @param {Point} place @param {number} gap */
function further(line, place, gap) {
  const share = bestOf(SHARES, (share) => -distance(along(line, share).place, place));
  return along(line, Math.min(0.9, share + gap / lengthOf(line)));
}

/** @param {import("./lettering.js").Lettering} lettering */
export function nameText({ lines, size, centre: [x, y] }) {
  const top = y + size * (0.36 - ((lines.length - 1) * LINE_HEIGHT) / 2);
  const spans = lines.map((line, at) => svgEl("tspan", { x, y: top + at * size * LINE_HEIGHT }, line));
  return svgEl("text", { "font-size": size }, ...spans);
}

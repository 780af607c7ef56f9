/** Arrows, lengths and names in SVG, the same for the screen and for paper. They take their colours from their group. */

import { svgEl } from "../../shell/dom.js";
import { along, bestOf, distance, lengthOf, transformOf } from "../model/geometry.js";
import { isOneWay } from "../model/park.js";
import { LINE_HEIGHT, numberPlaces } from "./lettering.js";
import { amount } from "./vocabulary.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park} from "../model/park.js" */

const ARROW = "M2.4 0-2 2.4-1 0-2-2.4z";
const SHARES = Array.from({ length: 41 }, (_, at) => at / 40);

/** A group for each path, or none if the park is plain. @param {Park} park @param {Line[]} curves */
export function pathSigns(park, curves) {
  if (!park.one_way && !park.lengths) return [];
  const lines = curves.slice(0, park.paths.length);
  return numberPlaces(park, lines).map((pose, path) => {
    const text = park.lengths && amount(+park.lengths[path].toPrecision(6));
    const [x, y] = pose.place;
    const arrowAt = text ? further(lines[path], pose.place, 3.4 + text.length) : pose;
    return svgEl(
      "g",
      {},
      ...(isOneWay(park, path) ? [svgEl("path", { d: ARROW, transform: transformOf(arrowAt) })] : []),
      ...(text ? [svgEl("text", { x, y: y + 1.5, "font-size": text.length > 3 ? 3.3 : 4.2 }, text)] : []),
    );
  });
}

/** So much further along the line than a place on it. @param {Line} line @param {import("../model/park.js").Point} place @param {number} gap */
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

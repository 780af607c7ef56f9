/** A park in black and white. An answer numbers each path in the order that it is walked. */

import { svgEl } from "../../shell/dom.js";
import { bearing, clearance, distance, moved } from "../../trail/geometry.js";
import { pathBetween, placeOf } from "../../trail/park.js";
import { ParkPicture } from "../../trail/picture.js";

/** @import {Park, Walk} from "../../trail/park.js" */

/** Shares of a path's length at which its number may sit, the best first. */
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
const NUMBER_RADIUS = 2.9;

/**
 * @param {Park} park
 * @param {Walk} [route]
 */
export function parkDrawing(park, route = []) {
  const picture = new ParkPicture(park);
  picture.show({ walk: route.slice(0, 1) });
  picture.svg.classList.toggle("is-answer", route.length > 0);
  picture.svg.append(...route.slice(1).map((to, step) => stepNumber(park, route[step] ?? to, to, step + 1)));
  return picture.svg;
}

/**
 * @param {Park} park
 * @param {number} from
 * @param {number} to
 * @param {number} number
 */
function stepNumber(park, from, to, number) {
  const [start, end] = [placeOf(park, from), placeOf(park, to)];
  const others = { ...park, paths: park.paths.filter((_, path) => path !== pathBetween(park, from, to)) };
  // In a ring the middle of a path may be a crossing, where a number would belong to either path.
  const spots = PLACES.map((share) => moved(start, bearing(start, end), share * distance(start, end)));
  /** @param {[number, number]} spot */
  const room = (spot) => Math.min(clearance(others, spot), 2 * NUMBER_RADIUS);
  const place = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  return svgEl(
    "g",
    { class: "step-number", transform: `translate(${place})` },
    svgEl("circle", { r: NUMBER_RADIUS }),
    svgEl("text", { y: 1.35 }, `${number}`),
  );
}

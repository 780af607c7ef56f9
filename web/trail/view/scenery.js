/** Lawns, a pond and trees, placed where they hide nothing. A park always gets the same scenery. */

import { svgEl } from "../../shell/dom.js";
import { curvesOf } from "../model/curves.js";
import { clearance, distance, inset, moved } from "../model/geometry.js";
import { beds } from "./beds.js";

/** @import {Park, Point} from "../model/park.js" */

const MOST_TREES = 7;
const LEAST_ROOM = 3.2;
const POND_ROOM = 5.5;

/** @param {Park} park */
export function scenery(park) {
  const lawns = beds(park).map((corners) =>
    svgEl("polygon", { class: "park-bed", points: corners.join(" ") }),
  );
  const plants = clearings(park).map(({ place, room }, index) =>
    index === 0 && room >= POND_ROOM ? pond(place, Math.min(room, 9)) : tree(place, Math.min(room, 4.6)),
  );
  return svgEl("g", { class: "park-scenery" }, ...lawns, ...plants);
}

/** The Pregel, which each of Königsberg's bridges crosses once. */
export function river() {
  const d = "M2 50a22 21 0 1 0 44 0a22 21 0 1 0-44 0h-4M44 42Q66 40 102 14M44 58Q66 60 102 86";
  return svgEl("svg", { viewBox: "0 0 100 100" }, svgEl("path", { class: "park-river", d }));
}

/**
 * The roomiest spots, well apart.
 * @param {Park} park
 */
function clearings(park) {
  const spots = Array.from({ length: 31 * 31 }, (_, index) => {
    /** @type {Point} */
    const place = [5 + 3 * (index % 31), 5 + 3 * Math.floor(index / 31)];
    const toEdge = inset(place) - 3;
    const toPost = Math.min(...park.posts.map((post) => distance(post, place))) - 8;
    return { place, room: Math.min(toEdge, toPost, clearance(place, curvesOf(park)) - 3.5) };
  });
  /** @type {typeof spots} */
  const chosen = [];
  for (const spot of spots.filter(({ room }) => room >= LEAST_ROOM).sort((a, b) => b.room - a.room)) {
    if (chosen.every(({ place }) => distance(place, spot.place) > 15)) chosen.push(spot);
  }
  return chosen.slice(0, 1 + MOST_TREES);
}

/**
 * @param {Point} place
 * @param {number} size
 */
function pond([x, y], size) {
  return svgEl(
    "g",
    { transform: `translate(${x} ${y}) scale(${size / 10})` },
    svgEl("path", { class: "park-pond", d: "M-10 0C-10-6-4-8 0-6S10-6 10 0 5 7 1 6-10 8-10 0" }),
    svgEl("path", { class: "park-ripple", d: "M-5.5-1q1.5 1.4 3 0t3 0M1 2.3q1.25 1.2 2.5 0t2.5 0" }),
  );
}

/**
 * A crown of leaves, seen from above.
 * @param {Point} place
 * @param {number} size
 */
function tree(place, size) {
  const tufts = Array.from({ length: 6 }, (_, tuft) => moved(place, place[0] + tuft * 1.05, 0.55 * size));
  /** @type {(centre: Point, r: number) => SVGElement} */
  const disc = ([cx, cy], r) => svgEl("circle", { cx, cy, r });
  return svgEl(
    "g",
    { class: "park-tree" },
    ...tufts.map((tuft) => disc(tuft, 0.45 * size)),
    disc(moved(place, 4, 0.1 * size), 0.42 * size),
  );
}

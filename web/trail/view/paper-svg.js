/** A park and its answer in black and white, for paper. They need no style sheet and no printed background. */

import { svgEl } from "../../shell/dom.js";
import { count, listed } from "../../shell/words.js";
import { curveFrom, curvesOf, spacedCurves } from "../model/curves.js";
import { inset, outlineOf, transformOf } from "../model/geometry.js";
import { degreeOf, oddPosts, POST_RADIUS, postName, withPaths } from "../model/park.js";
import { hasShortNames, letteringsOf, NUMBER_RADIUS, numberPlaces, SMALL_POST } from "./lettering.js";
import { nameText, pathSigns } from "./signs.js";
import { amount, worded } from "./vocabulary.js";
import { route } from "./wording.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Path, Point} from "../model/park.js" */
/** @import {ParkAnswer, ShortestRound} from "../../worker/requests.js" */
/** @typedef {ParkAnswer | ShortestRound} Answer */

/** A ring's short chords bow inwards to this distance from the rim's posts, which makes room for their numbers. */
const ANSWER_ROOM = 9.9;

/** Paths are pale, to be traced in pencil. @param {Park} park @param {{showOdd?: boolean, isFormal?: boolean}} [options] */
export function parkDrawing(park, { showOdd = true, isFormal } = {}) {
  const odd = showOdd ? ` and ${count(oddPosts(park).length, "odd post")}` : "";
  const curves = curvesOf(park);
  return sheet(worded(`A park with ${count(park.paths.length, "path")}${odd}`, park, isFormal), [
    strokes(curves, { stroke: "#a8a8a8", "stroke-width": 2 }),
    signs(park, curves),
    ...(showOdd ? countedPosts(park, curves, !!park.names) : namedPosts(park, curves, POST_RADIUS)),
  ]);
}

/**
 * The steps of a walk in order; or the odd posts and, dashed, the paths to add; or, doubled, those that a postman repeats.
 * @param {Park} park
 * @param {Answer} answer
 * @param {{isFormal?: boolean}} [options]
 */
export function answerDrawing(park, answer, options) {
  const label = answerInWords(park, answer, options);
  if ("length" in answer) {
    const curves = curvesOf(park);
    const again = repeatsIn(answer.steps).map((path) => curves[path]);
    return sheet(label, [
      strokes(curves, { stroke: "#555", "stroke-width": 0.5 }),
      strokes(again, { class: "repeated-paths", stroke: "#000", "stroke-width": 3.4 }),
      strokes(again, { stroke: "#fff", "stroke-width": 1.2 }),
      signs(park, curves),
      ...namedPosts(park, curves, POST_RADIUS, answer.route[0]),
    ]);
  }
  const { route, steps, add } = answer;
  if (!route || !steps) {
    const curves = curvesOf(withPaths(park, ...add));
    const dashed = {
      class: "added-paths",
      stroke: "#000",
      "stroke-width": 1.2,
      "stroke-dasharray": "1.6 2.6",
    };
    return sheet(label, [
      strokes(curves.slice(0, park.paths.length), { stroke: "#888", "stroke-width": 0.8 }),
      strokes(curves.slice(park.paths.length), dashed),
      signs(park, curves),
      ...countedPosts(park, curves, true),
    ]);
  }
  const spread = spreadOut(park);
  const curves = spacedCurves(spread, ANSWER_ROOM);
  const lines = steps.map((path, step) => curveFrom(spread, path, route[step], curves));
  return sheet(label, [
    strokes(curves, { stroke: "#555", "stroke-width": 0.5 }),
    ...numberPlaces(spread, lines).map((pose, step) => stepNumber(pose, step + 1)),
    ...namedPosts(spread, curves, SMALL_POST, route[0]),
  ]);
}

/** An answer's posts are small, so the park can use its margin, unless names need that. @type {(park: Park) => Park} */
function spreadOut(park) {
  const reach = 50 - Math.min(...[...park.posts, ...curvesOf(park).flat()].map(inset));
  const scale = hasShortNames(park) ? Math.max(1, Math.min(1.2, 44 / reach)) : 1;
  return { ...park, posts: park.posts.map(([x, y]) => [50 + (x - 50) * scale, 50 + (y - 50) * scale]) };
}

/** @param {Park} park @param {Answer} answer @param {{isFormal?: boolean}} [options] */
export function answerInWords(park, answer, { isFormal } = {}) {
  /** @param {number[]} ends */
  const joining = (ends) => route(park, ends, park.one_way ? " → " : "–");
  if ("length" in answer) {
    const again = repeatsIn(answer.steps).map((path) => joining(park.paths[path]));
    const walk = `Length ${amount(answer.length)}: ${route(park, answer.route, " → ")}.`;
    return again.length > 0 ? `${walk} Walk ${listed(again)} again.` : walk;
  }
  if (answer.route) {
    const kind = answer.route[0] === answer.route.at(-1) ? "Circuit: " : "Trail: ";
    return `${isFormal ? kind : ""}${route(park, answer.route, " → ")}`;
  }
  const reason = isFormal ? answer.reason.replace("No walk", "Neither") : answer.reason;
  const paths = answer.add.map(joining);
  return worded(`${reason} Add ${count(paths.length, "path")}, such as ${listed(paths)}.`, park, isFormal);
}

/** @param {number[]} steps */
const repeatsIn = (steps) => steps.filter((path, step) => steps.indexOf(path) < step).sort((a, b) => a - b);

/** @param {Park} park @param {Line[]} curves */
const signs = (park, curves) =>
  svgEl(
    "g",
    { color: "#fff", stroke: "#fff", "stroke-width": 1.2, "paint-order": "stroke" },
    ...pathSigns(park, curves),
  );

/** With an arrow after it. @param {{place: Point, angle: number}} pose @param {number} number */
function stepNumber(pose, number) {
  return svgEl(
    "g",
    { class: "step-number" },
    svgEl("path", { d: "M3.7-1.4 6.4 0 3.7 1.4z", transform: transformOf(pose) }),
    svgEl("circle", { cx: pose.place[0], cy: pose.place[1], r: NUMBER_RADIUS, fill: "#fff" }),
    writing(pose.place, `${number}`, number < 100 ? 4.4 : 3),
  );
}

/** @param {Park} park @param {Line[]} curves @param {boolean} withNames */
function countedPosts(park, curves, withNames) {
  const posts = park.posts.flatMap(([x, y], post) => {
    const degree = degreeOf(park, post);
    const diamond = { d: `M${x} ${y - 5.8}l5.8 5.8-5.8 5.8-5.8-5.8z`, "stroke-width": 1 };
    return [
      degree % 2
        ? svgEl("path", { ...diamond, fill: "#fff", stroke: "#000" })
        : disc([x, y], POST_RADIUS, "#fff"),
      writing([x, y], `${degree}`, 5.2, { class: "park-count" }),
    ];
  });
  return withNames ? [...posts, namesBeside(park, curves)] : posts;
}

/** @param {Park} park @param {Line[]} curves @param {number} radius @param {number} [start] Drawn black. */
function namedPosts(park, curves, radius, start) {
  const discs = park.posts.map((place, post) => disc(place, radius, post === start ? "#000" : "#fff"));
  if (!hasShortNames(park)) return [...discs, namesBeside(park, curves)];
  const names = park.posts.map((place, post) =>
    writing(place, postName(park, post), 1.15 * radius, { fill: post === start ? "#fff" : "#000" }),
  );
  return [...discs, ...names];
}

/** @param {Park} park @param {Line[]} curves */
const namesBeside = (park, curves) =>
  svgEl(
    "g",
    { stroke: "#fff", "stroke-width": 0.9, "paint-order": "stroke" },
    ...letteringsOf(park, curves).map(nameText),
  );

/** @type {(place: Point, r: number, fill: string) => SVGElement} */
const disc = ([cx, cy], r, fill) =>
  svgEl("circle", { cx, cy, r, fill, stroke: "#000", "stroke-width": 0.55 });

/** @type {(place: Point, text: string, size: number, more?: Record<string, string | number>) => SVGElement} */
const writing = ([x, y], text, size, more) =>
  svgEl("text", { x, y: y + 0.36 * size, "font-size": size, ...more }, text);

/** @type {(lines: Line[], pen: Record<string, string | number>) => SVGElement} */
const strokes = (lines, pen) =>
  svgEl("g", { fill: "none", ...pen }, ...lines.map((line) => svgEl("path", { d: outlineOf(line) })));

/** @param {string} label @param {SVGElement[]} parts */
function sheet(label, parts) {
  const pen = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const type = { "text-anchor": "middle", "font-weight": 600, "text-rendering": "geometricPrecision" };
  const frame = { width: 100, height: 100, rx: 5, fill: "none", stroke: "#777", "stroke-width": 0.3 };
  return svgEl(
    "svg",
    { class: "park-drawing", viewBox: "-1 -1 102 102", role: "img", "aria-label": label, ...pen, ...type },
    svgEl("rect", frame),
    ...parts,
  );
}

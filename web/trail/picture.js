/** A park in SVG, styled by park.css. The board, the help and worksheets all draw through here. */

import { svgEl } from "../shell/dom.js";
import { bearing, distance, moved } from "./geometry.js";
import {
  isCleared,
  isDeadEnd,
  joinedTo,
  nextPosts,
  POST_RADIUS,
  pathsWalked,
  placeOf,
  postName,
} from "./park.js";

/** @import {Park, Point, Walk} from "./park.js" */

/**
 * Python's answer to `trail.hint`.
 * @typedef {object} Advice
 * @property {"start" | "step" | "retract" | "solved"} kind
 * @property {string} reason
 * @property {number | null} post Where to go.
 * @property {number | null} bridge The path to leave for later.
 * @property {number | null} step The step that went wrong.
 * @property {number[]} stranded
 */

/** @typedef {{walk: Walk, showLeft?: boolean, advice?: Partial<Advice>}} Position */

const LETTER_DISTANCE = 8.2;

export class ParkPicture {
  #park;
  #paths;
  #posts;
  #counts;
  #marks = svgEl("g");
  #reach = svgEl("line", { class: "park-reach" });
  #walker = svgEl("circle", { class: "park-walker", r: POST_RADIUS + 2.1 });

  /**
   * @param {Park} park
   * @param {SVGElement[]} [ground] What lies under the paths.
   */
  constructor(park, ground = []) {
    this.#park = park;
    this.#paths = park.paths.map(([a, b]) => svgEl("line", lineFrom(placeOf(park, a), placeOf(park, b))));
    this.#counts = park.posts.map(() => svgEl("text", { class: "park-count", y: 1.85 }));
    this.#posts = this.#counts.map((count, post) => drawPost(park, post, count));
    this.svg = svgEl(
      "svg",
      { class: "park", viewBox: "0 0 100 100", "aria-hidden": "true" },
      ...ground,
      svgEl("g", { class: "park-paths" }, ...this.#paths),
      this.#reach,
      this.#walker,
      svgEl("g", { class: "park-posts" }, ...this.#posts),
      this.#marks,
    );
    this.show({ walk: [] });
  }

  /** @param {Position} position */
  show(position) {
    const { walk } = position;
    this.svg.classList.toggle("is-started", walk.length > 0);
    this.svg.classList.toggle("is-cleared", isCleared(this.#park, walk));
    this.svg.classList.toggle("is-stuck", isDeadEnd(this.#park, walk));
    this.#showPaths(position);
    this.#showPosts(position);
    this.#marks.replaceChildren(...adviceMarks(this.#park, position));
    const here = walk.at(-1);
    if (here === undefined) return;
    const [x, y] = placeOf(this.#park, here);
    this.#walker.style.translate = `${x}px ${y}px`;
  }

  /** @param {[Point, Point] | undefined} line From the walker to a dragging finger. */
  showReach(line) {
    this.#reach.classList.toggle("is-shown", line !== undefined);
    for (const [name, value] of Object.entries(line ? lineFrom(...line) : {}))
      this.#reach.setAttribute(name, `${value}`);
  }

  /** @param {Position} position */
  #showPaths({ walk, advice }) {
    const walked = pathsWalked(this.#park, walk);
    for (const [path, line] of this.#paths.entries()) {
      const step = walked.indexOf(path);
      line.classList.toggle("is-walked", step >= 0);
      line.classList.toggle("is-next", step < 0 && !!this.#park.paths[path]?.includes(walk.at(-1) ?? -1));
      line.classList.toggle("is-risky", path === advice?.bridge || !!advice?.stranded?.includes(path));
      line.style.setProperty("--share", `${Math.max(0, step) / this.#paths.length}`);
    }
  }

  /** @param {Position} position */
  #showPosts({ walk, showLeft, advice }) {
    const next = nextPosts(this.#park, walk);
    for (const [post, group] of this.#posts.entries()) {
      group.classList.toggle("is-next", next.includes(post));
      group.classList.toggle("is-start", post === walk[0]);
      group.classList.toggle("is-here", post === walk.at(-1));
      group.classList.toggle("is-advised", post === advice?.post);
      group.classList.toggle("is-done", joinedTo(this.#park, post, walk).length === 0);
      this.#counts[post]?.replaceChildren(`${joinedTo(this.#park, post, showLeft ? walk : []).length}`);
    }
  }
}

/** @param {number} radians */
const degrees = (radians) => (radians * 180) / Math.PI;

/**
 * @param {Point} from
 * @param {Point} to
 */
function lineFrom([x1, y1], [x2, y2]) {
  return { x1, y1, x2, y2 };
}

/**
 * @param {Park} park
 * @param {number} post
 * @param {SVGElement} count
 */
function drawPost(park, post, count) {
  const isOdd = joinedTo(park, post).length % 2 === 1;
  const diamond = { x: -4.3, y: -4.3, width: 8.6, height: 8.6, rx: 1.3, transform: "rotate(45)" };
  const open = openSide(park, post);
  const [x, y] = moved([0, 0], open, LETTER_DISTANCE);
  const flag = { d: "M4 0h5.6l-1.4 3.4-1.4-3.4", transform: `rotate(${degrees(open)})` };
  return svgEl(
    "g",
    { class: isOdd ? "park-post is-odd" : "park-post", transform: `translate(${placeOf(park, post)})` },
    svgEl("circle", { class: "park-halo", r: POST_RADIUS + 2.4 }),
    svgEl("path", { class: "park-flag", ...flag }),
    isOdd
      ? svgEl("rect", { class: "park-face", ...diamond })
      : svgEl("circle", { class: "park-face", r: POST_RADIUS }),
    count,
    svgEl("text", { class: "park-letter", x, y: y + 1.4 }, postName(post)),
  );
}

/**
 * The direction in which a post's letter or flag goes: on the board, away from its paths, and nearer to it than to any other post.
 * @param {Park} park
 * @param {number} post
 */
function openSide(park, post) {
  const place = placeOf(park, post);
  const ways = joinedTo(park, post).map((other) => bearing(place, placeOf(park, other)));
  const others = park.posts.filter((other) => other !== place);
  /** @param {number} angle */
  const room = (angle) => {
    const spot = moved(place, angle, LETTER_DISTANCE);
    const toPaths = ways.map((way) => distance(spot, moved(place, way, LETTER_DISTANCE)) - 1);
    const toPosts = others.map((other) => distance(spot, other) - 7);
    return Math.min(...toPaths, ...toPosts, ...spot, 100 - spot[0], 100 - spot[1]);
  };
  const angles = Array.from({ length: 24 }, (_, turn) => (turn * Math.PI) / 12);
  return angles.reduce((best, angle) => (room(angle) > room(best) ? angle : best));
}

/**
 * An arrow on the path to take, and a cross on the bridge or the step that went wrong.
 * @param {Park} park
 * @param {Position} position
 */
function adviceMarks(park, { walk, advice = {} }) {
  const arrow = "M-1.1-2.1 1.1 0-1.1 2.1";
  const cross = "M-1.7-1.7l3.4 3.4m0-3.4-3.4 3.4";
  /** @type {(kind: string, d: string, ends: (number | null | undefined)[]) => SVGElement[]} */
  const mark = (kind, d, ends) => {
    const [from, to] = ends.map((post) => park.posts[post ?? -1]);
    if (!from || !to) return [];
    const angle = bearing(from, to);
    const place = moved(from, angle, Math.min(14, distance(from, to) / 2));
    const transform = `translate(${place}) rotate(${degrees(angle)})`;
    return ["park-mark-edge", `park-mark is-${kind}`].map((name) =>
      svgEl("path", { class: name, d, transform }),
    );
  };
  const here = walk.at(-1);
  const beyond = park.paths[advice.bridge ?? -1]?.find((post) => post !== here);
  return [
    ...mark("way", arrow, [here, advice.post]),
    ...mark("wrong", cross, [here, beyond]),
    ...mark("wrong", cross, advice.step ? walk.slice(advice.step - 1) : []),
  ];
}

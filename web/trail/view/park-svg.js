/** A park in SVG, styled by park.css, for the board and the help. */

import { svgEl } from "../../shell/dom.js";
import { curveFrom, curvesOf } from "../model/curves.js";
import { along, lengthOf, outlineOf, transformOf } from "../model/geometry.js";
import { degreeOf, POST_RADIUS, placeOf, postName, withPaths } from "../model/park.js";
import { isCleared, isDeadEnd, NO_WALK, nextPosts, routeOf, waysOn } from "../model/walk.js";
import { hasShortNames, letteringsOf } from "./lettering.js";
import { nameText, pathSigns } from "./signs.js";

/** @import {Line} from "../model/geometry.js" */
/** @import {Park, Point} from "../model/park.js" */
/** @import {Advice, Walk} from "../model/walk.js" */

/**
 * @typedef {object} Look
 * @property {"odd" | "counts" | "names"} marks What posts show: counts and diamonds, counts alone, or neither.
 * @property {Walk} [walk] None while paths are being drawn.
 * @property {boolean} [showLeft] Counts leave out the walked paths.
 * @property {boolean} [withNames] Something on the page refers to them.
 * @property {number} [built] How many of the last paths are new.
 * @property {number} [picked] The post that a new path will start from.
 * @property {Advice} [advice]
 */

export class ParkSvg {
  #park;
  #paths;
  #signs;
  #posts;
  #faceTexts;
  #marks = svgEl("g");
  #planned = svgEl("g", { class: "park-planned" });
  #reach = svgEl("path", { class: "park-reach" });
  #walker = svgEl("circle", { class: "park-walker", r: POST_RADIUS + 2.1 });

  /**
   * @param {Park} park
   * @param {SVGElement[]} [ground] What lies under the paths.
   */
  constructor(park, ground = []) {
    this.#park = park;
    this.#paths = curvesOf(park).map((line) => svgEl("path", { d: outlineOf(line) }));
    this.#faceTexts = park.posts.map(() => svgEl("text", { class: "park-count", y: 1.85 }));
    this.#signs = pathSigns(park, curvesOf(park));
    const letterings = letteringsOf(park, curvesOf(park));
    this.#posts = this.#faceTexts.map((text, post) =>
      drawPost(placeOf(park, post), letterings[post].angle, text),
    );
    this.svg = svgEl(
      "svg",
      { class: "park", viewBox: "0 0 100 100", "aria-hidden": "true" },
      ...ground,
      svgEl("g", { class: "park-paths" }, ...this.#paths),
      this.#planned,
      this.#reach,
      this.#walker,
      svgEl("g", { class: "park-signs" }, ...this.#signs),
      svgEl("g", { class: "park-posts" }, ...this.#posts),
      svgEl("g", { class: "park-letter" }, ...letterings.map(nameText)),
      this.#marks,
    );
  }

  /** @param {Look} look */
  show(look) {
    const park = this.#park;
    const { walk = NO_WALK, advice = {} } = look;
    const route = routeOf(park, walk);
    const here = look.picked ?? route.at(-1);
    const areNamesOnPosts = look.marks === "names" && !look.showLeft && hasShortNames(park);
    setClasses(this.svg, {
      "is-started": here !== undefined,
      "is-cleared": isCleared(park, walk),
      "is-stuck": isDeadEnd(park, walk),
      "with-letters": !!(look.withNames || park.names),
      "names-on-posts": areNamesOnPosts,
    });
    this.#showPaths(look);
    this.#showPosts(look, here, areNamesOnPosts);
    this.#marks.replaceChildren(...adviceMarks(park, walk, advice));
    const planned = advice.add ? curvesOf(withPaths(park, ...advice.add)).slice(park.paths.length) : [];
    this.#planned.replaceChildren(...planned.map((line) => svgEl("path", { d: outlineOf(line) })));
    if (here === undefined) return;
    const [x, y] = placeOf(park, here);
    this.#walker.style.translate = `${x}px ${y}px`;
  }

  /** @param {Line | undefined} line From a post to a dragging finger. */
  showReach(line) {
    this.#reach.setAttribute("d", line ? outlineOf(line) : "");
  }

  /** @param {Look} look */
  #showPaths({ walk = NO_WALK, advice = {}, built = 0 }) {
    const next = waysOn(this.#park, walk).map(({ path }) => path);
    for (const [path, line] of this.#paths.entries()) {
      const step = walk.steps.indexOf(path);
      setClasses(line, {
        "is-built": path >= this.#paths.length - built,
        "is-walked": step >= 0,
        "is-repeated": walk.steps.lastIndexOf(path) > step,
        "is-again": !!advice.again?.includes(path),
        "is-next": next.includes(path),
        "is-risky": step < 0 && [advice.bridge, advice.remove, ...(advice.stranded ?? [])].includes(path),
      });
      line.style.setProperty("--share", `${Math.max(0, step) / Math.max(1, walk.steps.length)}`);
      this.#signs[path]?.classList.toggle("is-walked", step >= 0);
    }
  }

  /** @param {Look} look @param {number | undefined} here @param {boolean} areNamed */
  #showPosts({ walk, marks, showLeft, advice }, here, areNamed) {
    const park = this.#park;
    const next = walk ? nextPosts(park, walk, marks === "odd") : [];
    for (const [post, group] of this.#posts.entries()) {
      const [degree, left] = [degreeOf(park, post), degreeOf(park, post, walk?.steps)];
      setClasses(group, {
        "is-odd": marks === "odd" && degree % 2 === 1,
        "is-next": next.includes(post),
        "is-start": post === walk?.start,
        "is-home": post === walk?.start && !!walk.isPostman,
        "is-here": post === here,
        "is-advised": post === advice?.post,
        "is-done": left === 0,
      });
      const count = showLeft ? left : marks === "names" ? "" : degree;
      this.#faceTexts[post].textContent = areNamed ? postName(park, post) : `${count}`;
    }
  }
}

/** @param {Element} element @param {Record<string, boolean>} classes */
function setClasses(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
}

/** @param {Point} place @param {number} angle Of its flag. @param {SVGElement} faceText */
function drawPost(place, angle, faceText) {
  const diamond = { x: -4.3, y: -4.3, width: 8.6, height: 8.6, rx: 1.3, transform: "rotate(45)" };
  const flag = { d: "M4 0h5.6l-1.4 3.4-1.4-3.4", transform: transformOf({ place: [0, 0], angle }) };
  return svgEl(
    "g",
    { class: "park-post", transform: `translate(${place})` },
    svgEl("circle", { class: "park-halo", r: POST_RADIUS + 2.4 }),
    svgEl("path", { class: "park-flag", ...flag }),
    svgEl("rect", { class: "park-face", ...diamond }),
    svgEl("circle", { class: "park-face", r: POST_RADIUS }),
    faceText,
  );
}

/**
 * An arrow on the path to take, and a cross on the bridge, the step that went wrong or the path to take away.
 * @param {Park} park
 * @param {Walk} walk
 * @param {Advice} advice
 */
function adviceMarks(park, walk, { path, bridge, step, remove }) {
  const arrow = "M-1.1-2.1 1.1 0-1.1 2.1";
  const cross = "M-1.7-1.7l3.4 3.4m0-3.4-3.4 3.4";
  /** @type {(kind: string, d: string, path?: number | null, from?: number) => SVGElement[]} */
  const mark = (kind, d, path, from = -1) => {
    if (typeof path !== "number") return [];
    const line = curveFrom(park, path, from);
    // Curves are furthest from each other at their middles, but a length is written there.
    const share = line.length > 2 ? 0.5 : Math.min(0.5, 14 / lengthOf(line));
    const transform = transformOf(along(line, park.lengths ? Math.min(0.3, share) : share));
    return ["park-mark-edge", `park-mark is-${kind}`].map((name) =>
      svgEl("path", { class: name, d, transform }),
    );
  };
  const route = routeOf(park, walk);
  return [
    ...mark("way", arrow, path, route.at(-1)),
    ...mark("wrong", cross, bridge, route.at(-1)),
    ...mark("wrong", cross, remove),
    ...(step ? mark("wrong", cross, walk.steps[step - 1], route[step - 1]) : []),
  ];
}

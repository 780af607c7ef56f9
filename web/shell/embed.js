/** The embedded view, and all that it tells its host. See docs/reference/hosting.md. */

import { isEmbedded } from "../environment.js";

/** @typedef {{solved?: boolean, time?: number, hints?: number}} State `time` is in milliseconds. */

/** @type {State} */
let state = { solved: false };

/** What `ready` will say of the board that the page opened with. @param {State} now */
export function noteState(now) {
  state = now;
}

/** Call when the player first finishes a board or park. It does nothing outside a frame. @param {State} [result] */
export function announceSolved(result) {
  tellHost({ type: "solved", ...result });
}

/** Tell the host that the page can be used, and from then on how tall it would like to be. */
export function announceReady() {
  tellHost({ type: "ready", ...state });
  let told = 0;
  new ResizeObserver(() => {
    const height = wantedHeight();
    if (height !== told) tellHost({ type: "height", height });
    told = height;
  }).observe(document.body);
}

/** The board shrinks to fit a short frame. Measuring without that limit lets a host follow with no feedback. */
function wantedHeight() {
  const { classList } = document.documentElement;
  classList.add("measuring");
  const { height } = document.body.getBoundingClientRect();
  classList.remove("measuring");
  return Math.ceil(height);
}

/** @param {({type: "ready" | "solved"} & State) | {type: "height", height: number}} event */
function tellHost(event) {
  // Any host may hear these: they hold nothing of the puzzle or the player.
  if (isEmbedded && parent !== window) parent.postMessage({ source: "pathpairs", version: 1, ...event }, "*");
}

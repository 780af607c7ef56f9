/** The embedded view, and all that it tells its host. See docs/reference/hosting.md. */

import { isEmbedded, query } from "../environment.js";

/** @typedef {{solved?: boolean, board?: string, time?: number, hints?: number}} Report `time` is in milliseconds. */

let toldHeight = 0;
const observer = new ResizeObserver(() => {
  const height = wantedHeight();
  if (height !== toldHeight) tellHost({ type: "height", height });
  toldHeight = height;
});

/** It does nothing outside a frame. @param {Report} result */
export function announceSolved(result) {
  tellHost({ type: "solved", ...result });
}

/** Tell the host that the page can be used, and from then on how tall it would like to be. @param {Report} report */
export function announceReady(report) {
  tellHost({ type: "ready", ...report });
  measureAgain();
}

/** A new board may want more room, though in a frame that squeezes it nothing has changed size. */
export function measureAgain() {
  observer.unobserve(document.body);
  observer.observe(document.body);
}

/** The board shrinks to fit a short frame. Measuring without that limit lets a host follow with no feedback. */
function wantedHeight() {
  const { classList } = document.documentElement;
  classList.add("measuring");
  const { height } = document.body.getBoundingClientRect();
  classList.remove("measuring");
  return Math.ceil(height);
}

/** @param {({type: "ready" | "solved"} & Report) | {type: "height", height: number}} event */
function tellHost(event) {
  const id = query.get("id");
  // Any host may hear these: they hold nothing that the player drew or entered.
  if (isEmbedded && parent !== window)
    parent.postMessage({ source: "pathpairs", version: 1, ...(id && { id }), ...event }, "*");
}

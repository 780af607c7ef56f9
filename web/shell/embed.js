/** The embedded view, and all that it tells its host. See docs/hosting.md. */

export const isEmbedded = new URLSearchParams(location.search).has("embed");

/** Call when the player finishes a board or park. It does nothing outside a frame. */
export function announceSolved() {
  tellHost({ type: "solved" });
}

/** Tell the host that the page can be used, and from then on how tall it would like to be. */
export function announceReady() {
  tellHost({ type: "ready" });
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

/** @param {{type: "ready" | "solved"} | {type: "height", height: number}} event */
function tellHost(event) {
  // Any host may hear these: they hold nothing of the puzzle or the player.
  if (isEmbedded && parent !== window) parent.postMessage({ source: "pathpairs", version: 1, ...event }, "*");
}

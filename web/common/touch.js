import { isEmbedded } from "../environment.js";

/**
 * Keep the page still under a touch that draws. In an embed any other touch may scroll it, which `touch-action` cannot
 * allow, since it is settled before the board knows what the touch has picked up.
 *
 * Where `touch-action` alone stops the scrolling, Chromium still takes a fast swipe for a fling, and spends the next
 * tap on stopping it. So the swipe's moves are cancelled too.
 *
 * @param {HTMLElement} board
 * @param {() => boolean} isDrawing Asked after `pointerdown`, which comes first.
 */
export function holdStillWhile(board, isDrawing) {
  let isHeld = false;
  /** @param {Event} event */
  const cancelMove = (event) => {
    const isOneFinger = /** @type {TouchEvent} */ (event).touches.length === 1;
    if (isHeld && isOneFinger && event.cancelable) event.preventDefault();
  };
  /** @param {TouchEvent} event */
  const start = (event) => {
    isHeld = isDrawing() || event.composedPath().some(stopsScrolling);
    if (isEmbedded && isDrawing() && event.cancelable) event.preventDefault();
    // On the target itself, which still hears of the moves if a redraw takes it off the board.
    event.target?.addEventListener("touchmove", cancelMove, { passive: false });
  };
  board.addEventListener("touchstart", start, { passive: false });
}

/** @param {EventTarget} target */
const stopsScrolling = (target) =>
  target instanceof Element && ["none", "pinch-zoom"].includes(getComputedStyle(target).touchAction);

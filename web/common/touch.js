import { isEmbedded } from "../environment.js";

/**
 * In an embed, keep the page still under a touch that draws. Any other touch may scroll it, which `touch-action` cannot
 * allow, since it is settled before the board knows what the touch has picked up.
 *
 * @param {HTMLElement} board
 * @param {() => boolean} isDrawing Asked after `pointerdown`, which comes first.
 */
export function holdStillWhile(board, isDrawing) {
  if (!isEmbedded) return;
  board.addEventListener("touchstart", (event) => event.cancelable && isDrawing() && event.preventDefault(), {
    passive: false,
  });
}

/** Mouse, touch and pen on the board, as one stream of presses and drags. */

/** @import {BoardView} from "../view/board-view.js" */
/** @import {Point} from "../model/geometry.js" */

/** A click this soon after a press, in milliseconds, is that same press. */
const CLICK_DELAY = 600;
/** In pixels: about half a fingertip. */
const TOUCH_REACH = 18;
/** In cells: a touch in the middle of an empty cell is never taken for its neighbour. */
const LONGEST_REACH = 0.85;

/**
 * @param {BoardView} view
 * @param {object} to
 * @param {(point: Point, how?: {reach?: number, isSecondary?: boolean}) => void} to.press `reach` is given for a touch.
 * @param {(points: Point[]) => void} to.drag
 * @param {() => void} to.release
 * @param {() => void} to.cancel
 */
export function listenForPointer(view, { press, drag, release, cancel }) {
  /** @type {number | null} */
  let pointerId = null;
  let pointerType = "";
  let endedAt = Number.NEGATIVE_INFINITY;

  /** @type {(event: PointerEvent, ending: () => void) => void} */
  const end = (event, ending) => {
    pointerId = null;
    endedAt = event.timeStamp;
    ending();
  };

  view.grid.addEventListener("pointerdown", (event) => {
    if (![0, 2].includes(event.button) || !view.cellAt(event)) return;
    if (pointerId !== null) {
      // A pen outranks the palm that came down before it. A new first finger means that the old one has gone.
      const takesOver = event.pointerType === pointerType ? event.isPrimary : event.pointerType === "pen";
      if (!takesOver) return;
      cancel();
    }
    ({ pointerId, pointerType } = event);
    const point = view.pointAt(event);
    const reach =
      view.pointAt({ clientX: event.clientX + TOUCH_REACH, clientY: event.clientY })[0] - point[0];
    press(
      point,
      pointerType === "touch"
        ? { reach: Math.min(reach, LONGEST_REACH) }
        : { isSecondary: event.button === 2 },
    );
  });

  // On the window, so that a stroke goes on outside the board.
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointerId) return;
    // A mouse can be released where the page never hears of it, such as over a menu.
    if (event.pointerType === "mouse" && event.buttons === 0) return end(event, release);
    const samples = event.getCoalescedEvents?.() ?? [];
    drag((samples.length ? samples : [event]).map((sample) => view.pointAt(sample)));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId === pointerId) end(event, release);
  });
  addEventListener("pointercancel", (event) => {
    if (event.pointerId === pointerId) end(event, cancel);
  });

  // Screen readers and voice control send a click with no pointer behind it.
  view.grid.addEventListener("click", (event) => {
    const cell = view.cellOfElement(event.target);
    if (!cell || pointerId !== null || event.timeStamp - endedAt < CLICK_DELAY) return;
    press(view.geometry.centre(cell));
    release();
  });
  // A finger resting on a letter is thinking, not asking for a menu, and the right button marks an edge.
  view.grid.addEventListener("contextmenu", (event) => event.preventDefault());
}

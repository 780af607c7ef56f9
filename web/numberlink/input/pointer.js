/** Mouse, touch and pen on the board, as one stream of presses and drags. */

/** @import {BoardView} from "../view/board-view.js" */
/** @import {Point} from "../model/geometry.js" */

/** A click this soon after a press, in milliseconds, is that same press. */
const CLICK_DELAY = 600;
/** In pixels: about half a fingertip. */
const TOUCH_REACH = 18;
/** In cells: a touch in the middle of an empty cell is never taken for its neighbour. */
const LONGEST_REACH = 0.85;
/** In pixels a millisecond: how fast a zoomed board follows a drag at its edge. */
const CREEP_SPEED = 0.2;
/** In pixels: a press that has moved less is no drag. */
const SLOP = 8;
const LONGEST_FRAME_MS = 50;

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
  /** The fingers on the board. @type {Set<number>} */
  const fingers = new Set();
  let [pressed, latest] = [
    { clientX: 0, clientY: 0 },
    { clientX: 0, clientY: 0 },
  ];
  let creeping = 0;
  let endedAt = Number.NEGATIVE_INFINITY;

  /** @type {(event: PointerEvent, ending: () => void) => void} */
  const end = (event, ending) => {
    pointerId = null;
    cancelAnimationFrame(creeping);
    endedAt = event.timeStamp;
    ending();
  };

  /** While a drag is at the edge of a zoomed board, the board slides under it. @param {number} since */
  function creep(since) {
    creeping = requestAnimationFrame((now) => {
      const isDrag = Math.hypot(latest.clientX - pressed.clientX, latest.clientY - pressed.clientY) > SLOP;
      const most = CREEP_SPEED * Math.min(LONGEST_FRAME_MS, Math.max(0, now - since));
      if (isDrag && view.zoom.creepTowards(latest, most)) drag([view.pointAt(latest)]);
      creep(now);
    });
  }

  // A second finger begins a pinch, which takes back what the first began. Neither draws again until it is lifted.
  view.element.addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType !== "touch") return;
      if (event.isPrimary) fingers.clear();
      fingers.add(event.pointerId);
      if (fingers.size > 1 && pointerId !== null && pointerType === "touch") end(event, cancel);
    },
    true,
  );

  view.grid.addEventListener("pointerdown", (event) => {
    const isPinch = event.pointerType === "touch" && fingers.size > 1;
    if (isPinch || ![0, 2].includes(event.button) || !view.cellAt(event)) return;
    if (pointerId !== null) {
      // A pen outranks the palm that came down before it. A new first finger means that the old one has gone.
      const takesOver = event.pointerType === pointerType ? event.isPrimary : event.pointerType === "pen";
      if (!takesOver) return;
      end(event, cancel);
    }
    ({ pointerId, pointerType } = event);
    pressed = latest = event;
    if (view.zoom.factor > 1) creep(performance.now());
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
    latest = event;
    const samples = event.getCoalescedEvents?.() ?? [];
    drag((samples.length ? samples : [event]).map((sample) => view.pointAt(sample)));
  });
  addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (event.pointerId === pointerId) end(event, release);
  });
  addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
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

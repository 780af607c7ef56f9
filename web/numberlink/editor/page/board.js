/** The board on the page: its taps and keys, its zoom, and the picture under it. */

import { whenChanged } from "../../../common/store.js";
import { byId } from "../../../shell/dom.js";
import { listenForPointer } from "../../input/pointer.js";
import { sameCell } from "../../model/geometry.js";
import { BoardView } from "../../view/board-view.js";
import { isBlank } from "../draft.js";
import { hintStepOf, sceneFor } from "../scenes.js";
import { isEditable } from "../shown.js";
import { straightened } from "./pixels.js";

/** @import {Cell} from "../../model/geometry.js" */
/** @import {Origin} from "../draft.js" */
/** @import {Picture} from "../readings.js" */

/** Past this many cells a side, a phone's cells are too small for a finger. */
const LARGEST_UNZOOMED = 10;
const FINGER_PIXELS = 44;
const LEAST_ZOOM = 1.5;

/** @param {import("../commands/editor.js").Editor} editor @returns {() => void} Draws it. */
export function connectBoard({ state, edits, sketcher, reader }) {
  const view = new BoardView(byId("board"), {
    label: "Puzzle board",
    onKey,
    onCursor: (selected) => isEditable(state) && state.set({ selected }),
  });
  const { grid, zoom } = view;
  grid.setAttribute("aria-describedby", "help-keys");
  /** The cursor goes with the head of a path that is drawn step by step. */
  const followHead = () => state.now.firstTap && view.moveCursor(state.now.firstTap);

  grid.addEventListener("click", (event) => {
    const cell = view.cellAt(event) ?? view.cellOfElement(event.target);
    if (!cell || sketcher.isActive) return;
    view.moveCursor(cell);
    edits.tap(cell, view.cellAt(event) ? view.pointAt(event) : undefined);
  });
  listenForPointer(view, {
    press: (point) => sketcher.press(point),
    drag: (points) => sketcher.drag(points),
    release: () => {
      sketcher.release();
      if (sketcher.isActive) followHead();
    },
    cancel: () => sketcher.cancel(),
  });

  /** @param {KeyboardEvent} event @param {Cell} cell */
  function onKey({ key, metaKey, ctrlKey, altKey, shiftKey, timeStamp }, cell) {
    // Ctrl with Alt is AltGr, which types.
    if (metaKey || ctrlKey !== altKey) return false;
    const isHolding = sketcher.isActive && sameCell(state.now.firstTap, cell);
    const other = view.arrowTarget(key, cell, isHolding && shiftKey);
    if (other && isHolding) sketcher.step(other) && followHead();
    else if (other && shiftKey && isEditable(state)) edits.side(cell, other);
    else if (key === "Enter" || key === " ") edits.tap(cell);
    else return edits.type(key, cell, timeStamp);
    return true;
  }

  zoom.onChange = () => {
    byId("zoom").ariaPressed = String(zoom.factor > 1);
  };
  byId("zoom").onclick = () => {
    const fingerSized = (FINGER_PIXELS * view.geometry.extent[0]) / grid.clientWidth;
    zoom.set(zoom.factor > 1 ? 1 : Math.max(LEAST_ZOOM, fingerSized));
  };

  /** Only a zoomed board scrolls: the page must stay still under the finger. */
  const revealHint = whenChanged((/** @type {unknown} */ _shown) => {
    const { marks = [], edgeMarks = [] } = hintStepOf(state.findings) ?? {};
    view.follow([...marks.flatMap(({ cells }) => cells), ...edgeMarks.flatMap(({ edges }) => edges.flat())]);
  });

  const layUnder = whenChanged(
    (/** @type {Picture | undefined} */ picture, /** @type {Origin["corners"] | undefined} */ corners) => {
      view.element.querySelector("canvas")?.remove();
      if (picture && corners) grid.parentElement?.prepend(straightened(picture.canvas, corners));
      byId("board").classList.toggle("over-picture", !!picture);
    },
  );

  /** While a picture is read, and if it is refused with no board to keep, it has the board's place. */
  const preview = whenChanged((/** @type {Picture | undefined} */ picture) => {
    byId("preview").replaceChildren(...(picture ? [picture.canvas] : []));
    [byId("preview").hidden, byId("board").hidden] = [!picture, !!picture];
  });

  return () => {
    const { board, shown } = state;
    const isSmall = Math.max(board.width, board.height) <= LARGEST_UNZOOMED;
    const isPreviewed = shown.tag === "reading" || (shown.tag === "unread" && isBlank(board));
    view.draw(sceneFor(state));
    byId("board").classList.toggle("sketching", sketcher.isActive);
    byId("zoom").hidden = isSmall;
    if (isSmall && zoom.factor > 1) zoom.set(1);
    preview(isPreviewed ? shown.input.picture : undefined);
    layUnder(
      shown.tag === "draft" && shown.isOverPicture ? reader.picture : undefined,
      board.picture?.corners,
    );
    revealHint(shown);
  };
}

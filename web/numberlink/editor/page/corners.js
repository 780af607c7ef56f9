/** A dialog in which the person drags four handles to the corners of the board in a picture. */

import { openDialog } from "../../../shell/dialog.js";
import { el, svgEl } from "../../../shell/dom.js";
import { scaled } from "./pixels.js";

/** @import {Corners} from "./pixels.js" */
/** @import {Outline} from "../readings.js" */

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const INSET = 0.1;
/** As a share of the picture. With Shift it is ten times as far. */
const KEY_STEP = 0.005;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDES = Array.from({ length: 49 }, (_, at) => `${at + 2}`);

/** @param {HTMLCanvasElement} canvas @param {Partial<Outline>} start @param {(outline: Outline) => void} onChosen */
export function askForCorners(canvas, start, onChosen) {
  const { width, height } = canvas;
  /** @type {Corners} */
  const corners = [
    ...(start.corners ??
      [0, 1, 2, 3].map((at) => [
        width * (at % 3 ? 1 - INSET : INSET),
        height * (at > 1 ? 1 - INSET : INSET),
      ])),
  ];
  const polygon = svgEl("polygon");
  const frame = el(
    "div",
    { class: "corners" },
    scaled(canvas, 1),
    svgEl("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, polygon),
  );
  frame.style.setProperty("--shape", `${width / height}`);

  NAMES.forEach((name, at) => {
    const handle = frame.appendChild(
      el("button", { "aria-label": `${name} corner`, "aria-describedby": "corners-help" }),
    );
    /** @param {number} x @param {number} y */
    const moveTo = (x, y) => {
      corners[at] = [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
      handle.style.left = `${(100 * corners[at][0]) / width}%`;
      handle.style.top = `${(100 * corners[at][1]) / height}%`;
      polygon.setAttribute("points", corners.join(" "));
    };
    moveTo(...corners[at]);
    // The handle keeps its distance from the finger, which need not hide the corner.
    handle.onpointerdown = (down) => {
      const [[x, y], scale] = [corners[at], width / frame.clientWidth];
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = ({ pointerId, clientX, clientY }) => {
        if (handle.hasPointerCapture(pointerId))
          moveTo(x + scale * (clientX - down.clientX), y + scale * (clientY - down.clientY));
      };
    };
    handle.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const step = Math.max(width, height) * KEY_STEP * (event.shiftKey ? 10 : 1);
      moveTo(corners[at][0] + step * ARROWS[event.key][0], corners[at][1] + step * ARROWS[event.key][1]);
    };
  });

  const [columns, rows] = [0, 1].map((axis) => {
    const select = el(
      "select",
      {},
      el("option", { value: "" }, "Auto"),
      ...SIDES.map((side) => el("option", {}, side)),
    );
    select.value = `${start.size?.[axis] ?? ""}`;
    // The reader takes both or neither.
    select.onchange = () => {
      for (const other of [columns, rows]) if (!other.value || !select.value) other.value = select.value;
    };
    return select;
  });
  const read = () => {
    dialog.close();
    onChosen({ corners, size: rows.value ? [Number(columns.value), Number(rows.value)] : undefined });
  };
  /** @param {string} name @param {HTMLElement} select */
  const field = (name, select) => el("label", { class: "field" }, el("span", {}, name), select);
  const dialog = openDialog(
    "Mark the corners",
    el(
      "p",
      { id: "corners-help" },
      "Drag each ring to a corner of the board, or move it with the arrow keys.",
    ),
    frame,
    el(
      "div",
      { class: "corners-size" },
      field("Rows", rows),
      field("Columns", columns),
      el("button", { class: "primary", onclick: read }, "Read"),
    ),
  );
}

/** A press on something that has only just appeared under the finger was meant for what was there before. */

import { el } from "./dom.js";

/** Longer than a double tap, and shorter than it takes to read what has appeared. */
const SETTLING_MS = 400;
const CONTROLS = "button, a, label, summary";

/** Timed as an animation, so that it counts from the frame in which the change can first be seen. @param {Element} element */
const settled = (element) => element.animate([], SETTLING_MS).finished;

/** For a control that has taken another's place. The keyboard is not affected. @param {HTMLElement} control */
export async function ignorePressesBriefly(control) {
  control.style.pointerEvents = "none";
  await settled(control);
  control.style.pointerEvents = "";
}

/** When a press takes its own control away, as by opening or closing a dialog, the spot is covered for a moment. */
export function guardDoubleTaps() {
  /** @type {{x: number, y: number, control: Element | null} | undefined} */
  let press;
  /** @type {(x: number, y: number) => Element | null} */
  const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;

  async function cover() {
    if (!press) return;
    const { x, y } = press;
    press = undefined;
    const shield = el("div", { class: "shield", onmousedown: (event) => event.preventDefault() });
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
    await settled(shield);
    shield.remove();
  }

  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y }) => {
      press = { x, y, control: controlAt(x, y) };
    },
    true,
  );
  addEventListener("keydown", () => (press = undefined), true);
  // Last of all, when the click's own handlers have run and the page has been drawn.
  addEventListener("click", () => press?.control && controlAt(press.x, press.y) !== press.control && cover());
  // A tap outside a dialog closes it too.
  addEventListener("close", () => press && !press.control && cover(), true);
}

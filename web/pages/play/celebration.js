/** A moment of pleasure for a first finish: a medal, and confetti in the board's own colours. finish.css moves them. */

import { byId, el, icon } from "../../shell/dom.js";

const PIECES = 44;
const SHOWN_MS = 2200;

/** @param {string} [sign] The medal's icon, if there is to be one. */
export function celebrate(sign) {
  const stage = byId("stage");
  const colours = [...stage.querySelectorAll(".board-end > :first-child")].map(
    (disc) => getComputedStyle(disc).fill,
  );
  const pieces = Array.from({ length: PIECES }, (_, at) => {
    const piece = el("i");
    const [angle, reach] = [(2 * Math.PI * at) / PIECES, 18 + 34 * Math.random()];
    piece.style.setProperty("--x", `${reach * Math.cos(angle)}cqw`);
    piece.style.setProperty("--y", `${reach * Math.sin(angle)}cqw`);
    piece.style.setProperty("--spin", `${Math.random() * 4 - 2}turn`);
    piece.style.background = colours[at % colours.length];
    return piece;
  });
  const medal = sign ? el("b", { "data-gold": sign !== "check" }, icon(sign)) : "";
  const burst = el("div", { class: "burst", "aria-hidden": "true" }, ...pieces, medal);
  stage.querySelector(".burst")?.remove();
  stage.append(burst);
  setTimeout(() => burst.remove(), SHOWN_MS);
}

/** An embed's `accent` and `background`, from its address. Only a colour is ever taken from either. */

import { query } from "../environment.js";

/** Above this luminance, black reads better on a colour than white does. */
const LIGHT_FROM = 0.18;

export function applyHostColours() {
  const { style } = document.documentElement;
  const accent = colourOf(query.get("accent"));
  if (accent) {
    style.setProperty("--accent", accent);
    style.setProperty("--accent-soft", `color-mix(in srgb, ${accent} 14%, var(--paper))`);
    style.setProperty("--on-accent", luminanceOf(accent) > LIGHT_FROM ? "#000" : "#fff");
  }
  if (query.get("background") === "transparent") {
    // A frame is see-through only if its colour scheme is that of its <iframe>.
    style.setProperty("color-scheme", "light");
    style.background = "transparent";
  } else style.background = colourOf(query.get("background")) ?? "";
}

/** As "#rrggbb". The # may be left out, since it would end an address's query. @param {string | null} text */
export function colourOf(text) {
  const pen = text && document.createElement("canvas").getContext("2d");
  if (!pen || /currentcolor/i.test(text)) return undefined;
  // A canvas ignores whatever is not a colour, and writes every opaque one in the same way.
  pen.fillStyle = "transparent";
  pen.fillStyle = /^[0-9a-f]+$/i.test(text) ? `#${text}` : text;
  return /^#[0-9a-f]{6}$/.exec(pen.fillStyle)?.[0];
}

/** @param {string} colour */
const luminanceOf = (colour) =>
  [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) =>
      sum + weight * (Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255) ** 2.2,
    0,
  );

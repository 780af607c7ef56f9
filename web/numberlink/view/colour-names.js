/** What to call a pair's colour, in a sentence. */

/** @import {Colour} from "./palette.js" */

/** In the order of the palette's slots. */
const SLOT_NAMES =
  "blue,red,green,yellow,purple,sky blue,pink,brown,lime,magenta,teal,orange,lilac,crimson,mint,olive".split(
    ",",
  );

/** To stay apart for the colour-blind, the dark theme's red is an orange. @type {Record<number, string>} */
const DARK_NAMES = { 1: "orange", 11: "peach" };

/** Up to which hue each name holds, for a dark, a middling and a pale colour. @type {[number, string, string, string][]} */
const HUES = [
  [15, "maroon", "red", "pink"],
  [45, "brown", "orange", "orange"],
  [70, "olive", "yellow", "yellow"],
  [160, "green", "green", "green"],
  [195, "teal", "cyan", "cyan"],
  [255, "navy", "blue", "blue"],
  [285, "purple", "purple", "lilac"],
  [325, "purple", "magenta", "pink"],
  [345, "maroon", "pink", "pink"],
  [360, "maroon", "red", "pink"],
];

/** @param {Colour} colour @param {string} [theme] By default the page's. */
export function colourName(colour, theme = globalThis.document?.documentElement.dataset.theme) {
  if (typeof colour === "number") return (theme === "dark" && DARK_NAMES[colour]) || SLOT_NAMES[colour];
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 2;
  if (!(most - least > 0.15)) return lightness > 0.85 ? "white" : lightness > 0.2 ? "grey" : "black";
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const [, dark, middling, pale] = HUES.find(([limit]) => hue < limit) ?? HUES[0];
  return most < 0.68 ? dark : lightness > 0.72 ? pale : middling;
}

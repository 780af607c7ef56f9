/** The core's sentences, put as a person would say them who can point at the board. */

import { colourName } from "../view/colour-names.js";

/**
 * How the board looks just now. With nothing given, paths go by their labels, and places are pointed at.
 * @typedef {object} Looks
 * @property {import("../view/palette.js").Colour[]} [colours] Each pair's, as drawn.
 * @property {boolean} [isPlain] The ends are dots with no labels.
 * @property {boolean} [isLettered] The player goes by labels, and has one on every cell.
 * @property {boolean} [isNumbered] The rows and columns are on show.
 */

const CHOICE = /\[([^|]*)\|([^\]]*)]/g;
const PATH = /([Pp])ath \{(\d+)\}/g;

/** `{0}` is the label of pair 0. @type {(template: string, labels: string[]) => string} */
const withLabels = (template, labels) => template.replace(/\{(\d+)\}/g, (_, pair) => labels[Number(pair)]);

/** With labels, rows and columns. @type {(template: string, labels: string[]) => string} */
export const fillLabels = (template, labels) => withLabels(template.replace(CHOICE, "$2"), labels);

/**
 * `spoken` has the labels and places that the text leaves to the eye.
 * @param {string} template @param {string[]} labels @param {Looks} [looks]
 */
export function worded(template, labels, { colours = [], isPlain, isLettered, isNumbered } = {}) {
  const names = isLettered ? [] : colours.map((colour) => colourName(colour));
  /** @type {Set<string>} */
  const unsaid = new Set();
  const pointing = template
    .replace(CHOICE, isNumbered ? "$2" : "$1")
    .replace(PATH, (whole, initial, pair) => {
      const name = names[pair];
      const isShared = names.indexOf(name) !== names.lastIndexOf(name);
      if (!name || (isShared && !isPlain)) return whole;
      unsaid.add(`${name} is ${labels[pair]}`);
      return `${initial === "P" ? "T" : "t"}${isShared ? "his" : "he"} ${name} path`;
    });
  const places = isNumbered ? [] : (template.match(/row \d+, column \d+/g) ?? []);
  const more = [...unsaid, ...new Set(places)].join("; ");
  return { text: withLabels(pointing, labels), spoken: more && `(${more}.)` };
}

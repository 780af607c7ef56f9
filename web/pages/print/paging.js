/** Paper, and how pictures are shared out over its pages. Lengths are in millimetres. */

/** @typedef {{name: string, width: number, height: number, margin: number}} Paper */
/** @typedef {{width: number, height: number, code: number}} Room What a page leaves for pictures, and the size of a QR code beside each. */

/** Codes hold a paper's place here. The first is as wide as A4 and no taller than Letter. @type {Record<string, Paper>} */
export const PAPERS = {
  "": { name: "A4 or Letter", width: 210, height: 276, margin: 12 },
  a4: { name: "A4", width: 210, height: 297, margin: 15 },
  letter: { name: "Letter", width: 215.9, height: 279.4, margin: 15 },
  a5: { name: "A5", width: 148, height: 210, margin: 11 },
  "6x9": { name: "6×9 in", width: 152.4, height: 228.6, margin: 12 },
};

/** What a book's binding takes from each page. */
export const GUTTER = 8;

/** The columns for each number of pictures on a page. */
const COLUMNS = new Map([
  [1, 1],
  [2, 1],
  [4, 2],
  [6, 2],
  [9, 3],
  [12, 3],
  [20, 4],
]);
export const PER_PAGE = [1, 2, 4, 6, 9, 12];

const GAP = 6;
const CAPTION = 6;

/** @param {Paper} paper @param {boolean} isBook @param {number} code @returns {Room} */
export const roomOn = ({ width, height, margin }, isBook, code) => ({
  width: width - 2 * margin - (isBook ? GUTTER : 0),
  height: height - 2 * margin - (isBook ? 22 : 34),
  code,
});

/** A QR code goes beside its picture or below it, whichever leaves the picture larger. @param {Room} room @param {number} perPage */
export function gridOf({ width, height, code }, perPage) {
  const columns = COLUMNS.get(perPage) ?? 1;
  const rows = perPage / columns;
  const [across, down] = [(width + GAP) / columns - GAP, (height + GAP) / rows - GAP - CAPTION];
  const [beside, below] = [Math.min(across - code, down), Math.min(across, down - code)];
  return { columns, rows, isBeside: beside > below, picture: Math.max(beside, below) };
}

/** The least that a board needs to be drawn on, and to be read as an answer. @param {number} side In cells. */
export const boardNeeds = (side) => ({
  puzzle: Math.max(40, Math.min(6.3 * side, Math.max(94, 4.8 * side))),
  answer: Math.max(24, 3.2 * side),
});

/** @param {number} posts */
export const parkNeeds = (posts) => (posts > 18 ? { puzzle: 72, answer: 68 } : { puzzle: 52, answer: 54 });

/**
 * Each page takes as many as the largest of them allows.
 * @template Figure
 * @param {Figure[]} figures
 * @param {(figure: Figure) => number} needOf
 * @param {Room} room
 * @param {{most?: number, chosen?: number}} limits On the number to a page.
 */
export function paginate(figures, needOf, room, { most = 20, chosen = 0 }) {
  const layouts = [...COLUMNS.keys()].filter((perPage) => perPage <= most);
  const pages = [];
  for (let first = 0; first < figures.length; ) {
    /** @param {number} perPage */
    const suits = (perPage) =>
      figures
        .slice(first, first + perPage)
        .every((figure) => needOf(figure) <= gridOf(room, perPage).picture);
    const perPage = chosen || (layouts.findLast(suits) ?? 1);
    pages.push({ perPage, figures: figures.slice(first, first + perPage) });
    first += perPage;
  }
  return pages;
}

/** The most for a page of puzzles, where a few are printed larger. @param {number} count */
export const mostFor = (count) => [1, 2, 4].find((perPage) => perPage >= count) ?? 6;

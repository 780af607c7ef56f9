/** How a worksheet is shared out over pages. */

const PAGE_LAYOUTS = [1, 2, 4, 6];

/** A few puzzles are printed larger; answers need no room to draw. @param {number} count @param {number} most */
export function perPage(count, most) {
  const puzzles = PAGE_LAYOUTS.find((room) => room >= Math.min(count, most)) ?? 6;
  return { puzzles, answers: most === 1 ? 1 : Math.max(4, puzzles) };
}

/** @type {<T>(items: T[], size: number) => T[][]} */
export const inPages = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );

/** Small boards for tests, written as text grids. */

/** Rows split by spaces: "." is empty and "#" a hole. */
export function puzzleFrom(grid, walls = []) {
  const rows = grid.split(" ");
  const cellsOf = (sign) =>
    rows.flatMap((text, row) => [...text].flatMap((at, column) => (at === sign ? [[row, column]] : [])));
  const labels = [...new Set(grid.match(/\w/g))].sort();
  return {
    width: rows[0].length,
    height: rows.length,
    pairs: labels.map(cellsOf),
    labels,
    holes: cellsOf("#"),
    walls,
  };
}

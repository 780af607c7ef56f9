/** A cell's neighbours, centre and outline, on any grid. It is the twin of geometry.py: see tests/cases/. */

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {[Cell, Cell]} Edge */
/** @typedef {[x: number, y: number]} Point From the top left, in cell heights. */
/**
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {"square" | "hex"} [grid]
 * @property {Cell[]} [holes]
 * @property {Edge[]} [walls]
 * @property {Edge[]} [warps]
 * @property {Cell[]} [bridges]
 */

const RADIUS = 1 / Math.sqrt(3);

/** Each direction's letter in stored paths, and its name. */
export const DIRECTIONS = {
  U: "up",
  E: "up and right",
  R: "right",
  C: "down and right",
  D: "down",
  Z: "down and left",
  L: "left",
  Q: "up and left",
};

/** @typedef {keyof typeof DIRECTIONS} Direction */

/**
 * Corners run clockwise from the top left, and the side after each faces the direction in the same place.
 * @type {Record<string, {facing: string, corners: Point[], step: (cell: Cell, side: number) => Cell, centre: (cell: Cell) => Point, hasArrived: (fromOld: Point, fromNew: Point) => boolean}>}
 */
const TILINGS = {
  square: {
    facing: "URDL",
    corners: [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
    step: ([row, column], side) => [row + [-1, 0, 1, 0][side], column + [0, 1, 0, -1][side]],
    centre: ([row, column]) => [column + 0.5, row + 0.5],
    hasArrived: (fromOld, [x, y]) => Math.max(...fromOld) >= 0.58 && x + y <= 0.75,
  },
  // Odd columns sit half a cell higher.
  hex: {
    facing: "UECDZQ",
    corners: [-2, -1, 0, 1, 2, 3].map((turn) => [
      RADIUS * Math.cos((turn * Math.PI) / 3),
      RADIUS * Math.sin((turn * Math.PI) / 3),
    ]),
    step: ([row, column], side) => [
      row + (column & 1 ? [-1, -1, 0, 1, 0, -1] : [-1, 0, 1, 1, 1, 0])[side],
      column + [0, 1, 1, 0, -1, -1][side],
    ],
    centre: ([row, column]) => [(1.5 * column + 1) * RADIUS, row + (column & 1 ? 0.5 : 1)],
    hasArrived: (_, fromNew) => Math.hypot(...fromNew) <= 0.43,
  },
};

/** @type {(a: Cell | null | undefined, b: Cell | null | undefined) => boolean} */
export const sameCell = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(a: Cell, b: Cell) => number} */
export const byReadingOrder = (a, b) => a[0] - b[0] || a[1] - b[1];

/** @type {(edge: Edge) => Edge} */
export const inOrder = ([a, b]) => (byReadingOrder(a, b) < 0 ? [a, b] : [b, a]);

/** The same for both directions. @param {Edge} edge */
export const edgeKey = (edge) => `${inOrder(edge)}`;

/** @type {(cells: Cell[]) => Edge[]} */
export const edgesOf = (cells) => cells.slice(1).map((cell, before) => [cells[before], cell]);

/** Whether two cells are on opposite sides of one row or column, of at least three. @type {(shape: Shape, a: Cell, b: Cell) => boolean} */
export const canWarp = ({ width, height, grid }, a, b) =>
  grid !== "hex" &&
  distance(a, b) > 1 &&
  [a, b].every(geometryOf({ width, height }).isInside) &&
  ((a[0] === b[0] && distance(a, b) === width - 1) || (a[1] === b[1] && distance(a, b) === height - 1));

/** Rows plus columns. @type {(a: Cell, b: Cell) => number} */
export const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A cell as people count it, from 1. @param {Cell} cell */
export const cellName = ([row, column]) => `row ${row + 1}, column ${column + 1}`;

/** @type {WeakMap<Shape, Geometry>} */
const known = new WeakMap();

/** @typedef {ReturnType<typeof measure>} Geometry */

/** @param {Shape} shape */
export function geometryOf(shape) {
  const geometry = known.get(shape) ?? measure(shape);
  known.set(shape, geometry);
  return geometry;
}

/** @param {Shape} shape */
function measure({ width, height, grid = "square", holes = [], walls = [], warps = [], bridges = [] }) {
  const { facing, corners, step, centre, hasArrived } = TILINGS[grid];
  /** A cell's place in reading order. @param {Cell} cell */
  const index = ([row, column]) => row * width + column;
  /** @param {Edge[]} edges */
  const lookUp = (edges) => {
    const keys = new Set(edges.flatMap((edge) => [`${edge}`, `${edge.toReversed()}`]));
    return /** @type {(a: Cell, b: Cell) => boolean} */ (a, b) => keys.size > 0 && keys.has(`${a},${b}`);
  };
  const [isWall, isWarp] = [lookUp(walls), lookUp(warps)];
  const [holeSet, bridgeSet] = [new Set(holes.map(index)), new Set(bridges.map(index))];
  /** @param {Cell} cell */
  const isInside = ([row, column]) => row >= 0 && row < height && column >= 0 && column < width;
  /** @param {Cell} cell */
  const isOpen = (cell) => isInside(cell) && !holeSet.has(index(cell));

  /** The cell across each side: through a warp if there is one, and else perhaps off the board. @param {Cell} cell */
  const around = (cell) =>
    corners.map((_, side) => {
      const next = step(cell, side);
      const wrapped = /** @type {Cell} */ ([(next[0] + height) % height, (next[1] + width) % width]);
      return isWarp(cell, wrapped) ? wrapped : next;
    });
  /** @type {(from: Cell, to: Cell) => number} */
  const sideTo = (from, to) => around(from).findIndex((other) => sameCell(other, to));
  /** @type {(cell: Cell, inset?: number) => Point[]} */
  const outline = (cell, inset = 0) => {
    const [[x, y], scale] = [centre(cell), 1 - 2 * inset];
    return corners.map(([across, down]) => [x + scale * across, y + scale * down]);
  };
  /** @type {Cell[]} */
  const all = Array.from({ length: width * height }, (_, at) => [Math.floor(at / width), at % width]);
  const last = all
    .slice(-Math.min(2, width))
    .concat([[0, width - 1]])
    .flatMap((cell) => outline(cell));

  /** Side by side on the board, whatever lies between. @type {(a: Cell, b: Cell) => boolean} */
  const areAdjacent = (a, b) => isInside(a) && isInside(b) && sideTo(a, b) >= 0;
  /** @type {(from: Cell, to: Cell) => boolean} */
  const canStep = (from, to) => isOpen(from) && isOpen(to) && sideTo(from, to) >= 0 && !isWall(from, to);

  /** The middle of the side between two cells, or a point beyond it. @type {(from: Cell, to: Cell, beyond?: number) => Point} */
  const gate = (from, to, beyond = 0) => {
    const [[x, y], [nextX, nextY]] = [centre(from), centre(step(from, sideTo(from, to)))];
    return [x + (0.5 + beyond) * (nextX - x), y + (0.5 + beyond) * (nextY - y)];
  };

  return {
    gate,
    /** The cell across whichever side is nearest to the point. @type {(cell: Cell, point: Point) => Cell} */
    across: (cell, point) =>
      around(cell).sort((a, b) => apart(gate(cell, a), point) - apart(gate(cell, b), point))[0],
    /** What one path can cover: a cell, or the lane of a bridge that leads to `other`. @type {(cell: Cell, other?: Cell) => number} */
    node: (cell, other) =>
      index(cell) + (other && other[1] === cell[1] && bridgeSet.has(index(cell)) ? width * height : 0),
    /** Whether a pointer has really left one cell for another, and not just trembled or clipped a corner. @type {(point: Point, from: Cell, to: Cell) => boolean} */
    hasArrived(point, from, to) {
      const [fromOld, fromNew] = [from, to].map(
        (cell) => /** @type {Point} */ (centre(cell).map((part, axis) => Math.abs(point[axis] - part))),
      );
      return hasArrived(fromOld, fromNew);
    },
    /** Every cell in reading order, holes too. */
    all,
    cells: all.filter(isOpen),
    /** @type {Point} */
    extent: [Math.max(...last.map(([x]) => x)), Math.max(...last.map(([, y]) => y))],
    ...{ index, isInside, isOpen, isWarp, around, areAdjacent, canStep, centre, outline },
    /** @param {Cell} cell */
    isBridge: (cell) => bridgeSet.has(index(cell)),
    /** @param {Cell} cell */
    neighbours: (cell) =>
      around(cell)
        .filter((other) => canStep(cell, other))
        .sort(byReadingOrder),
    /** @type {(from: Cell, to: Cell) => Direction} */
    direction: (from, to) => /** @type {Direction} */ (facing[sideTo(from, to)]),
    /** Undefined if this grid has no such direction. @type {(cell: Cell, direction: string) => Cell | undefined} */
    towards: (cell, direction) => around(cell)[facing.indexOf(direction)],
    /** The two corners between a cell and its neighbour. @type {(from: Cell, to: Cell) => Point[]} */
    side: (from, to) => [0, 1].map((next) => outline(from)[(sideTo(from, to) + next) % corners.length]),
    /** The cell under a point, on the board or not. @param {Point} point */
    cellAt(point) {
      const guess = /** @type {Cell} */ ([
        Math.floor(point[1]),
        Math.floor(point[0] / (centre([0, 1])[0] - centre([0, 0])[0])),
      ]);
      const nearby = corners.map((_, side) => step(guess, side));
      return nearby.reduce(
        (best, cell) => (apart(centre(cell), point) < apart(centre(best), point) - 1e-9 ? cell : best),
        guess,
      );
    },
  };
}

"""A puzzle as bitboards: one bit a cell in a Python integer, so that one operation updates every cell.

Each row has a spare column, and there is a spare row above and below, so no shift wraps onto a real cell.
An edge has the bit of its left or upper cell, in a `right` or a `down` mask.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, product
from operator import itemgetter
from typing import TypeAlias

from pathpairs.numberlink.bits import flood, members, whole_bytes
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Solution
from pathpairs.numberlink.style import Drawing

Cells: TypeAlias = int
"""A set of cells, or of the edges that leave them in one direction."""

# A turn is at most a row and a column either way, so this keeps it within a byte.
_NO_TURN = 128


class Grid:
    def __init__(self, puzzle: Puzzle) -> None:
        self.width, self.height = puzzle.width, puzzle.height
        self.stride = stride = puzzle.width + 1
        self.size = whole_bytes(stride * (puzzle.height + 2))
        """Bits in a mask, in whole bytes."""
        self.padded: Cells = (1 << self.size) - 1
        self.cells: Cells = self.box(0, 0, puzzle.height, puzzle.width) & ~self.mask(puzzle.holes)
        self.right: Cells = self.cells & self.cells >> 1
        self.down: Cells = self.cells & self.cells >> stride
        if puzzle.walls:
            self.right &= ~self.mask([a for a, b in puzzle.walls if a[0] == b[0]])
            self.down &= ~self.mask([a for a, b in puzzle.walls if a[1] == b[1]])
        self.blocks: Cells = self.right & self.down & self.right >> stride & self.down >> 1
        """The top left cell of each 2×2 block with no wall or hole in it."""
        self.pairs = [(self.position(a), self.position(b)) for a, b in puzzle.pairs]
        self.ends: Cells = sum(1 << a | 1 << b for a, b in self.pairs)
        self.middles: Cells = self.cells ^ self.ends

    @cached_property
    def around(self) -> list[list[int]]:
        """For each position, those one legal step away."""
        around: list[list[int]] = [[] for _ in range(self.size)]
        for edges, step in (self.right, 1), (self.down, self.stride):
            for position in members(edges):
                around[position].append(position + step)
                around[position + step].append(position)
        return around

    @cached_property
    def dark(self) -> Cells:
        """The cells of one chequerboard colour."""
        stripes, row = int("01" * self.width, 2), (1 << self.width) - 1
        two_rows = stripes & row | (stripes >> 1 & row) << self.stride
        return int(f"{two_rows:0{2 * self.stride}b}" * (self.height + 1 >> 1), 2) << self.stride

    def position(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1]

    def cell(self, position: int) -> Cell:
        return divmod(position - self.stride, self.stride)

    def distance(self, one: int, other: int) -> int:
        """In steps, were there nothing in the way."""
        stride = self.stride
        return abs(one // stride - other // stride) + abs(one % stride - other % stride)

    def mask(self, cells: Sequence[Cell]) -> Cells:
        return sum(1 << self.position(cell) for cell in cells)

    def cells_in(self, cells: Cells) -> tuple[Cell, ...]:
        return tuple(sorted(map(self.cell, members(cells))))

    def box(self, top: int, left: int, rows: int, columns: int) -> Cells:
        first_column = ((1 << self.stride * rows) - 1) // ((1 << self.stride) - 1)
        return first_column * ((1 << columns) - 1) << self.position((top, left))

    def beside(self, cells: Cells) -> Cells:
        """The cells one legal step from any of these."""
        right, down, stride = self.right, self.down, self.stride
        return (cells & right) << 1 | cells >> 1 & right | (cells & down) << stride | cells >> stride & down

    def reach(self, cells: Cells, within: Cells) -> Cells:
        return flood(cells, {1: self.right, self.stride: self.down}, within)

    def edges_of(self, paths: Drawing) -> tuple[Cells, Cells]:
        right = down = 0
        for path in paths:
            for a, b in pairwise(path):
                if abs(a - b) == 1:
                    right |= 1 << min(a, b)
                else:
                    down |= 1 << min(a, b)
        return right, down

    def has_slack(self, paths: Drawing) -> bool:
        return sum(map(len, paths)) < self.cells.bit_count()

    def left_empty(self, paths: Drawing) -> Cells:
        return self.cells ^ sum(1 << position for path in paths for position in path)

    def trace(self, right: Cells, down: Cells) -> Drawing:
        """Follow the given edges from each pair's first end until they stop.

        Each cell gets a byte: the sum of the steps to the cells that it joins. That is how a path turns.
        """
        stride, size = self.stride, self.size
        ones = int.from_bytes(b"\1" * size)
        rights = int.from_bytes(f"{right:b}".encode()) & ones
        downs = int.from_bytes(f"{down:b}".encode()) & ones
        sums = _NO_TURN * ones + rights - (rights << 8) + stride * (downs - (downs << 8 * stride))
        turns = sums.to_bytes(size, "little")
        paths = []
        for here, _ in self.pairs:
            path, step = [here], 0
            while step := step + turns[here] - _NO_TURN:
                here += step
                path.append(here)
            paths.append(path)
        return paths

    def drawing(self, paths: Sequence[Path]) -> Drawing:
        return [[self.position(cell) for cell in path] for path in paths]

    def solution(self, paths: Drawing) -> Solution:
        cells = _cells_by_position(self.height, self.stride)
        return tuple([itemgetter(*path)(cells) for path in paths])


@lru_cache(maxsize=16)
def _cells_by_position(height: int, stride: int) -> list[Cell]:
    return list(product(range(-1, height), range(stride)))

"""A puzzle's geometry as bit masks, computed once."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeAlias

from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Cells: TypeAlias = int
"""One bit a cell, in reading order. A link is named by its left or upper cell."""
Lanes: TypeAlias = int
"""One `Cells` for each pair, side by side, so that one operation treats every pair."""


class Grid:
    def __init__(self, puzzle: Puzzle) -> None:
        self.width = width = puzzle.width
        self.area = area = width * puzzle.height
        self.everything: Cells = (1 << area) - 1
        self.top_row: Cells = (1 << width) - 1
        self.cells = cells = self.everything ^ self.mask(puzzle.holes)
        last_column = self.everything // self.top_row << width - 1
        right_walls = self.mask(a for a, b in puzzle.walls if a[0] == b[0])
        down_walls = self.mask(a for a, b in puzzle.walls if a[0] != b[0])
        self.right: Cells = cells & cells >> 1 & ~last_column & ~right_walls
        self.down: Cells = cells & cells >> width & ~down_walls

        self.pair_count = len(puzzle.pairs)
        self.ends = self.mask(end for pair in puzzle.pairs for end in pair)
        self.inner = cells ^ self.ends
        self.first_ends = self._lanes(self.bit(first) for first, _ in puzzle.pairs)
        self.last_ends = self._lanes(self.bit(last) for _, last in puzzle.pairs)
        self.comb = self._lanes([1] * self.pair_count)
        """Multiplying by this copies a mask into every lane."""
        self._halvings = _halvings(self.pair_count, area)

    def bit(self, cell: Cell) -> Cells:
        return 1 << cell[0] * self.width + cell[1]

    def mask(self, cells: Iterable[Cell]) -> Cells:
        mask = 0
        for cell in cells:
            mask |= self.bit(cell)
        return mask

    def listed(self, cells: Cells) -> list[Cell]:
        return [divmod(bit.bit_length() - 1, self.width) for bit in bits(cells)]

    def links(self, paths: Iterable[Path]) -> tuple[Cells, Cells]:
        """The links to the right and the links down that the paths draw."""
        right = down = 0
        for path in paths:
            for a, b in pairwise(path):
                if a[0] == b[0]:
                    right |= self.bit(min(a, b))
                else:
                    down |= self.bit(min(a, b))
        return right, down

    def beside(self, cells: Cells) -> Cells:
        """The cells one step from any of these."""
        right, down, width = self.right, self.down, self.width
        return (cells & right) << 1 | cells >> 1 & right | (cells & down) << width | cells >> width & down

    def flood(self, start: Cells, within: Cells) -> Cells:
        while (grown := start | self.beside(start) & within) != start:
            start = grown
        return start

    def in_any_lane(self, lanes: Lanes) -> Cells:
        for shift, lower_half in self._halvings:
            lanes = lanes >> shift | lanes & lower_half
        return lanes

    def in_two_lanes(self, lanes: Lanes) -> Cells:
        twice = 0
        for shift, lower_half in self._halvings:
            upper, lower = lanes >> shift, lanes & lower_half
            twice = twice >> shift | twice & lower_half | upper & lower
            lanes = upper | lower
        return twice

    def _lanes(self, masks: Iterable[Cells]) -> Lanes:
        return sum(mask << pair * self.area for pair, mask in enumerate(masks))


def bits(cells: Cells) -> Iterator[Cells]:
    """Each cell as a mask of its own, in reading order."""
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest


def _halvings(lanes: int, area: int) -> list[tuple[int, int]]:
    halvings = []
    while lanes > 1:
        lanes = (lanes + 1) // 2
        halvings.append((lanes * area, (1 << lanes * area) - 1))
    return halvings

"""A puzzle as bit masks, and what is known so far of its solution."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import TypeAlias

from pathpairs.numberlink.bits import Layers, whole_bytes
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Cells: TypeAlias = int
"""One bit a cell, in reading order. An edge is named by its left or upper cell."""
Layered: TypeAlias = int
"""One `Cells` for each pair, each in its own layer."""


class Grid:
    def __init__(self, puzzle: Puzzle) -> None:
        self.width = width = puzzle.width
        self.everything: Cells = (1 << width * puzzle.height) - 1
        self.top_row: Cells = (1 << width) - 1
        self.cells = cells = self.everything ^ self.mask(puzzle.holes)
        last_column = self.everything // self.top_row << width - 1
        right_walls, down_walls = self.edges(puzzle.walls)
        self.right: Cells = cells & cells >> 1 & ~last_column & ~right_walls
        self.down: Cells = cells & cells >> width & ~down_walls
        self.ends = self.mask(chain(*puzzle.pairs))
        self.inner = cells ^ self.ends
        self.pairs = Layers(len(puzzle.pairs), whole_bytes(width * puzzle.height))
        self.first_ends, self.last_ends = (
            self.pairs.stack([1 << row * width + column for row, column in ends])
            for ends in zip(*puzzle.pairs, strict=True)
        )

    def mask(self, cells: Iterable[Cell]) -> Cells:
        return sum([1 << row * self.width + column for row, column in cells])

    def edges(self, paths: Iterable[Path]) -> tuple[Cells, Cells]:
        """The edges to the right and the edges down that the paths draw."""
        right = down = 0
        for path in paths:
            for a, b in pairwise(path):
                row, column = a if a < b else b
                if a[0] == b[0]:
                    right |= 1 << row * self.width + column
                else:
                    down |= 1 << row * self.width + column
        return right, down


@dataclass(slots=True)
class Knowledge:
    """Each mask holds what is still possible, so deductions only clear bits. `paths` alone grows."""

    right: Cells
    """The edge to the right may be drawn."""
    down: Cells
    no_right: Cells
    """The edge to the right may be left out."""
    no_down: Cells
    corners: tuple[Cells, Cells, Cells, Cells]
    """The cell may be ┌, ┐, └, ┘."""
    empty: Cells
    range: Layered
    """The cell may be on this pair's path."""
    paths: Layered
    """The cell is certainly on this pair's path."""

    def copy(self) -> "Knowledge":
        edges = self.right, self.down, self.no_right, self.no_down
        return Knowledge(*edges, self.corners, self.empty, self.range, self.paths)

    def draw(self, right: Cells, down: Cells) -> None:
        self.no_right &= ~right
        self.no_down &= ~down

    def rule_out(self, right: Cells, down: Cells) -> None:
        self.right &= ~right
        self.down &= ~down

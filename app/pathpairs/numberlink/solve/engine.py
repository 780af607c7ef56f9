"""The one place where an engine is chosen, and what the rest of the solver may ask of it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from pathpairs.numberlink.geometry import Node
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Rules, Solution
from pathpairs.numberlink.solve.square.engine import SquareEngine
from pathpairs.numberlink.solve.square.grid import Cells, Drawing
from pathpairs.numberlink.solve.square.strategies import Strategy
from pathpairs.support.steps import Steps


class BitGrid(Protocol):
    """A puzzle with a bit for each cell, or for each lane of a bridge."""

    size: int
    pairs: list[tuple[int, int]]
    ends: Cells
    middles: Cells

    def cell(self, position: int) -> Cell: ...
    def cells_in(self, cells: Cells, /) -> tuple[Cell, ...]: ...
    def beside(self, cells: Cells, /) -> Cells: ...
    def drawing(self, paths: Sequence[Path], /) -> Drawing: ...
    def solution(self, drawing: Drawing, /) -> Solution: ...


class Engine(Protocol):
    @property
    def grid(self) -> BitGrid: ...

    def every_strategy(self, rules: Rules, known: Drawing | None = None) -> Strategy:
        """`known` is a solution already found."""

    def direct(self, rules: Rules, drawn: Drawing | None = None) -> Strategy:
        """Exactly the solutions that contain what is drawn."""

    def chequered_regions(self) -> Iterator[tuple[Cells, Cells]]:
        """Each connected region in which every step changes chequerboard colour, and the dark cells."""

    def never_filled(self, rules: Rules) -> Steps[Cells]:
        """Cells that deduction shows to stay empty however the pairs are joined."""


def engine_for(
    puzzle: Puzzle, heads: Sequence[tuple[Node, Node]] = (), taken: Collection[Node] = ()
) -> Steps[Engine]:
    """With `heads`, it joins those in place of the pairs, and keeps off the `taken` nodes.

    The square engine argues from the plane, which is unsound with bridges, warps or hexes.
    """
    if not puzzle.geometry.is_plain:
        from pathpairs.numberlink.solve.graph import start_engine

        return (yield from start_engine(puzzle, heads, taken))
    if heads:
        pairs = tuple((one[:2], other[:2]) for one, other in heads)
        holes = *puzzle.holes, *[node[:2] for node in taken]
        puzzle = Puzzle(puzzle.width, puzzle.height, pairs, (), holes, puzzle.walls)
    return SquareEngine(puzzle)

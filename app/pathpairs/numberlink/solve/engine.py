"""What the rest of the solver may ask of an engine."""

from collections.abc import Generator, Iterator, Sequence
from typing import Protocol, TypeAlias

from pathpairs.numberlink.puzzle import Cell, Path, Rules, Solution
from pathpairs.numberlink.style import Drawing
from pathpairs.support.steps import Steps

Drawings: TypeAlias = Generator[Drawing | None, None, None]
"""Yields each drawing, and None between them after each small piece of work."""
Strategy: TypeAlias = Generator[Drawing | None, None, bool]
"""Yields drawings that may be solutions, and None after each small piece of work.

Returns True only if every solution has been yielded.
"""


class BitGrid(Protocol):
    """A puzzle with a bit for each cell, or for each lane of a bridge."""

    size: int
    pairs: list[tuple[int, int]]
    ends: int
    middles: int

    @property
    def around(self) -> list[list[int]]: ...
    def cell(self, position: int) -> Cell: ...
    def cells_in(self, cells: int, /) -> tuple[Cell, ...]: ...
    def beside(self, cells: int, /) -> int: ...
    def has_slack(self, drawing: Drawing, /) -> bool: ...
    def drawing(self, paths: Sequence[Path], /) -> Drawing: ...
    def solution(self, drawing: Drawing, /) -> Solution: ...


class Engine(Protocol):
    @property
    def grid(self) -> BitGrid: ...

    def every_strategy(self, rules: Rules, known: Drawing | None = None) -> Strategy:
        """`known` is a solution already found."""

    def direct(self, rules: Rules, drawn: Drawing | None = None, shut: Drawing | None = None) -> Strategy:
        """Exactly the solutions with every edge of `drawn` and none of `shut`, once each."""

    def learn(self, rules: Rules, drawn: Drawing, shut: Drawing) -> Strategy:
        """The same solutions by the SAT solver, if it can be had, and perhaps other drawings."""

    def chequered_regions(self) -> Iterator[tuple[int, int]]:
        """Each connected region in which every step changes chequerboard colour, and the dark cells."""

    def never_filled(self, rules: Rules) -> Steps[int]:
        """Cells that deduction shows to stay empty however the pairs are joined."""

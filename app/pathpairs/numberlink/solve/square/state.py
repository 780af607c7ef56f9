"""What the search knows at one node. It is all integers, so there is nothing to undo."""

from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.square.grid import Cells
from pathpairs.numberlink.solve.square.lanes import Lanes

Edges: TypeAlias = tuple[Cells, Cells, Cells, Cells]
"""The right and down edges that may be on, then the right and down edges that may be off."""
Planes: TypeAlias = tuple[Cells, Cells, Cells, Cells, Cells]
"""The cells that may be ┌, ┐, └, ┘ and empty."""
Paint: TypeAlias = tuple[Lanes, Lanes, Lanes]
"""For each pair: the cells that it may use, those that it must, and those already joined to its first end."""
State: TypeAlias = tuple[Edges, Planes, Paint]


class Style(NamedTuple):
    """The kind of drawing that a search looks for."""

    fill: bool
    no_hairpins: bool
    """No path uses three sides of a 2×2 block."""
    no_touching: bool
    sagging: bool = False
    """No ┌ or ┐ could drop onto an empty cell on its inner diagonal."""

    @property
    def is_clean(self) -> bool:
        return self.fill and self.no_touching


def style_of(rules: Rules) -> Style:
    return Style(rules.fill, no_hairpins=not rules.touch, no_touching=not rules.touch)


class DeadEnd(Exception):  # noqa: N818 - an everyday outcome of a guess, not an error
    """No drawing fits the state. `cells` are where that showed."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells

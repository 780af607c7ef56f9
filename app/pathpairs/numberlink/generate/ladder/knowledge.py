"""What is known so far about a board's answer."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pathpairs.numberlink.generate.ladder.grid import Cells, Grid, Lanes

Trouble: TypeAlias = Literal["boxed in", "stranded", "cut off", "clash"]


class Contradiction(Exception):  # noqa: N818 (a finding, not an error)
    """No answer agrees with what was supposed. `cells` is where that showed."""

    def __init__(self, trouble: Trouble, cells: Cells) -> None:
        self.trouble = trouble
        self.cells = cells


@dataclass(slots=True)
class Knowledge:
    """Each mask holds what is still possible, so deductions only clear bits. `lines` alone grows."""

    right: Cells
    """The link to the right may be drawn."""
    down: Cells
    no_right: Cells
    """The link to the right may be left out."""
    no_down: Cells
    corners: tuple[Cells, Cells, Cells, Cells]
    """The cell may be ┌, ┐, └, ┘."""
    empty: Cells
    range: Lanes
    """The cell may be on this pair's line."""
    lines: Lanes
    """The cell is certainly on this pair's line."""

    @classmethod
    def at_start(cls, grid: Grid, fill: bool) -> "Knowledge":
        inner, ends = grid.inner, grid.first_ends | grid.last_ends
        return cls(
            grid.right,
            grid.down,
            grid.everything,
            grid.everything,
            (inner, inner, inner, inner),
            0 if fill else inner,
            inner * grid.comb | ends,
            ends,
        )

    def copy(self) -> "Knowledge":
        return Knowledge(
            self.right,
            self.down,
            self.no_right,
            self.no_down,
            self.corners,
            self.empty,
            self.range,
            self.lines,
        )

    def draw(self, right: Cells, down: Cells) -> None:
        self.no_right &= ~right
        self.no_down &= ~down

    def rule_out(self, right: Cells, down: Cells) -> None:
        self.right &= ~right
        self.down &= ~down

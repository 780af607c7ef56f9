"""What every search over bits shares: the kind of drawing that it looks for, and how it fails."""

from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.puzzle import CLEAN, Rules

Drawing: TypeAlias = list[list[int]]
"""A path for every pair, as the places of its bits. It may leave cells empty or touch itself."""
Paint: TypeAlias = tuple[int, int, int]
"""In a layer for each pair: the cells that it may use, that it must, and that are joined to its first end."""


class Style(NamedTuple):
    fill: bool
    no_hairpins: bool
    """No path uses three sides of a 2×2 block."""
    no_touching: bool
    sagging: bool = False
    """No corner could drop onto an empty cell on its inner diagonal."""

    @property
    def is_clean(self) -> bool:
        return self.fill and self.no_touching


def style_of(rules: Rules) -> Style:
    return Style(rules.fill, no_hairpins=not rules.touch, no_touching=not rules.touch)


CLEAN_STYLE = style_of(CLEAN)
TAUT = Style(fill=False, no_hairpins=True, no_touching=True, sagging=True)
"""Drawings that cannot be pulled any tighter.

Any drawing can be pulled taut, by shortcuts and by dropping corners, and each such move leaves a cell empty.
So if every taut drawing fills the board, there are no other drawings, under any rules.
"""


class DeadEnd(Exception):  # noqa: N818 - an everyday outcome of a guess, not an error
    """No drawing fits. Its argument is the cells where that showed."""

"""What the reader gives back: a draft of each board, or a refusal."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pathpairs.errors import FormatError
from pathpairs.numberlink.photo.layout import Layout
from pathpairs.numberlink.photo.pixels import Colour
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle

Reason: TypeAlias = Literal["no-board", "no-pairs", "covered", "cut-off"]


@dataclass(frozen=True)
class Draft:
    """Each note tells of a doubt, so a sure reading has none."""

    layout: Layout
    puzzle: Puzzle | None
    """None when no two ends pair up."""
    drawn: tuple[Path, ...]
    """The paths in the picture, each from an end."""
    colours: dict[Cell, Colour]
    """Of each end, or empty if the board is not in colour."""
    unpaired: tuple[Cell, ...]
    doubtful: tuple[Cell, ...]
    notes: tuple[str, ...]
    has_labels: bool
    """Whether the labels are the picture's own."""
    support: int
    """How far the solver bears it out: see `judging.Support`."""


class UnreadablePictureError(FormatError):
    def __init__(self, reason: Reason, message: str, layout: Layout | None = None) -> None:
        super().__init__(message)
        self.reason, self.layout = reason, layout

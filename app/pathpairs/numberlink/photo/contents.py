"""All that is on a board: its ends, its paths, its filled cells, and any ink that is none of those."""

from dataclasses import dataclass
from itertools import product

from pathpairs.numberlink.photo.ends import End, find_ends
from pathpairs.numberlink.photo.layout import Layout, around
from pathpairs.numberlink.photo.marks import Mark, count_discs_beyond, find_marks, has_edges
from pathpairs.numberlink.photo.outline import flood
from pathpairs.numberlink.photo.pixels import Colour, Picture, chroma, contrast, median_colour, quantile
from pathpairs.numberlink.photo.tracing import Links, trace
from pathpairs.numberlink.puzzle import Cell, Pair
from pathpairs.support.steps import Steps

_FILL_CONTRAST = 70
_PATCH_CONTRAST = 30
_SMUDGE_CONTRAST = 60
_LARGE_DISC = 0.39
"""One with this radius looks as if it had an arm on every side."""


@dataclass(frozen=True)
class Contents:
    ends: dict[Cell, End]
    links: Links
    joined: tuple[Pair, ...]
    """Ends that a drawn path joins."""
    filled: frozenset[Cell]
    """Cells that are blocked out."""
    strange: frozenset[Cell]
    """Cells with ink that is neither an end nor a path."""
    has_ends_beyond: bool
    adrift: frozenset[Cell]
    """Cells of drawn paths that lead to no end. Loose pieces of pencil are no sign of anything."""


def find_contents(picture: Picture, layout: Layout) -> Steps[Contents]:
    marks = yield from find_marks(picture, layout)
    ends = yield from find_ends(picture, layout, marks)
    inked = {cell: mark for cell, mark in marks.items() if mark.strength and cell not in layout.outside}
    radii = [disc.radius for cell in ends if (disc := marks[cell].disc)]
    radius = quantile(radii) if len(radii) > len(ends) / 2 else 0
    beyond = (yield from count_discs_beyond(picture, layout, radius)) if radius else 0

    paper = _shared_ground([marks[cell].ground for cell in ends if marks[cell].strength])
    paper = paper or median_colour(mark.ground for mark in marks.values())
    filled = {cell for cell in marks.keys() - inked.keys() - ends.keys() if _is_filled(cell, marks, paper)}

    links = {
        cell: mark.arms.keys()
        for cell, mark in inked.items()
        if (radius < _LARGE_DISC if cell in ends else not _is_smudge(cell, marks))
    }
    joined = [
        (first, last) for first, *way, last in trace(layout.geometry, ends, links) if way and last in ends
    ]

    # Hexagons have no bridges, and their arms are less sure.
    others = set() if layout.is_hex else inked.keys() - ends.keys()
    paths = {cell for cell in others if _is_path(cell, marks, ends)}
    faintest = 0.45 * quantile(marks[cell].strength or 255 for cell in ends)
    suspects = (cell for cell in others - paths if marks[cell].strength > faintest)
    strange = {cell for cell in suspects if has_edges(picture, layout.frames[cell], marks[cell])}
    if all(end.glyph for end in ends.values()):
        strange |= _patches(marks) - ends.keys() - filled - paths
    anchored = flood(ends, lambda cell: (other for other in around(cell) if cell in links.get(other, ())))
    adrift = frozenset(cell for cell in paths - anchored if not marks[cell].has_pencil)
    return Contents(ends, links, tuple(joined), frozenset(filled), frozenset(strange), beyond > 1, adrift)


def _shared_ground(grounds: list[Colour]) -> Colour | None:
    """What the ends stand on is paper, even where holes are the majority."""
    usual = median_colour(grounds) if grounds else None
    return usual if usual and quantile((contrast(ground, usual) for ground in grounds), 0.8) < 30 else None


def _is_path(cell: Cell, marks: dict[Cell, Mark], ends: dict[Cell, End]) -> bool:
    """Each arm of a path meets an end or another arm. Pencil may be too faint to see all the way."""
    arms = marks[cell].arms
    met = [other in ends or (other in marks and cell in marks[other].arms) for other in arms]
    return 0 < len(arms) < 3 and (any if marks[cell].has_pencil else all)(met)


def _is_smudge(cell: Cell, marks: dict[Cell, Mark]) -> bool:
    """A faint scrap of line that no other continues."""
    mark = marks[cell]
    is_met = any(other in marks and cell in marks[other].arms for other in mark.arms)
    return mark.has_pencil and mark.strength < _SMUDGE_CONTRAST and not is_met


def _patches(marks: dict[Cell, Mark]) -> set[Cell]:
    """A few lone cells of another colour. Something may lie on them that was evened out as a shadow."""
    patches = set()
    for cell, mark in marks.items():
        near = [contrast(mark.ground, marks[other].ground) for other in around(cell) if other in marks]
        if chroma(mark.ground) > _PATCH_CONTRAST and quantile(near, 0.3) > _PATCH_CONTRAST:
            patches.add(cell)
    return patches if len(patches) < len(marks) / 8 else set()


def _is_filled(cell: Cell, marks: dict[Cell, Mark], paper: Colour) -> bool:
    """Unlike a shadow, a fill also stands out from the paper close by."""
    ground, (row, column) = marks[cell].ground, cell
    if chroma(ground) >= 40 or contrast(ground, paper) <= _FILL_CONTRAST:
        return False
    near = product(range(row - 3, row + 4), range(column - 3, column + 4))
    levels = [sum(marks[other].ground) for other in near if other in marks]
    if sum(ground) < sum(paper):
        return sum(ground) < 0.45 * max(levels)
    return min(levels) < 0.45 * sum(ground)

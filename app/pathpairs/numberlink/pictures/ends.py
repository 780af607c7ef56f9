"""Decide which marks are ends. A board uses one style throughout: discs, bare glyphs or filled cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from pathpairs.numberlink.pictures.glyphs import Glyph, glyph_on_disc, glyph_on_ground
from pathpairs.numberlink.pictures.layout import Layout, around
from pathpairs.numberlink.pictures.marks import Mark, find_marks
from pathpairs.numberlink.pictures.pixels import Colour, Picture, chroma, contrast, median_colour, quantile
from pathpairs.numberlink.puzzle import MAX_PAIRS, Cell, Pair
from pathpairs.steps import Steps

_FILL_CONTRAST = 70


@dataclass(frozen=True)
class End:
    colour: Colour
    glyph: Glyph | None = None


@dataclass(frozen=True)
class Contents:
    ends: dict[Cell, End]
    joined: tuple[Pair, ...]
    """Ends that a drawn path joins."""
    filled: frozenset[Cell]
    """Cells that are blocked out."""
    strange: frozenset[Cell]
    """Cells with ink that is neither an end nor a path."""


def find_contents(picture: Picture, layout: Layout) -> Steps[Contents]:
    marks = yield from find_marks(picture, layout)
    inked = {cell: mark for cell, mark in marks.items() if mark.strength and cell not in layout.outside}
    ends = yield from _discs(picture, layout, inked)
    if not ends:
        ends = yield from _glyphs(picture, layout, inked)
    paper = median_colour(mark.ground for mark in marks.values())
    if not ends:
        ends = {cell: End(mark.ground) for cell, mark in marks.items() if _is_coloured(mark.ground, paper)}
    others = {cell: mark for cell, mark in inked.items() if cell not in ends}
    strongest = quantile(marks[cell].strength for cell in ends)
    strange = {
        cell
        for cell, mark in others.items()
        if mark.strength > 0.45 * strongest and not _is_path(cell, marks, ends)
    }
    filled = {cell for cell in marks.keys() - inked.keys() - ends.keys() if _is_filled(cell, marks, paper)}
    return Contents(ends, tuple(_joined(ends, others)), frozenset(filled), frozenset(strange))


def _discs(picture: Picture, layout: Layout, inked: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    """The head of an unfinished path is a disc too, but smaller."""
    discs = {
        cell: mark.disc
        for cell, mark in inked.items()
        if mark.disc and (len(mark.arms) < 2 or mark.disc.radius > 0.3)
    }
    radius = quantile((disc.radius for disc in discs.values()), 0.75)
    discs = {cell: disc for cell, disc in discs.items() if disc.radius > 0.8 * radius}
    faintest = 0.5 * quantile(inked[cell].strength for cell in discs)
    rivals = sum(
        cell not in discs and not mark.arms and mark.strength > faintest for cell, mark in inked.items()
    )
    ends: dict[Cell, End] = {}
    if len(discs) < max(2, rivals) or len(discs) > 2 * MAX_PAIRS:
        return ends
    for cell, disc in discs.items():
        ends[cell] = End(disc.colour, glyph_on_disc(picture, layout.frames[cell], inked[cell]))
        yield
    return ends


def _glyphs(picture: Picture, layout: Layout, inked: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    ends = {}
    for cell, mark in inked.items():
        if not _runs_through(cell, inked) and (glyph := glyph_on_ground(picture, layout.frames[cell], mark)):
            ends[cell] = End(mark.ground, glyph)
        if len(ends) > 2 * MAX_PAIRS:
            return {}
        yield
    return ends


def _runs_through(cell: Cell, inked: dict[Cell, Mark]) -> bool:
    """A wide number can look like two arms, but they lead nowhere."""
    others = [list(around(cell))[arm] for arm in inked[cell].arms]
    return sum(other in inked for other in others) >= 2


def _is_path(cell: Cell, marks: dict[Cell, Mark], ends: dict[Cell, End]) -> bool:
    """Each arm of a path meets an end or another arm."""
    arms, others = marks[cell].arms, list(around(cell))
    return 0 < len(arms) < 3 and all(
        others[arm] in ends or (others[arm] in marks and (arm + 2) % 4 in marks[others[arm]].arms)
        for arm in arms
    )


def _is_coloured(colour: Colour, paper: Colour) -> bool:
    return contrast(colour, paper) > _FILL_CONTRAST and chroma(colour) > 40


def _is_filled(cell: Cell, marks: dict[Cell, Mark], paper: Colour) -> bool:
    """Unlike a shadow, a fill also stands out from some cell close by."""
    ground, (row, column) = marks[cell].ground, cell
    near = (marks.get(other) for other in product(range(row - 2, row + 3), range(column - 2, column + 3)))
    return (
        chroma(ground) < 40
        and contrast(ground, paper) > _FILL_CONTRAST
        and any(
            mark and abs(sum(ground) - sum(mark.ground)) > 0.55 * max(sum(ground), sum(mark.ground))
            for mark in near
        )
    )


def _joined(ends: dict[Cell, End], others: dict[Cell, Mark]) -> Iterator[Pair]:
    links = {cell: [list(around(cell))[arm] for arm in mark.arms] for cell, mark in others.items()}
    for end in ends:
        ways = [cell for cell in around(end) if end in links.get(cell, ())]
        if len(ways) != 1:
            continue
        previous, cell = end, ways[0]
        while len(onward := links.get(cell, [])) == 2 and previous in onward:
            previous, cell = cell, onward[onward[0] == previous]
        if cell in ends and end < cell and sum(cell in links.get(other, ()) for other in around(cell)) == 1:
            yield end, cell

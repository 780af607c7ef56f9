"""Decide which marks are ends. A board uses one style throughout: discs, bare glyphs or filled cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from pathpairs.numberlink.photo.glyphs import Glyph, glyph_on_disc, glyph_on_ground
from pathpairs.numberlink.photo.layout import Layout, around
from pathpairs.numberlink.photo.marks import Mark, count_discs_beyond, find_marks
from pathpairs.numberlink.photo.outline import flood
from pathpairs.numberlink.photo.pixels import Colour, Picture, chroma, contrast, median_colour, quantile
from pathpairs.numberlink.puzzle import MAX_PAIRS, Cell, Pair
from pathpairs.support.steps import Steps

_FILL_CONTRAST = 70


@dataclass(frozen=True)
class End:
    colour: Colour
    glyph: Glyph | None = None
    light: int = 0
    """The level of the white or grey paper round it, which shows how it is lit. Otherwise 0."""


@dataclass(frozen=True)
class Contents:
    ends: dict[Cell, End]
    joined: tuple[Pair, ...]
    """Ends that a drawn path joins."""
    filled: frozenset[Cell]
    """Cells that are blocked out."""
    strange: frozenset[Cell]
    """Cells with ink that is neither an end nor a path."""
    has_ends_beyond: bool
    adrift: frozenset[Cell]
    """Cells of drawn paths that lead to no end."""


def find_contents(picture: Picture, layout: Layout) -> Steps[Contents]:
    marks = yield from find_marks(picture, layout)
    inked = {cell: mark for cell, mark in marks.items() if mark.strength and cell not in layout.outside}
    paper = median_colour(mark.ground for mark in marks.values())
    ends = yield from _discs(picture, layout, inked)
    radius = quantile(disc.radius for cell in ends if (disc := marks[cell].disc))
    beyond = (yield from count_discs_beyond(picture, layout, radius)) if ends else 0
    if not ends:
        ends, tiles = (yield from _glyphs(picture, layout, inked)), _tiles(marks, paper)
        if len(ends) < 0.7 * len(tiles):
            ends = tiles
    paper = _shared_ground([marks[cell].ground for cell in ends if marks[cell].strength]) or paper
    others = {cell: mark for cell, mark in inked.items() if cell not in ends}
    faintest = 0.45 * quantile(marks[cell].strength or 255 for cell in ends)
    # Arms are not looked for in hexagons, so a path there would seem strange.
    suspects = () if layout.is_hex else (cell for cell, mark in others.items() if mark.strength > faintest)
    strange = {cell for cell in suspects if not _is_path(cell, marks, ends)}
    filled = {cell for cell in marks.keys() - inked.keys() - ends.keys() if _is_filled(cell, marks, paper)}
    links = {cell: _led_to(cell, mark) for cell, mark in others.items()}
    anchored = flood(ends, lambda cell: (other for other in around(cell) if cell in links.get(other, ())))
    adrift = frozenset(cell for cell in links.keys() - anchored if _is_path(cell, marks, ends))
    return Contents(
        ends, tuple(_joined(ends, links)), frozenset(filled), frozenset(strange), beyond > 1, adrift
    )


def _shared_ground(grounds: list[Colour]) -> Colour | None:
    """What the ends stand on is paper, even where holes are the majority."""
    usual = median_colour(grounds) if grounds else None
    return usual if usual and quantile((contrast(ground, usual) for ground in grounds), 0.8) < 30 else None


def _tiles(marks: dict[Cell, Mark], paper: Colour) -> dict[Cell, End]:
    """Cells filled with colour. Where they spell out whole paths, the ends are the paths' tips."""
    grounds = {cell: mark.ground for cell, mark in marks.items()}
    tiles = [cell for cell, ground in grounds.items() if chroma(ground) > 25 and contrast(ground, paper) > 50]
    alike = {
        cell: sum(contrast(grounds[other], ground) < 20 for other in around(cell) if other in grounds)
        for cell, ground in grounds.items()
    }
    if quantile(alike.values(), 0.9) == 2 and len(tiles) > len(marks) / 2:
        tiles = [cell for cell, count in alike.items() if count == 1]
    return {cell: End(grounds[cell]) for cell in tiles}


def _discs(picture: Picture, layout: Layout, inked: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    """The head of an unfinished path is a disc too, but smaller."""
    discs = {
        cell: mark.disc
        for cell, mark in inked.items()
        if mark.disc and (len(mark.arms) < 2 or mark.disc.radius > 0.3)
    }
    # A lone hollow disc among solid ones is something else, such as the rails of a bridge.
    hollow = [
        cell
        for cell, disc in discs.items()
        if contrast(disc.colour, inked[cell].ground) < inked[cell].strength / 4
    ]
    if len(hollow) == 1:
        del discs[hollow[0]]
    radius = quantile((disc.radius for disc in discs.values()), 0.75)
    discs = {cell: disc for cell, disc in discs.items() if 0.8 * radius < disc.radius < 1.25 * radius}
    faintest = 0.5 * quantile(inked[cell].strength for cell in discs)
    rivals = sum(
        cell not in discs and not mark.arms and mark.strength > faintest for cell, mark in inked.items()
    )
    ends: dict[Cell, End] = {}
    if len(discs) < max(2, 0 if layout.is_hex else rivals) or len(discs) > 2 * MAX_PAIRS:
        return ends
    for cell, disc in discs.items():
        ground = inked[cell].ground
        light = max(ground) if min(ground) > 60 and chroma(ground) < 0.2 * max(ground) else 0
        ends[cell] = End(disc.colour, glyph_on_disc(picture, layout.frames[cell], inked[cell]), light)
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
    return sum(other in inked for other in _led_to(cell, inked[cell])) >= 2


def _led_to(cell: Cell, mark: Mark) -> list[Cell]:
    """The neighbours that its arms point at."""
    return [list(around(cell))[arm] for arm in mark.arms]


def _is_path(cell: Cell, marks: dict[Cell, Mark], ends: dict[Cell, End]) -> bool:
    """Each arm of a path meets an end or another arm."""
    arms, others = marks[cell].arms, list(around(cell))
    return 0 < len(arms) < 3 and all(
        others[arm] in ends or (others[arm] in marks and (arm + 2) % 4 in marks[others[arm]].arms)
        for arm in arms
    )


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


def _joined(ends: dict[Cell, End], links: dict[Cell, list[Cell]]) -> Iterator[Pair]:
    for end in ends:
        ways = [cell for cell in around(end) if end in links.get(cell, ())]
        if len(ways) != 1:
            continue
        previous, cell = end, ways[0]
        while len(onward := links.get(cell, [])) == 2 and previous in onward:
            previous, cell = cell, onward[onward[0] == previous]
        if cell in ends and end < cell and sum(cell in links.get(other, ()) for other in around(cell)) == 1:
            yield end, cell

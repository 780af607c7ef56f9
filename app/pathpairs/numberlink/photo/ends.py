"""Decide which marks are ends. A board uses one style throughout: discs, bare glyphs or filled cells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from pathpairs.numberlink.photo.arms import Arm, is_sharp
from pathpairs.numberlink.photo.glyphs import Glyph, glyph_on_disc, glyph_on_ground
from pathpairs.numberlink.photo.layout import Frame, Layout, around
from pathpairs.numberlink.photo.marks import Mark, count_discs_beyond, disc_of_radius, find_marks
from pathpairs.numberlink.photo.outline import flood
from pathpairs.numberlink.photo.pixels import Colour, Picture, chroma, contrast, median_colour, quantile
from pathpairs.numberlink.photo.tracing import Links, trace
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
    links: Links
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
    # Hexagons have no bridges, and their arms are less sure.
    suspects = () if layout.is_hex else (cell for cell, mark in others.items() if mark.strength > faintest)
    strange = {
        cell
        for cell in suspects
        if not _is_path(cell, marks, ends) and _has_edges(picture, layout.frames[cell], marks[cell])
    }
    filled = {cell for cell in marks.keys() - inked.keys() - ends.keys() if _is_filled(cell, marks, paper)}
    # A large disc looks as if it had an arm on every side.
    links = {cell: mark.arms.keys() for cell, mark in inked.items() if cell in others or radius < 0.39}
    joined = tuple(
        (path[0], path[-1])
        for path in trace(layout.geometry, ends, links)
        if path[-1] in ends and len(path) > 2
    )
    anchored = flood(ends, lambda cell: (other for other in around(cell) if cell in links.get(other, ())))
    loose = () if layout.is_hex else others.keys() - anchored
    adrift = frozenset(cell for cell in loose if _is_path(cell, marks, ends) and not _is_pencil(marks[cell]))
    return Contents(ends, links, joined, frozenset(filled), frozenset(strange), beyond > 1, adrift)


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
        if contrast(disc.colour, inked[cell].ground) < min(inked[cell].strength / 4, 22)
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
    for cell in inked.keys() - discs.keys():
        if inked[cell].is_on_paper and (shaded := disc_of_radius(picture, layout.frames[cell], radius)):
            discs[cell] = shaded
    for cell, disc in discs.items():
        ground = inked[cell].ground
        light = max(ground) if min(ground) > 60 and chroma(ground) < 0.2 * max(ground) else 0
        ends[cell] = End(disc.colour, glyph_on_disc(picture, layout.frames[cell], disc), light)
        yield
    # Among numbered discs, a faint one with no edges is a patch of shadow.
    if sum(not end.glyph for end in ends.values()) < 0.3 * len(ends):
        return {
            cell: end
            for cell, end in ends.items()
            if inked[cell].strength > faintest or _has_edges(picture, layout.frames[cell], inked[cell])
        }
    return ends


def _glyphs(picture: Picture, layout: Layout, inked: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    glyphs, reached = {}, set()
    for count, (cell, mark) in enumerate(inked.items()):
        if sum(arm.is_pencil or other in inked for other, arm in mark.arms.items()) >= 2:
            continue
        arms = list(_arms_within(cell, layout, inked))
        reached.update([cell] * bool(arms))
        if glyph := glyph_on_ground(picture, layout.frames[cell], mark, arms):
            glyphs[cell] = glyph
        is_texture = count > 80 and len(glyphs) > 0.9 * count and len(inked) > 0.8 * len(layout.frames)
        if is_texture or len(glyphs) > 2 * MAX_PAIRS:
            return {}
        yield
    # What is left of a path is smaller than print, and pencil is paler too.
    clean = [glyph for cell, glyph in glyphs.items() if cell not in reached]
    usual = clean if len(clean) > 3 else glyphs.values()
    lowest = 0.6 * quantile((glyph.height for glyph in usual), 0.6)
    has_pencil = any(map(_is_pencil, inked.values()))
    palest = (0.6 if has_pencil else 0.3) * quantile((glyph.contrast for glyph in usual), 0.7)
    return {
        cell: End(inked[cell].ground, glyph)
        for cell, glyph in glyphs.items()
        if glyph.contrast > palest and (cell not in reached or glyph.height > lowest)
    }


def _arms_within(cell: Cell, layout: Layout, inked: dict[Cell, Mark]) -> Iterator[Arm]:
    """A path may come in too little to count as this cell's own arm."""
    for other, way in layout.ways(cell).items():
        if own := inked[cell].arms.get(other):
            yield own
        elif other in inked and (facing := inked[other].arms.get(cell)):
            yield replace(facing, way=way, aside=-facing.aside)


def _is_path(cell: Cell, marks: dict[Cell, Mark], ends: dict[Cell, End]) -> bool:
    """Each arm of a path meets an end or another arm. Pencil may be too faint to see all the way."""
    arms = marks[cell].arms
    met = [other in ends or (other in marks and cell in marks[other].arms) for other in arms]
    return 0 < len(arms) < 3 and (any if _is_pencil(marks[cell]) else all)(met)


def _has_edges(picture: Picture, frame: Frame, mark: Mark) -> bool:
    """On paper, a mark with none is the shadow of a finger."""
    sections = product((1, 1j), (-0.24, -0.12, 0, 0.12, 0.24))
    return not mark.is_on_paper or any(
        is_sharp(picture.grey, frame, *each, mark.strength) for each in sections
    )


def _is_pencil(mark: Mark) -> bool:
    return any(arm.is_pencil for arm in mark.arms.values())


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

"""Decide which marks are ends. A board uses one style throughout: discs, bare glyphs or filled cells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pathpairs.numberlink.photo.arms import Arm
from pathpairs.numberlink.photo.glyphs import Glyph, glyph_on_disc, glyph_on_ground
from pathpairs.numberlink.photo.layout import Layout, around
from pathpairs.numberlink.photo.marks import Mark, disc_of_radius, has_edges
from pathpairs.numberlink.photo.pixels import Colour, Picture, chroma, contrast, median_colour, quantile
from pathpairs.numberlink.puzzle import MAX_PAIRS, Cell
from pathpairs.support.steps import Steps


@dataclass(frozen=True)
class End:
    colour: Colour
    glyph: Glyph | None = None
    light: int = 0
    """The level of the white or grey paper round it, which shows how it is lit. Otherwise 0."""


def find_ends(picture: Picture, layout: Layout, marks: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    inked = {cell: mark for cell, mark in marks.items() if mark.strength and cell not in layout.outside}
    if discs := (yield from _discs(picture, layout, inked)):
        return discs
    glyphs, tiles = (yield from _glyphs(picture, layout, inked)), _tiles(marks)
    return tiles if len(glyphs) < 0.7 * len(tiles) else glyphs


def _tiles(marks: dict[Cell, Mark]) -> dict[Cell, End]:
    """Cells filled with colour. Where they spell out whole paths, the ends are the paths' tips."""
    grounds = {cell: mark.ground for cell, mark in marks.items()}
    paper = median_colour(grounds.values())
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
    # Small grey discs could not be told apart, so they are bold numbers.
    if radius < 0.2 and all(
        inked[cell].is_on_paper and chroma(disc.colour) < 40 for cell, disc in discs.items()
    ):
        return {}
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
        ends[cell] = End(
            disc.colour,
            glyph_on_disc(picture, layout.frames[cell], disc, _arms_within(cell, layout, inked)),
            light,
        )
        yield
    # Among numbered discs, a faint one with no edges is a patch of shadow.
    if sum(not end.glyph for end in ends.values()) < 0.3 * len(ends):
        return {
            cell: end
            for cell, end in ends.items()
            if inked[cell].strength > faintest or has_edges(picture, layout.frames[cell], inked[cell])
        }
    return ends


def _glyphs(picture: Picture, layout: Layout, inked: dict[Cell, Mark]) -> Steps[dict[Cell, End]]:
    glyphs, reached = {}, set()
    for count, (cell, mark) in enumerate(inked.items()):
        arms = list(_arms_within(cell, layout, inked))
        if sum(arm in arms and (arm.is_pencil or other in inked) for other, arm in mark.arms.items()) >= 2:
            continue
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
    palest = 0.6 * quantile((glyph.contrast for glyph in usual), 0.7)
    has_pencil = any(mark.has_pencil for mark in inked.values())

    def is_print(cell: Cell, glyph: Glyph) -> bool:
        frame = layout.frames[cell]
        if cell in reached and glyph.height < lowest:
            return False
        if glyph.contrast > palest or chroma(picture.colour(frame.at(glyph.darkest))) > 60:
            return True
        return not has_pencil and has_edges(picture, frame, inked[cell])

    return {cell: End(inked[cell].ground, glyph) for cell, glyph in glyphs.items() if is_print(cell, glyph)}


def _arms_within(cell: Cell, layout: Layout, inked: dict[Cell, Mark]) -> Iterator[Arm]:
    """A path may come in too little to be this cell's own arm. And a number at the side may look like one."""
    for other, way in layout.ways(cell).items():
        own, beyond = inked[cell].arms.get(other), inked[other].arms if other in inked else {}
        if own and (cell in beyond or len(beyond) < 2):
            yield own
        elif facing := beyond.get(cell):
            yield replace(facing, way=way, aside=-facing.aside)

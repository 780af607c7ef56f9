"""What each cell holds: its ground colour, a disc, the arms of a path, or some other ink."""

from cmath import rect
from dataclasses import dataclass, field
from itertools import product
from math import pi

from pathpairs.numberlink.photo.arms import Arm, broad_arms, is_sharp, pencil_arms
from pathpairs.numberlink.photo.layout import Frame, Layout
from pathpairs.numberlink.photo.pixels import (
    Colour,
    Picture,
    Plane,
    Point,
    chroma,
    contrast,
    grey_of,
    median_colour,
    quantile,
)
from pathpairs.numberlink.puzzle import Cell
from pathpairs.support.steps import Steps

_SQUARE_CORNERS = tuple(rect(1, (n + 0.5) * pi / 2) for n in range(4))
_HEX_CORNERS = tuple(rect(1, n * pi / 3) for n in range(6))
_FACE = tuple(rect(0.28, n * pi / 6) for n in range(12))
_RAY_LENGTH = 0.5
_LEAST_RADIUS = 0.11
_FAINTEST = 18
_DARKEST_PAPER = 140


@dataclass(frozen=True)
class Disc:
    centre: Point
    """In cells, from the cell's centre."""
    radius: float
    colour: Colour


@dataclass(frozen=True)
class Mark:
    ground: Colour
    strength: int = 0
    """The contrast of its ink, or 0 in a blank cell."""
    disc: Disc | None = None
    arms: dict[Cell, Arm] = field(default_factory=dict)
    """By the cell that each points at."""

    @property
    def is_on_paper(self) -> bool:
        return grey_of(self.ground) > _DARKEST_PAPER

    @property
    def has_pencil(self) -> bool:
        return any(arm.is_pencil for arm in self.arms.values())


def find_marks(picture: Picture, layout: Layout) -> Steps[dict[Cell, Mark]]:
    """Faint ink counts only if it has the shape of a disc or a path, since backgrounds have patterns."""
    plain = {}
    for cell, frame in layout.frames.items():
        corners = _corner_colours(picture, frame, layout.is_hex)
        plain[cell] = (
            corners,
            _strength(picture, frame, median_colour(corners), 0.24 if layout.is_hex else 0.3),
        )
        yield
    strongest = sorted((strength for _, strength in plain.values()), reverse=True)[:4]
    noise = quantile((strength for _, strength in plain.values()), 0.1)
    clear = min(max(0.25 * quantile(strongest), 1.6 * noise, _FAINTEST), 52)
    marks = {}
    for cell, (corners, strength) in plain.items():
        marks[cell] = Mark(median_colour(corners))
        if strength >= max(_FAINTEST, clear / 2):
            marks[cell] = _mark(picture, layout, cell, corners, strength, clear) or marks[cell]
            yield
    return marks


def _mark(
    picture: Picture, layout: Layout, cell: Cell, corners: list[Colour], strength: int, clear: float
) -> Mark | None:
    frame, ways, ground = layout.frames[cell], layout.ways(cell), median_colour(corners)
    middle = contrast(_middle_colour(picture, frame), ground)
    least = min(clear, 0.5 * (middle if middle > clear / 2 else strength))
    disc = _disc(picture, frame, corners, least, layout.is_hex)
    # A pale disc is much fainter than the number on it.
    face = 0 if disc and disc.radius > 0.28 else _face_darkness(picture.grey, frame, ground)
    if _FAINTEST < face < 2 * least:
        disc = _disc(picture, frame, corners, face / 2, layout.is_hex) or disc
    broad = broad_arms(picture, frame, ways, least)
    may_be_pencilled = grey_of(ground) > _DARKEST_PAPER and not layout.is_hex
    pencil = pencil_arms(picture.grey, frame, ways) if may_be_pencilled else {}
    coloured = {other: arm for other, arm in broad.items() if chroma(arm.colour) > 50}
    if strength >= clear or pencil or ((disc or len(broad) == 2) and middle > 0.65 * strength):
        return Mark(ground, strength, disc, broad | pencil | coloured)
    return None


def has_edges(picture: Picture, frame: Frame, mark: Mark) -> bool:
    """On paper, a mark with none is the shadow of a finger."""
    sections = product((1, 1j), (-0.24, -0.12, 0, 0.12, 0.24))
    return not mark.is_on_paper or any(
        is_sharp(picture.grey, frame, *each, mark.strength) for each in sections
    )


def count_discs_beyond(picture: Picture, layout: Layout, radius: float) -> Steps[int]:
    """Discs like the board's own, just outside it, show that part of it has been missed."""
    count = 0
    for frame in layout.beyond:
        if picture.grey.holds(frame.centre):
            corners = _corner_colours(picture, frame, layout.is_hex)
            if _strength(picture, frame, median_colour(corners), 0.3) > 50:
                disc = _disc(picture, frame, corners, 40, layout.is_hex)
                count += bool(disc and abs(disc.radius - radius) < 0.04 and abs(disc.centre) < 0.06)
        yield
    return count


def disc_of_radius(picture: Picture, frame: Frame, radius: float) -> Disc | None:
    """Once the size is known, most of a rim is enough, as where a shadow falls across it."""
    ways = [rect(1, (n + 0.5) * pi / 8) for n in range(16)]
    inside, outside = (
        [picture.colour(frame.at(way * (radius + by))) for way in ways] for by in (-0.05, 0.04)
    )
    is_rim = [grey_of(a) < 0.92 * grey_of(b) for a, b in zip(inside, outside, strict=True)]
    return Disc(0, radius, median_colour(inside)) if sum(is_rim) >= 13 else None


def _middle_colour(picture: Picture, frame: Frame) -> Colour:
    return median_colour(picture.colours(frame.at(-0.06 - 0.06j), frame.step(0.06 + 0.06j), 3))


def _face_darkness(grey: Plane, frame: Frame, ground: Colour) -> float:
    """Of the ring between a number and the rim of its disc."""
    return grey_of(ground) - quantile((grey.level(frame.at(way)) for way in _FACE), 0.7)


def _corner_colours(picture: Picture, frame: Frame, is_hex: bool) -> list[Colour]:
    """Clear of the largest disc, the widest path and the heaviest wall."""
    start = complex(0.46 if is_hex else 0.53, -0.03)
    return [
        median_colour(picture.colours(frame.at(way * start), frame.step(way * 0.03j), 3))
        for way in (_HEX_CORNERS if is_hex else _SQUARE_CORNERS)
    ]


def _strength(picture: Picture, frame: Frame, ground: Colour, share: float) -> int:
    """Whole rows of pixels are searched, since the stroke of a small number may be one pixel wide."""
    slant = max(abs(frame.across.imag / abs(frame.down)), abs(frame.down.real / abs(frame.across)))
    grey, reach = picture.grey, complex(abs(frame.across), abs(frame.down)) * share / (1 + 0.7 * slant)
    first, last = grey.index(frame.centre - reach), grey.index(frame.centre + reach)
    length = (last - first) % grey.width + 1
    starts = range(first, last + 1, grey.width * max(1, int(reach.imag / 10)))
    levels = set(b"".join(grey.levels[start : start + length] for start in starts))
    level = grey_of(ground)
    return max(max(levels) - level, level - min(levels), contrast(_middle_colour(picture, frame), ground))


def _disc(picture: Picture, frame: Frame, corners: list[Colour], least: float, is_hex: bool) -> Disc | None:
    """Paths never run towards a corner, so those directions give the size. The disc may be hollow."""
    ground, length = median_colour(corners), 0.44 if is_hex else _RAY_LENGTH
    ways = _HEX_CORNERS if is_hex else _SQUARE_CORNERS
    count = min(max(int(frame.pitch * length), 10), 36)
    blur = max(2, count // 10)

    def extent(way: Point, local: Colour, start: float) -> float:
        colours = picture.colours(frame.at(way * start), frame.step(-way * length / count), count)
        for n, colour in enumerate(colours):
            if contrast(colour, ground) >= least and contrast(colour, local) >= least:
                outside, inside = colours[max(n - blur, 0)], colours[n : n + blur + 1]
                is_sharp = n < blur or max(contrast(outside, each) for each in inside) >= 0.7 * least
                return start - n * length / count if is_sharp else 0
        return 0

    radii = [extent(way, corner, length) for way, corner in zip(ways, corners, strict=True)]
    radius, half = sum(radii) / len(ways), len(ways) // 2
    diameters = [radii[n] + radii[n + half] for n in range(half)]
    is_uneven = max(diameters) - min(diameters) > 0.3 * radius + 0.02
    if radius < _LEAST_RADIUS or min(radii) < 0.65 * radius or is_uneven:
        return None
    centre = sum(way * reach for way, reach in zip(ways, radii, strict=True)) / half
    rim = 0
    for n in range(16):
        way = rect(radius, pi * n / 8)
        colours = picture.colours(frame.at(centre + way * 0.8), frame.step(way * 0.04), 8)
        rim += any(contrast(colour, ground) >= least for colour in colours)
    if rim < 15:
        return None
    face = (centre + rect(radius * share, pi * n / 6) for share in (0.6, 0.7, 0.76) for n in range(12))
    colours = [picture.colour(frame.at(place)) for place in face]
    # A small bold number is as round as a disc, but neither solid nor hollow.
    if radius < 0.24 and 0.2 < sum(contrast(each, ground) < least for each in colours) / len(colours) < 0.8:
        return None
    return Disc(centre, radius, median_colour(colours))

"""Where paths leave a cell: broad and straight from a program, or thin and unsteady from a pencil."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import add, sub

from pathpairs.numberlink.photo.layout import Frame
from pathpairs.numberlink.photo.pixels import Colour, Picture, Plane, Point, chroma, contrast, quantile
from pathpairs.numberlink.puzzle import Cell

_STRAY = 0.35
"""How far from the middle of a side a line is looked for, in cells."""
_FAINTEST_PENCIL, _PLAIN_PENCIL = 13, 30
_PALE = 50


@dataclass(frozen=True)
class Arm:
    way: Point
    """From the cell's centre, one cell long."""
    colour: Colour
    aside: float = 0
    """How far clockwise of the side's middle it is, in cells."""
    is_pencil: bool = False


def broad_arms(picture: Picture, frame: Frame, ways: Mapping[Cell, Point], least: float) -> dict[Cell, Arm]:
    flank = 0.3 if len(ways) == 4 else 0.24
    return {
        other: arm for other, way in ways.items() if (arm := _broad_arm(picture, frame, way, flank, least))
    }


def _broad_arm(picture: Picture, frame: Frame, way: Point, flank: float, least: float) -> Arm | None:
    count = min(max(int(frame.pitch * 0.2), 5), 25)

    def band(depth: float) -> tuple[int, Colour]:
        left, right = (picture.colour(frame.at(way * complex(depth, aside))) for aside in (-flank, flank))
        start, step = frame.at(way * complex(depth, -0.1)), frame.step(way * 0.2j / (count - 1))
        colours = set(picture.colours(start, step, count))
        return max((min(contrast(each, left), contrast(each, right)), each) for each in colours)

    if band(0.42)[0] < least:
        return None
    strength, colour = band(0.34)
    if is_grey := chroma(colour) < 25:
        # A wide number stops short of the side.
        strength = min(strength, max(band(depth)[0] for depth in (0.45, 0.47, 0.55)))
    is_pale = strength < _PALE
    if strength < least or (is_pale and is_grey):
        return None
    # Glare and the shadow of a finger have no edge.
    return Arm(way, colour) if not (is_pale or is_grey) or is_sharp(picture.grey, frame, way, 0.36) else None


def pencil_arms(grey: Plane, frame: Frame, ways: Mapping[Cell, Point]) -> dict[Cell, Arm]:
    return {other: arm for other, way in ways.items() if (arm := _pencil_arm(grey, frame, way))}


def _pencil_arm(grey: Plane, frame: Frame, way: Point) -> Arm | None:
    """One thin dark line, which is in the same place well inside the cell, near its side, and at the side."""
    near = _ridges(grey, frame, way, 0.38, 0.41)
    darkest, count = max(near), len(near)
    least = max(_FAINTEST_PENCIL, 4 * quantile(map(abs, near), 0.5))
    if darkest < least:
        return None
    place, slack, least = near.index(darkest), count // 10 + 1, max(0.7 * least, 0.3 * darkest)
    if abs(2 * place + 1 - count) > 0.35 * count and near[-1 - place] > 0.6 * darkest:
        return None  # The two rails of a bridge.

    def shows(*depths: float) -> bool:
        return max(_ridges(grey, frame, way, *depths)[max(place - slack, 0) : place + slack + 1]) > least

    crosses = shows(0.55, 0.58)
    # The grain of a photo can pass for a short piece of a faint line.
    is_long = crosses and shows(0.22, 0.26) if darkest < _PLAIN_PENCIL else crosses or shows(0.45, 0.47)
    if not (is_long and shows(0.3, 0.34)):
        return None
    aside = _aside(place, count)
    level = grey.level(frame.at(way * complex(0.4, aside)))
    return Arm(way, (level, level, level), aside, is_pencil=True)


def _ridges(grey: Plane, frame: Frame, way: Point, *depths: float) -> list[float]:
    """How much darker each place is than the paper close by on both sides, which no shadow is."""
    levels = list(map(add, *(_cross_section(grey, frame, way, depth) for depth in depths)))
    flank = max(3, len(levels) // 7)
    beside = map(min, levels, levels[2 * flank :])
    ridges = [(paper - level) / 2 for paper, level in zip(beside, levels[flank:], strict=False)]
    return [0.0] * flank + ridges + [0.0] * flank


def is_sharp(plane: Plane, frame: Frame, way: Point, depth: float, strength: float = 0) -> bool:
    """Whether the ink there has an edge, and at least this contrast."""
    levels = _cross_section(plane, frame, way, depth)
    steepest: int = max(map(abs, map(sub, levels, levels[4:])))
    return steepest > 0.6 * max(strength, max(levels) - min(levels))


def _cross_section(plane: Plane, frame: Frame, way: Point, depth: float) -> list[int]:
    count = min(max(int(2 * _STRAY * frame.pitch) + 1, 14), 56)
    start, step = complex(depth, _aside(0, count)), 2j * _STRAY / count
    return plane.line(frame.at(way * start), frame.step(way * step), count)


def _aside(place: int, count: int) -> float:
    return _STRAY * ((2 * place + 1) / count - 1)


@dataclass(frozen=True)
class Strip:
    """The part of a cell that a path covers on its way in."""

    way: Point
    depth: float
    """How near to the centre it comes."""
    left: float
    right: float

    def holds(self, place: Point) -> bool:
        place /= self.way
        return place.real > self.depth and self.left < place.imag < self.right


def strip_of(
    plane: Plane, frame: Frame, arm: Arm, depth: float, ground: float, strength: int
) -> Strip | None:
    """Follow the path inwards from `depth` until it ends, or runs into something darker or wider."""
    step, asides = 0.03, [arm.aside]
    shades: list[float] = []
    widths: list[int] = []
    while depth > -0.2:
        inks = [abs(level - ground) for level in _cross_section(plane, frame, arm.way, depth)]
        count = len(inks)
        place = round(((asides[-1] / _STRAY + 1) * count - 1) / 2)
        slack = count // (16 if shades else 7) + 1
        place = max(range(max(place - slack, 0), min(place + slack + 1, count)), key=inks.__getitem__)
        shade = quantile(shades) if shades else inks[place]
        if inks[place] < max(0.33 * shade, _FAINTEST_PENCIL):
            break
        first = last = place
        while first > 0 and inks[first - 1] > shade / 2:
            first -= 1
        while last < count - 1 and inks[last + 1] > shade / 2:
            last += 1
        width = last + 1 - first
        darker = max(1.35 * shade + 15, min((shade + strength) / 2, 1.8 * shade))
        if shades and (inks[place] > darker or width > 1.6 * quantile(widths) + 1.5):
            break
        shades.append(inks[place])
        widths.append(width)
        asides.append(_aside((first + last) // 2, count))
        depth -= step
    if not shades:
        return None
    if depth < -0.13 and quantile(shades) > 0.6 * strength:
        depth = 0.27  # It has gone on along the stem of a 1.
    margin = (quantile(widths) / 2 + 1.5) * 2 * _STRAY / count
    return Strip(arm.way, depth + step / 2, min(asides[1:]) - margin, max(asides[1:]) + margin)

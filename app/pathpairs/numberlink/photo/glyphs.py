"""Lift a number or a letter out of a cell, in a form that can be compared with another."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress, groupby
from math import dist, floor, log, sqrt
from typing import TypeAlias

from pathpairs.numberlink.photo.arms import Arm, Strip, strip_of
from pathpairs.numberlink.photo.layout import Frame
from pathpairs.numberlink.photo.marks import Disc, Mark
from pathpairs.numberlink.photo.pixels import Picture, Plane, Point, chroma, grey_of, quantile

Ink: TypeAlias = list[tuple[float, float, float]]
"""The x, y and darkness of each inked sample."""
_Specks: TypeAlias = list[tuple[Point, float]]
"""The place of each pixel in its cell, and how much brighter it is than the ground."""

_ENOUGH_SPECKS = 220
_CELL_REACH = 0.41
_LEAST_GLYPH = 0.025
_SIDE = 14
_SPREAD = 2.3


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    contrast: float = 255
    scale: float = 1
    """The samples to a cell."""

    @property
    def height(self) -> float:
        """Its standard deviation, in cells."""
        return self.moments[3] / self.scale

    @property
    def darkest(self) -> Point:
        """In cells."""
        x, y, _ = max(self.ink, key=lambda sample: sample[2])
        return complex(x, y) / self.scale

    @cached_property
    def moments(self) -> tuple[float, float, float, float]:
        """The centre, and the standard deviations across and down."""
        total = sum(weight for _, _, weight in self.ink)
        mid_x = sum(x * weight for x, _, weight in self.ink) / total
        mid_y = sum(y * weight for _, y, weight in self.ink) / total
        wide = sqrt(sum((x - mid_x) ** 2 * weight for x, _, weight in self.ink) / total + 0.1)
        high = sqrt(sum((y - mid_y) ** 2 * weight for _, y, weight in self.ink) / total + 0.1)
        return mid_x, mid_y, max(wide, 0.4 * high), max(high, 0.3 * wide)

    @cached_property
    def shape(self) -> tuple[float, ...]:
        """A small blurred picture of it, with its place, size and darkness taken out."""
        mid_x, mid_y, wide, high = self.moments
        cells, half = [0.0] * (_SIDE * (_SIDE + 1) + 1), (_SIDE - 1) / 2
        for x, y, weight in self.ink:
            x, y = half * (1 + (x - mid_x) / wide / _SPREAD), half * (1 + (y - mid_y) / high / _SPREAD)
            if 0 <= x < _SIDE - 1 and 0 <= y < _SIDE - 1:
                index, right, lower = int(y) * _SIDE + int(x), x % 1, weight * (y % 1)
                cells[index] += (weight - lower) * (1 - right)
                cells[index + 1] += (weight - lower) * right
                cells[index + _SIDE] += lower * (1 - right)
                cells[index + _SIDE + 1] += lower * right
        for step in (1, _SIDE):
            cells = [cells[n - step] + 3 * cells[n] + cells[n + step - len(cells)] for n in range(len(cells))]
        mean = sum(cells) / len(cells)
        length = sqrt(sum((cell - mean) ** 2 for cell in cells)) or 1
        return tuple([(cell - mean) / length for cell in cells])

    def unlikeness(self, other: "Glyph", stiffness: float = 0.4) -> float:
        """0 for the same shape, and about 0.1 for two as close as 6 and 8. `stiffness` weighs proportions."""
        stretch = log(self.moments[2] / self.moments[3] * other.moments[3] / other.moments[2])
        return dist(self.shape, other.shape) ** 2 / 2 + stiffness * stretch**2


def glyph_on_disc(picture: Picture, frame: Frame, disc: Disc, arms: Iterable[Arm]) -> Glyph | None:
    centre, reach, ground = disc.centre, 0.82 * disc.radius, grey_of(disc.colour)
    least = min(45, 0.35 * max(ground, 255 - ground))
    specks, scale = _specks(picture.grey, frame, centre, reach, ground, least)
    # Ink that is higher or lower than any glyph is the disc's own rim, and shows where that begins.
    offsets = (place - centre for place, weight in specks if abs(weight) > least)
    if len(rim := [abs(each) for each in offsets if abs(each.imag) > 0.84 * reach > abs(each.real) * 2]) > 2:
        reach = min(reach, quantile(rim, 0.1) - 1 / scale)
    specks = [speck for speck in specks if abs(speck[0] - centre) < reach]
    strength = int(max((abs(weight) for _, weight in specks), default=0))
    strips = [
        strip_of(picture.grey, frame, arm, reach - 0.02, ground, strength) for arm in arms if arm.is_pencil
    ]
    return _glyph_beside(specks, strips, scale, least)


def glyph_on_ground(picture: Picture, frame: Frame, mark: Mark, arms: Iterable[Arm]) -> Glyph | None:
    """A coloured path is left out by using the channel in which it hardly shows, and any other by place."""
    plane = picture.grey
    for arm in mark.arms.values():
        if chroma(arm.colour) > 50:
            plane = picture.channel(min(range(3), key=lambda n: abs(arm.colour[n] - mark.ground[n])))
    rows = (plane.line(frame.at(complex(-0.38, y / 8)), frame.across / 13, 11) for y in range(-3, 4))
    ground, least = quantile(level for row in rows for level in row), max(25, 0.35 * mark.strength)
    specks, scale = _specks(plane, frame, 0, _CELL_REACH, ground, least)
    strips = [strip_of(plane, frame, arm, _CELL_REACH, ground, mark.strength) for arm in arms]
    return _glyph_beside(_without_walls(specks), strips, scale, least)


def _glyph_beside(specks: _Specks, found: list[Strip | None], scale: float, least: float) -> Glyph | None:
    strips = list(filter(None, found))
    rest = _without(specks, strips)
    if len(strips) == 1 and (glyph := _glyph(rest, scale, least)):
        # A path as dark as the glyph seems to run on into it. The glyph's far side shows where it starts.
        far = max(-(complex(x, y) / strips[0].way).real for x, y, _ in glyph.ink) / scale
        if far > max(strips[0].depth, 0.12):
            rest = _without(specks, [replace(strips[0], depth=far)])
    return _glyph(rest, scale, least)


def _without(specks: _Specks, strips: list[Strip]) -> _Specks:
    for strip in strips:
        specks = [speck for speck in specks if not strip.holds(speck[0])]
    return specks


def _specks(
    plane: Plane, frame: Frame, centre: Point, reach: float, ground: float, least: float
) -> tuple[_Specks, float]:
    """The pixels of a square that are unlike the ground, or some of very many, and how many span a cell."""
    across, down, middle = frame.across, frame.down, frame.at(centre)
    half = reach * complex(abs(across.real) + abs(down.real), abs(across.imag) + abs(down.imag))
    (top, left), (bottom, right) = (divmod(plane.index(middle + way * half), plane.width) for way in (-1, 1))
    rows = [
        plane.levels[y * plane.width + left : y * plane.width + right + 1] for y in range(top, bottom + 1)
    ]
    is_ink = bytes(abs(level - ground) > least / 2 for level in range(256))
    stride = int(sqrt(b"".join(rows).translate(is_ink).count(1) / _ENOUGH_SPECKS)) or 1
    rightwards, downwards = stride * frame.unstep(1), stride * frame.unstep(1j)
    first = frame.unstep(complex(left + 0.5, top + 0.5) - middle)
    specks = []
    for y, whole in enumerate(rows[::stride]):
        row, start = whole[::stride], first + y * downwards
        for x in compress(range(len(row)), row.translate(is_ink)):
            place = start + x * rightwards
            if -reach < place.real < reach and -reach < place.imag < reach:
                specks.append((centre + place, row[x] - ground))
    # A little coarser than the pixels, so that no column is left empty by rounding.
    return specks, 0.95 * min(abs(across), abs(down)) / stride


def _without_walls(specks: _Specks) -> _Specks:
    """A wall or the frame may intrude along a margin. Unlike a glyph, it runs on towards the corners."""
    outer = [place for place, _ in specks if abs(place) > 0.46]
    for way in (1, 1j, -1, -1j):
        if sum((place / way).real > 0.37 and 0.27 < abs((place / way).imag) < 0.36 for place in outer) > 1:
            specks = [speck for speck in specks if (speck[0] / way).real < 0.35]
    return specks


def _without_strays(ink: Ink) -> Ink:
    """A speck, a scrap of line or a patch of shadow that lies apart would upset the glyph's proportions."""
    if len(parts := parts_along(0, ink, 0)) > 1:
        # Side by side, the characters of a number are alike in darkness and in height.
        darkness, height = max(map(_darkness, parts)), max(map(_height, parts))
        alike = (part for part in parts if _darkness(part) > 0.5 * darkness and _height(part) > 0.4 * height)
        ink = list(chain(*alike)) or ink
    return list(chain(*(part for part in parts_along(1, ink, 0) if len(part) > 0.08 * len(ink)))) or ink


def _darkness(ink: Ink) -> float:
    return max(weight for _, _, weight in ink)


def _height(ink: Ink) -> float:
    return max(y for _, y, _ in ink) - min(y for _, y, _ in ink) + 1


def parts_along(axis: int, ink: Ink, share: float) -> list[Ink]:
    """Cut at the columns, or the rows, that have no more than this share of the most ink."""
    lines: dict[int, Ink] = {}
    for sample in ink:
        lines.setdefault(floor(sample[axis]), []).append(sample)
    weights = {line: sum(weight for _, _, weight in samples) for line, samples in lines.items()}
    faint, span = share * max(weights.values()), range(min(lines), max(lines) + 1)
    runs = groupby(span, lambda line: weights.get(line, 0) > faint)
    return [[sample for line in run for sample in lines[line]] for is_inked, run in runs if is_inked]


def _glyph(specks: _Specks, scale: float, least: float) -> Glyph | None:
    sign = 1 if sum(weight * abs(weight) for _, weight in specks) > 0 else -1
    peak = quantile((sign * weight for _, weight in specks if sign * weight > 0), 0.95)
    faint = 0.3 * peak
    ink = [
        (place.real * scale, place.imag * scale, min(sign * weight, peak) - faint)
        for place, weight in specks
        if sign * weight > faint
    ]
    if peak < least or len(ink) < 5:
        return None
    glyph = Glyph(_without_strays(ink), peak, scale)
    return glyph if max(glyph.moments[2:]) > _LEAST_GLYPH * scale else None

"""Lift a number or a letter out of a cell, in a form that can be compared with another."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from math import log, sqrt
from operator import mul
from typing import TypeAlias

from pathpairs.numberlink.photo.layout import Frame
from pathpairs.numberlink.photo.marks import DIRECTIONS, Mark
from pathpairs.numberlink.photo.pixels import Picture, Plane, Point, chroma, quantile

Ink: TypeAlias = list[tuple[float, float, float]]
"""The x, y and darkness of each inked sample."""

_SAMPLES = 40
_CELL_REACH = 0.41
_LEAST_GLYPH = 0.13
_SIDE = 14
_SPREAD = 2.3


@dataclass(frozen=True)
class Glyph:
    ink: Ink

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
    def shape(self) -> list[float]:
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
        return [(cell - mean) / length for cell in cells]

    def unlikeness(self, other: "Glyph", stiffness: float = 0.4) -> float:
        """0 for the same shape, and about 0.1 for two as close as 6 and 8. `stiffness` weighs proportions."""
        stretch = log(self.moments[2] / self.moments[3] * other.moments[3] / other.moments[2])
        return 1 - sum(map(mul, self.shape, other.shape), 0.0) + stiffness * stretch**2


def glyph_on_disc(picture: Picture, frame: Frame, mark: Mark) -> Glyph | None:
    assert mark.disc
    centre, reach = mark.disc.centre, 0.8 * mark.disc.radius
    red, green, blue = mark.disc.colour
    area = _Area(
        picture.grey, frame, (red + 2 * green + blue) / 4, 45, lambda place: abs(place - centre) < reach
    )
    return area.glyph(centre, reach)


def glyph_on_ground(picture: Picture, frame: Frame, mark: Mark) -> Glyph | None:
    """A coloured path is left out by using the channel in which it hardly shows, and any other by place."""
    plane, hidden = picture.grey, [DIRECTIONS[arm] for arm in mark.arms]
    for colour in mark.arms.values():
        if chroma(colour) > 50:
            plane = picture.channel(min(range(3), key=lambda n: abs(colour[n] - mark.ground[n])))
    ground = quantile(level for row in _sample(plane, frame, 0, _CELL_REACH, 12) for level in row)

    def is_wanted(place: Point) -> bool:
        return not any((place / way).real > 0.27 and abs((place / way).imag) < 0.16 for way in hidden)

    return _Area(plane, frame, ground, max(25, 0.35 * mark.strength), is_wanted).glyph(0, _CELL_REACH)


@dataclass(frozen=True)
class _Area:
    plane: Plane
    frame: Frame
    ground: float
    least_contrast: float
    is_wanted: Callable[[Point], bool]

    def glyph(self, centre: Point, reach: float) -> Glyph | None:
        """A glyph that is small in its area is sampled again, more closely."""
        ink = self._ink(centre, reach, is_whole=True)
        if len(ink) < 5:
            return None
        xs, ys, _ = zip(*ink, strict=True)
        span, step = max(max(xs) - min(xs), max(ys) - min(ys)) + 4, 2 * reach / _SAMPLES
        if span < 0.8 * _SAMPLES:
            middle = complex(min(xs) + max(xs) + 1 - _SAMPLES, min(ys) + max(ys) + 1 - _SAMPLES) / 2
            ink = self._ink(centre + middle * step, span * step / 2, is_whole=False)
        return Glyph(ink) if ink and span * step > _LEAST_GLYPH else None

    def _ink(self, centre: Point, reach: float, is_whole: bool) -> Ink:
        step, ground, faint = 2 * reach / _SAMPLES, self.ground, self.least_contrast / 2
        first = centre + (step / 2 - reach) * (1 + 1j)
        ink: Ink = [
            (x, y, level - ground)
            for y, row in enumerate(_sample(self.plane, self.frame, centre, reach, _SAMPLES))
            for x, level in enumerate(row)
            if abs(level - ground) > faint and self.is_wanted(first + complex(x, y) * step)
        ]
        sign = 1 if sum(weight for _, _, weight in ink) > 0 else -1
        ink = [(x, y, sign * weight) for x, y, weight in ink if sign * weight > 0]
        if is_whole:
            ink = _without_frame(ink)
        peak = quantile((weight for _, _, weight in ink), 0.95)
        if peak < self.least_contrast:
            return []
        return [(x, y, min(weight, peak) - 0.25 * peak) for x, y, weight in ink if weight > 0.25 * peak]


def _sample(plane: Plane, frame: Frame, centre: Point, reach: float, count: int) -> list[list[int]]:
    step = 2 * reach / count
    first = centre + (step / 2 - reach) * (1 + 1j)
    return [plane.line(frame.at(first + step * n * 1j), frame.across * step, count) for n in range(count)]


def _without_frame(ink: Ink) -> Ink:
    """A wall or the frame may intrude along a margin. What runs inwards from there is dropped."""
    inked = {(x, y) for x, y, _ in ink}
    intruding: set[tuple[float, ...]] = set()
    for inwards in (range(_SAMPLES // 7), range(_SAMPLES - 1, _SAMPLES - 1 - _SAMPLES // 7, -1)):
        for order in (1, -1):
            lines = ([(depth, along)[::order] for depth in inwards] for along in range(_SAMPLES))
            runs = [run for line in lines if (run := list(takewhile(inked.__contains__, line)))]
            if len(runs) > 0.3 * _SAMPLES:
                intruding.update(*runs)
    return [sample for sample in ink if sample[:2] not in intruding]

"""The map between a flat board and a view of it from an angle."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from pathpairs.numberlink.photo.pixels import Point

UNIT_SQUARE = (0j, 1 + 0j, 1 + 1j, 1j)
"""Clockwise from the top left, as corners are always listed."""


@dataclass(frozen=True)
class Perspective:
    origin: Point
    across: Point
    down: Point
    tilt: Point

    def __call__(self, place: Point) -> Point:
        x, y = place.real, place.imag
        depth = max(1 + self.tilt.real * x + self.tilt.imag * y, 0.05)
        return (self.origin + self.across * x + self.down * y) / depth


def fit_perspective(places: Sequence[Point], points: Sequence[Point]) -> Perspective:
    """By least squares. At least four of the places must be the corners of a quadrilateral."""
    rows: list[tuple[float, ...]] = []
    for place, point in zip(places, points, strict=True):
        x, y = place.real, place.imag
        rows.append((1, x, y, 0, 0, 0, -x * point.real, -y * point.real, point.real))
        rows.append((0, 0, 0, 1, x, y, -x * point.imag, -y * point.imag, point.imag))
    columns = list(zip(*rows, strict=True))
    k = _solve([[sum(map(mul, one, other)) for other in columns] for one in columns[:8]])
    return Perspective(complex(k[0], k[3]), complex(k[1], k[4]), complex(k[2], k[5]), complex(k[6], k[7]))


def _solve(system: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. Normal equations need no pivoting."""
    for index in range(len(system)):
        pivot = system[index][index] or 1e-12
        lead = system[index] = [value / pivot for value in system[index]]
        for other, row in enumerate(system):
            if other != index:
                system[other] = [value - row[index] * led for value, led in zip(row, lead, strict=True)]
    return [row[-1] for row in system]


def turn(a: Point, b: Point) -> float:
    """The cross product: positive when `b` is clockwise of `a` on the screen."""
    return a.real * b.imag - a.imag * b.real


def is_inside(point: Point, corners: Sequence[Point]) -> bool:
    return all(turn(corner - corners[n - 1], point - corner) > 0 for n, corner in enumerate(corners))

"""Guess the grid of an upright board whose lines cannot be seen, from the spacing of its discs."""

from cmath import phase, rect
from collections.abc import Iterator
from itertools import product
from math import ceil, floor, pi, tau

from pathpairs.numberlink.photo.lattice import Nodes
from pathpairs.numberlink.photo.pixels import Picture, Plane, Point, quantile
from pathpairs.numberlink.photo.ridges import blobs
from pathpairs.support.steps import Steps

_CONTRAST = 80
_LEAST_DISCS = 6
_MOST_EMPTY_LINES = 2


def guess_grids(picture: Picture) -> Steps[list[Nodes]]:
    centres, diameter = yield from _discs(picture)
    if len(centres) < _LEAST_DISCS:
        return []
    fits = {}
    for pitch in (diameter * 1.05 * 1.002**n for n in range(480)):
        fits[pitch] = min(abs(_beat(centres, axis, pitch)) for axis in (1, 1j))
        yield
    pitch = max(fits, key=lambda pitch: fits[pitch] + 0.01 * pitch / diameter)
    if fits[pitch] < 0.93:
        return []
    origin = complex(*(pitch * (phase(_beat(centres, axis, pitch)) / tau - 0.5) for axis in (1, 1j)))
    places = [(centre - origin) / pitch for centre in centres]
    across = list(_spans([place.real for place in places], origin.real, pitch, picture.grey.width))
    down = list(_spans([place.imag for place in places], origin.imag, pitch, picture.grey.height))
    boxes = [(xs, ys) for xs, ys in product(across, down) if len(xs) == len(ys)][:6] or [(across[0], down[0])]
    return [{complex(x, y): origin + pitch * complex(x, y) for x, y in product(*box)} for box in boxes]


def _discs(picture: Picture) -> Steps[tuple[list[Point], float]]:
    """The centres of the round patches that are all of one size, and that size."""
    grey, mask = picture.grey, 0
    for channel in (picture.red, picture.green, picture.blue):
        ground = quantile(channel[:: len(channel) // 997 + 1])
        mask |= int(
            channel.translate(bytes(b"01"[abs(level - ground) > _CONTRAST] for level in range(256))), 2
        )
        yield
    patches = yield from blobs(Plane(grey.width, grey.height, format(mask, f"0{len(grey.levels)}b").encode()))
    discs = [blob for blob in patches if blob.width > 9 and abs(blob.area / blob.width**2 - pi / 4) < 0.09]
    diameter = quantile(disc.width for disc in discs)
    return [disc.centre for disc in discs if abs(disc.width - diameter) < 0.15 * diameter], diameter


def _beat(centres: list[Point], axis: Point, pitch: float) -> complex:
    """Of length 1 when every centre is a whole number of pitches from every other."""
    return sum(rect(1, tau * (centre / axis).real / pitch) for centre in centres) / len(centres)


def _spans(places: list[float], origin: float, pitch: float, length: int) -> Iterator[range]:
    """The lines of the grid along one axis: to the picture's edges if they fit, or else round the discs."""
    first, last = floor(min(places)), ceil(max(places))
    near, far = -origin / pitch, (length - origin) / pitch
    is_tight = max(abs(near - round(near)), abs(far - round(far))) < 0.2
    if is_tight and max(first - round(near), round(far) - last) <= _MOST_EMPTY_LINES:
        yield range(round(near), round(far) + 1)
        return
    for before, after in sorted(product(range(_MOST_EMPTY_LINES + 1), repeat=2), key=sum):
        if not (before or after) or (near - 0.2 < first - before and last + after < far + 0.2):
            yield range(first - before, last + after + 1)

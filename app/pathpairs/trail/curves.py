"""Where a park's paths run when it is drawn. A place is x + y·i in the 100-unit square."""

from cmath import phase, rect
from collections.abc import Sequence
from itertools import pairwise
from math import tau
from typing import TypeAlias

from pathpairs.trail.park import Park, Point, paths_by_ends

Curve: TypeAlias = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve."""

POST_RADIUS = 4.5
MARGIN = 10

_PARALLEL_GAP = 8
_WIDEST_FAN = 32
_LOOP_REACH = 13
_LOOP_GROWTH = 5
_LOOP_WIDTH = 0.95


def fitted(posts: Sequence[Point]) -> list[complex]:
    """The posts, scaled and centred to fill the square inside its margin."""
    xs, ys = [x for x, _ in posts], [y for _, y in posts]
    centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    span = max(max(xs) - min(xs), max(ys) - min(ys)) or 1
    return [(complex(x, y) - centre) / span * (100 - 2 * MARGIN) + (50 + 50j) for x, y in posts]


def path_curves(park: Park, places: Sequence[complex]) -> list[Curve]:
    """One for each path. Parallel paths fan out evenly, and the loops at a post lie one inside another."""
    curves: dict[int, Curve] = {}
    for (a, b), paths in paths_by_ends(park).items():
        start, end = places[a], places[b]
        if a == b:
            out = open_side(start, [places[post] for _, post in park.ways[a] if post != a])
            for rank, path in enumerate(paths):
                # The tip of a loop is three quarters of the way to its handles.
                handle = out * (_LOOP_REACH + rank * _LOOP_GROWTH) / 0.75
                side = handle * _LOOP_WIDTH * 1j
                curves[path] = start, start + handle + side, start + handle - side, start
            continue
        gap = min(_PARALLEL_GAP, _WIDEST_FAN / len(paths))
        for rank, path in enumerate(paths):
            bend = rect((rank - (len(paths) - 1) / 2) * gap / 0.75, phase(end - start)) * 1j
            curves[path] = start, (2 * start + end) / 3 + bend, (start + 2 * end) / 3 + bend, end
    return [curves[path] for path in range(len(park.paths))]


def open_side(place: complex, neighbours: Sequence[complex]) -> complex:
    """The unit direction that halves the widest angle between the neighbours. Up if there are none."""
    angles = sorted(phase(neighbour - place) for neighbour in neighbours) or [tau / 4]
    before, after = max(pairwise([*angles, angles[0] + tau]), key=lambda gap: round(gap[1] - gap[0], 6))
    return rect(1, (before + after) / 2)


def points_along(curve: Curve, parts: int) -> list[complex]:
    a, b, c, d = curve
    shares = (part / parts for part in range(parts + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in shares]


def distance_to_line(place: complex, start: complex, end: complex) -> float:
    along = ((place - start) / (end - start)).real if start != end else 0
    return abs(start + (end - start) * min(1, max(0, along)) - place)

"""A park in box characters, for a terminal."""

from cmath import phase
from itertools import pairwise
from math import tau

from pathpairs.trail.curves import Curve, fitted, path_curves, points_along
from pathpairs.trail.layout import MOST_POSTS
from pathpairs.trail.park import Park

_MOST_PATHS = 300
_UNITS_A_ROW = 80 / 22
_UNITS_A_COLUMN = 80 / 46
"""A character is about twice as tall as it is wide."""
_LONGEST_NAME = 12
_CURVE_PARTS = 80

_Spot = tuple[int, int]


def picture(park: Park) -> str:
    """Posts show their names or numbers, odd ones in square brackets. Empty if they cannot be told apart."""
    if len(park.posts) > MOST_POSTS or len(park.paths) > _MOST_PATHS:
        return ""
    places = fitted(park.posts)
    if len(set(map(_spot, places))) < len(places):
        return ""
    canvas: dict[_Spot, str] = {}
    curves = path_curves(park, places)
    for curve in curves:
        canvas |= _glyphs(curve)
    for path in park.one_way:
        before, middle, after = points_along(curves[path], 10)[4:7]
        canvas[_spot(middle)] = "→↘↓↙←↖↑↗"[round(phase(after - before) / tau * 8) % 8]
    for post, (row, column) in enumerate(map(_spot, places)):
        name = park.name_or_number(post)[:_LONGEST_NAME]
        mark = f"[{name}]" if post in park.odd_posts else f"({name})"
        canvas |= {(row, at): letter for at, letter in enumerate(mark, column - (len(mark) - 1) // 2)}
    rows, columns = (range(min(part), max(part) + 1) for part in zip(*canvas, strict=True))
    return "\n".join("".join(canvas.get((row, column), " ") for column in columns).rstrip() for row in rows)


def _spot(place: complex) -> _Spot:
    return round((place.imag - 10) / _UNITS_A_ROW), round((place.real - 10) / _UNITS_A_COLUMN)


def _glyphs(curve: Curve) -> dict[_Spot, str]:
    """A level stretch has a character in each column, and any other has one in each row."""
    glyphs = {}
    for start, end in pairwise(points_along(curve, _CURVE_PARTS)):
        across, down = (end - start).real, (end - start).imag
        above, below = sorted((place.imag - 10) / _UNITS_A_ROW // 1 for place in (start, end))
        if abs(across) > 2 * abs(down):
            glyphs[_spot(start)] = "─"
        elif above != below:
            glyphs[_spot(start)] = "│" if abs(down) > 3 * abs(across) else "╲" if down * across > 0 else "╱"
    return glyphs

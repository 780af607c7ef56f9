"""Whether a board is seen to end on each side. A part of a puzzle can be a sound puzzle itself."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pathpairs.numberlink.photo.pixels import Plane, Point, quantile
from pathpairs.numberlink.photo.sides import Sides, measure_stroke

_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_NEAR_CORNERS = (0.13, 0.17, 0.22, 0.26, 0.74, 0.78, 0.83, 0.87)
_BEYOND = ((0.08, 0.1, 0.13), (0.2, 0.25, 0.3), (0.35, 0.4, 0.45))
"""In cells. Each part is long enough to meet a dash, and a line of text leaves the first one clear."""
_REACH = 0.14
_HEAVY = 1.7
"""A frame with this many times the ink of a line is no inner line."""
_HEAVY_IN_PART = 1.25
EVEN_PIXELS = 2.5
"""Margins that differ by less than this were cut alike."""


@dataclass(frozen=True)
class Stretch:
    """One cell's length of the border."""

    start: Point
    end: Point
    outwards: Point
    """One cell long."""


@dataclass(frozen=True)
class _Edge:
    """What one side of the board looks like."""

    margin: float
    """In pixels, to the picture's edge."""
    is_tight: bool
    is_drawn: bool
    is_cleared: bool
    """The ground shows again beyond its line."""
    weight: float
    """Where its line is thinnest."""


def unbounded_sides(
    grey: Plane, sides: Sides, border: Mapping[str, Sequence[Stretch]], is_square: bool
) -> Iterator[str]:
    """Where the lines run on, or the board meets the picture's edge with nothing that must be its frame."""
    edges = {name: _edge(grey, sides, stretches) for name, stretches in border.items() if stretches}
    is_even = is_even_all_round([edge.margin for edge in edges.values()])
    heaviest = max((edge.weight for edge in edges.values() if edge.is_tight or edge.is_cleared), default=0)
    for name, edge in edges.items():
        # A plain line at the very edge may be an inner one, unless the picture was fitted to the board.
        is_fitted = is_even or (is_square and edges.get(_OPPOSITE[name], edge).is_tight)
        is_like_the_rest = heaviest < _HEAVY or edge.weight >= _HEAVY_IN_PART
        is_framed = edge.weight >= _HEAVY or (is_like_the_rest and (edge.is_cleared or is_fitted))
        if _runs_on(grey, sides, border[name]) or (edge.is_tight and not (edge.is_drawn and is_framed)):
            yield name


def is_even_all_round(margins: Collection[float]) -> bool:
    return len(margins) == len(_OPPOSITE) and max(margins) - min(margins) < EVEN_PIXELS


def _room(grey: Plane, point: Point, outwards: Point) -> float:
    """The pixels from the point to the picture's edge that way, which are negative if it lies beyond."""
    way = outwards / abs(outwards)
    if abs(way.real) > abs(way.imag):
        return (grey.width * (way.real > 0) - point.real) / way.real
    return (grey.height * (way.imag > 0) - point.imag) / way.imag


def _runs_on(grey: Plane, sides: Sides, stretches: Sequence[Stretch]) -> bool:
    """The lines between the cells go on past the border, for half a cell or to the picture's edge."""
    count = 0
    for stretch in stretches[1:]:
        start, outwards = stretch.start, stretch.outwards
        room = (_room(grey, start, outwards) - 0.5) / abs(outwards)
        parts = [
            tuple(min(way, room) for way in _BEYOND[0]),
            *(part for part in _BEYOND[1:] if part[-1] < room),
        ]
        strokes = (measure_stroke(grey, start, start + outwards, stretch.end - start, part) for part in parts)
        count += all(map(sides.is_like_a_line, strokes))
    return count >= max(2, 0.4 * (len(stretches) - 1))


def _edge(grey: Plane, sides: Sides, stretches: Sequence[Stretch]) -> _Edge:
    pitch = abs(stretches[0].outwards)
    margin = quantile(_room(grey, (each.start + each.end) / 2, each.outwards) for each in stretches)
    profiles = [_cross_section(grey, stretch) for stretch in stretches]
    rises = [sides.rises(profile) for profile in profiles]
    weights = (sides.weight_of(profile, pitch) for profile in profiles)
    return _Edge(
        margin,
        is_tight=margin < 1 + 0.1 * pitch,
        is_drawn=quantile((max(map(abs, each)) for each in rises), 0.6) > 0.3 * sides.peak,
        is_cleared=sum(each[-1] < 0.4 * max(each) for each in rises) > len(rises) / 2,
        weight=min((weight for weight in weights if weight is not None), default=0),
    )


def _cross_section(grey: Plane, stretch: Stretch) -> list[float]:
    """From within the cell outwards, as far as the picture goes."""
    pitch, span = abs(stretch.outwards), stretch.end - stretch.start
    step, reach = stretch.outwards / pitch, max(3, round(_REACH * pitch))
    furthest = min(_room(grey, stretch.start + span / 2, step) - 0.5, reach)
    count = max(1, round(furthest + reach) + 1)
    lines = [grey.line(stretch.start + span * way + step * furthest, -step, count) for way in _NEAR_CORNERS]
    return [sum(levels) / len(lines) for levels in zip(*lines, strict=True)][::-1]

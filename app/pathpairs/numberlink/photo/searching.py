"""Look for boards at several scales and angles, and for several kinds of line, the likeliest first."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, product
from math import radians

from pathpairs.numberlink.photo.hexagons import find_level_sides, lay_out_hexagons
from pathpairs.numberlink.photo.lattice import LEAST_PITCH, Lattice, Nodes, find_lattices
from pathpairs.numberlink.photo.layout import Layout
from pathpairs.numberlink.photo.lighting import Lighting, is_dark_on_light, is_evenly_lit
from pathpairs.numberlink.photo.outline import lay_out
from pathpairs.numberlink.photo.perspective import UNIT_SQUARE, Perspective, fit_perspective
from pathpairs.numberlink.photo.pixels import Picture, Plane, Point, quantile
from pathpairs.numberlink.photo.ridges import LineKind, find_ridges
from pathpairs.numberlink.photo.unruled import guess_grids
from pathpairs.support.steps import Steps

_FAINT, _PLAIN = 6, 16
_SLIGHT, _STEEP = 0.3, 0.7
_MOST_CROWDS = 7
"""After this many looks that found only a crowd of lines, the picture is taken for text or noise."""
_FIRST_SIDE = 1000
_LEAST_SIDE = 140
_FLATTENED_SIDE = 720
_FLATTENED_MARGIN = 0.06


@dataclass(frozen=True)
class Attempt:
    look: Callable[[], Steps[list[Layout]]]
    lighting: Lighting | None = None
    """If the light was evened out for the look, it must be for the reading too."""


@dataclass(frozen=True)
class _View:
    plane: Plane
    to_picture: Callable[[Point], Point]


def attempts(picture: Picture, corners: Sequence[Point], size: tuple[int, int] | None) -> Iterator[Attempt]:
    """`corners` and `size` place the board by hand."""
    grey = picture.grey
    is_print = is_dark_on_light(grey)
    is_photo = is_print and not is_evenly_lit(grey)
    is_light = is_photo or quantile(grey.sample()) > 110
    plain = _Search(picture, ("dark", "bright") if is_light else ("bright", "dark"))
    paper = _Search(picture, ("dark",), Lighting(picture))
    if corners:
        yield from (paper if is_photo else plain).within(corners, size)
        return
    plan = _plan_for_paper(paper, plain) if is_photo else _plan_for_screen(plain, paper if is_print else None)
    for attempt in chain(plan, [Attempt(partial(_look_at_discs, picture))]):
        if plain.crowds + paper.crowds < _MOST_CROWDS:
            yield attempt


def _plan_for_paper(paper: "_Search", plain: "_Search") -> Iterator[Attempt]:
    yield from paper.upright(_FAINT, slice(2))
    yield from paper.upright(_PLAIN, slice(1))
    yield from paper.turned(_SLIGHT)
    yield from paper.upright(_PLAIN, slice(1, None))
    yield from paper.upright(_FAINT, slice(2, None))
    yield from paper.turned(_STEEP)
    yield from plain.upright(_FAINT, slice(2))
    yield plain.chequered()


def _plan_for_screen(plain: "_Search", paper: "_Search | None") -> Iterator[Attempt]:
    yield from plain.upright(_FAINT)
    yield from plain.upright(_PLAIN)
    yield from paper.upright(_FAINT, slice(2)) if paper else ()
    yield plain.chequered()
    yield from plain.turned(_SLIGHT)
    yield from plain.turned(_STEEP)


class _Search:
    """For lines in one grey plane: the picture's own or, given a lighting, that with the light evened out."""

    def __init__(
        self, picture: Picture, kinds: tuple[LineKind, ...], lighting: Lighting | None = None
    ) -> None:
        self._kinds, self._lighting = kinds, lighting
        self._grey = grey = picture.grey
        self.crowds = 0
        self._planes: list[Plane] = []
        self._halvings = [n for n in range(3) if not n or min(grey.width, grey.height) >> n > _LEAST_SIDE]
        if len(self._halvings) > 1 and max(grey.width, grey.height) > _FIRST_SIDE:
            self._halvings[:2] = 1, 0

    def upright(self, contrast: int, scales: slice = slice(None)) -> Iterator[Attempt]:
        for kind, halvings in product(self._kinds, self._halvings[scales]):
            yield self._attempt(partial(self._look, kind=kind, contrast=contrast), halvings)

    def chequered(self) -> Attempt:
        return self._attempt(partial(self._look, kind="step", contrast=_PLAIN), self._halvings[0])

    def turned(self, steepness: float) -> Iterator[Attempt]:
        for slope in (steepness, -steepness):
            yield self._attempt(partial(self._look_turned, slope=slope), self._halvings[0])

    def within(self, corners: Sequence[Point], size: tuple[int, int] | None) -> Iterator[Attempt]:
        """Lines that can be found correct the corners, which a finger places only roughly."""
        perspective = fit_perspective(UNIT_SQUARE, corners)
        for look in (self._look_within, self._divide):
            yield self._attempt(partial(look, perspective=perspective, size=size), 0)

    def _attempt(self, look: Callable[[_View], Steps[list[Layout]]], halvings: int) -> Attempt:
        """A plane is made only when a look needs it."""

        def prepared() -> Steps[list[Layout]]:
            if not self._planes:
                self._grey = (yield from self._lighting.for_lines()) if self._lighting else self._grey
                self._planes.append(self._grey)
            while len(self._planes) <= halvings:
                self._planes.append((yield from self._planes[-1].halved()))
            return (yield from look(_View(self._planes[halvings], lambda point: point * (1 << halvings))))

        return Attempt(prepared, self._lighting)

    def _look(self, view: _View, kind: LineKind, contrast: int) -> Steps[list[Layout]]:
        ridges = yield from find_ridges(view.plane, kind, contrast)
        layouts: list[Layout] = []
        for nodes in (yield from find_lattices(ridges)):
            found = yield from lay_out(self._grey, Lattice(_mapped(nodes, view)))
            layouts += [part for layout in found if layout.is_plausible for part in layout.parts()]
        is_ruled = any(layout.ruled_cells > 0.85 * len(layout.frames) for layout in layouts)
        self.crowds += ridges.is_crowded and not is_ruled
        if not is_ruled and (nodes := (yield from find_level_sides(ridges))):
            hexagons = yield from lay_out_hexagons(self._grey, _mapped(nodes, view))
            layouts += [hexagons] if hexagons else []
        return layouts

    def _look_turned(self, view: _View, slope: float) -> Steps[list[Layout]]:
        """Two shears straighten both sets of lines. They also squash the cells, which does no harm."""
        plane, other_slope = view.plane, -slope / (1 + slope**2)
        turned = plane.sheared(slope).transposed()
        yield
        turned = turned.sheared(other_slope).transposed()
        yield

        def to_picture(point: Point) -> Point:
            x, y = point.real - turned.width / 2, point.imag - turned.height / 2
            y -= other_slope * x
            return view.to_picture(complex(x - slope * y + plane.width / 2, y + plane.height / 2))

        layouts = []
        for kind in self._kinds:
            layouts += yield from self._look(_View(turned, to_picture), kind, _FAINT)
        return layouts

    def _look_within(
        self, whole: _View, perspective: Perspective, size: tuple[int, int] | None
    ) -> Steps[list[Layout]]:
        view = yield from _flattened(whole.plane, perspective)
        half = _View((yield from view.plane.halved()), lambda point: view.to_picture(2 * point))
        corners = [perspective(corner) for corner in UNIT_SQUARE]
        slack = 0.1 * abs(corners[0] - corners[2])
        for contrast, kind, each in product((_FAINT, _PLAIN), self._kinds, (view, half)):
            for layout in (yield from self._look(each, kind, contrast)):
                is_there = all(abs(a - b) < slack for a, b in zip(layout.corners, corners, strict=True))
                if is_there and size in (None, (layout.width, layout.height)):
                    return [layout]
        return []

    def _divide(
        self, whole: _View, perspective: Perspective, size: tuple[int, int] | None
    ) -> Steps[list[Layout]]:
        if size is None:
            plane = (yield from _flattened(whole.plane, perspective)).plane
            side = plane.width
            columns = [sum(plane.levels[x::side]) for x in range(side)]
            yield
            rows = [sum(plane.levels[y * side : (y + 1) * side]) for y in range(side)]
            size = _cells_along(columns), _cells_along(rows)
        width, height = size
        places = [complex(x, y) for x, y in product(range(width + 1), range(height + 1))]
        nodes = {place: perspective(complex(place.real / width, place.imag / height)) for place in places}
        [layout] = yield from lay_out(self._grey, Lattice(nodes), is_exact=True)
        return [layout if len(layout.undrawn) < 0.2 * len(layout.frames) else layout.unruled()]


def _flattened(grey: Plane, perspective: Perspective) -> Steps[_View]:
    """The board seen from straight ahead, with a margin."""
    side, piece = _FLATTENED_SIDE, _FLATTENED_SIDE // 12

    def to_picture(point: Point) -> Point:
        return perspective(point / side * (1 + 2 * _FLATTENED_MARGIN) - _FLATTENED_MARGIN * (1 + 1j))

    levels = bytearray()
    for y in range(side):
        for x in range(0, side, piece):
            start, end = (to_picture(complex(x + 0.5 + along, y + 0.5)) for along in (0, piece))
            levels.extend(grey.line(start, (end - start) / piece, piece))
        yield
    return _View(Plane(side, side, bytes(levels)), to_picture)


def _look_at_discs(picture: Picture) -> Steps[list[Layout]]:
    layouts = []
    for nodes in (yield from guess_grids(picture)):
        [layout] = yield from lay_out(picture.grey, Lattice(nodes), is_exact=True)
        layouts.append(replace(layout.unruled(), is_guessed=True))
    return layouts


def _mapped(nodes: Nodes, view: _View) -> Nodes:
    return {place: view.to_picture(point) for place, point in nodes.items()}


def _cells_along(profile: list[int]) -> int:
    """The number of cells whose period is strongest in the profile's changes, not counting its harmonics."""
    margin = round(len(profile) * _FLATTENED_MARGIN / (1 + 2 * _FLATTENED_MARGIN))
    inner = profile[margin:-margin]
    mean = sum(inner) / len(inner)
    strength = {
        count: abs(
            sum(rect(level - mean, radians(360 * count * n / len(inner))) for n, level in enumerate(inner))
        )
        for count in range(3, len(inner) // LEAST_PITCH)
    }
    return max(strength, key=lambda count: strength[count] + 0.5 * strength.get(2 * count, 0))

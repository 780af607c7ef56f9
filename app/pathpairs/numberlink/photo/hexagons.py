"""Find a board of hexagons in columns. The middles of their level sides form a slanted lattice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product

from pathpairs.numberlink.geometry import Geometry
from pathpairs.numberlink.photo.border import EVEN_PIXELS, is_even_all_round
from pathpairs.numberlink.photo.lattice import Nodes, PointIndex
from pathpairs.numberlink.photo.layout import Frame, Layout
from pathpairs.numberlink.photo.outline import flood
from pathpairs.numberlink.photo.perspective import Perspective, fit_perspective
from pathpairs.numberlink.photo.pixels import Plane, Point, quantile
from pathpairs.numberlink.photo.ridges import Ridges, blobs
from pathpairs.numberlink.photo.sides import WALL_WEIGHT, Stroke, measure_stroke
from pathpairs.numberlink.puzzle import MAX_SIDE, Cell
from pathpairs.support.steps import Steps

_COLUMN_STEP = complex(3**0.5 / 2, 0.5)
_LEAST_SIDES = 9
_MOST_SEEDS = 300
_MARGIN = 3
_FAINTEST = 6
_FILL_STEP = 60
_NEAR_CORNERS = (0.12, 0.17, 0.22, 0.78, 0.83, 0.88)
_SPUR = (0.16, 0.24, 0.32, 0.4)


def find_level_sides(ridges: Ridges) -> Steps[Nodes]:
    """Each step along a row of the lattice goes one column right and half a cell down."""
    sides = [(blob.centre, blob.width) for blob in (yield from blobs(ridges.plane(ridges.level_lines())))]
    lengths, index = dict(sides), PointIndex([middle for middle, _ in sides])
    best: Nodes = {}
    for middle, length in sorted(sides, key=lambda side: -side[1])[:_MOST_SEEDS]:
        if middle in best.values() or length > ridges.width / 4:
            continue
        below = index.nearest(middle + length * 3**0.5 * 1j, 0.4 * length)
        if below is not None:
            down = below - middle
            nodes = yield from index.grow(
                middle, down / 1j * _COLUMN_STEP, down, lambda a, b: 0.6 < lengths[a] / lengths[b] < 1.6
            )
            if len({place.real for place in nodes}) >= 3 and len(nodes) > len(best):
                best = nodes
        yield
    is_dense = sum(place + 1 in best and place + 1j in best for place in best) > 0.35 * len(best)
    return best if len(best) >= _LEAST_SIDES and is_dense else {}


def lay_out_hexagons(grey: Plane, nodes: Nodes) -> Steps[Layout | None]:
    """The cells are those with no side plainly missing, on a grid somewhat larger than what was seen."""
    places = [place.real * _COLUMN_STEP + place.imag * 1j + 0.5j for place in nodes]
    first = min(places, key=lambda place: place.real)
    rise = round(first.imag - min(place.imag for place in places)) + _MARGIN
    width = round((max(place.real for place in places) - first.real) / _COLUMN_STEP.real) + 1 + 2 * _MARGIN
    height = rise + round(max(place.imag for place in places) - first.imag) + 1 + _MARGIN
    if max(width, height) > MAX_SIDE:
        return None
    geometry = Geometry(width, height, grid="hex")
    shift = complex(*geometry.centre((rise, _MARGIN))) - first
    grid = _Grid(geometry, fit_perspective([place - 0.5j + shift for place in places], list(nodes.values())))
    strokes: dict[tuple[Cell, Cell], Stroke] = {}
    places_seen = [cell for cell in geometry.cells() if grid.is_in_view(grey, cell, cell)]
    # A few cells are enough to show that a texture has as many bright strokes as dark.
    for cells_tried in (places_seen[:: len(places_seen) // 24 + 1], geometry.cells()):
        for cell in cells_tried:
            for other in geometry.around(cell):
                strokes[cell, other] = strokes.get((other, cell)) or grid.stroke(grey, cell, other)
            yield
        peaks = [quantile((stroke.peak[shade] for stroke in strokes.values()), 0.85) for shade in (0, 1)]
        peak, shade = max(peaks), peaks.index(max(peaks))
        if peak < max(2 * min(peaks), _FAINTEST):
            return None
    drawn = {side for side, stroke in strokes.items() if stroke.peak[shade] > max(4, 0.15 * peak)}
    paper = quantile(strokes[side].surround for side in drawn)
    seen = {side for side in strokes if grid.is_in_view(grey, *side)}
    shown = seen & (drawn | {side for side, stroke in strokes.items() if stroke.step > _FILL_STEP})
    blank = {side for side in seen - shown if abs(strokes[side].surround - paper) < _FILL_STEP}
    cells = {
        cell
        for cell in geometry.cells()
        if len(sides := {(cell, other) for other in geometry.around(cell)}) == 6
        and (sides <= seen or len(sides & shown) >= 3)
        and sides.isdisjoint(blank)
        and grid.is_in_view(grey, cell, cell, 0.35)
    }
    # A fill hides the sides between holes, but a patch of holes has an outline. A dark table has none.
    while unbounded := {cell for cell, other in seen - shown if cell in cells and other not in cells}:
        cells -= unbounded
        yield
    inner = {(a, b): strokes[a, b].ink[shade] for a, b in drawn if a < b and a in cells and b in cells}
    if len(cells) < 7 or len(inner) < len(cells):
        return None
    walls = {side for side, ink in inner.items() if ink > WALL_WEIGHT * quantile(inner.values(), 0.4)}
    middle = sorted(cells)[len(cells) // 2]
    board = flood([middle], lambda cell: cells.intersection(geometry.around(cell)))
    line = quantile(strokes[side].peak[shade] for side in inner)
    spurs = sum(spur.peak[shade] > 0.35 * line for spur in grid.spurs(grey, board))
    return replace(grid.layout(board, walls, grey), runs_on=spurs >= 2)


@dataclass(frozen=True)
class _Grid:
    geometry: Geometry
    perspective: Perspective

    def _centre(self, cell: Cell) -> Point:
        return complex(*self.geometry.centre(cell))

    def is_in_view(self, grey: Plane, cell: Cell, other: Cell, margin: float = 0.1) -> bool:
        """Whether the point midway between two cells is at least `margin` cells inside the picture."""
        frame = self._frame((self._centre(cell) + self._centre(other)) / 2)
        return grey.holds(frame.centre, margin * frame.pitch)

    def stroke(self, grey: Plane, cell: Cell, other: Cell) -> Stroke:
        start, end = (self.perspective(complex(*point)) for point in self.geometry.side(cell, other))
        athwart = self.perspective(self._centre(other)) - self.perspective(self._centre(cell))
        return measure_stroke(grey, start, end, 0.7 * athwart or 1, _NEAR_CORNERS)

    def spurs(self, grey: Plane, cells: set[Cell]) -> Iterator[Stroke]:
        """Where the sides of further cells would leave the outline."""
        geometry = self.geometry
        for cell in cells:
            for a, b in combinations(set(geometry.around(cell)) - cells, 2):
                if b in geometry.around(a):
                    ends = [self.perspective(complex(*point)) for point in geometry.side(a, b)]
                    centre = self.perspective(self._centre(cell))
                    near, far = (centre + way for way in sorted((end - centre for end in ends), key=abs))
                    if ways := tuple(way for way in _SPUR if grey.holds(near + way * (far - near))):
                        yield measure_stroke(grey, near, far, 1.2j * (far - near), ways)

    def _unframed_sides(self, grey: Plane, cells: set[Cell]) -> Iterator[str]:
        points = [
            self.perspective(complex(*point)) for cell in cells for point in self.geometry.outline(cell)
        ]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        margins = {
            "top": min(ys),
            "bottom": grey.height - max(ys),
            "left": min(xs),
            "right": grey.width - max(xs),
        }
        tight = 1 + 0.1 * self._frame(self._centre(min(cells))).pitch
        spans_width = abs(margins["left"] - margins["right"]) < EVEN_PIXELS
        for name, margin in margins.items():
            is_fitted = is_even_all_round(margins.values()) or (spans_width and name in ("left", "right"))
            if margin < (-EVEN_PIXELS if is_fitted else tight):
                yield name

    def layout(self, cells: set[Cell], walls: set[tuple[Cell, Cell]], grey: Plane) -> Layout:
        """Counted again from the first column, which may change which columns sit higher."""
        left = min(column for _, column in cells)

        def counted(cell: Cell, top: int = 0) -> Cell:
            return cell[0] + (left & 1 and not cell[1] & 1) - top, cell[1] - left

        top = min(counted(cell)[0] for cell in cells)
        kept = {counted(cell, top) for cell in cells}
        board = Geometry(max(cell[1] for cell in kept) + 1, max(kept)[0] + 1, grid="hex")
        shift = self._centre(min(cells)) - complex(*board.centre(counted(min(cells), top)))
        frames = {cell: self._frame(complex(*board.centre(cell)) + shift) for cell in board.cells()}
        right, bottom = board.extent
        return Layout(
            board.width,
            board.height,
            frames,
            tuple(
                self.perspective(shift + place) for place in (0, right, complex(right, bottom), bottom * 1j)
            ),
            is_hex=True,
            outside=frozenset(frames.keys() - kept),
            walls=frozenset((counted(a, top), counted(b, top)) for a, b in walls if a in cells),
            unbounded_sides=tuple(self._unframed_sides(grey, cells)),
            reaches_edge=not all(map(grey.holds, _surroundings(frames))),
        )

    def _frame(self, place: Point) -> Frame:
        point = self.perspective
        return Frame(
            point(place), point(place + 0.5) - point(place - 0.5), point(place + 0.5j) - point(place - 0.5j)
        )


def _surroundings(frames: dict[Cell, Frame]) -> Iterator[Point]:
    return (frame.at(way) for frame, way in product(frames.values(), (1.4, 1.4j, -1.4, -1.4j)))

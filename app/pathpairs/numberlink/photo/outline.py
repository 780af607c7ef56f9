"""From a lattice to a layout: how far the board goes, and where its outline, walls and openings are."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product

from pathpairs.numberlink.photo.border import Stretch, unbounded_sides
from pathpairs.numberlink.photo.lattice import Lattice
from pathpairs.numberlink.photo.layout import Frame, Layout, around
from pathpairs.numberlink.photo.pixels import Plane, quantile
from pathpairs.numberlink.photo.sides import WALL_WEIGHT, Sides
from pathpairs.numberlink.puzzle import Cell, Wall
from pathpairs.support.steps import Steps

_OUTWARDS = {"top": (-1, 0), "bottom": (1, 0), "left": (0, -1), "right": (0, 1)}
_READABLE_SHARE = 0.72
_FAINT_WALL_WEIGHT = 1.9


def lay_out(grey: Plane, lattice: Lattice, is_exact: bool = False) -> Steps[list[Layout]]:
    """The likeliest layout, and a larger one if there are traces of more. `is_exact` fixes the extent."""
    if not lattice.is_regular:
        return []
    sides = Sides(grey, lattice)
    yield from sides.calibrate()
    board = _Board(grey, lattice, sides)
    if is_exact:
        return [replace((yield from board.layout()), open_sides=(), unbounded_sides=(), beyond=())]
    if not (sides.are_clear and (yield from board.fit())):
        return []
    board = yield from board.snapped()
    layout = yield from board.layout()
    if not layout.open_sides:
        return [layout]
    for name in layout.open_sides:
        board.move(name, 1)
    return [layout, (yield from board.layout())]


def flood(starts: Iterable[Cell], neighbours: Callable[[Cell], Iterable[Cell]]) -> set[Cell]:
    reached = set(starts)
    pending = list(reached)
    while pending:
        fresh = set(neighbours(pending.pop())) - reached
        reached |= fresh
        pending += fresh
    return reached


class _Board:
    def __init__(self, grey: Plane, lattice: Lattice, sides: Sides) -> None:
        self._grey, self._lattice, self._sides = grey, lattice, sides
        self._rows, self._columns = lattice.rows, lattice.columns

    def fit(self) -> Steps[bool]:
        """False if it grows far beyond what was seen of it, as it does in a mere texture."""
        for name in _OUTWARDS:
            while min(len(self._rows), len(self._columns)) > 2 and not self._belongs(self._band(name, 0)):
                self.move(name, -1)
                yield
        has_grown = True
        while has_grown:
            if len(self._rows) * len(self._columns) > 5 * self._lattice.node_count + 30:
                return False
            has_grown = False
            for name in _OUTWARDS:
                if self._share_in_view(name) >= _READABLE_SHARE and self._belongs(self._band(name, 1)):
                    self.move(name, 1)
                    has_grown = True
                yield
        return True

    def snapped(self) -> Steps["_Board"]:
        """A lattice seen only in part drifts off the lines elsewhere, and would miss a wall there."""
        rows, columns, lattice = self._rows, self._columns, self._lattice
        count = (len(rows) + 1) * (len(columns) + 1)
        if lattice.node_count > 0.85 * count or self._sides.are_steps:
            return self
        nodes = self._sides.snapped(rows, columns)
        yield
        drift = quantile((abs(point - lattice.point(place)) for place, point in nodes.items()), 0.85)
        if len(nodes) < 0.6 * count or drift < max(1.5, 0.04 * self._frame((rows[0], columns[0])).pitch):
            return self
        lattice = Lattice(nodes)
        sides = Sides(self._grey, lattice)
        yield from sides.calibrate()
        board = _Board(self._grey, lattice, sides)
        board._rows, board._columns = rows, columns
        return board

    def _band(self, name: str, beyond: int) -> list[Cell]:
        """The outermost row or column on that side, or the one beyond it."""
        down, right = _OUTWARDS[name]
        rows = [self._rows[-(down > 0)] + down * beyond] if down else self._rows
        columns = [self._columns[-(right > 0)] + right * beyond] if right else self._columns
        return list(product(rows, columns))

    def move(self, name: str, by: int) -> None:
        rows, columns = self._rows, self._columns
        self._rows = range(rows.start - by * (name == "top"), rows.stop + by * (name == "bottom"))
        self._columns = range(columns.start - by * (name == "left"), columns.stop + by * (name == "right"))

    def _belongs(self, band: list[Cell]) -> bool:
        """It is ruled into cells, or some of its cells are within a heavy outline."""
        sides = self._sides
        ruled = sum(sides.is_ruled(a, b) for a, b in pairwise(band))
        if ruled >= 0.6 * (len(band) - 1):
            return True
        if self._is_among_fills(band):
            return True
        rim = [(cell, other) for cell in band for other in around(cell) if other not in band]
        if ruled >= 0.25 * (len(band) - 1) and sum(sides.is_line(*side) for side in rim) >= 0.8 * len(rim):
            return True
        closed = [
            cell
            for cell in band
            if all(sides.is_line(cell, other) or not sides.is_in_view(cell, other) for other in around(cell))
        ]
        return len(closed) >= max(2, len(band) / 4) or any(
            min(weights := [sides.weight(cell, other) for other in around(cell)]) < WALL_WEIGHT
            and sum(weight >= WALL_WEIGHT for weight in weights) >= 2
            for cell in closed
        )

    def _is_among_fills(self, band: list[Cell]) -> bool:
        sides = self._sides
        plain = [(a, b) for a, b in pairwise(band) if not sides.is_blotted(a, b)]
        return (
            bool(plain)
            and all(sides.is_ruled(*side) for side in plain)
            and any(
                all(sides.is_drawn(cell, other) for other in around(cell)) for side in plain for cell in side
            )
        )

    def _is_open(self, name: str) -> bool:
        band = self._band(name, 1)
        if self._share_in_view(name) < _READABLE_SHARE:
            return False
        return sum(
            self._sides.is_line(*side) and self._sides.is_ruled(*side) for side in pairwise(band)
        ) >= max(2, 0.3 * len(band))

    def _share_in_view(self, name: str) -> float:
        """How much of the band beyond that side is in the picture."""
        band, (down, right) = self._band(name, 1), _OUTWARDS[name]
        frame = self._frame(band[len(band) // 2])
        return (
            sum(self._grey.holds(frame.at(complex(right, down) * (n / 20 - 0.475))) for n in range(20)) / 20
        )

    def _is_cut(self, name: str) -> bool:
        share, band = self._share_in_view(name), self._band(name, 1)
        if not 0.2 <= share < _READABLE_SHARE:
            return False
        half = name in ("top", "left")
        return sum(self._sides.begins(a, b, half, share) for a, b in pairwise(band)) >= 0.7 * (len(band) - 1)

    def _frame(self, cell: Cell) -> Frame:
        row, column = cell
        a, b, c, d = self._lattice.corners(range(row, row + 1), range(column, column + 1))
        return Frame((a + b + c + d) / 4, (b + c - a - d) / 2, (c + d - a - b) / 2)

    def _stretch(self, cell: Cell, name: str) -> Stretch:
        (row, column), (down, right) = cell, _OUTWARDS[name]
        start, point = complex(column + (right > 0), row + (down > 0)), self._lattice.point
        return Stretch(
            point(start), point(start + (1 if down else 1j)), self._frame(cell).step(complex(right, down))
        )

    def layout(self) -> Steps[Layout]:
        sides, cells = self._sides, set(product(self._rows, self._columns))
        weights: dict[Wall, float] = {}
        for cell in cells:
            weights |= {(cell, other): sides.weight(cell, other) for other in around(cell)}
            yield
        inner = {(a, b) for a, b in weights if a < b and b in cells}
        # With no heavy outline there are seldom holes, so the faintest line will do.
        has_walls = sum(weights[side] >= WALL_WEIGHT for side in inner) > 1
        is_drawn = sides.is_drawn if has_walls else sides.is_faintly_drawn
        undrawn = {side for side in inner if not is_drawn(*side)}
        gaps = (a for a, b in weights if b not in cells and sides.is_in_view(a, b) and not is_drawn(a, b))
        unclosed = flood(gaps, lambda a: (b for b in around(a) if (min(a, b), max(a, b)) in undrawn))
        outside = {
            a for a in unclosed if sum(is_drawn(a, b) and weights[a, b] < WALL_WEIGHT for b in around(a)) < 2
        }
        yield
        heavy = {
            side: self._weight_nearby(side, weights) for side in inner if weights[side] > _FAINT_WALL_WEIGHT
        }
        walls = {side for side, weight in heavy.items() if weight >= WALL_WEIGHT}
        faint = {side for side, weight in heavy.items() if weight > _FAINT_WALL_WEIGHT} - walls
        warps = list(self._warps(cells - outside, weights))
        unframed = outside.union(*warps)
        border = {
            name: [self._stretch(cell, name) for cell in self._band(name, 0) if cell not in unframed]
            for name in _OUTWARDS
        }
        is_square = len(self._rows) == len(self._columns)
        top, bottom, left, right = map(self._share_in_view, _OUTWARDS)
        return Layout(
            len(self._columns),
            len(self._rows),
            {self._counted(cell): self._frame(cell) for cell in sorted(cells)},
            self._lattice.corners(self._rows, self._columns),
            outside=frozenset(map(self._counted, outside)),
            unclosed=frozenset(map(self._counted, unclosed - outside)),
            walls=frozenset(self._all_counted(walls)),
            faint_walls=frozenset(self._all_counted(faint)),
            undrawn=frozenset(self._all_counted(undrawn)),
            warps=tuple(self._all_counted(warps)),
            cut_sides=tuple(filter(self._is_cut, _OUTWARDS)),
            open_sides=tuple(filter(self._is_open, _OUTWARDS)),
            unbounded_sides=tuple(unbounded_sides(self._grey, sides, border, is_square)),
            beyond=tuple(self._frame(cell) for name in _OUTWARDS for cell in self._band(name, 1)),
            reaches_edge=min(top, bottom, left, right) < 0.2,
            is_lopsided=any(min(two) < 0.2 and max(two) > 0.3 for two in ((top, bottom), (left, right))),
        )

    def _weight_nearby(self, side: Wall, weights: dict[Wall, float]) -> float:
        """Glare makes all the lines in one part of a photo heavier."""
        (row, column), _ = side
        near = product(range(row - 1, row + 3), range(column - 1, column + 3))
        others = (weights.get((cell, other), 0) for cell in near for other in around(cell))
        return weights[side] / min(max(1, quantile((weight for weight in others if weight > 0.3), 0.25)), 2)

    def _warps(self, cells: set[Cell], weights: dict[Wall, float]) -> Iterator[Wall]:
        """A warp is a gap in a heavy frame at both ends of a row or column."""
        lanes = [([(row, column) for column in self._columns], 0) for row in self._rows]
        lanes += [([(row, column) for row in self._rows], 1) for column in self._columns]
        mouths = [
            ((lane[0], list(around(lane[0]))[turn + 2]), (lane[-1], list(around(lane[-1]))[turn]))
            for whole, turn in lanes
            if len(lane := [cell for cell in whole if cell in cells]) >= 3
        ]
        mouths = [both for both in mouths if all(self._sides.is_in_view(*mouth) for mouth in both)]
        frame = quantile((min(weights[first], weights[last]) for first, last in mouths), 0.8)
        for first, last in mouths:
            if frame >= WALL_WEIGHT and max(weights[first], weights[last]) < min(0.45 * frame, WALL_WEIGHT):
                yield first[0], last[0]

    def _counted(self, cell: Cell) -> Cell:
        """From the board's own top left corner."""
        return cell[0] - self._rows.start, cell[1] - self._columns.start

    def _all_counted(self, sides: Iterable[Wall]) -> Iterator[Wall]:
        return ((self._counted(a), self._counted(b)) for a, b in sides)

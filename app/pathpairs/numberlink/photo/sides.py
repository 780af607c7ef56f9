"""Measure the line along each side of each cell."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import isinf

from pathpairs.numberlink.photo.lattice import Lattice, Nodes
from pathpairs.numberlink.photo.pixels import Plane, Point, quantile
from pathpairs.numberlink.puzzle import Cell
from pathpairs.support.steps import Steps

WALL_WEIGHT = 2.7
"""A wall has at least this many times the ink of an ordinary line."""

# The middle of a side is left out, since a path may cross there.
_HALVES = ((0.13, 0.17, 0.22, 0.26), (0.87, 0.83, 0.78, 0.74))
_REACH = 0.14
_WALL_PEAK = 48
_MOST_CLUTTER = 40
_FILL_CONTRAST = 60


@dataclass(frozen=True)
class Stroke:
    """`peak` and `ink` are for a line brighter than its surroundings, then for one darker.

    Ink is the width in cells that it would have in pure white or black, which no shadow or fill changes.
    """

    peak: tuple[float, float]
    ink: tuple[float, float]
    step: float
    surround: float
    clutter: float
    """How much the ground beside it varies."""
    offset: tuple[float, float]
    """How far its brightest and its darkest part are from where the line should be, in cells."""


def measure_stroke(grey: Plane, start: Point, end: Point, athwart: Point, part: tuple[float, ...]) -> Stroke:
    """The mean cross-section at the given fractions of the way along. `athwart` is one cell long."""
    pitch = abs(athwart)
    reach, step = max(3, round(_REACH * pitch)), athwart / pitch
    lines = [grey.line(start + (end - start) * way - step * reach, step, 2 * reach + 1) for way in part]
    profile = [sum(levels) / len(part) for levels in zip(*lines, strict=True)]
    flank = max(1, reach // 4)
    low, high = sorted((sum(profile[:flank]) / flank, sum(profile[-flank:]) / flank))
    core = profile[flank:-flank]
    bright, dark = max(core) - high, low - min(core)
    bright_ink = sum(level - high for level in core if level - high > 0.3 * bright)
    dark_ink = sum(low - level for level in core if low - level > 0.3 * dark)
    ink = bright_ink / max(255 - high, 40) / pitch, dark_ink / max(low, 40) / pitch
    clutter = max(max(levels) - min(levels) for levels in ([line[n] for line in lines] for n in (0, -1)))
    offsets = (_middle_of(profile, max) - reach) / pitch, (_middle_of(profile, min) - reach) / pitch
    return Stroke((bright, dark), ink, high - low, (high + low) / 2, clutter, offsets)


def _middle_of(profile: list[float], extreme: Callable[[list[float]], float]) -> float:
    level = extreme(profile)
    return (profile.index(level) + len(profile) - 1 - profile[::-1].index(level)) / 2


class Sides:
    """A side is named by the two cells that it parts."""

    def __init__(self, grey: Plane, lattice: Lattice) -> None:
        self._grey, self._lattice = grey, lattice
        self._strokes: dict[tuple[Cell, Cell], list[Stroke]] = {}
        self._shade = 0
        self.are_clear = True
        self.peak = self._ink = self._paper = 1.0

    def calibrate(self) -> Steps[None]:
        """Learn what an ordinary line looks like."""
        strokes: list[Stroke] = []
        for row in self._lattice.rows[:: len(self._lattice.rows) // 16 + 1]:
            for column in self._lattice.columns:
                for other in ((row + 1, column), (row, column + 1)):
                    if other[0] in self._lattice.rows and other[1] in self._lattice.columns:
                        strokes += self._halves((row, column), other)
                yield
        peaks = [quantile((stroke.peak[shade] for stroke in strokes), 0.6) for shade in (0, 1)]
        self._shade = peaks.index(max(peaks))
        seen = [stroke for stroke in strokes if stroke.peak[self._shade] > 0.25 * max(peaks)]
        self.peak = max(quantile((stroke.peak[self._shade] for stroke in seen), 0.4), 4)
        # A line between two shades seems thinner than it is.
        level = [stroke for stroke in seen if stroke.step < 0.3 * stroke.peak[self._shade]]
        seen = level if len(level) > len(seen) / 5 else seen
        self._ink = max(quantile((stroke.ink[self._shade] for stroke in seen), 0.4), 0.0001)
        self._paper = quantile(stroke.surround for stroke in seen)
        if (step := quantile((stroke.step for stroke in strokes), 0.3)) > max(4, 1.5 * max(peaks)):
            self.peak, self._ink = step, float("inf")
            # Hundreds of squares that each have a shade of their own are a mosaic.
            is_mosaic = quantile((stroke.step for stroke in strokes), 0.8) > 2.5 * step
            self.are_clear = not (is_mosaic and self._lattice.node_count > 300)
        else:
            # In rows of text, a dark stroke is as easily found as a bright one.
            is_tidy = quantile((stroke.clutter for stroke in strokes), 0.5) < _MOST_CLUTTER
            self.are_clear = is_tidy and min(peaks) < 0.45 * max(peaks)

    def is_drawn(self, a: Cell, b: Cell) -> bool:
        return all(map(self._shows, self._halves(a, b)))

    def is_ruled(self, a: Cell, b: Cell) -> bool:
        """Drawn on clear ground, as a stroke of text is not."""
        return self.is_drawn(a, b) and all(stroke.clutter < _MOST_CLUTTER for stroke in self._halves(a, b))

    def is_faintly_drawn(self, a: Cell, b: Cell) -> bool:
        peaks = (stroke.peak[self._shade] for stroke in self._halves(a, b))
        return self.is_drawn(a, b) or min(peaks) > max(3, 0.1 * self.peak)

    def is_line(self, a: Cell, b: Cell) -> bool:
        """Drawn, and not merely the edge of a patch of shade."""
        halves = self._halves(a, b)
        is_clear = min(stroke.clutter for stroke in halves) < _MOST_CLUTTER
        return is_clear and all(stroke.peak[self._shade] > 0.3 * self.peak for stroke in halves)

    def is_blotted(self, a: Cell, b: Cell) -> bool:
        """It lies within a fill, such as a run of holes, which may hide its line."""
        return all(
            abs(stroke.surround - self._paper) - stroke.step / 2 > _FILL_CONTRAST
            for stroke in self._halves(a, b)
        )

    def begins(self, a: Cell, b: Cell, half: int, length: float) -> bool:
        """Whether the side is drawn for `length` of the way from its top or left end, or from the other."""
        ways = [abs(half - length * share) for share in (0.3, 0.45, 0.6, 0.75, 0.9)]
        peaks = [measure_stroke(self._grey, *self._course(a, b), (way,)).peak[self._shade] for way in ways]
        return sum(0.45 < peak / self.peak < 2.5 for peak in peaks) >= 4

    def is_like_a_line(self, stroke: Stroke) -> bool:
        """On a chequerboard a line is a step."""
        height = stroke.step if self.are_steps else stroke.peak[self._shade]
        return height > 0.3 * self.peak and stroke.clutter < _MOST_CLUTTER

    def rises(self, profile: list[float]) -> list[float]:
        """How far each level is from the first, towards the shade of the lines."""
        return [profile[0] - level if self._shade else level - profile[0] for level in profile]

    def weight_of(self, profile: list[float], pitch: float) -> float | None:
        """As `weight`, from a cross-section that starts in a cell. None if a fill there may hide the line."""
        if abs(profile[0] - self._paper) > _FILL_CONTRAST:
            return None
        rises, depth = self.rises(profile), profile[0] if self._shade else 255 - profile[0]
        least = 0.3 * max(rises)
        return sum(rise for rise in rises if rise > least) / max(depth, 40) / pitch / self._ink

    def is_in_view(self, a: Cell, b: Cell) -> bool:
        start, end, athwart = self._course(a, b)
        return self._grey.holds((start + end) / 2, max(3, 0.1 * abs(athwart)))

    def weight(self, a: Cell, b: Cell) -> float:
        """Its ink, as a multiple of an ordinary line's. However faint those are, a wall is bold."""
        halves = self._halves(a, b)
        weight = min(stroke.ink[self._shade] for stroke in halves) / self._ink
        return weight if min(stroke.peak[self._shade] for stroke in halves) > _WALL_PEAK else min(weight, 1)

    def snapped(self, rows: range, columns: range) -> Nodes:
        """The corners of these cells, each moved onto the lines that meet there."""
        moves: dict[Point, dict[int, Point]] = {}
        for row, column in product(range(rows.start, rows.stop + 1), range(columns.start, columns.stop + 1)):
            for axis, other in enumerate(((row, column - 1), (row - 1, column))):
                if (column in columns if axis else row in rows) and self.is_drawn((row, column), other):
                    athwart, along = self._course((row, column), other)[2], 1 if axis else 1j
                    for half, stroke in enumerate(self._halves((row, column), other)):
                        move = athwart * stroke.offset[self._shade]
                        moves.setdefault(complex(column, row) + half * along, {})[axis] = move
        point = self._lattice.point
        return {place: point(place) + sum(both.values()) for place, both in moves.items() if len(both) == 2}

    @property
    def are_steps(self) -> bool:
        """As on a chequerboard."""
        return isinf(self._ink)

    def _shows(self, stroke: Stroke) -> bool:
        return stroke.peak[self._shade] > max(2.5, 0.3 * self.peak) or stroke.step > min(
            max(8, 0.55 * self.peak), 40
        )

    def _halves(self, a: Cell, b: Cell) -> list[Stroke]:
        key = (a, b) if a < b else (b, a)
        if key not in self._strokes:
            self._strokes[key] = [measure_stroke(self._grey, *self._course(a, b), half) for half in _HALVES]
        return self._strokes[key]

    def _course(self, a: Cell, b: Cell) -> tuple[Point, Point, Point]:
        row, column = max(a, b)
        place, point = complex(column, row), self._lattice.point
        along, athwart = (1j, 1 + 0j) if a[0] == b[0] else (1 + 0j, 1j)
        return point(place), point(place + along), (point(place + athwart) - point(place - athwart)) / 2

"""Grow lattices through the points where lines meet. Neither ends nor paths ever cover those points."""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import TypeAlias

from pathpairs.numberlink.photo.perspective import Perspective, fit_perspective, is_inside
from pathpairs.numberlink.photo.pixels import Point, quantile
from pathpairs.numberlink.photo.ridges import Ridges, blobs
from pathpairs.support.steps import Steps

Nodes: TypeAlias = dict[Point, Point]
"""Where each place on the board, `column + row * 1j`, was seen."""

LEAST_PITCH = 11
_MOST_SEEDS = 160
_MOST_BOARDS = 16
_MOST_SQUASH = 2.4
_BUCKET = 16
_STEPS = (1, 1j, -1, -1j)
_NEARBY = [complex(x, y) for x, y in product((-1, 0, 1), repeat=2)]


class Lattice:
    """Maps places on the board to points in the picture, and follows the bends of a page."""

    def __init__(self, nodes: Nodes) -> None:
        self._perspective: Perspective = fit_perspective(list(nodes), list(nodes.values()))
        self._errors = {place: point - self._perspective(place) for place, point in nodes.items()}
        self._points: Nodes = {}
        self.node_count = len(nodes)
        self.rows = range(int(min(p.imag for p in nodes)), int(max(p.imag for p in nodes)))
        self.columns = range(int(min(p.real for p in nodes)), int(max(p.real for p in nodes)))

    @property
    def is_regular(self) -> bool:
        """A few chance meetings fit a lattice only loosely. A large or a whole one may be on a bent page."""
        error = quantile(map(abs, self._errors.values()), 0.7)
        pitch = min(abs(self.point(step) - self.point(0)) for step in (1, 1j))
        is_whole = self.node_count >= max(16, 0.85 * (len(self.rows) + 1) * (len(self.columns) + 1))
        return self.node_count > 60 or error < max(0.9, (0.1 if is_whole else 0.035) * pitch)

    def point(self, place: Point) -> Point:
        if place not in self._points:
            errors = [self._errors[place + step] for step in _NEARBY if place + step in self._errors]
            self._points[place] = self._perspective(place) + sum(errors) / max(len(errors), 2)
        return self._points[place]

    def corners(self, rows: range, columns: range) -> tuple[Point, ...]:
        left, right, top, bottom = columns.start, columns.stop, rows.start * 1j, rows.stop * 1j
        return tuple(map(self.point, (left + top, right + top, right + bottom, left + bottom)))


class PointIndex:
    def __init__(self, points: Sequence[Point]) -> None:
        self._buckets: dict[tuple[int, int], list[Point]] = {}
        for point in points:
            self._buckets.setdefault((int(point.real // _BUCKET), int(point.imag // _BUCKET)), []).append(
                point
            )

    def nearest(self, target: Point, reach: float) -> Point | None:
        xs, ys = (
            range(int((middle - reach) // _BUCKET), int((middle + reach) // _BUCKET) + 1)
            for middle in (target.real, target.imag)
        )
        near = [point for key in product(xs, ys) for point in self._buckets.get(key, ())]
        best = min(near, key=lambda point: abs(point - target), default=None)
        return best if best is not None and abs(best - target) <= reach else None

    def grow(
        self, seed: Point, across: Point, down: Point, is_joined: Callable[[Point, Point], bool]
    ) -> Steps[Nodes]:
        """Each step is predicted from the steps just before it, so the pitch may drift."""
        nodes, queue, taken = {0j: seed}, deque([(0j, across, down)]), {seed}
        while queue:
            place, across, down = queue.popleft()
            here, reach = nodes[place], max(2.5, 0.14 * min(abs(across), abs(down)))
            for step in _STEPS:
                if place + step in nodes:
                    continue
                expected = here + across * step.real + down * step.imag
                there = self.nearest(expected, reach)
                if there is not None and there not in taken and is_joined(here, there):
                    nodes[place + step] = there
                    taken.add(there)
                    drift = (there - expected) / 3
                    queue.append((place + step, across + drift * step.real, down + drift * step.imag))
            yield
        return nodes


def find_lattices(ridges: Ridges) -> Steps[list[Nodes]]:
    """The fullest first. None lies over another."""
    points = [blob.centre for blob in (yield from blobs(ridges.plane(ridges.meetings())))]
    yield
    junctions, arms = _Junctions(ridges, points), {}
    for point in points:
        arms[point] = junctions.arms(point)
        yield
    found: list[Nodes] = []
    settled: set[Point] = set()
    tried: set[tuple[Point, Point, Point]] = set()
    budget = 6 * len(points) + 500
    seeds = (seed for seed in sorted(points, key=arms.__getitem__, reverse=True) if seed not in settled)
    for seed in islice(seeds, _MOST_SEEDS):
        for right, below in junctions.squares(seed):
            if (seed, right, below) in tried or seed in settled or budget < 0:
                continue
            grown = yield from junctions.index.grow(seed, right - seed, below - seed, junctions.is_joined)
            budget -= len(grown)
            nodes = _in_squares(grown)
            tried.update((nodes[p], nodes[p + 1], nodes[p + 1j]) for p in _squares(nodes))
            if len(nodes) >= 8 and _fullness(nodes) > 0.15 and junctions.stand_out(nodes):
                found.append(nodes)
                if _fullness(nodes) > 0.6:
                    settled.update(nodes.values())
        yield
    found.sort(key=_merit, reverse=True)
    return _apart([nodes for nodes in found if _merit(nodes) > 0.1 * _merit(found[0])])


class _Junctions:
    def __init__(self, ridges: Ridges, points: list[Point]) -> None:
        self._across, self._down = ridges.plane(ridges.across), ridges.plane(ridges.down)
        self.index = PointIndex(points)
        self._ordered: dict[Point, list[Point]] = {
            1: sorted(points, key=lambda point: point.real),
            1j: sorted(points, key=lambda point: point.imag),
        }

    def arms(self, point: Point) -> int:
        """Long arms in all four directions tell a grid from text."""
        masks = (self._across, self._down) * 2
        return sum(
            sum(mask.line(point + 4 * step, 4 * step, 3)) for mask, step in zip(masks, _STEPS, strict=True)
        )

    def is_joined(self, a: Point, b: Point) -> bool:
        """A path may hide the middle of the line."""
        return self._cover(a, b) >= 0.5

    def stand_out(self, nodes: Nodes) -> bool:
        """In a texture there is as much line within the cells as round them."""
        squares, leads = _squares(nodes), []
        for place in squares[:: len(squares) // 12 + 1]:
            for along, athwart in ((1, 1j), (1j, 1)):
                a, b, inwards = nodes[place], nodes[place + along], nodes[place + athwart] - nodes[place]
                within = (self._cover(a + inwards * way, b + inwards * way) for way in (0.27, 0.73))
                leads.append(self._cover(a, b) - sum(within) / 2)
        return min(sum(leads[::2]), sum(leads[1::2])) > 0.42 * len(leads) / 2

    def _cover(self, a: Point, b: Point) -> float:
        span = b - a
        mask = self._across if abs(span.real) > abs(span.imag) else self._down
        return mask.line(a + span * 0.08, span * 0.0933, 10).count(ord("1")) / 10

    def squares(self, seed: Point) -> Iterator[tuple[Point, Point]]:
        """The neighbours, right and below, with which the seed is a corner of a closed cell."""
        rights = self._neighbours(seed, 1)
        cells = product(rights, self._neighbours(seed, 1j) if rights else ())
        for right, below in sorted(cells, key=lambda two: max(abs(two[0] - seed), abs(two[1] - seed))):
            short, long = sorted((abs(right - seed), abs(below - seed)))
            far = (
                self.index.nearest(right + below - seed, 0.18 * short)
                if long < _MOST_SQUASH * short
                else None
            )
            if far is not None and self.is_joined(right, far) and self.is_joined(below, far):
                yield right, below

    def _neighbours(self, seed: Point, direction: Point) -> list[Point]:
        ahead = (point for point in self._ahead(seed, direction) if _is_in_line((point - seed) / direction))
        near = sorted(islice(ahead, 20), key=lambda point: abs(point - seed))[:12]
        return [point for point in near if self.is_joined(seed, point)][:3]

    def _ahead(self, seed: Point, direction: Point) -> list[Point]:
        ordered = self._ordered[direction]
        return ordered[bisect(ordered, (seed / direction).real, key=lambda point: (point / direction).real) :]


def _is_in_line(step: Point) -> bool:
    return step.real >= LEAST_PITCH and abs(step.imag) < 0.5 * step.real


def _squares(nodes: Nodes) -> list[Point]:
    return [
        place for place in nodes if place + 1 in nodes and place + 1j in nodes and place + 1 + 1j in nodes
    ]


def _in_squares(nodes: Nodes) -> Nodes:
    return {place + step: nodes[place + step] for place in _squares(nodes) for step in (0, 1, 1j, 1 + 1j)}


def _fullness(nodes: Nodes) -> float:
    columns, rows = {place.real for place in nodes}, {place.imag for place in nodes}
    return len(_squares(nodes)) / ((len(columns) - 1) * (len(rows) - 1))


def _merit(nodes: Nodes) -> float:
    """Thin paths make lattices of half the pitch, which are full of gaps and seldom square."""
    place = _squares(nodes)[0]
    short, long = sorted(abs(nodes[place + step] - nodes[place]) for step in (1, 1j))
    return len(_squares(nodes)) * _fullness(nodes) * short / long


def _apart(ranked: list[Nodes]) -> list[Nodes]:
    kept: list[Nodes] = []
    outlines: list[tuple[Point, ...]] = []
    for nodes in ranked:
        middle = sum(nodes.values()) / len(nodes)
        if len(kept) < _MOST_BOARDS and not any(is_inside(middle, outline) for outline in outlines):
            lattice = Lattice(nodes)
            kept.append(nodes)
            outlines.append(lattice.corners(lattice.rows, lattice.columns))
    return kept

"""On a flat square board, more clauses: which side of every path each point is on.

They follow from the paths, but they let one learnt clause speak for every route that passes the same ends.
"""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.sat.formula import FALSE, Literal
from pathpairs.numberlink.solve.sat.paths import Paths
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.topology.cuts import Cut, Plane
from pathpairs.support.steps import Steps

# The edges know as much as wider cuts do.
_MOST_ROOM = 4
_UNSET = 0


class Sides:
    def __init__(self, grid: Grid, paths: Paths) -> None:
        self._grid, self._paths, self._formula, self._plane = grid, paths, paths.formula, Plane(grid)
        self._pairs = range(len(grid.pairs))
        self._labels = [[_UNSET] * len(grid.pairs) for _ in range(grid.size)]
        """For each point and pair, that the pair's bit of the point's label is set."""

    def build(self) -> Steps[None]:
        grid = self._grid
        yield from self._label_the_rim_and_ends()
        for cell in members(grid.box(0, 0, grid.height, grid.width)):
            self._part_corners(cell)
            if cell % 4 == 0:
                yield
        yield from self._avoid_crossings()
        for end, cuts in enumerate((yield from self._plane.cuts(_MOST_ROOM))[:-1]):
            for cut in cuts:
                if cut.other > end and cut.room:
                    self._limit_room(end, cut)
            yield

    def _label_the_rim_and_ends(self) -> Steps[None]:
        """No other path parts an end's corners, so those share one variable."""
        plane, labels = self._plane, self._labels
        for point, bits in plane.rim_labels.items():
            labels[point] = [_flipped(FALSE, bits >> pair) for pair in self._pairs]
        for index, end in enumerate(plane.ends):
            for pair in self._pairs:
                if pair != index // 2:
                    corners = [(labels[point], twist >> pair) for point, twist in plane.corners(end)]
                    known = [_flipped(label[pair], flip) for label, flip in corners if label[pair]]
                    shared = known[0] if known else self._formula.variable()
                    for label, flip in corners:
                        label[pair] = label[pair] or _flipped(shared, flip)
            yield

    def _part_corners(self, cell: int) -> None:
        """Two opposite corners of a cell differ in a pair's bit just when its path passes between them.

        Every other point is enough, so the diagonal that is used alternates like the chequerboard.
        """
        grid, formula, stride = self._grid, self._formula, self._grid.stride
        require, variable = formula.require, formula.variable
        top, bottom, left, right = (
            self._paths.edges[cell].get(cell + step, FALSE) for step in (-stride, stride, -1, 1)
        )
        if sum(divmod(cell, stride)) % 2:
            start, stop, beside_top, beside_bottom = cell, cell + stride + 1, right, left
        else:
            start, stop, beside_top, beside_bottom = cell + 1, cell + stride, left, right
        is_parted = formula.differ(top, beside_top)
        formula.tie(_flipped(is_parted, grid.ends >> cell), bottom, beside_bottom)
        above, below = self._labels[start], self._labels[stop]
        colours, twist = self._paths.colours[cell], self._plane.ends_above[cell]
        for pair in self._pairs:
            sign, colour = -1 if twist >> pair & 1 else 1, colours.get(pair, FALSE)
            far = sign * (below[pair] or variable())
            near = above[pair] or (far if colour == FALSE else variable())
            above[pair], below[pair] = near, sign * far
            if near != far:
                require((colour, -near, far))
                require((colour, near, -far))
            if colour != FALSE:
                require((is_parted, -near, far))
                require((is_parted, near, -far))
                require((-is_parted, -colour, near, far))
                require((-is_parted, -colour, -near, -far))

    def _avoid_crossings(self) -> Steps[None]:
        formula, label = self._formula, self._label
        for one, twists in enumerate(self._plane.crossing_twists()):
            for other in range(one):
                parts_one = formula.differ(label(2 * one, other), label(2 * one + 1, other))
                formula.tie(
                    _flipped(parts_one, twists >> other), label(2 * other, one), label(2 * other + 1, one)
                )
            yield

    def _limit_room(self, end: int, cut: Cut) -> None:
        label, differ = self._label, self._formula.differ
        crossing = [
            _flipped(differ(label(end, pair), label(cut.other, pair)), cut.twist >> pair)
            for pair in members(cut.counted)
        ]
        self._formula.limit(crossing, cut.room)

    def _label(self, end: int, pair: int) -> Literal:
        return FALSE if end == self._plane.rim else self._labels[self._plane.ends[end]][pair]


def _flipped(literal: Literal, bits: int) -> Literal:
    """Its opposite if the lowest bit is set."""
    return -literal if bits & 1 else literal

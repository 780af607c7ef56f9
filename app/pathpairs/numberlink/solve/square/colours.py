"""Deductions from which pairs may use each cell."""

from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.lanes import Lanes, LaneSet
from pathpairs.numberlink.solve.square.state import DeadEnd, Edges, Paint, Style
from pathpairs.support.steps import Steps


class Colours:
    def __init__(self, grid: Grid, lanes: LaneSet, style: Style) -> None:
        self._grid, self._lanes, self._no_touching = grid, lanes, style.no_touching
        self._cells = lanes.spread(grid.cells)
        self._right, self._down = lanes.spread(grid.right), lanes.spread(grid.down)
        ends = lanes.pack([1 << a | 1 << b for a, b in grid.pairs])
        first_ends = lanes.pack([1 << a for a, _ in grid.pairs])
        self.start: Paint = lanes.spread(grid.middles) | ends, ends, first_ends

    def settle(self, edges: Edges, paint: Paint) -> Steps[tuple[Edges, Paint]]:
        """One round. It returns early when it changes an edge, as shapes are far cheaper than floods."""
        on_right, on_down, off_right, off_down = edges
        may, must, rooted = paint
        lanes, stride = self._lanes, self._grid.stride
        spread, fold, flood = lanes.spread, lanes.fold, lanes.flood
        right, down = spread(on_right), spread(on_down)
        sure_right, sure_down = spread(on_right & ~off_right), spread(on_down & ~off_down)

        must = yield from flood(must, sure_right, sure_down)
        may &= ~self._taken_by_others(must)
        if self._no_touching:
            may &= ~self._across_shut_edges(must, right, down)
            off_right &= ~fold(must & must >> 1 & right)
            off_down &= ~fold(must & must >> stride & down)
        if lost := must & ~may:
            raise DeadEnd(fold(lost))
        # What one cell of a drawn piece cannot be, none of them can.
        may = self._cells ^ (yield from flood(self._cells ^ may, sure_right, sure_down))

        # An edge needs a colour that both its cells may take.
        right &= may & may >> 1
        down &= may & may >> stride
        narrowed = fold(right), fold(down), off_right, off_down
        if narrowed != edges:
            return narrowed, (may, must, rooted)

        # A pair can use only what it can reach. This also rules out stray loops.
        rooted = yield from flood(rooted, sure_right, sure_down)
        may = yield from flood(rooted, right, down)
        if lost := must & ~may:
            raise DeadEnd(lanes.last_lane(lost, must))
        right, down = right & may, down & may
        may &= self._passable(right, down) | must
        right &= may & may >> 1
        down &= may & may >> stride
        return (fold(right), fold(down), off_right, off_down), (may, must, rooted)

    def _passable(self, right: Lanes, down: Lanes) -> Lanes:
        """The cells with a way in and a way out."""
        left, up = right << 1, down << self._grid.stride
        return right & left | down & up | (right | left) & (down | up)

    def _taken_by_others(self, must: Lanes) -> Lanes:
        taken: Cells = self._lanes.fold(must)
        if taken.bit_count() != must.bit_count():
            raise DeadEnd(0)
        return self._lanes.spread(taken) ^ must

    def _across_shut_edges(self, must: Lanes, right: Lanes, down: Lanes) -> Lanes:
        """The cells next to a path that cannot join it there. Using one would be touching."""
        shut_right, shut_down, stride = self._right ^ right, self._down ^ down, self._grid.stride
        return (
            (must & shut_right) << 1
            | must >> 1 & shut_right
            | (must & shut_down) << stride
            | must >> stride & shut_down
        )

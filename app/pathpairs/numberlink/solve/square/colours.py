"""Deductions from which pairs may use each cell."""

from pathpairs.numberlink.bits import Layers
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.state import Edges, Layered
from pathpairs.numberlink.style import DeadEnd, Paint, Style
from pathpairs.support.steps import Steps

_BITS_BETWEEN_PAUSES = 1_000_000


def rounds_between_pauses(layers: Layers) -> int:
    return 1 + _BITS_BETWEEN_PAUSES // layers.bits


class Colours:
    def __init__(self, grid: Grid, layers: Layers, style: Style) -> None:
        self._grid, self._layers, self._no_touching = grid, layers, style.no_touching
        self._rounds = range(rounds_between_pauses(layers))
        self._cells = layers.copy_to_all(grid.cells)
        self._right, self._down = layers.copy_to_all(grid.right), layers.copy_to_all(grid.down)
        ends = layers.stack([1 << a | 1 << b for a, b in grid.pairs])
        first_ends = layers.stack([1 << a for a, _ in grid.pairs])
        self.start: Paint = layers.copy_to_all(grid.middles) | ends, ends, first_ends

    def settle(self, edges: Edges, paint: Paint) -> Steps[tuple[Edges, Paint]]:
        """One round. It returns early when it changes an edge, as shapes are far cheaper than floods."""
        on_right, on_down, off_right, off_down = edges
        may, must, rooted = paint
        layers, stride = self._layers, self._grid.stride
        copy, in_any, flood = layers.copy_to_all, layers.in_any, self._flood
        right, down = copy(on_right), copy(on_down)
        sure_right, sure_down = copy(on_right & ~off_right), copy(on_down & ~off_down)

        must = yield from flood(must, sure_right, sure_down)
        may &= ~self._taken_by_others(must)
        if self._no_touching:
            may &= ~self._across_shut_edges(must, right, down)
            off_right &= ~in_any(must & must >> 1 & right)
            off_down &= ~in_any(must & must >> stride & down)
        if lost := must & ~may:
            raise DeadEnd(in_any(lost))
        # What one cell of a drawn piece cannot be, none of them can.
        may = self._cells ^ (yield from flood(self._cells ^ may, sure_right, sure_down))

        # An edge needs a colour that both its cells may take.
        right &= may & may >> 1
        down &= may & may >> stride
        narrowed = in_any(right), in_any(down), off_right, off_down
        if narrowed != edges:
            return narrowed, (may, must, rooted)

        # A pair can use only what it can reach. This also rules out stray loops.
        rooted = yield from flood(rooted, sure_right, sure_down)
        may = yield from flood(rooted, right, down)
        if lost := must & ~may:
            raise DeadEnd(self._last_layer(lost, must))
        right, down = right & may, down & may
        may &= self._passable(right, down) | must
        right &= may & may >> 1
        down &= may & may >> stride
        return (in_any(right), in_any(down), off_right, off_down), (may, must, rooted)

    def _flood(self, reached: Layered, right: Layered, down: Layered) -> Steps[Layered]:
        """Grow every layer along its own edges. It pauses only on the largest boards."""
        stride = self._grid.stride
        while True:
            for _ in self._rounds:
                before = reached
                # The carry of an addition runs the whole length of a row of edges at once.
                reached |= (reached & right) + right ^ right | reached >> 1 & right
                reached |= (reached & down) << stride | reached >> stride & down
                if reached == before:
                    return reached
            yield

    def _last_layer(self, wanted: Layered, cells: Layered) -> Cells:
        """From `cells`, the last layer in which `wanted` has a cell."""
        size = self._grid.size
        return cells >> (wanted.bit_length() - 1) // size * size & self._grid.padded

    def _passable(self, right: Layered, down: Layered) -> Layered:
        """The cells with a way in and a way out."""
        left, up = right << 1, down << self._grid.stride
        return right & left | down & up | (right | left) & (down | up)

    def _taken_by_others(self, must: Layered) -> Layered:
        taken: Cells = self._layers.in_any(must)
        if taken.bit_count() != must.bit_count():
            raise DeadEnd(0)
        return self._layers.copy_to_all(taken) ^ must

    def _across_shut_edges(self, must: Layered, right: Layered, down: Layered) -> Layered:
        """The cells next to a path that cannot join it there. Using one would be touching."""
        shut_right, shut_down, stride = self._right ^ right, self._down ^ down, self._grid.stride
        return (
            (must & shut_right) << 1
            | must >> 1 & shut_right
            | (must & shut_down) << stride
            | must >> stride & shut_down
        )

"""A deduction that holds the engine to one layout, by spreading the ends' labels over every point."""

from pathpairs.numberlink.bits import Layers
from pathpairs.numberlink.solve.square.colours import rounds_between_pauses
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.search import ExtraRule
from pathpairs.numberlink.solve.square.state import Edges, Layered
from pathpairs.numberlink.solve.square.topology.layouts import Layout
from pathpairs.numberlink.style import DeadEnd, Paint
from pathpairs.support.steps import Steps


class Pinning:
    def __init__(self, grid: Grid, layers: Layers) -> None:
        self._grid, self._layers = grid, layers
        self._ends = [end for pair in grid.pairs for end in pair]
        self._steps_right = layers.copy_to_all(grid.box(0, 0, grid.height + 1, grid.width))
        self._steps_down = layers.copy_to_all(grid.box(0, 0, grid.height, grid.width + 1))
        self._top_rim = layers.copy_to_all(grid.box(0, 0, 1, grid.width + 1))
        self._under_ends = layers.stack([self._under(a) ^ self._under(b) for a, b in grid.pairs])
        self._others_ends = layers.stack([grid.ends ^ 1 << a ^ 1 << b for a, b in grid.pairs])

    def rule_for(self, layout: Layout) -> ExtraRule:
        odd = self._layers.stack(
            sum(1 << end for end, label in zip(self._ends, layout, strict=False) if label >> pair & 1)
            for pair in range(len(self._grid.pairs))
        )
        even = self._others_ends ^ odd | self._top_rim
        return lambda edges, paint: self._settle(even, odd, edges, paint)

    def _under(self, end: int) -> int:
        row, column = self._grid.cell(end)
        return self._grid.box(row + 1, column, self._grid.height - row, 1)

    def _settle(self, even: Layered, odd: Layered, edges: Edges, paint: Paint) -> Steps[tuple[Edges, Paint]]:
        """A path uses an edge exactly when the points at the edge's two sides differ in that path's bit."""
        on_right, on_down, off_right, off_down = edges
        may, must, rooted = paint
        copy, in_any, stride = self._layers.copy_to_all, self._layers.in_any, self._grid.stride
        right, down = may & may >> 1 & copy(on_right), may & may >> stride & copy(on_down)
        sure_right, sure_down = must & copy(on_right & ~off_right), must & copy(on_down & ~off_down)
        open_right, open_down = right & ~sure_right, down & ~sure_down

        steps_right, steps_down = (
            self._steps_right & ~(open_down << stride),
            self._steps_down & ~(open_right << 1),
        )
        flips_right, flips_down = steps_right & (self._under_ends ^ sure_down << stride), sure_right << 1
        even, odd = yield from self._spread(even, odd, steps_right, flips_right, steps_down, flips_down)

        known = even | odd
        decided_right, decided_down = (
            (known & known >> stride) >> 1 & open_right,
            (known & known >> 1) >> stride & open_down,
        )
        used_right = decided_right & (odd ^ odd >> stride) >> 1
        used_down = decided_down & (odd ^ odd >> 1 ^ self._under_ends) >> stride
        edges = (
            in_any(right ^ decided_right ^ used_right),
            in_any(down ^ decided_down ^ used_down),
            off_right & ~in_any(used_right),
            off_down & ~in_any(used_down),
        )
        return edges, (may, must | used_right | used_down, rooted)

    def _spread(
        self,
        even: Layered,
        odd: Layered,
        steps_right: Layered,
        flips_right: Layered,
        steps_down: Layered,
        flips_down: Layered,
    ) -> Steps[tuple[Layered, Layered]]:
        """Carry the known bits along the steps between points, changing them on the steps that flip."""
        moves = (
            (steps_right ^ flips_right, flips_right, 1),
            (steps_down ^ flips_down, flips_down, self._grid.stride),
        )
        while True:
            for _ in range(rounds_between_pauses(self._layers)):
                before = even, odd
                for keeps, flips, shift in moves:
                    even_ahead, odd_ahead = even >> shift, odd >> shift
                    even |= (even & keeps | odd & flips) << shift | even_ahead & keeps | odd_ahead & flips
                    odd |= (odd & keeps | even & flips) << shift | odd_ahead & keeps | even_ahead & flips
                if even & odd:
                    raise DeadEnd(0)
                if (even, odd) == before:
                    return even, odd
            yield

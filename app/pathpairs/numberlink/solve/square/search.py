"""The exhaustive search: deduce all that follows, then try an edge at the head of a path both ways."""

from collections.abc import Callable
from typing import TypeAlias

from pathpairs.numberlink.bits import Layers, members
from pathpairs.numberlink.solve.activity import Activity
from pathpairs.numberlink.solve.engine import Drawings
from pathpairs.numberlink.solve.square.colours import Colours
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.matching import Matching
from pathpairs.numberlink.solve.square.shapes import Shapes
from pathpairs.numberlink.solve.square.state import Edges, State
from pathpairs.numberlink.style import DeadEnd, Drawing, Paint, Style
from pathpairs.support.steps import Steps

ExtraRule: TypeAlias = Callable[[Edges, Paint], Steps[tuple[Edges, Paint]]]

_MOST_STACKED_PAINT_BITS = 8 * 12_000_000
_FORGETFULNESS = 1.08
_PAINT_BITS_WORTH_A_PAUSE = 20_000


class GridSearch:
    def __init__(self, grid: Grid, style: Style, matching: Matching | None = None) -> None:
        """With `matching`, no cell may stay empty."""
        self.grid, self._style, self._matching = grid, style, matching
        self.layers = Layers(len(grid.pairs), grid.size)
        self._shapes = Shapes(grid, style)
        self._colours = Colours(grid, self.layers, style)
        self._failures = Activity([1.0] * grid.size, _FORGETFULNESS)

    def start(self, edges: Edges | None = None, may_stay_empty: Cells = 0) -> State:
        grid, middles = self.grid, self.grid.middles
        empty = self._shapes.outside | (may_stay_empty if self._style.fill else middles)
        edges = edges or (grid.right, grid.down, grid.padded, grid.padded)
        return edges, (middles, middles, middles, middles, empty), self._colours.start

    def start_from(self, drawn: Drawing, shut: Drawing) -> State:
        grid = self.grid
        (right, down), (shut_right, shut_down) = grid.edges_of(drawn), grid.edges_of(shut)
        return self.start(
            (grid.right ^ shut_right, grid.down ^ shut_down, grid.padded ^ right, grid.padded ^ down)
        )

    def settle(self, state: State, extra_rule: ExtraRule | None = None) -> Steps[State]:
        """Apply the deductions, cheapest first, until none changes anything. Raises DeadEnd."""
        edges, planes, paint = state
        is_large = self.layers.bits > _PAINT_BITS_WORTH_A_PAUSE
        while True:
            shaped, planes = self._shapes.settle(edges, planes)
            if self._style.is_clean and not (extra_rule or shaped[0] & shaped[2] or shaped[1] & shaped[3]):
                # Such a drawing is nearly always right, and it will be checked, so spare the longest floods.
                return shaped, planes, paint
            edges, paint = yield from self._colours.settle(shaped, paint)
            if extra_rule and edges == shaped:
                edges, paint = yield from extra_rule(edges, paint)
            if self._matching and edges == shaped:
                edges = yield from self._matching.settle(edges)
            if edges == shaped:
                return edges, planes, paint
            if is_large:
                yield

    def drawings(self, start: State | None = None, extra_rule: ExtraRule | None = None) -> Drawings:
        """Every drawing of this style, once each. A clean style may let a wrong one through as well."""
        most_painted = _MOST_STACKED_PAINT_BITS // (3 * self.layers.bits)
        stack: list[tuple[State, Cells]] = [(start or self.start(), 0)]
        while stack:
            state, guessed = stack.pop()
            try:
                edges, planes, paint = yield from self.settle(state, extra_rule)
            except DeadEnd as dead_end:
                self._failures.blame(guessed, *dead_end.args)
                yield None
                continue
            on_right, on_down, off_right, off_down = edges
            if not (on_right & off_right or on_down & off_down):
                yield self.grid.trace(on_right, on_down)
                continue
            right, down, guessed = self._next_guess(edges, paint)
            # Paint is bulky, and can be worked out again from any earlier paint, so deep nodes share one.
            kept = stack[-1][0][2] if len(stack) > most_painted else paint
            stack.append((((on_right ^ right, on_down ^ down, off_right, off_down), planes, kept), guessed))
            stack.append((((on_right, on_down, off_right ^ right, off_down ^ down), planes, paint), guessed))
            yield None

    def _next_guess(self, edges: Edges, paint: Paint) -> tuple[Cells, Cells, Cells]:
        """A right or a down edge, and its two cells, at the head that has failed most for its choices."""
        stride, score = self.grid.stride, self._failures.scores.__getitem__
        right, down = edges[0] & edges[2], edges[1] & edges[3]
        left, up = right << 1, down << stride
        heads = (right | left | down | up) & self.layers.in_any(paint[1])
        three_ways = right & left & (down | up) | down & up & (right | left)
        head = max(members(heads), key=lambda head: score(head) / (1 + (three_ways >> head & 1)))
        ways = (right, head + 1), (left, head - 1), (down, head + stride), (up, head - stride)
        target = max([target for open_way, target in ways if open_way >> head & 1], key=score)
        edge, cells = 1 << min(head, target), 1 << head | 1 << target
        return (edge, 0, cells) if abs(head - target) == 1 else (0, edge, cells)

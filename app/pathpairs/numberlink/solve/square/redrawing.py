"""Turn a drawing that joins every pair into solutions, by growing it and by redrawing small windows of it."""

from functools import cached_property
from itertools import islice

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Drawings
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.growing import Growth
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.style import Drawing, style_of
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_NODES_A_WINDOW = 60
_LARGEST_WINDOW = 100
_CELLS_FOR_MORE_TRIES = 400


class Redrawer:
    def __init__(self, grid: Grid, rules: Rules) -> None:
        self._grid, self._rules, self._dice = grid, rules, Dice("mend")

    @cached_property
    def _engine(self) -> GridSearch:
        return GridSearch(self._grid, style_of(self._rules))

    @cached_property
    def _growth(self) -> Growth:
        return Growth(self._grid, self._dice)

    def mend(self, drawing: Drawing, tries: int) -> Drawings:
        """Yield the drawing, then a filled one if the rules ask for that, and then variations."""
        yield drawing
        if self._rules.fill:
            if not self._rules.touch:
                return
            drawing = yield from self._fill(drawing, tries)
            if self._grid.has_slack(drawing):
                return
            yield drawing
        for _ in range(tries):
            yield from self.vary(drawing)

    def vary(self, drawing: Drawing) -> Drawings:
        """Try one move and one window for a second solution, which is seldom far from the first."""
        grid, dice = self._grid, self._dice
        nudged = self._growth.nudge(drawing)
        if self._rules.fill:
            nudged = yield from self._growth.grow(nudged)
        if nudged != drawing:
            yield nudged
        centre = dice.pick(list(members(grid.left_empty(drawing))) or dice.pick(drawing))
        if other := (yield from self._redraw(drawing, self._window(centre, centre, 2 + dice.below(3)))):
            yield other

    def _fill(self, drawing: Drawing, tries: int) -> Steps[Drawing]:
        """Give up after `tries` in a row gain nothing, or more where empty cells have far to go."""
        grid, fewest, failures = self._grid, self._grid.size, 0
        while failures < tries * (1 + grid.size // _CELLS_FOR_MORE_TRIES):
            drawing = yield from self._growth.grow(drawing)
            empty = grid.left_empty(drawing)
            if not empty:
                break
            failures = 0 if empty.bit_count() < fewest else failures + 1
            fewest = min(fewest, empty.bit_count())
            # Paths grow two cells at a time, one of each chequerboard colour.
            first = self._dice.pick(list(members(empty)))
            second = min(members(empty), key=lambda cell: self._partner_rank(first, cell))
            window = self._window(first, second, 1 + self._dice.below(3))
            if window.bit_count() <= _LARGEST_WINDOW:
                drawing = (yield from self._redraw(drawing, window)) or drawing
        return drawing

    def _partner_rank(self, first: int, second: int) -> tuple[bool, int]:
        distance = self._grid.distance(first, second)
        return distance % 2 == 0, distance

    def _window(self, first: int, second: int, margin: int) -> Cells:
        grid = self._grid
        rows, columns = zip(grid.cell(first), grid.cell(second), strict=True)
        top, left = max(min(rows) - margin, 0), max(min(columns) - margin, 0)
        bottom, right = min(max(rows) + margin + 1, grid.height), min(max(columns) + margin + 1, grid.width)
        return grid.box(top, left, bottom - top, right - left)

    def _redraw(self, drawing: Drawing, window: Cells) -> Steps[Drawing | None]:
        """Another drawing that is the same outside the window, and obeys the rules inside it."""
        grid = self._grid
        right, down = grid.edges_of(drawing)
        free_right, free_down = grid.right & window & window >> 1, grid.down & window & window >> grid.stride
        edges = (
            right | free_right,
            down | free_down,
            grid.padded ^ right | free_right,
            grid.padded ^ down | free_down,
        )
        start = self._engine.start(edges, may_stay_empty=grid.middles & ~window)
        for other in islice(self._engine.drawings(start), _NODES_A_WINDOW + len(grid.pairs)):
            if other and other != drawing:
                return other
            yield
        return None

"""The engine for flat square boards, as the rest of the solver sees it."""

from collections.abc import Iterator

from pathpairs.numberlink.puzzle import Puzzle, Rules
from pathpairs.numberlink.solve.square.grid import Cells, Drawing, Grid
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.state import DeadEnd, style_of
from pathpairs.numberlink.solve.square.strategies import Strategy
from pathpairs.numberlink.solve.square.strategies.direct import direct
from pathpairs.numberlink.solve.square.strategies.schedule import every_strategy
from pathpairs.support.steps import Steps


class SquareEngine:
    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = Grid(puzzle)

    def every_strategy(self, rules: Rules, known: Drawing | None = None) -> Strategy:
        return every_strategy(self.grid, rules, known)

    def direct(self, rules: Rules, drawn: Drawing | None = None) -> Strategy:
        return direct(self.grid, rules, drawn)

    def chequered_regions(self) -> Iterator[tuple[Cells, Cells]]:
        grid, rest = self.grid, self.grid.cells
        is_whole = grid.blocks == grid.box(0, 0, grid.height - 1, grid.width - 1) != 0
        while rest:
            region = rest if is_whole else grid.reach(rest & -rest, rest)
            rest ^= region
            yield region, grid.dark

    def never_filled(self, rules: Rules) -> Steps[Cells]:
        grid = self.grid
        engine = GridSearch(grid, style_of(Rules(fill=False, touch=rules.touch)))
        try:
            (right, down, _, _), _, _ = yield from engine.settle(engine.start())
        except DeadEnd:
            return 0
        return grid.middles & ~(right | right << 1 | down | down << grid.stride)

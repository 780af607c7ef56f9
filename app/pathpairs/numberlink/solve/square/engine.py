"""The engine for flat square boards, as the rest of the solver sees it."""

from collections.abc import Iterator
from dataclasses import replace

from pathpairs.numberlink.puzzle import LOOSEST, Puzzle, Rules, Solution
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.sat.learning import learn_exactly
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.strategies.exhaustive import direct
from pathpairs.numberlink.solve.square.strategies.learn import SquareEncoder
from pathpairs.numberlink.solve.square.strategies.schedule import every_strategy
from pathpairs.numberlink.solve.square.strategies.sides import sides
from pathpairs.numberlink.style import DeadEnd, Drawing, style_of
from pathpairs.support.steps import Steps


class SquareEngine:
    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = Grid(puzzle)

    def every_strategy(self, rules: Rules, known: Drawing | None = None) -> Strategy:
        return every_strategy(self.grid, rules, known)

    def direct(self, rules: Rules, drawn: Drawing | None = None, shut: Drawing | None = None) -> Strategy:
        return direct(self.grid, rules, drawn, shut)

    def learn(self, rules: Rules, drawn: Drawing, shut: Drawing) -> Strategy:
        return learn_exactly(SquareEncoder(self.grid), style_of(rules), drawn, shut)

    def chequered_regions(self) -> Iterator[tuple[Cells, Cells]]:
        grid, rest = self.grid, self.grid.cells
        is_whole = grid.blocks == grid.box(0, 0, grid.height - 1, grid.width - 1) != 0
        while rest:
            region = rest if is_whole else grid.reach(rest & -rest, rest)
            rest ^= region
            yield region, grid.dark

    def never_filled(self, rules: Rules) -> Steps[Cells]:
        grid = self.grid
        engine = GridSearch(grid, style_of(replace(rules, fill=False)))
        try:
            (right, down, _, _), _, _ = yield from engine.settle(engine.start())
        except DeadEnd:
            return 0
        return grid.middles & ~(right | right << 1 | down | down << grid.stride)


def is_tight(puzzle: Puzzle, solution: Solution, budget: int) -> Steps[bool]:
    """True only if `sides` rules out every other drawing of a plain board within that many steps."""
    grid = Grid(puzzle)
    own, drawings = grid.drawing(solution), sides(grid, LOOSEST)
    try:
        for _ in range(budget):
            if next(drawings) not in (None, own):
                break
            yield
    except StopIteration as done:
        return bool(done.value)
    return False

"""Strategies that only find solutions, and prove nothing."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.routing import route
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.style import Drawing, Style
from pathpairs.support.dice import Dice

_NESTED = Style(fill=True, no_hairpins=True, no_touching=False)
_TRIES_TO_MEND = 3
_CELLS_A_WINDOW = 4


def reroute(grid: Grid, rules: Rules) -> Strategy:
    """For open boards, which have too many drawings to search: join the pairs anyhow, then mend that."""
    dice, redrawer = Dice("reroute"), Redrawer(grid, rules)
    while True:
        if drawing := (yield from route(grid, dice)):
            yield from redrawer.mend(drawing, _TRIES_TO_MEND)
        yield None


def vary(grid: Grid, rules: Rules, solution: Drawing) -> Strategy:
    """Look for a second solution close to a known one."""
    redrawer = Redrawer(grid, rules)
    for _ in range(grid.cells.bit_count() // _CELLS_A_WINDOW):
        yield from redrawer.vary(solution)
    return False


def nested(grid: Grid, rules: Rules) -> Strategy:
    """For boards that were meant to be clean, and whose solution touches itself only far along a path.

    Corners nest wherever there is no hairpin, so such a solution is about as quick to find as a clean one.
    """
    for drawing in GridSearch(grid, _NESTED).drawings():
        yield drawing
        if drawing:
            yield from vary(grid, rules, drawing)
    return False

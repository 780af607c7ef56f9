"""Look for a second solution close to a known one."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.square.grid import Drawing, Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.strategies import Strategy

_CELLS_A_WINDOW = 4


def vary(grid: Grid, rules: Rules, solution: Drawing) -> Strategy:
    redrawer = Redrawer(grid, rules)
    for _ in range(grid.cells.bit_count() // _CELLS_A_WINDOW):
        yield from redrawer.vary(solution)
    return False

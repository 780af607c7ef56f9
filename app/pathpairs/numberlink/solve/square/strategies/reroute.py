"""For open boards, which have too many drawings to search: join the pairs anyhow, then mend the result."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.routing import route
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.strategies import Strategy
from pathpairs.support.dice import Dice

_TRIES_TO_MEND = 3


def reroute(grid: Grid, rules: Rules) -> Strategy:
    dice, redrawer = Dice("reroute"), Redrawer(grid, rules)
    while True:
        if drawing := (yield from route(grid, dice)):
            yield from redrawer.mend(drawing, _TRIES_TO_MEND)
        yield None

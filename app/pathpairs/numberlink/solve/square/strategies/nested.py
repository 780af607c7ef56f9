"""For boards that were meant to be clean, and whose solution touches itself only far along a path.

Corners nest wherever there is no hairpin, so such a solution is about as quick to find as a clean one.
"""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.state import Style
from pathpairs.numberlink.solve.square.strategies import Strategy
from pathpairs.numberlink.solve.square.strategies.vary import vary

_NESTED = Style(fill=True, no_hairpins=True, no_touching=False)


def nested(grid: Grid, rules: Rules) -> Strategy:
    for drawing in GridSearch(grid, _NESTED).drawings():
        yield drawing
        if drawing:
            yield from vary(grid, rules, drawing)
    return False

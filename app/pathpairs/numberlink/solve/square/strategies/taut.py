"""Search only the drawings that cannot be pulled any tighter.

Any drawing can be pulled taut, by shortcuts and by dropping ┌ and ┐ corners, and each such move leaves a
cell empty. So if every taut drawing fills the board, there are no other drawings, under any rules.
"""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import Drawings, GridSearch
from pathpairs.numberlink.solve.square.state import Style
from pathpairs.numberlink.solve.square.strategies import Strategy

TAUT = Style(fill=False, no_hairpins=True, no_touching=True, sagging=True)
_TRIES_TO_MEND = 2


def taut(grid: Grid, rules: Rules) -> Strategy:
    return (yield from until_slack(grid, rules, GridSearch(grid, TAUT).drawings()))


def until_slack(grid: Grid, rules: Rules, taut_drawings: Drawings) -> Strategy:
    for drawing in taut_drawings:
        if drawing and grid.has_slack(drawing):
            yield from Redrawer(grid, rules).mend(drawing, _TRIES_TO_MEND)
            return False
        yield drawing
    return True

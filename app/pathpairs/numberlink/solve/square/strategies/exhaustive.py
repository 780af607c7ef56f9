"""Strategies that run one search to its end."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.style import TAUT, Drawing, style_of

_TRIES_TO_MEND = 2


def direct(grid: Grid, rules: Rules, drawn: Drawing | None = None, shut: Drawing | None = None) -> Strategy:
    """Under exactly the chosen rules. Quick when paths must fill without touching, and slow otherwise."""
    engine = GridSearch(grid, style_of(rules))
    yield from engine.drawings(engine.start_from(drawn or [], shut or []))
    return True


def taut(grid: Grid, rules: Rules) -> Strategy:
    for drawing in GridSearch(grid, TAUT).drawings():
        if drawing and grid.has_slack(drawing):
            yield from Redrawer(grid, rules).mend(drawing, _TRIES_TO_MEND)
            return False
        yield drawing
    return True

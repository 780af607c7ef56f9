"""Strategies that run one search to its end."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import Drawings, GridSearch
from pathpairs.numberlink.style import TAUT, Drawing, style_of

_TRIES_TO_MEND = 2


def direct(grid: Grid, rules: Rules, drawn: Drawing | None = None) -> Strategy:
    """Under exactly the chosen rules. Quick when paths must fill without touching, and slow otherwise."""
    engine = GridSearch(grid, style_of(rules))
    right, down = grid.edges_of(drawn or [])
    yield from engine.drawings(engine.start((grid.right, grid.down, grid.padded ^ right, grid.padded ^ down)))
    return True


def taut(grid: Grid, rules: Rules) -> Strategy:
    return (yield from until_slack(grid, rules, GridSearch(grid, TAUT).drawings()))


def until_slack(grid: Grid, rules: Rules, taut_drawings: Drawings) -> Strategy:
    for drawing in taut_drawings:
        if drawing and grid.has_slack(drawing):
            yield from Redrawer(grid, rules).mend(drawing, _TRIES_TO_MEND)
            return False
        yield drawing
    return True

"""Search under exactly the chosen rules. Quick when paths must fill without touching, and slow otherwise."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solving.engine.backtrack import Engine
from pathpairs.numberlink.solving.engine.grid import Drawing, Grid
from pathpairs.numberlink.solving.engine.state import style_of
from pathpairs.numberlink.solving.strategies import Strategy


def direct(grid: Grid, rules: Rules, drawn: Drawing | None = None) -> Strategy:
    engine = Engine(grid, style_of(rules))
    right, down = grid.edges_of(drawn or [])
    yield from engine.drawings(engine.start((grid.right, grid.down, grid.padded ^ right, grid.padded ^ down)))
    return True

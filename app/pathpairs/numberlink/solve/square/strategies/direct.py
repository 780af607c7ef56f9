"""Search under exactly the chosen rules. Quick when paths must fill without touching, and slow otherwise."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.square.grid import Drawing, Grid
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.state import style_of
from pathpairs.numberlink.solve.square.strategies import Strategy


def direct(grid: Grid, rules: Rules, drawn: Drawing | None = None) -> Strategy:
    engine = GridSearch(grid, style_of(rules))
    right, down = grid.edges_of(drawn or [])
    yield from engine.drawings(engine.start((grid.right, grid.down, grid.padded ^ right, grid.padded ^ down)))
    return True

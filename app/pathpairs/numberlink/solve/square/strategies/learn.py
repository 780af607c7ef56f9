"""What the SAT solver is told about a flat square board."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.sat.learning import learn_exactly, learn_taut_first
from pathpairs.numberlink.solve.sat.paths import Paths
from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.numberlink.solve.square.redrawing import Redrawer
from pathpairs.numberlink.solve.square.search import GridSearch
from pathpairs.numberlink.solve.square.topology.clauses import Sides
from pathpairs.numberlink.style import Drawing, Style, style_of
from pathpairs.support.steps import Steps

_TRIES_TO_MEND = 3


class SquareEncoder:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def allowed(self, style: Style, drawn: Drawing, shut: Drawing) -> Steps[list[Cells]]:
        search = GridSearch(self.grid, style)
        _, _, (may, _, _) = yield from search.settle(search.start_from(drawn, shut))
        return search.layers.unstack(may)

    def add_clauses(self, paths: Paths) -> Steps[None]:
        yield from paths.nest_turns({cell: cell for cell in members(self.grid.middles)})
        yield from Sides(self.grid, paths).build()


def learn(grid: Grid, rules: Rules, is_fill_in_doubt: bool = False) -> Strategy:
    """With `is_fill_in_doubt` the taut drawings are skipped, as one most likely leaves a cell empty."""
    if is_fill_in_doubt:
        return learn_exactly(SquareEncoder(grid), style_of(rules), [], [])
    redrawer = Redrawer(grid, rules)
    return learn_taut_first(SquareEncoder(grid), rules, lambda slack: redrawer.mend(slack, _TRIES_TO_MEND))

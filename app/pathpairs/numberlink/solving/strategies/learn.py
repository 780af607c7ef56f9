"""For boards that stall the other strategies: search edges and sides together, learning from failure."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solving.engine.backtrack import Drawings
from pathpairs.numberlink.solving.engine.grid import Cells, Grid, positions
from pathpairs.numberlink.solving.engine.state import Style, style_of
from pathpairs.numberlink.solving.learning.encoding import Encoding
from pathpairs.numberlink.solving.learning.propagation import GIVEN, Fact
from pathpairs.numberlink.solving.learning.search import LearningSearch
from pathpairs.numberlink.solving.strategies import Strategy
from pathpairs.numberlink.solving.strategies.taut import TAUT, until_slack

# Facts and nogoods take about 3 KB for each cell and pair.
_MOST_CELLS_TIMES_PAIRS = 8000


def learn(grid: Grid, rules: Rules) -> Strategy:
    """The taut drawings first, as they are far fewer, and nothing more is needed if each fills the board."""
    if grid.cells.bit_count() * len(grid.pairs) > _MOST_CELLS_TIMES_PAIRS:
        return False
    if not (yield from until_slack(grid, rules, _drawings(grid, TAUT))):
        yield from _drawings(grid, style_of(rules))
    return True


def _drawings(grid: Grid, style: Style) -> Drawings:
    """Every drawing of this style, and perhaps some that leave empty what a stray loop filled."""
    encoding = Encoding(grid, style)
    yield from encoding.build()
    known = encoding.known

    def edges_on(facts: list[Fact]) -> Cells:
        return sum(1 << edge for edge, fact in enumerate(facts) if known.level[fact])

    for is_decided in LearningSearch(known, encoding.promise).models():
        if not is_decided:
            yield None
            continue
        right, down = edges_on(encoding.right), edges_on(encoding.down)
        drawing = grid.trace(right, down)
        yield drawing
        if stray := grid.left_empty(drawing) & right:
            loop = grid.reach(stray & -stray, grid.left_empty(drawing))
            right, down = right & loop, down & loop
        known.go_back_to(GIVEN)
        known.forbid(
            *[encoding.right[edge] for edge in positions(right)],
            *[encoding.down[edge] for edge in positions(down)],
        )

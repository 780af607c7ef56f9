"""For boards that stall the other strategies: search edges and sides together, learning from failure."""

from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.strategies.exhaustive import until_slack
from pathpairs.numberlink.style import TAUT, style_of

# Facts and nogoods take about 3 KB for each cell and pair.
_MOST_CELLS_TIMES_PAIRS = 8000


def learn(grid: Grid, rules: Rules, is_fill_in_doubt: bool = False) -> Strategy:
    """The taut drawings first, as they are far fewer, and nothing more is needed if each fills the board.

    With `is_fill_in_doubt` they are skipped, as one of them most likely leaves a cell empty.
    """
    if grid.cells.bit_count() * len(grid.pairs) > _MOST_CELLS_TIMES_PAIRS:
        return False
    # Few puzzles get this far, so the import waits.
    from pathpairs.numberlink.solve.square.learning.drawings import learnt_drawings

    if is_fill_in_doubt or not (yield from until_slack(grid, rules, learnt_drawings(grid, TAUT))):
        yield from learnt_drawings(grid, style_of(rules))
    return True

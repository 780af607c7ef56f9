"""How the strategies share the work."""

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.strategies.exhaustive import direct, taut
from pathpairs.numberlink.solve.square.strategies.finding import nested, reroute, vary
from pathpairs.numberlink.solve.square.strategies.learn import learn
from pathpairs.numberlink.solve.square.strategies.sides import sides
from pathpairs.numberlink.solve.square.topology.layouts import Progress
from pathpairs.numberlink.solve.turns import Share, take_turns
from pathpairs.numberlink.style import Drawing

_MOST_CELLS_OF_A_SMALL_BOARD = 121
_FEWEST_CELLS_OF_A_LARGE_BOARD = 400
# `sides` is left alone while it is on course to finish in this many rounds, but not for ever.
_MOST_ROUNDS_FORECAST = 60
_MOST_ROUNDS_WAITED = 40


def every_strategy(grid: Grid, rules: Rules, known: Drawing | None = None) -> Strategy:
    """`known` is a clean solution. A board that has one is likelier to be tight than open."""
    progress = Progress()
    if rules == CLEAN:
        shares = [
            Share(direct(grid, rules), 300, 32, 32),
            Share(sides(grid, rules), 0, 4, 4),
            Share(learn(grid, rules), 0, 32, 32, waits=100),
        ]
        return take_turns(grid, shares)
    if known:
        shares = [
            Share(taut(grid, rules), 12, 1, 8),
            Share(sides(grid, rules, progress), 0, 64, 12),
            Share(reroute(grid, rules), 0, 3, 64),
            Share(vary(grid, rules, known), 0, 1, 4),
            Share(learn(grid, rules), 0, 400, 32, waits=8),
        ]
    elif grid.cells.bit_count() <= _MOST_CELLS_OF_A_SMALL_BOARD and rules.fill:
        shares = [
            Share(taut(grid, rules), 4, 1, 1),
            Share(sides(grid, rules, progress, is_fill_in_doubt=True), 56, 16, 16),
            Share(reroute(grid, rules), 0, 32, 32),
            Share(learn(grid, rules, is_fill_in_doubt=True), 0, 200, 200),
        ]
    else:
        shares = [
            Share(taut(grid, rules), 12, 1, 8),
            Share(sides(grid, rules, progress), 0, 64, 6),
            Share(reroute(grid, rules), 200, 64, 64),
            Share(learn(grid, rules), 0, 200, 32, waits=8),
        ]
        if rules.touch and grid.cells.bit_count() >= _FEWEST_CELLS_OF_A_LARGE_BOARD:
            shares.append(Share(nested(grid, rules), 0, 1200, 0, waits=2))
    shares.append(Share(direct(grid, rules), 0, 1, 2))
    return take_turns(grid, shares, lambda: min(progress.done * _MOST_ROUNDS_FORECAST, _MOST_ROUNDS_WAITED))

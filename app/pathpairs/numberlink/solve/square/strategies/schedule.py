"""How the strategies share the work."""

from typing import NamedTuple

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.square.grid import Grid
from pathpairs.numberlink.solve.square.strategies.exhaustive import direct, taut
from pathpairs.numberlink.solve.square.strategies.finding import nested, reroute, vary
from pathpairs.numberlink.solve.square.strategies.learn import learn
from pathpairs.numberlink.solve.square.strategies.sides import sides
from pathpairs.numberlink.solve.square.topology.layouts import Progress
from pathpairs.numberlink.style import Drawing

_MOST_CELLS_OF_A_SMALL_BOARD = 121
_FEWEST_CELLS_OF_A_LARGE_BOARD = 400
# `sides` is left alone while it is on course to finish in this many rounds, but not for ever.
_MOST_ROUNDS_FORECAST = 1600
_MOST_ROUNDS_WAITED = 300


class _Share(NamedTuple):
    """The steps that a strategy gets."""

    strategy: Strategy
    head_start: int
    """Once. Most puzzles are settled in less time than the other strategies take to set up."""
    while_tight: int
    """Each round, until some drawing leaves a cell empty. Such a board most likely needs proving."""
    once_slack: int
    """Each round after that. Such a board most likely has solutions to find."""
    waits: int = 0
    """The rounds that it sits out. If any, it also sits out while `sides` is doing well."""


def every_strategy(grid: Grid, rules: Rules, known: Drawing | None = None) -> Strategy:
    """`known` is a clean solution. A board that has one is likelier to be tight than open."""
    progress = Progress()
    if rules == CLEAN:
        shares = [_Share(direct(grid, rules), 300, 32, 32), _Share(sides(grid, rules), 0, 4, 4)]
        return _in_turns(grid, shares, progress)
    if known:
        shares = [
            _Share(taut(grid, rules), 12, 1, 8),
            _Share(sides(grid, rules, progress), 0, 64, 12),
            _Share(reroute(grid, rules), 0, 3, 64),
            _Share(vary(grid, rules, known), 0, 1, 4),
            _Share(learn(grid, rules), 0, 300, 12, waits=60),
        ]
    elif grid.cells.bit_count() <= _MOST_CELLS_OF_A_SMALL_BOARD and rules.fill:
        shares = [
            _Share(taut(grid, rules), 4, 1, 1),
            _Share(sides(grid, rules, progress, is_fill_in_doubt=True), 100, 64, 64),
            _Share(reroute(grid, rules), 0, 32, 32),
            _Share(learn(grid, rules, is_fill_in_doubt=True), 0, 200, 200, waits=2),
        ]
    else:
        shares = [
            _Share(taut(grid, rules), 12, 1, 8),
            _Share(sides(grid, rules, progress), 0, 64, 6),
            _Share(reroute(grid, rules), 200, 64, 64),
            _Share(learn(grid, rules), 0, 300, 12, waits=60),
        ]
        if rules.touch and grid.cells.bit_count() >= _FEWEST_CELLS_OF_A_LARGE_BOARD:
            shares.append(_Share(nested(grid, rules), 0, 512, 0, waits=2))
    shares.append(_Share(direct(grid, rules), 0, 1, 2))
    return _in_turns(grid, shares, progress)


def _in_turns(grid: Grid, shares: list[_Share], progress: Progress) -> Strategy:
    is_slack, rounds = False, 0
    turns = [(share, share.head_start) for share in shares]
    while turns:
        for share, steps in turns:
            try:
                for _ in range(steps):
                    drawing = next(share.strategy)
                    is_slack = is_slack or bool(drawing and grid.has_slack(drawing))
                    yield drawing
            except StopIteration as stop:
                if stop.value:
                    return True
                shares.remove(share)
        rounds += 1
        patience = 0 if is_slack else min(progress.done * _MOST_ROUNDS_FORECAST, _MOST_ROUNDS_WAITED)
        turns = [
            (share, share.once_slack if is_slack else share.while_tight)
            for share in shares
            if not share.waits or rounds > max(share.waits, patience)
        ]
    return False

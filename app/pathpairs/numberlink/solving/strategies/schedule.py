"""How the strategies share the work."""

from typing import NamedTuple

from pathpairs.numberlink.puzzle import CLEAN, Rules
from pathpairs.numberlink.solving.engine.grid import Drawing, Grid
from pathpairs.numberlink.solving.strategies import Strategy
from pathpairs.numberlink.solving.strategies.direct import direct
from pathpairs.numberlink.solving.strategies.reroute import reroute
from pathpairs.numberlink.solving.strategies.sides import sides
from pathpairs.numberlink.solving.strategies.taut import taut
from pathpairs.numberlink.solving.strategies.vary import vary


class _Share(NamedTuple):
    """The steps that a strategy gets."""

    strategy: Strategy
    head_start: int
    """Once. Most puzzles are settled in less time than the other strategies take to set up."""
    while_tight: int
    """Each round, until some drawing leaves a cell empty. Such a board most likely needs proving."""
    once_slack: int
    """Each round after that. Such a board most likely has solutions to find."""


def every_strategy(grid: Grid, rules: Rules, known: Drawing | None = None) -> Strategy:
    """`known` is a clean solution. A board that has one is likelier to be tight than open."""
    if rules == CLEAN:
        shares = [_Share(direct(grid, rules), 300, 32, 32), _Share(sides(grid, rules), 0, 4, 4)]
    elif known:
        shares = [
            _Share(taut(grid, rules), 12, 1, 8),
            _Share(sides(grid, rules), 0, 64, 12),
            _Share(reroute(grid, rules), 0, 3, 64),
            _Share(direct(grid, rules), 0, 1, 2),
            _Share(vary(grid, rules, known), 0, 1, 4),
        ]
    else:
        shares = [
            _Share(taut(grid, rules), 12, 1, 8),
            _Share(sides(grid, rules), 0, 64, 6),
            _Share(reroute(grid, rules), 200, 64, 64),
            _Share(direct(grid, rules), 0, 1, 2),
        ]
    return _in_turns(grid, shares)


def _in_turns(grid: Grid, shares: list[_Share]) -> Strategy:
    is_slack = False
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
        turns = [(share, share.once_slack if is_slack else share.while_tight) for share in shares]
    return False

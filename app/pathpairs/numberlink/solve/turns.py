"""Strategies take turns, and the first to prove its list complete ends the search."""

from collections.abc import Callable
from typing import NamedTuple

from pathpairs.numberlink.solve.engine import BitGrid, Strategy


class Share(NamedTuple):
    """The steps that a strategy gets."""

    strategy: Strategy
    head_start: int
    """Once. Most puzzles are settled in less time than the other strategies take to set up."""
    while_tight: int
    """Each round, until some drawing leaves a cell empty. Such a board most likely needs proving."""
    once_slack: int
    """Each round after that. Such a board most likely has solutions to find."""
    waits: int = 0
    """The rounds that it sits out."""


def take_turns(grid: BitGrid, shares: list[Share], patience: Callable[[], float] = float) -> Strategy:
    """While the board seems tight, a strategy that waits at all waits for `patience()` rounds at least."""
    is_slack, rounds = False, 0
    turns = [(share, share.head_start) for share in shares]
    while shares:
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
        least = 0 if is_slack else patience()
        turns = [
            (share, share.once_slack if is_slack else share.while_tight)
            for share in shares
            if not share.waits or rounds > max(share.waits, least)
        ]
    return False

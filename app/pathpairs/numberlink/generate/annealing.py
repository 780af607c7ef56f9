"""Random moves on a cover that favour a low cost, with no proof at all. One try takes microseconds."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random
from typing import TypeAlias

from pathpairs.numberlink.generate.cover import Cover
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

PathCost: TypeAlias = Callable[[int, int, int], float]
"""From a path's first cell, its last, and its number of cells."""

_TRIES_BETWEEN_PAUSES = 250
_MOST_TRIES_A_MOVE = 200


class Annealer(Cover):
    """Paths merge until `fewest` are left. A move that raises the cost by d has the chance exp(-d / heat)."""

    def __init__(
        self, neighbours: Sequence[Sequence[int]], cost: PathCost, turn_reward: float, fewest: int, dice: Dice
    ) -> None:
        super().__init__(neighbours)
        self.fewest = fewest
        self._cost, self._turn_reward = cost, turn_reward
        # Several times quicker than the dice, and `random()` too is the same on every version.
        self._random = Random(dice.below(1 << 53)).random

    def wander(self, tries: int, heat: float = 1.0) -> Steps[None]:
        for count in range(tries):
            self._try_move(heat)
            if count % _TRIES_BETWEEN_PAUSES == 0:
                yield

    def nudge(self, most_moves: int, heat: float) -> None:
        """Make from one to that many moves, unless the cover is stuck."""
        for _ in range(1 + int(self._random() * most_moves)):
            any(self._try_move(heat) for _ in range(_MOST_TRIES_A_MOVE))

    def _try_move(self, heat: float) -> bool:
        if not (move := self.propose(int(self._random() * len(self.paths) * 240), 240)):
            return False
        path, other, start = move
        if not start and len(self.paths) <= self.fewest:
            return False
        rise = self._rise(path, other, start)
        if (rise > 0 and self._random() > exp(-rise / heat)) or self.would_touch(path, other[start:]):
            return False
        self.take_over(path, other, start)
        return True

    def _rise(self, path: list[int], other: list[int], start: int) -> float:
        """Only four cells change their shape, so there is no need to look at the rest."""
        cost, end, cell, length = self._cost, path[-1], other[start], len(other)
        rise = cost(path[0], other[-1], len(path) + length - start)
        rise -= cost(path[0], end, len(path)) + cost(other[0], other[-1], length)
        turns = int(len(path) > 1 and path[-2] + cell != 2 * end)
        if start:
            rise += cost(other[0], other[start - 1], start)
            turns -= start > 1 and other[start - 2] + cell != 2 * other[start - 1]
        if start + 1 < length:
            turns += end + other[start + 1] != 2 * cell
            turns -= start > 0 and other[start - 1] + other[start + 1] != 2 * cell
        return rise - self._turn_reward * turns

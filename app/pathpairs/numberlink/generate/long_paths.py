"""Long-path boards, from a random walk over the clean covers of the board."""

from collections.abc import Iterator
from math import isqrt

from pathpairs.numberlink.generate.board import (
    SHORTEST_SIDE,
    Board,
    Making,
    Seed,
    as_puzzle,
    check_size,
    dice_and_band,
    first_success,
)
from pathpairs.numberlink.generate.cover import SHORTEST_PATH, Cover, Paths, neighbour_table
from pathpairs.numberlink.generate.difficulty import (
    band_of,
    long_path_cuts,
)
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET, TIGHT_BUDGET, prove_tight, prove_unique
from pathpairs.numberlink.generate.shape import turn_count
from pathpairs.numberlink.puzzle import CLEAN
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

LONGEST_SIDE = 15

_MERGING_ROUNDS = 40
_PULL_A_ROUND = 5
_CANDIDATES = 10


def long_path_steps(width: int, height: int, difficulty: str | None = None, seed: Seed = None) -> Making:
    """A board with few pairs, whose solution fills it and is the only one under all four rule sets."""
    check_size("Long-path", width, height, SHORTEST_SIDE, LONGEST_SIDE)
    dice, band = dice_and_band(f"long-{width}x{height}", difficulty, seed)
    area, pairs = width * height, _long_path_pairs(width, height)
    pull = _pull(area)

    def attempt() -> Steps[Board | None]:
        for paths in walk(width, height, pairs, pull, dice):
            yield
            if paths is None:
                continue
            puzzle, solution = as_puzzle(width, height, paths)
            # Grade first: it costs a fraction of the proof against every slack drawing.
            work = yield from prove_unique(puzzle, solution, CLEAN, GRADING_BUDGET)
            if work is not None and band_of(work, long_path_cuts(area)) == band:
                # If this fails, so would the rest of this walk, most likely.
                is_tight = (yield from prove_tight(puzzle, solution, TIGHT_BUDGET)) is not None
                return Board(puzzle, solution, band) if is_tight else None
        return None

    return first_success(attempt, CLEAN)


def _pull(area: int) -> int:
    return min(max(area - 100, 0) // 2, 50)


def _long_path_pairs(width: int, height: int) -> int:
    """About the side of a square of the same area. Larger boards need a few more to be unique."""
    area = width * height
    if area == SHORTEST_SIDE**2:
        return 4  # Five would be the preset.
    if area == LONGEST_SIDE**2:
        return 20
    return isqrt(area - 1) + 1 + (area > 100) + (area > 121)


def walk(width: int, height: int, count: int, pull: int, dice: Dice) -> Iterator[Paths | None]:
    """A short run of candidates, each a little changed from the last, and None while there is none to show.

    A candidate is `count` winding paths that fill the board, and is good until the walk goes on.
    `pull` is the chance, in percent, of refusing a move for each cell that it brings ends closer. Ends that
    lie far apart are what makes a large board unique, but too much pull combs the paths into stripes.
    """
    cover = _Walk(width, height, count, pull, dice)
    for _ in range(_MERGING_ROUNDS):
        if len(cover.paths) > count:
            cover.wander()
            yield None
    for _ in range(pull // _PULL_A_ROUND):
        cover.wander()
        yield None
    for _ in range(_CANDIDATES):
        cover.wander()
        paths = cover.paths
        yield (
            paths if len(paths) == count and min(map(len, paths)) >= SHORTEST_PATH and _winds(paths) else None
        )


def _winds(paths: Paths) -> bool:
    """At least a quarter of the cells are turns, and at most a quarter of the paths are straight."""
    turns = [turn_count(path) for path in paths]
    return 4 * sum(turns) >= sum(map(len, paths)) and 4 * turns.count(0) <= len(paths)


class _Walk(Cover):
    """Every cell starts as a path of its own, and paths merge until `count` are left."""

    def __init__(self, width: int, height: int, count: int, pull: int, dice: Dice) -> None:
        super().__init__(neighbour_table(width, height))
        self._count = count
        self._pull = pull
        self._dice = dice
        self._places = [divmod(cell, width) for cell in range(width * height)]

    def wander(self) -> None:
        """Try one move for each cell."""
        paths, below, propose = self.paths, self._dice.below, self.propose
        for _ in self.path_at:
            if (move := propose(below(len(paths) * 48), 48)) and self._is_welcome(*move):
                path, other, start = move
                if not self.would_touch(path, other[start:]):
                    self.take_over(path, other, start)

    def _is_welcome(self, path: list[int], other: list[int], start: int) -> bool:
        if len(self.paths) > self._count:
            return True
        if start < SHORTEST_PATH:
            return False
        span = self._span
        lost = span(path[0], path[-1]) + span(other[0], other[-1])
        lost -= span(path[0], other[-1]) + span(other[0], other[start - 1])
        return all(self._dice.below(100) >= self._pull for _ in range(lost))

    def _span(self, first: int, last: int) -> int:
        (row, column), (other_row, other_column) = self._places[first], self._places[last]
        return max(abs(row - other_row), abs(column - other_column))

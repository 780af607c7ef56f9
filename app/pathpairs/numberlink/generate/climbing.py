"""Boards of a wanted shape and work: anneal to a unique board, then climb among unique boards.

The solver's proof costs twenty times the ladder's grading, and grading far more than a move. So the shape
is found with no proof, the climb is steered by the ladder, and only a board that beats the best is proved.
"""

from collections.abc import Generator
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.generate.annealing import Annealer, PathCost
from pathpairs.numberlink.generate.board import as_puzzle
from pathpairs.numberlink.generate.cover import SHORTEST_PATH, Paths, neighbour_table
from pathpairs.numberlink.generate.ladder.proof import GRADING_BUDGET, prove_unique
from pathpairs.numberlink.generate.shape import shape_of
from pathpairs.numberlink.puzzle import CLEAN, Solution
from pathpairs.numberlink.solve.square.engine import is_tight
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_PAIR_COST = 10.0
_DIRECT_COST = 1.0
_STUB_COST = 3.0
# Ends that lie far apart make a board unique. Alone, that would push them to the rim and comb the paths
# into stripes, and without the reward for turns the paths would settle into rings.
_SPAN_REWARD = 0.5
_RIM_COST = 0.7
_TURN_REWARD = 0.3

_LEAST_TURN_SHARE = 0.24

_MERGING_TRIES_A_CELL, _MIXING_TRIES_A_CELL = 30, 3
_STARTS = 30
_PATIENCE, _LONGEST_DRIFT = 300, 12
_MOVES_A_NUDGE, _NUDGING_HEAT = 3, 2.0
_PROOF_STEPS_A_SIDE = 25


@dataclass(frozen=True)
class Goal:
    width: int
    height: int
    pairs: int
    work: range
    """Of the ladder's proof under the clean rules."""
    least_longest: int = 0
    most_direct_share: float = 0.25


class Graded(NamedTuple):
    paths: Paths
    work: int


Climbing: TypeAlias = Generator[int | None, None, Graded | None]
"""It yields 1 for each candidate that goes to the solver."""


def climb(goal: Goal, dice: Dice) -> Climbing:
    """One attempt at a board that is unique under all four rule sets."""
    climber = _Climber(goal, dice)
    start = yield from climber.find_start()
    return start and (yield from climber.climb_from(start))


class _Climber:
    def __init__(self, goal: Goal, dice: Dice) -> None:
        self._goal, self._area = goal, goal.width * goal.height
        neighbours, cost = neighbour_table(goal.width, goal.height), _path_cost(goal.width, goal.height)
        self._cover = Annealer(neighbours, cost, _TURN_REWARD, goal.pairs, dice)
        self._refused: set[Solution] = set()

    def find_start(self) -> Climbing:
        yield from self._cover.wander(_MERGING_TRIES_A_CELL * self._area)
        for _ in range(_STARTS):
            yield from self._cover.wander(_MIXING_TRIES_A_CELL * self._area)
            if (graded := (yield from self._graded())) and (yield from self._is_unique(graded)):
                return graded
        return None

    def climb_from(self, best: Graded) -> Climbing:
        """Drift a few unproved steps from the best proved board, and go back if they lead nowhere."""
        here, drift, patience = best, 0, _PATIENCE
        while best.work not in self._goal.work:
            if not patience:
                return None
            patience, drift = patience - 1, drift + 1
            self._cover.reset(here.paths)
            self._cover.nudge(_MOVES_A_NUDGE, _NUDGING_HEAT)
            yield None
            here = (yield from self._graded()) or here
            if self._miss(here) < self._miss(best):
                if (yield from self._is_unique(here)):
                    best, patience = here, _PATIENCE
                drift = _LONGEST_DRIFT
            if drift >= _LONGEST_DRIFT:
                here, drift = best, 0
        return best

    def _miss(self, graded: Graded) -> int:
        return max(self._goal.work[0] - graded.work, graded.work - self._goal.work[-1], 0)

    def _graded(self) -> Steps[Graded | None]:
        """The cover as it stands, if it has the shape and no other clean solution."""
        goal, paths = self._goal, self._cover.paths
        shape = shape_of(goal.width, paths)
        if not (
            shape.pairs == goal.pairs
            and shape.shortest >= SHORTEST_PATH
            and shape.longest >= goal.least_longest
            and shape.direct_share <= goal.most_direct_share
            and shape.turn_share >= _LEAST_TURN_SHARE
        ):
            return None
        work = yield from prove_unique(*as_puzzle(goal.width, goal.height, paths), CLEAN, GRADING_BUDGET)
        return None if work is None else Graded(self._cover.copy_paths(), work)

    def _is_unique(self, graded: Graded) -> Generator[int | None, None, bool]:
        puzzle, solution = as_puzzle(self._goal.width, self._goal.height, graded.paths)
        if solution in self._refused:
            return False
        yield 1
        if (yield from is_tight(puzzle, solution, _PROOF_STEPS_A_SIDE * isqrt(self._area))):
            return True
        self._refused.add(solution)
        return False


def _path_cost(width: int, height: int) -> PathCost:
    places = [divmod(cell, width) for cell in range(width * height)]
    end_costs = [_PAIR_COST / 2 + _RIM_COST * (len(around) < 4) for around in neighbour_table(width, height)]

    def cost(first: int, last: int, length: int) -> float:
        (row, column), (last_row, last_column) = places[first], places[last]
        rows, columns = abs(row - last_row), abs(column - last_column)
        total = end_costs[first] + end_costs[last] - _SPAN_REWARD * (rows if rows > columns else columns)
        return total + _DIRECT_COST * (rows + columns == length - 1) + _STUB_COST * (length <= SHORTEST_PATH)

    return cost

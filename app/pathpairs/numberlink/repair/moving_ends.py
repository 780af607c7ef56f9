"""The repair that keeps the number of pairs: anneal a clean cover, with a reward for each end left in place.

Each round starts again from the setter's solution, and holds the ends less firmly than the last, until some
cover is unique. From then on the rounds take turns with a climb from the best, which wins ends back.
"""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import chain, count
from math import isqrt
from time import monotonic
from typing import TypeAlias

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.annealing import Annealer
from pathpairs.numberlink.generate.cover import Paths
from pathpairs.numberlink.puzzle import CLEAN, MAX_PAIRS, Cell, Puzzle, Solution
from pathpairs.numberlink.repair.result import Repair, free_label
from pathpairs.numberlink.solve import search
from pathpairs.numberlink.solve.square.engine import is_tight
from pathpairs.support.dice import Dice

_Improving: TypeAlias = Generator[Repair | None, None, None]

_PAIR_COST, _LONE_CELL_COST, _STUB_COST, _BRIDGE_END_COST = 14.0, 8.0, 2.0, 8.0
_SPAN_REWARD = 0.5
_END_REWARDS = (3.0, 2.0, 1.4, 0.8)
_CLIMBING_END_REWARD = 1.5
_NEW_PAIR_LOSS = 3.0
_END_WORTH, _TOGETHER_WORTH = 0.6, 1.5

_TRIES_A_CELL, _SAMPLES_A_ROUND = 4, 6
_CLIMB_NUDGES, _MOVES_A_NUDGE, _LONGEST_DRIFT = 250, 2, 8
_PROOF_STEPS_A_SIDE = 25
_FRUITLESS_ROUNDS = 16
_SECONDS_A_CELL, _LEAST_SECONDS, _MOST_SECONDS = 0.04, 1.0, 10.0


def move_ends(
    puzzle: Puzzle, solution: Solution | None, deadline: float
) -> Generator[Repair | None, None, Repair | None]:
    """None if nothing turns up. Given a solution it leaves half the time, in which pairs can be added."""
    mover, started = _Mover(puzzle, solution), monotonic()
    seconds = min(max(_SECONDS_A_CELL * puzzle.width * puzzle.height, _LEAST_SECONDS), _MOST_SECONDS)
    giving_up = started + min(seconds, (deadline - started) / 2) if solution else deadline
    for report in mover.improve():
        yield report
        if monotonic() > (started + seconds if mover.best else giving_up):
            break
    return mover.best


class _Mover:
    """Paths here are lists of node numbers, so that the lanes of a bridge are apart."""

    def __init__(self, puzzle: Puzzle, solution: Solution | None) -> None:
        self._puzzle, geometry = puzzle, puzzle.geometry
        numbers = {node: number for number, node in enumerate(geometry.nodes())}
        self._cells = [node[:2] for node in numbers]
        neighbours = [[numbers[other] for other in geometry.node_neighbours(node)] for node in numbers]
        ends = [(numbers[*first, 0], numbers[*last, 0]) for first, last in puzzle.pairs]
        self._partners = dict(ends) | {last: first for first, last in ends}
        self._on_bridges = {number for node, number in numbers.items() if node[:2] in geometry.bridges}
        self._end_reward = 0.0
        self._cover = Annealer(neighbours, self._cost, 0, len(ends), Dice("repair"))
        drawn = [[numbers[node] for node in geometry.nodes_along(path)] for path in solution or ()]
        self._start = [piece for path in drawn for piece in self._untouching_pieces(path)]
        self._tried: set[frozenset[frozenset[int]]] = set()
        self.best: Repair | None = None
        self._best_paths: Paths = []
        self._best_score = float("-inf")

    def improve(self) -> _Improving:
        last_gain = 0
        for number in count():
            score = self._best_score
            lap, place = divmod(number, len(_END_REWARDS))
            # More pairs make a unique board likelier, so allow ever more while there is none.
            extra = lap % 3 if self.best else lap * (lap + 1) // 2
            yield from self._round(_END_REWARDS[place], len(self._puzzle.pairs) + extra)
            if self.best:
                yield from self._climb()
                last_gain = number if self._best_score > score else last_gain
            if number - last_gain > _FRUITLESS_ROUNDS:
                return

    def _round(self, end_reward: float, pairs: int) -> _Improving:
        cover, self._end_reward = self._cover, end_reward
        paths = sorted(self._start, key=len)
        while 0 < len(paths) < pairs and len(longest := paths[-1]) > 3:
            paths = sorted([*paths[:-1], longest[: len(longest) // 2], longest[len(longest) // 2 :]], key=len)
        cover.reset(paths)
        cover.fewest = pairs
        for _ in range(_SAMPLES_A_ROUND):
            yield from cover.wander(_TRIES_A_CELL * len(self._cells))
            yield from self._consider()

    def _climb(self) -> _Improving:
        cover, self._end_reward = self._cover, _CLIMBING_END_REWARD
        cover.fewest = len(self._puzzle.pairs)
        for nudge in range(_CLIMB_NUDGES):
            if nudge % _LONGEST_DRIFT == 0:
                cover.reset(self._best_paths)
            cover.nudge(_MOVES_A_NUDGE, heat=1.5)
            yield from self._consider()

    def _consider(self) -> _Improving:
        """Prove the cover as it stands, if it is new and at least as good as the best."""
        yield None
        paths = [path for path in self._cover.paths if len(path) > 1]
        ends = frozenset(frozenset((path[0], path[-1])) for path in paths)
        gained = len(paths) - len(self._puzzle.pairs)
        score = sum(self._kept(path[0], path[-1]) for path in paths) - _NEW_PAIR_LOSS * gained
        if score < self._best_score or gained < 0 or len(paths) > MAX_PAIRS or ends in self._tried:
            return
        self._tried.add(ends)
        if not self._on_bridges.isdisjoint(chain(*ends)):
            return
        drawn = tuple(tuple([self._cells[node] for node in path]) for path in paths)
        draft = _redrawn(self._puzzle, drawn, labels=())
        if not find_fault(draft.puzzle, drawn) and (yield from self._is_unique(draft)):
            self.best = _labelled(self._puzzle, drawn)
            self._best_paths, self._best_score = self._cover.copy_paths(), score
            yield self.best

    def _is_unique(self, repair: Repair) -> Generator[None, None, bool]:
        budget = _PROOF_STEPS_A_SIDE * isqrt(len(self._cells))
        if self._puzzle.geometry.is_plain and self._puzzle.rules != CLEAN:
            # This gives up at the first drawing with an empty cell, long before a second solution turns up.
            return (yield from is_tight(repair.puzzle, repair.solution, budget))
        solutions = search(repair.puzzle)
        try:
            for _ in range(4 * budget):
                yield next(solutions)
        except StopIteration as done:
            return len(done.value) == 1
        return False

    def _kept(self, first: int, last: int) -> float:
        """A little for each end that stays, and most for two that are still each other's."""
        partners = self._partners
        ends = (first in partners) + (last in partners)
        return _END_WORTH * ends + _TOGETHER_WORTH * (partners.get(first) == last)

    def _cost(self, first: int, last: int, length: int) -> float:
        (row, column), (last_row, last_column) = self._cells[first], self._cells[last]
        cost = _PAIR_COST - _SPAN_REWARD * max(abs(row - last_row), abs(column - last_column))
        cost += _BRIDGE_END_COST * ((first in self._on_bridges) + (last in self._on_bridges))
        if length == 1:
            return cost + _LONE_CELL_COST
        return cost + _STUB_COST * (length == 2) - self._end_reward * self._kept(first, last)

    def _untouching_pieces(self, path: list[int]) -> Iterator[list[int]]:
        piece: list[int] = []
        for node in path:
            if any(beside in piece[:-1] for beside in self._cover.neighbours[node]):
                yield piece
                piece = []
            piece.append(node)
        yield piece


def _redrawn(puzzle: Puzzle, solution: Solution, labels: tuple[str, ...]) -> Repair:
    pairs = tuple((path[0], path[-1]) for path in solution)
    return Repair(replace(puzzle, pairs=pairs, labels=labels), solution)


def _labelled(puzzle: Puzzle, drawn: Solution) -> Repair:
    """Each old label goes to the path whose ends are nearest to its own. The rest come after."""
    matches = sorted(
        (_moved(first, way[0]) + _moved(last, way[-1]), pair, index, way)
        for index, path in enumerate(drawn)
        for way in (path, path[::-1])
        for pair, (first, last) in enumerate(puzzle.pairs)
    )
    matched, left = {}, dict(enumerate(drawn))
    for _, pair, index, way in matches:
        if pair not in matched and index in left:
            matched[pair] = way
            del left[index]
    labels = puzzle.labels
    for _ in left:
        labels += (free_label(labels),)
    return _redrawn(puzzle, (*(matched[pair] for pair in range(len(puzzle.pairs))), *left.values()), labels)


def _moved(old: Cell, new: Cell) -> int:
    """The steps between them, and a hundred more if the end moved at all."""
    return abs(old[0] - new[0]) + abs(old[1] - new[1]) + 100 * (old != new)

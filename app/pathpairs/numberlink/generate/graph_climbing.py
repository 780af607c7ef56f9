"""From a board that is proved unique, step to others with fewer pairs and the wanted work, proving each."""

from itertools import islice
from math import isqrt
from typing import NamedTuple

from pathpairs.numberlink.generate.cover import SHORTEST_PATH, Paths
from pathpairs.numberlink.generate.difficulty import Difficulty
from pathpairs.numberlink.generate.features import Variant
from pathpairs.numberlink.generate.graph_annealing import GraphCover
from pathpairs.numberlink.generate.graph_proof import work_range, work_to_prove
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.style import CLEAN_STYLE, TAUT, Drawing
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_MERGING_ROUNDS, _MERGING_TRIES_A_NODE, _MIXING_TRIES_A_NODE, _STARTS = 8, 12, 5, 4
_EXCURSIONS, _MOST_MOVES, _MOST_TRIES = 5, 12, 300
_START_WORK_A_NODE, _MOST_PROOF_WORK, _STEP_WORK = 7, 2500, 200
# One pair too many, and one short in the shape, are as bad as missing the difficulty by this much work.
_PAIR_WEIGHT, _SHAPE_WEIGHT = 20, 5


class Goal:
    """What is wanted. It allows more pairs as work is spent, so that no seed takes long."""

    def __init__(self, variant: Variant, difficulty: Difficulty, pairs: int, area: int) -> None:
        self.variant, self.difficulty, self.pairs = variant, difficulty, pairs
        self.patience = max(area * area * 3 // 2, 9000)
        """The work after which one more pair is allowed."""
        self.spent = self.false_starts = 0

    @property
    def most_pairs(self) -> int:
        """More pairs make hard boards rarer, so in the end the allowance starts again."""
        most_spare = min(self.pairs - 4, self.pairs // 3 + 1)
        return self.pairs + min(self.spent // self.patience % (2 * most_spare + 3), most_spare)


class _Candidate(NamedTuple):
    paths: Paths
    miss: int
    """How far it is from what is wanted, apart from its pairs."""


class Climber:
    def __init__(self, graph: ExitGraph, goal: Goal, dice: Dice) -> None:
        self._graph, self._goal, self._dice, self._nodes = graph, goal, dice, len(graph.steps)
        # A large board may need many pairs at first, to be proved at all.
        spare_pairs = self._nodes // 50 + min(goal.false_starts, self._nodes // 36 - 1)
        self._cover = GraphCover(graph, goal.most_pairs + max(spare_pairs, 0), dice)

    def climb(self) -> Steps[Drawing | None]:
        """None if it finds no start, or goes too long without a gain."""
        cover, goal = self._cover, self._goal
        if not (start := (yield from self._start())):
            goal.false_starts += 1
            return None
        best, proof_work = start
        last_gain = goal.spent
        while best.miss or len(best.paths) > goal.most_pairs:
            if goal.spent > last_gain + goal.patience:
                return None
            cover.fewest = goal.most_pairs
            yield from self._step_from(best.paths)
            candidate = yield from self._candidate()
            if not candidate or candidate == best:
                continue
            if (gain := self._shortfall(best) - self._shortfall(candidate)) < 0:
                continue
            # With nothing gained, move only to a board that is about as easy to prove.
            budget = min(4 * proof_work + 300, _MOST_PROOF_WORK) if gain else proof_work + 50
            if work := (yield from self._work_to_prove_tight(budget)):
                best, proof_work, last_gain = candidate, work, goal.spent if gain else last_gain
        cover.reset(best.paths)
        return cover.drawing()

    def _shortfall(self, candidate: _Candidate) -> int:
        return _PAIR_WEIGHT * max(len(candidate.paths), self._goal.most_pairs) + candidate.miss

    def _start(self) -> Steps[tuple[_Candidate, int] | None]:
        for _ in range(_MERGING_ROUNDS):
            if len(self._cover.paths) > self._cover.fewest:
                yield from self._cover.wander(_MERGING_TRIES_A_NODE * self._nodes)
        for _ in range(_STARTS):
            yield from self._cover.wander(_MIXING_TRIES_A_NODE * self._nodes)
            candidate = yield from self._candidate()
            if candidate and (
                work := (yield from self._work_to_prove_tight(_START_WORK_A_NODE * self._nodes))
            ):
                return candidate, work
        return None

    def _step_from(self, paths: Paths) -> Steps[None]:
        """Proofs are dear, so take a few short walks, and keep the first merge or the lowest cost."""
        cover, walks = self._cover, []
        for _ in range(_EXCURSIONS if len(paths) > cover.fewest else 1):
            cover.reset(paths)
            rise = sum(islice(cover.moves(_MOST_TRIES), 1 + self._dice.below(_MOST_MOVES)))
            yield
            if min(map(len, cover.paths)) >= SHORTEST_PATH:
                if len(cover.paths) < len(paths):
                    return
                walks.append((rise, cover.copy_paths()))
        if walks:
            cover.reset(min(walks)[1])

    def _candidate(self) -> Steps[_Candidate | None]:
        cover, graph = self._cover, self._graph
        self._goal.spent += _STEP_WORK
        if min(map(len, cover.paths)) < SHORTEST_PATH:
            return None
        drawing, pairs = cover.drawing(), len(cover.paths)
        wanted = work_range(self._goal.difficulty, pairs, graph.geometry)
        work = yield from work_to_prove(
            graph, drawing, CLEAN_STYLE, work_range("expert", pairs, graph.geometry).stop
        )
        if work is None:
            return None
        shape_misses = (
            not self._goal.variant.is_needed(graph.geometry, graph.solution(drawing)),
            (self._nodes + 3) // 4 - cover.turns(),
            cover.shortest_routes() - pairs // 2,
            2 * isqrt(self._nodes) - 3 - (self._goal.most_pairs - self._goal.pairs) - max(map(len, drawing)),
        )
        miss = sum(_SHAPE_WEIGHT * max(short_by, 0) for short_by in shape_misses)
        return _Candidate(cover.ordered_paths(), miss + max(wanted[0] - work, work - wanted[-1], 0))

    def _work_to_prove_tight(self, budget: int) -> Steps[int | None]:
        """To prove the cover the only drawing, even with empty nodes and touching allowed."""
        work = yield from work_to_prove(self._graph, self._cover.drawing(), TAUT, budget)
        self._goal.spent += work or budget
        return work

"""From a board that is proved unique, step to others with fewer pairs and the wanted work, proving each."""

from itertools import islice
from math import isqrt
from typing import NamedTuple

from pathpairs.numberlink.generating.bands import Difficulty
from pathpairs.numberlink.generating.cover import Paths
from pathpairs.numberlink.graph.graph import Drawing, Graph
from pathpairs.numberlink.graph.state import CLEAN_STYLE, TAUT_STYLE
from pathpairs.numberlink.variants.annealing import GraphCover
from pathpairs.numberlink.variants.features import Variant
from pathpairs.numberlink.variants.grading import work_range
from pathpairs.numberlink.variants.proof import work_to_prove
from pathpairs.seeded import Dice
from pathpairs.steps import Steps

_SHORTEST_PATH = 3
_MERGING_TRIES_A_NODE, _MIXING_TRIES_A_NODE, _STARTS = 12, 5, 4
_EXCURSIONS, _MOST_MOVES, _MOST_TRIES = 5, 12, 300
_PROOF_BUDGET = 1000
_STEPS_FOR_A_SPARE_PAIR, _MOST_STEPS = 25, 120
_FLAW = 10
"""As bad as missing the difficulty by this much work."""


class _Candidate(NamedTuple):
    paths: Paths
    miss: int
    """How far it is from what is wanted, apart from its pairs."""


class Climber:
    def __init__(
        self, graph: Graph, variant: Variant, difficulty: Difficulty, pairs: int, dice: Dice
    ) -> None:
        self._graph, self._variant, self._difficulty, self._pairs, self._dice = (
            graph,
            variant,
            difficulty,
            pairs,
            dice,
        )
        self._nodes = len(graph.steps)
        self._cover = GraphCover(graph, pairs, dice)

    def climb(self, spare_pairs: int) -> Steps[Drawing | None]:
        """It starts with that many pairs too many, and keeps some of them only if it is slow to lose them."""
        cover = self._cover
        cover.fewest += spare_pairs
        if not (best := (yield from self._start())):
            return None
        cover.fewest = self._pairs
        for step in range(_MOST_STEPS):
            cover.reset(best.paths)
            if not best.miss and len(best.paths) <= self._pairs + step // _STEPS_FOR_A_SPARE_PAIR:
                return cover.drawing()
            yield from self._step_from(best.paths)
            candidate = yield from self._candidate()
            if (
                candidate
                and self._standing(candidate) <= self._standing(best)
                and (yield from self._is_tight())
            ):
                best = candidate
        return None

    def _standing(self, candidate: _Candidate) -> int:
        return 2 * _FLAW * len(candidate.paths) + candidate.miss

    def _start(self) -> Steps[_Candidate | None]:
        yield from self._cover.wander(_MERGING_TRIES_A_NODE * self._nodes)
        for _ in range(_STARTS):
            yield from self._cover.wander(_MIXING_TRIES_A_NODE * self._nodes)
            if (candidate := (yield from self._candidate())) and (yield from self._is_tight()):
                return candidate
        return None

    def _step_from(self, paths: Paths) -> Steps[None]:
        """Proofs are dear, so take a few short walks, and keep the first merge or the lowest cost."""
        cover, walks = self._cover, []
        for _ in range(_EXCURSIONS if len(paths) > self._pairs else 1):
            cover.reset(paths)
            rise = sum(islice(cover.moves(_MOST_TRIES), 1 + self._dice.below(_MOST_MOVES)))
            yield
            if min(map(len, cover.paths)) >= _SHORTEST_PATH:
                if len(cover.paths) < len(paths):
                    return
                walks.append((rise, cover.copy_paths()))
        if walks:
            cover.reset(min(walks)[1])

    def _candidate(self) -> Steps[_Candidate | None]:
        cover, graph = self._cover, self._graph
        if min(map(len, cover.paths)) < _SHORTEST_PATH:
            return None
        drawing, pairs = cover.drawing(), len(cover.paths)
        wanted = work_range(self._difficulty, pairs)
        work = yield from work_to_prove(graph, drawing, CLEAN_STYLE, work_range("expert", pairs).stop)
        if work is None:
            return None
        flaws = (
            (not self._variant.is_needed(graph.geometry, graph.solution(drawing)))
            + (4 * cover.turns() < self._nodes)
            + (2 * cover.shortest_routes() > pairs)
            + (2 * max(map(len, drawing)) < 3 * isqrt(self._nodes))
        )
        return _Candidate(cover.copy_paths(), _FLAW * flaws + max(wanted[0] - work, work - wanted[-1], 0))

    def _is_tight(self) -> Steps[bool]:
        """Whether the cover is the only drawing, even with empty nodes and touching allowed."""
        return (
            yield from work_to_prove(self._graph, self._cover.drawing(), TAUT_STYLE, _PROOF_BUDGET)
        ) is not None

"""Finding the edge that is easiest to see is forced, and keeping only the reasoning that it needs.

A known solution says which way each edge goes. What is left is to show that the other way cannot work.
"""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.inference import DRAWN, OPEN, SUPPOSED, Clash, Code, Inference, Reason
from pathpairs.numberlink.hints.whole_board import check_crossings, check_regions
from pathpairs.numberlink.puzzle import Rules
from pathpairs.support.steps import Steps

# How hard each reason is to see. Any other costs nothing.
_EFFORT: dict[Code, int] = {
    "only-way-out": 2,
    "two-neighbours": 3,
    "dead-end": 1,
    "loop": 1,
    "touch": 1,
    "own-bridge": 1,
    "stranded": 1,
    "cut-off": 3,
    "unreachable": 4,
    "isolated": 4,
    "crossing": 5,
    "supposed": 4,
}
_AWAY_FROM_HEADS_EFFORT = 2
_LEAVING_OUT_EFFORT = 3
_MOST_CASES = 8
_MOST_COMPARED = 40
# In suppositions and edges decided under them, on a board of up to 256 cells.
_BUDGET = 60_000


class Reach(NamedTuple):
    """How far one pass of looking ahead goes."""

    depth: int
    """In rounds of forced moves."""
    at_tips_only: bool = False
    sees_crossings: bool = False


SHORT = 2
"""The depth of a look-ahead that can be kept in the head."""
# Short and cheap first.
PASSES = (
    Reach(0, at_tips_only=True),
    Reach(0, at_tips_only=True, sees_crossings=True),
    Reach(SHORT, at_tips_only=True),
    Reach(SHORT, sees_crossings=True),
    Reach(6),
    Reach(sys.maxsize, sees_crossings=True),
)


class Fact(NamedTuple):
    edge: int
    is_drawn: bool
    reason: Reason


class Refutation(NamedTuple):
    """Facts in the order found, and the clash that they end in. The first may be a supposition."""

    facts: list[Fact]
    clash: Reason

    @property
    def effort(self) -> int:
        return _effort([*(fact.reason for fact in self.facts), self.clash]) + self.oddness

    @property
    def oddness(self) -> int:
        """It is more natural to try a move than to try doing without one."""
        return _LEAVING_OUT_EFFORT * any(
            reason is SUPPOSED and not is_drawn for _, is_drawn, reason in self.facts
        )


class Proof(NamedTuple):
    facts: list[Fact]
    """In the order found. The last is the edge to draw."""
    cases: list[Refutation]
    """One for each fact that was found by refuting its opposite."""

    def reasons(self) -> list[Reason]:
        facts = self.facts + [fact for case in self.cases for fact in case.facts]
        return [fact.reason for fact in facts] + [case.clash for case in self.cases]


class Prover:
    """The drawing must agree with the solution, and the solution must obey the rules."""

    def __init__(self, drawing: Drawing, rules: Rules, solution: frozenset[int]) -> None:
        graph = drawing.graph
        self.rules, self._drawing, self._solution = rules, drawing, solution
        self._inference = Inference(drawing, rules)
        self._at_heads = {edge for head in drawing.heads for edge in graph.ways[head]}
        self._wanted = (solution if drawing.from_ends is None else solution & self._at_heads) - drawing.drawn
        self._cases: dict[int, Refutation] = {}
        self._fruitless: dict[int, tuple[int, bool]] = {}
        """The edges whose look-ahead ran out of moves, and what it had to go on."""
        self._budget = _BUDGET * 256 // max(256, len(graph.cells))

    def at_a_glance(self) -> Steps[Proof | None]:
        """Call this first."""
        yield from self._inference.take_in()
        return self._easiest(self._inference.forced.items())

    def by_looking_ahead(self) -> Steps[Proof | None]:
        level, refuted = 0, list[tuple[int, Reason]]()
        while True:
            inference = self._inference
            while not (proof := self._easiest([*refuted, *inference.forced.items()])):
                if not (refuted or inference.forced):
                    break
                yield
                for edge, reason in refuted:
                    inference.decide(edge, edge in self._solution, reason)
                self._wanted -= {edge for edge, _ in refuted} | inference.forced.keys()
                inference.draw_forced()
                refuted = []
            if proof or level == len(PASSES) or self._budget < 0:
                return proof
            refuted = yield from self._refute_each(PASSES[level])
            for edge, reason in refuted:
                if edge not in self._solution:
                    inference.decide(edge, False, reason)
            if not refuted or level < len(PASSES) - 1:
                level += 1

    def _refute_each(self, reach: Reach) -> Steps[list[tuple[int, Reason]]]:
        """Suppose that each open edge goes against the solution. Gives those that clash, easiest first."""
        inference, found = self._inference, []
        standing = len(inference.known), reach.sees_crossings
        for edge in open_edges(inference, reach):
            if self._budget < 0:
                break
            if self._fruitless.get(edge) == standing:
                continue
            yield
            supposed = inference.copy()
            if clash := suppose(supposed, edge, edge not in self._solution, reach):
                facts = needed_for(supposed, clash, since=len(inference.known))
                earlier = [fact.edge for fact in facts if fact.edge in inference.known]
                self._cases[edge] = Refutation([fact for fact in facts if fact.edge not in earlier], clash)
                found.append((edge, Reason("refuted", edges=earlier)))
            elif not supposed.forced:
                self._fruitless[edge] = standing
            self._budget -= (30 if reach.sees_crossings else 10) + len(supposed.known) - len(inference.known)
        return sorted(found, key=lambda item: self._cases[item[0]].effort)

    def _easiest(self, forced: Iterable[tuple[int, Reason]]) -> Proof | None:
        wanted = [item for item in forced if item[0] in self._wanted]
        wanted.sort(key=lambda item: item[0] not in self._at_heads)
        proofs = [self._proof(edge, reason) for edge, reason in wanted[:_MOST_COMPARED]]
        return min(
            (proof for proof in proofs if len(proof.cases) <= _MOST_CASES), key=self._rank, default=None
        )

    def _proof(self, edge: int, reason: Reason) -> Proof:
        facts = [*needed_for(self._inference, reason), Fact(edge, True, reason)]
        return Proof(facts, [self._cases[fact.edge] for fact in facts if fact.reason.code == "refuted"])

    def _rank(self, proof: Proof) -> tuple[int, int]:
        """Among equally easy edges, carry on with something that is under way."""
        edge, drawing = proof.facts[-1].edge, self._drawing
        effort = _effort(proof.reasons()) + (0 if edge in self._at_heads else _AWAY_FROM_HEADS_EFFORT)
        effort += sum(case.oddness for case in proof.cases)
        return effort, -sum(map(drawing.edges_at, drawing.graph.edges[edge]))


def open_edges(inference: Inference, reach: Reach) -> list[int]:
    """The edges for a pass to try, those at tips first."""
    lacking, edges = inference.lacking, enumerate(inference.graph.edges)
    lacks = sorted((lacking[a] + lacking[b], edge) for edge, (a, b) in edges if inference.state[edge] == OPEN)
    return [edge for lack, edge in lacks if lack < 4 or not reach.at_tips_only]


def suppose(inference: Inference, edge: int, is_drawn: bool, reach: Reach) -> Reason | None:
    """Decide the edge and follow some rounds of forced moves. Gives the clash, if there is one."""
    try:
        inference.decide(edge, is_drawn, SUPPOSED)
        for _ in range(reach.depth):
            if not inference.forced:
                break
            inference.draw_forced()
        check_regions(inference)
        if reach.sees_crossings:
            check_crossings(inference)
    except Clash as clash:
        return clash.reason
    return None


def needed_for(inference: Inference, reason: Reason, since: int = 0) -> list[Fact]:
    """The facts that a reason rests on, in the order found. The first `since` are not traced further."""
    known, state, exits = inference.known, inference.state, inference.graph.ways
    needed: set[int] = set()
    waiting = [(len(known), reason)]
    while waiting:
        time, reason = waiting.pop()
        drawn = (edge for node in members(reason.along) for edge in exits[node] if state[edge] == DRAWN)
        for edge in (*reason.edges, *drawn):
            if edge not in needed and edge in known and known[edge][0] < time:
                needed.add(edge)
                if known[edge][0] >= since:
                    waiting.append(known[edge])
    in_order = sorted(needed, key=lambda edge: known[edge][0])
    return [Fact(edge, state[edge] == DRAWN, known[edge][1]) for edge in in_order]


def _effort(reasons: Iterable[Reason]) -> int:
    return sum(_EFFORT.get(reason.code, 0) for reason in reasons)

"""Guess where guesses have failed lately."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.graph.exits import ExitGraph, Exits
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.solve.activity import Activity
from pathpairs.support.dice import Dice

_FORGETFULNESS = 1.05


class FailureGuesser:
    def __init__(self, graph: ExitGraph, dice: Dice | None = None) -> None:
        """`dice` break the first ties, so that searches of the same board differ."""
        self._graph, self._every_side = graph, graph.sides.copy_to_all(1)
        self._failures = Activity(
            [1 + dice.fraction() if dice else 1 for _ in range(graph.size)], _FORGETFULNESS
        )
        self.blame = self._failures.blame

    def choose(self, heads: Nodes, undecided: Exits) -> tuple[int, int]:
        scores, every_side, size = self._failures.scores, self._every_side, self._graph.size

        def promise(head: int) -> float:
            return scores[head] / ((undecided >> head & every_side).bit_count() - 1)

        head = max(members(heads), key=promise)
        steps = self._graph.steps[head]
        sides = [side for side in steps if undecided >> side * size + head & 1]
        return head, max(sides, key=lambda side: scores[steps[side]])

"""Guess where guesses have failed lately."""

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.graph.graph import Exits, Graph, Nodes
from pathpairs.numberlink.solve.activity import Activity
from pathpairs.support.dice import Dice

_FORGETFULNESS = 1.05


class FailureGuesser:
    def __init__(self, graph: Graph, dice: Dice | None = None) -> None:
        """`dice` break the first ties, so that searches of the same board differ."""
        self._graph, self._every_side = graph, graph.sides.copy_to_all(1)
        self._failures = Activity(
            [1 + dice.fraction() if dice else 1 for _ in range(graph.size)], _FORGETFULNESS
        )

    def choose(self, heads: Nodes, undecided: Exits) -> tuple[int, int]:
        scores, every_side, size = self._failures.scores, self._every_side, self._graph.size

        def promise(head: int) -> float:
            return scores[head] / ((undecided >> head & every_side).bit_count() - 1)

        head = max(members(heads), key=promise)
        steps = self._graph.steps[head]
        sides = [side for side in steps if undecided >> side * size + head & 1]
        return head, max(sides, key=lambda side: scores[steps[side]])

    def blame(self, guessed: Nodes, failed: Nodes) -> None:
        self._failures.age()
        self._failures.bump(members(guessed), 1)
        if failed:
            self._failures.bump(members(failed), 1 / failed.bit_count())

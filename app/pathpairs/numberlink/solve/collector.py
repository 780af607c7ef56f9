"""Collects the solutions under one rule set. No drawing counts until the checker has passed it."""

from collections.abc import Callable, Iterator

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.result import Verdict
from pathpairs.numberlink.style import Drawing


class Collector:
    """Counts steps, never time, so that a puzzle always gets the same drawings."""

    def __init__(self, puzzle: Puzzle, most: int = 2) -> None:
        self.puzzle, self._most = puzzle, most
        self.solutions: list[Solution] = []
        self.is_exhausted = False

    @property
    def is_over(self) -> bool:
        return self.is_exhausted or len(self.solutions) >= self._most

    @property
    def verdict(self) -> Verdict:
        if len(self.solutions) > 1:
            return "multiple"
        if not self.is_exhausted:
            return "undecided"
        return "unique" if self.solutions else "none"

    def offer(self, solution: Solution) -> None:
        if self.is_over or solution in self.solutions:
            return
        if not find_fault(self.puzzle, solution):
            self.solutions.append(solution)

    def follow(self, strategy: Strategy, read: Callable[[Drawing], Solution]) -> Iterator[bool]:
        """Run the strategy until the search is over, yielding after each step."""
        while not self.is_over:
            try:
                drawing = next(strategy)
            except StopIteration as stop:
                self.is_exhausted = stop.value
                return
            if drawing:
                self.offer(read(drawing))
            yield True

"""The hunt for solutions under one rule set: strategies take turns, and every drawing is checked."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules, Solution
from pathpairs.numberlink.solving.engine.grid import Drawing, Grid
from pathpairs.numberlink.solving.result import Verdict
from pathpairs.numberlink.solving.strategies import Strategy
from pathpairs.numberlink.solving.strategies.direct import direct
from pathpairs.numberlink.solving.strategies.reroute import reroute
from pathpairs.numberlink.solving.strategies.sides import sides
from pathpairs.numberlink.solving.strategies.taut import taut
from pathpairs.numberlink.solving.strategies.vary import vary

Turns: TypeAlias = list[tuple[Strategy, int]]
"""Strategies, each with the steps that it gets in a round."""


class Hunt:
    """Counts steps, never time, so that a puzzle always gets the same drawings."""

    def __init__(self, puzzle: Puzzle, rules: Rules, most: int = 2) -> None:
        self.puzzle, self.rules, self._most = puzzle, rules, most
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
        if not find_fault(self.puzzle, solution, self.rules):
            self.solutions.append(solution)

    def follow(self, strategy: Strategy, read: Callable[[Drawing], Solution]) -> Iterator[bool]:
        """Run the strategy until the hunt is over, yielding after each step."""
        while not self.is_over:
            try:
                drawing = next(strategy)
            except StopIteration as stop:
                self.is_exhausted = stop.value
                return
            if drawing:
                self.offer(read(drawing))
            yield True


def every_strategy(grid: Grid, rules: Rules, known: Drawing | None = None) -> Strategy:
    """The cheapest likely proof gets a head start, as the others take longer to set up than most puzzles."""
    first = direct(grid, rules) if rules == CLEAN else taut(grid, rules)
    if rules == CLEAN:
        return in_turns([(first, 300)], [(first, 8), (sides(grid, rules), 8)])
    turns = [(first, 1), (sides(grid, rules), 24), (reroute(grid, rules), 4), (direct(grid, rules), 1)]
    return in_turns([(first, 30)], [*turns, (vary(grid, rules, known), 1)] if known else turns)


def in_turns(opening: Turns, rounds: Turns) -> Strategy:
    """Play the opening once, then the rounds until a strategy has yielded every solution."""
    turns = opening
    while turns or rounds:
        for strategy, steps in turns:
            try:
                for _ in range(steps):
                    yield next(strategy)
            except StopIteration as stop:
                if stop.value:
                    return True
                rounds = [turn for turn in rounds if turn[0] is not strategy]
        turns = rounds
    return False

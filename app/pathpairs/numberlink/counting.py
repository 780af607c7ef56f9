"""Listing and counting every solution, with the solver's own searches."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, pairwise, takewhile
from math import inf
from sys import maxsize
from time import monotonic
from typing import TypeAlias

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution
from pathpairs.numberlink.solve import Result, solve_steps
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.engine import Engine, Strategy
from pathpairs.numberlink.style import Drawing
from pathpairs.support.dice import Dice
from pathpairs.support.seen import Seen, digest

Listing: TypeAlias = Iterator[Solution | None]
"""Each solution once, and None after each small piece of work. It ends only when there are no more."""

# In steps. A search keeps its turn for as long as it pays its way.
_PATIENCE = 200
_REWARD = 20
_DIRECT_PATIENCE = 1000
_RECENT = 8
_PATCH_REACHES = 2, 3, 4


@dataclass(frozen=True)
class Count:
    count: int
    exact: bool
    """False if the search was cut short, so that there may be more."""


def listing(puzzle: Puzzle) -> Listing:
    """The solver goes first, as it is much the quickest to prove that there is one solution or none."""
    given: list[Solution] = []
    for result in _until_settled(puzzle):
        news = [solution for solution in (result.solutions if result else ()) if solution not in given]
        given += news
        yield from news
        if not news:
            yield None
    if len(given) > 1:
        yield from _others(puzzle, given)


def count_steps(
    puzzle: Puzzle, most: int | None = None, time_limit: float = inf
) -> Generator[int, None, Count]:
    """Its progress is the number so far. It looks for one more than `most`, so just that many is exact."""
    found, deadline = 0, monotonic() + time_limit
    for solution in listing(puzzle):
        if monotonic() >= deadline or (solution and found == most):
            return Count(found, exact=False)
        found += solution is not None
        yield found
    return Count(found, exact=True)


def with_up_to(most: int, result: Result, time_limit: float) -> Result:
    """The same result, with that many solutions if they can be found in time."""
    solutions, deadline = list(result.solutions[:most]), monotonic() + time_limit
    if result.puzzle and result.verdict == "multiple" and len(solutions) < most:
        others = takewhile(lambda _: monotonic() < deadline, _others(result.puzzle, result.solutions))
        solutions += islice(filter(None, others), min(most, maxsize) - len(solutions))
    return replace(result, solutions=tuple(solutions))


def _until_settled(puzzle: Puzzle) -> Iterator[Result | None]:
    """What the solver adds to a verdict is not needed."""
    solving = solve_steps(puzzle)
    try:
        while not (result := next(solving)) or result.verdict == "undecided":
            yield result
    except StopIteration as done:
        result = done.value
    yield result


def _others(puzzle: Puzzle, given: Sequence[Solution]) -> Listing:
    """The direct search lists a small board quickest, but on a large one the solver's own may end sooner."""
    seen, recent = Seen(), deque(given, _RECENT)
    for solution in given:
        seen.is_new(digest(repr(solution)))
    engine = yield from engine_for(puzzle)
    rules = puzzle.rules
    direct = engine.direct(rules)
    for search in cycle([direct, _nearby(engine, rules, recent), engine.every_strategy(rules)]):
        steps = _PATIENCE
        while steps > 0:
            try:
                drawing = next(search)
            except StopIteration as stop:
                if stop.value:
                    return
                break
            found = engine.grid.solution(drawing) if drawing else None
            if found and seen.is_new(digest(repr(found))) and not find_fault(puzzle, found):
                recent.append(found)
                steps += _REWARD
                yield found
            else:
                yield None
            # The direct search never repeats itself, so even a known solution brings the end nearer.
            steps = _DIRECT_PATIENCE if drawing and search is direct else min(steps - 1, _PATIENCE)


def _nearby(engine: Engine, rules: Rules, recent: Sequence[Solution]) -> Strategy:
    """Rub out a patch of a solution, and list the ways to draw it again. A loose board has many."""
    dice, grid = Dice("nearby"), engine.grid
    while True:
        solution = dice.pick(recent)
        row, column = dice.pick([cell for path in solution for cell in path])
        reach = dice.pick(_PATCH_REACHES)
        kept: Drawing = []
        for path, places in zip(solution, grid.drawing(solution), strict=True):
            is_kept = [max(abs(cell[0] - row), abs(cell[1] - column)) > reach for cell in path]
            kept += ([*step] for at, step in enumerate(pairwise(places)) if is_kept[at] or is_kept[at + 1])
        yield from islice(engine.direct(rules, kept), _PATIENCE)
        yield None

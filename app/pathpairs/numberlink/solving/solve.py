"""Settle a puzzle: the clean answer first, then the proof under the chosen rules."""

from collections.abc import Generator, Sequence
from time import perf_counter

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Path, Puzzle, Rules, Solution
from pathpairs.numberlink.solving.backtrack import drawings
from pathpairs.numberlink.solving.grid import Grid
from pathpairs.numberlink.solving.result import Result, Verdict
from pathpairs.steps import Steps

_VERDICTS: tuple[Verdict, ...] = "none", "unique", "multiple"


def _collect(
    puzzle: Puzzle, rules: Rules, most: int, taut: bool = False, drawn: Sequence[Path] = ()
) -> Steps[list[Solution]]:
    grid, found = Grid(puzzle), []
    for lines in drawings(grid, rules, taut, [[grid.position(cell) for cell in path] for path in drawn]):
        if lines is None:
            yield
            continue
        found.append(grid.solution(lines))
        if fault := find_fault(puzzle, found[-1], rules):
            raise AssertionError(fault)
        if len(found) == most:
            break
    return found


def search(puzzle: Puzzle, rules: Rules, drawn: Sequence[Path] = (), most: int = 2) -> Steps[list[Solution]]:
    """Up to `most` solutions that contain the drawn paths. Fewer means that there are no more."""
    if rules != CLEAN and not drawn:
        taut = yield from _collect(puzzle, Rules(fill=False, touch=False), 2, taut=True)
        if not taut or (len(taut) == 1 and not find_fault(puzzle, taut[0], CLEAN)):
            return taut
    return (yield from _collect(puzzle, rules, most, drawn=drawn))


def solve_steps(puzzle: Puzzle, rules: Rules = DEFAULT_RULES) -> Generator[Result | None, None, Result]:
    found = yield from search(puzzle, CLEAN)
    clean = _VERDICTS[len(found)]
    if rules != CLEAN and len(found) < 2:
        yield Result("undecided", tuple(found), clean)
        found = list(dict.fromkeys(found + (yield from search(puzzle, rules))))[:2]
    return Result(_VERDICTS[len(found)], tuple(found), clean)


def solve(puzzle: Puzzle, rules: Rules = DEFAULT_RULES, time_limit: float = 10) -> Result:
    deadline, known, steps = perf_counter() + time_limit, Result("undecided"), solve_steps(puzzle, rules)
    while perf_counter() < deadline:
        try:
            known = next(steps) or known
        except StopIteration as done:
            result: Result = done.value
            return result
    return known

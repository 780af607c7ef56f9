"""Choosing the solution to start from and the kind of repair, and keeping to the time limit."""

from math import inf
from time import monotonic

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Puzzle, Rules, Solution
from pathpairs.numberlink.repair.adding_pairs import add_pairs
from pathpairs.numberlink.repair.moving_ends import move_ends
from pathpairs.numberlink.repair.result import Repair, Repairing
from pathpairs.numberlink.solving import DEFAULT_TIME_LIMIT, Result, reports, search
from pathpairs.steps import Steps, finish

KEEPS = ("ends", "pairs")

_FIRST_LOOK_SECONDS = 2.0


def repair(
    puzzle: Puzzle,
    rules: Rules = DEFAULT_RULES,
    *,
    keep: str = "ends",
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Repair:
    """A puzzle like this one with exactly one solution. Keeping "ends" adds pairs; "pairs" moves ends."""
    return finish(repair_with_progress(puzzle, rules, keep=keep, time_limit=time_limit))


def repair_with_progress(
    puzzle: Puzzle,
    rules: Rules,
    solution: Solution | None = None,
    keep: str = "ends",
    time_limit: float = inf,
) -> Repairing:
    """Start from the given solution, or else a clean one if there is one. A unique puzzle is left alone."""
    if keep not in KEEPS:
        raise PuzzleError(f"A repair keeps {' or '.join(KEEPS)}, not {keep}.")
    if solution and (fault := find_fault(puzzle, solution, rules)):
        raise PuzzleError(f"The drawing to keep is not a solution. {fault}")
    deadline, best = monotonic() + time_limit, None
    work = _repair(puzzle, rules, solution, keep, deadline)
    try:
        while monotonic() < deadline:
            yield (report := next(work))
            best = report or best
    except StopIteration as done:
        best = done.value
    if best is None:
        raise LimitError(f"No repair was proved unique within {time_limit:g} s. Give it a longer time limit.")
    return best


def _repair(puzzle: Puzzle, rules: Rules, solution: Solution | None, keep: str, deadline: float) -> Repairing:
    if solution and keep == "ends":
        return (yield from add_pairs(puzzle, rules, solution, deadline - monotonic()))
    known = yield from _first_look(puzzle, rules, keep, deadline)
    if known.verdict == "unique":
        return Repair(puzzle, known.solutions[0])
    solution = solution or next(iter(known.solutions), None)
    if keep == "pairs" and (moved := (yield from move_ends(puzzle, rules, solution, deadline))):
        return moved
    if not solution and known.verdict == "undecided":
        solution = next(iter((yield from search(puzzle, rules, most=1))), None)
    if not solution:
        raise PuzzleError("The puzzle has no solution, so there is none to make unique.")
    return (yield from add_pairs(puzzle, rules, solution, deadline - monotonic()))


def _first_look(puzzle: Puzzle, rules: Rules, keep: str, deadline: float) -> Steps[Result]:
    """Wait for the verdict, but not for long once there is enough to go on. Moving ends needs no solution."""
    known, now = Result("undecided"), monotonic()
    enough = now + min(_FIRST_LOOK_SECONDS, (deadline - now) / 2)
    for report in reports(puzzle, rules, inf, brief=True):
        known = report or known
        if (known.solutions or keep == "pairs") and monotonic() > enough:
            break
        yield
    return known

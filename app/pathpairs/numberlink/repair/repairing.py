"""Choosing the solution to start from and the kind of repair, and keeping to the time limit."""

from math import inf
from time import monotonic

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.puzzle import Puzzle, Solution
from pathpairs.numberlink.repair.adding_pairs import add_pairs
from pathpairs.numberlink.repair.moving_ends import move_ends
from pathpairs.numberlink.repair.result import Repair, Repairing
from pathpairs.numberlink.solve import Result, reports
from pathpairs.support.steps import Steps, until

KEEPS = ("ends", "pairs")

_WAIT_FOR_CLEAN_SECONDS = 2.0


def repair_steps(
    puzzle: Puzzle,
    solution: Solution | None = None,
    keep: str = "ends",
    time_limit: float = inf,
) -> Repairing:
    """Start from the given solution, or else a clean one if there is one.

    A puzzle is changed only once it is proved to have no solution or several. If it is still undecided at
    the time limit, that raises LimitError.
    """
    if keep not in KEEPS:
        raise PuzzleError(f"A repair keeps {' or '.join(KEEPS)}, not {keep}.")
    if solution and (fault := find_fault(puzzle, solution)):
        raise PuzzleError(f"The drawing to keep is not a solution. {fault}")
    deadline, best = monotonic() + time_limit, None
    known = yield from until(deadline, _diagnose(puzzle, solution, deadline))
    if known is None:
        raise LimitError(
            f"The puzzle is undecided: no search showed within {time_limit:.3g} s whether it needs a repair, "
            "so nothing was changed. Give it a longer time limit."
        )
    if known.verdict == "unique":
        return Repair(puzzle, known.solutions[0])
    work = _repair(puzzle, solution or next(iter(known.solutions), None), keep, deadline)
    try:
        while monotonic() < deadline:
            yield (report := next(work))
            best = report or best
    except StopIteration as done:
        best = done.value
    if best is None:
        raise LimitError(
            f"No repair was proved unique within {time_limit:.3g} s. Give it a longer time limit."
        )
    return best


def _diagnose(puzzle: Puzzle, solution: Solution | None, deadline: float) -> Steps[Result]:
    """The verdict, however long it takes. After that, wait a little for a clean solution to start from."""
    known, now = Result("undecided"), monotonic()
    enough = now + min(_WAIT_FOR_CLEAN_SECONDS, (deadline - now) / 2)
    for report in reports(puzzle, inf, brief=True):
        known = report or known
        if solution and report and any(_differ(solution, other) for other in known.solutions):
            return Result("multiple", (solution,))
        if known.verdict == "unique" or (known.verdict != "undecided" and monotonic() > enough):
            break
        yield
    return known


def _differ(one: Solution, other: Solution) -> bool:
    return any(tuple(path) not in (twin, twin[::-1]) for path, twin in zip(one, other, strict=True))


def _repair(puzzle: Puzzle, solution: Solution | None, keep: str, deadline: float) -> Repairing:
    """For a puzzle that is proved to need it. `solution` is None only if it has none."""
    if keep == "pairs" and (moved := (yield from move_ends(puzzle, solution, deadline))):
        return moved
    if not solution:
        raise PuzzleError("The puzzle has no solution, so there is none to make unique.")
    return (yield from add_pairs(puzzle, solution, deadline - monotonic()))

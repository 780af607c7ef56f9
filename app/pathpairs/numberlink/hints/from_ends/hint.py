"""One hint for a drawing: find a solution that fits it, then the simplest reason for a step towards it."""

from collections.abc import Sequence
from time import monotonic

from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.ladder.grid import Grid
from pathpairs.numberlink.generate.ladder.proof import is_only_answer
from pathpairs.numberlink.hints.explanation import SOLVED, Hint
from pathpairs.numberlink.hints.findings import (
    IMPROVING_SHARE,
    QUESTION_SHARE,
    no_solution,
    no_solution_in_time,
)
from pathpairs.numberlink.hints.from_ends.clashes import with_moves_shown
from pathpairs.numberlink.hints.from_ends.forced_steps import StepFinder
from pathpairs.numberlink.hints.from_ends.halves import Halves, read_halves
from pathpairs.numberlink.hints.from_ends.retracting import Retraction
from pathpairs.numberlink.hints.from_ends.visible_faults import fault_in
from pathpairs.numberlink.hints.from_ends.wording import retract_hint, step_hint
from pathpairs.numberlink.puzzle import CLEAN, Path, Puzzle, Rules, Solution
from pathpairs.numberlink.solve import search, solve_steps
from pathpairs.support.steps import Steps, in_turns, until


def hint_from_ends(
    puzzle: Puzzle, drawn: Sequence[Path], rules: Rules, solution: Solution | None, time_limit: float
) -> Steps[Hint]:
    deadline = monotonic() + time_limit
    drawing = read_halves(puzzle, drawn)
    if not find_fault(puzzle, drawing.paths(), rules):
        return SOLVED
    if solution is None:
        solution = yield from until(deadline, _some_solution(drawing, rules))
    if solution is None:
        raise no_solution_in_time(time_limit)
    if drawing.agreement(solution) == drawing.lengths:
        return (yield from _step(drawing, rules, solution))
    return (yield from _off_the_known_solution(drawing, rules, solution, deadline, time_limit))


def _some_solution(drawing: Halves, rules: Rules) -> Steps[Solution]:
    """Search the bare puzzle and the drawing in turns: either can be far the easier."""
    puzzle, drawn = drawing.puzzle, drawing.paths()

    def finishing() -> Steps[Solution]:
        found = (yield from search(puzzle, rules, drawn, most=1)) if drawn else []
        return found[0] if found else (yield from bare)

    bare = _any_solution(puzzle, rules)
    return in_turns(bare, finishing())


def _any_solution(puzzle: Puzzle, rules: Rules) -> Steps[Solution]:
    solving = solve_steps(puzzle, rules)
    try:
        while not ((result := next(solving)) and result.solutions):
            yield
    except StopIteration as done:
        result = done.value
    if not result.solutions:
        raise no_solution(result.cause)
    return result.solutions[0]


def _step(drawing: Halves, rules: Rules, solution: Solution) -> Steps[Hint]:
    grid = Grid(drawing.puzzle)
    if not rules.fill:
        solution = _without_detours(drawing, solution)
    finder = StepFinder(drawing, solution, grid, rules)
    if forced := (yield from finder.deduced()):
        return step_hint(drawing, grid, (yield from with_moves_shown(forced, drawing, grid, rules)))
    # The stricter rules allow more deductions. They may be used if they lose no solution.
    if rules != CLEAN and not find_fault(drawing.puzzle, solution, CLEAN):
        forced = yield from StepFinder(drawing, solution, grid, CLEAN).deduced()
        if forced and (yield from is_only_answer(drawing.puzzle, solution, rules)):
            forced = yield from with_moves_shown(forced, drawing, grid, CLEAN)
            return step_hint(drawing, grid, forced, assumes_clean=True)
    return step_hint(drawing, grid, finder.unexplained())


def _without_detours(drawing: Halves, solution: Solution) -> Solution:
    """Cut each path short where it runs beside itself between its two heads."""
    paths, lengths = [], drawing.lengths
    for half in range(0, len(lengths), 2):
        path, first, last = drawing.path_from(half, solution), lengths[half], lengths[half + 1]
        place = {cell: at for at, cell in enumerate(path[: len(path) - last + 1])}
        at, kept = first - 1, list(path[:first])
        while at < len(path) - last:
            at = max(place.get(cell, 0) for cell in drawing.puzzle.neighbours(path[at]))
            kept.append(path[at])
        paths.append((*kept, *path[at + 1 :]))
    return tuple(paths)


def _off_the_known_solution(
    drawing: Halves, rules: Rules, known: Solution, deadline: float, time_limit: float
) -> Steps[Hint]:
    puzzle, grid = drawing.puzzle, Grid(drawing.puzzle)
    fault = fault_in(drawing, grid, rules)
    if (yield from is_only_answer(puzzle, known, rules)):
        return retract_hint(drawing, grid, rules, drawing.agreement(known), fault, is_dead=True)
    found = [] if fault else (yield from until(deadline, search(puzzle, rules, drawing.paths(), most=1)))
    if found:
        return (yield from _step(drawing, rules, found[0]))
    retraction = Retraction(drawing, rules, known, QUESTION_SHARE * time_limit)
    yield from until(min(deadline, monotonic() + IMPROVING_SHARE * time_limit), retraction.improve())
    return retract_hint(drawing, grid, rules, retraction.best, fault, is_dead=found is not None)

"""What searches have shown about a puzzle under its rules, and whether a drawing of it can be finished."""

from collections.abc import Callable
from time import monotonic
from typing import NoReturn

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.generate.ladder.proof import is_only_answer
from pathpairs.numberlink.hints.completions import by_backtracking, by_the_solver
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.proofs import refute_drawing
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules, Solution
from pathpairs.numberlink.solve import Cause, Verdict, solve_steps
from pathpairs.support.steps import Steps, in_turns, until

DEFAULT_TIME_LIMIT = 10.0
# Shares of the time limit: for work that only improves a hint, and for each search within that.
IMPROVING_SHARE = 0.3
QUESTION_SHARE = 0.05
_SOLVER_HEAD_START = 500


class Findings:
    """It lasts for one request. `solution` and `verdict` may come from an earlier one, and go on to the next.

    A wrong solution is ignored, and the verdict with it. The verdict is None until it has been looked for.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        rules: Rules,
        solution: Solution | None = None,
        verdict: Verdict | None = None,
        time_limit: float = DEFAULT_TIME_LIMIT,
    ) -> None:
        self.puzzle, self.rules = puzzle, rules
        self.solution = None if not solution or find_fault(puzzle, solution, rules) else solution
        self.verdict = verdict if self.solution else None
        self._time_limit, self._deadline = time_limit, monotonic() + time_limit
        self._cause: Cause | None = None
        self._solving = self._solve()

    def can_finish(self, drawing: Drawing) -> Steps[bool | None]:
        """None if time ran out. After True, `solution` keeps the whole drawing."""
        return until(self._deadline, self._can_finish(drawing))

    def nearest_solution(self, drawing: Drawing) -> Steps[Solution]:
        """For a drawing that cannot be finished: a solution that keeps as much of it as time allows.

        Raises PuzzleError if the puzzle has no solution, and LimitError if none turns up in time.
        """
        yield from until(self._deadline, self._solve_while(lambda: not self.solution))
        if not self.solution:
            raise (
                no_solution(self._cause) if self.verdict == "none" else no_solution_in_time(self._time_limit)
            )
        if not (yield from self.is_unique()):
            yield from until(self._share(IMPROVING_SHARE), self._keep_more(drawing, self.solution))
        return self.solution

    def is_unique(self) -> Steps[bool]:
        """True only on a proof. A search that ran out of time is not repeated."""
        yield from until(self._share(IMPROVING_SHARE), self._solve_while(lambda: not self.verdict))
        self.verdict = self.verdict or "undecided"
        return self.verdict == "unique"

    def _share(self, share: float) -> float:
        return min(self._deadline, monotonic() + share * self._time_limit)

    def _solve_while(self, is_wanted: Callable[[], bool]) -> Steps[None]:
        """Step by step, since `yield from` would close the solver when this is dropped."""
        while is_wanted() and next(self._solving, True) is None:
            yield

    def _solve(self) -> Steps[None]:
        """The ladder proves a generated board at once, where the solver may take long."""
        wait = 0 if self.solution else _SOLVER_HEAD_START
        solving, is_over = solve_steps(self.puzzle, self.rules), False
        while not is_over and self.verdict not in ("unique", "multiple"):
            if self.solution:
                wait -= 1
                if wait == -1 and self.puzzle.geometry.is_plain:
                    is_over = yield from is_only_answer(self.puzzle, self.solution, self.rules)
                    self.verdict = "unique" if is_over else self.verdict
                    continue
            try:
                result = next(solving)
            except StopIteration as done:
                result, is_over = done.value, True
            if result:
                self.solution = self.solution or next(iter(result.solutions), None)
                if result.verdict != "undecided":
                    self.verdict, self._cause = result.verdict, result.cause
            yield

    def _can_finish(self, drawing: Drawing) -> Steps[bool]:
        if (answer := self._known_answer(drawing)) is not None:
            return answer
        if not (drawing.drawn or drawing.marks):
            return (yield from self._from_the_verdict(drawing))
        if (yield from refute_drawing(drawing, self.rules, depth=0)):
            return False
        guide = drawing.graph.edges_along(self.solution or ())
        searches = [
            self._from_the_verdict(drawing),
            self._from_search(by_the_solver(drawing, self.rules)),
            self._from_search(by_backtracking(drawing, self.rules, guide)),
        ]
        if self.rules != CLEAN:
            # A clean solution meets any rules, and is far quicker to find.
            searches.append(self._from_search(by_backtracking(drawing, CLEAN, guide), can_refute=False))
        return (yield from in_turns(*searches))

    def _known_answer(self, drawing: Drawing) -> bool | None:
        if self.solution and not drawing.mistakes(self.solution):
            return True
        return False if self.verdict in ("unique", "none") else None

    def _from_the_verdict(self, drawing: Drawing) -> Steps[bool]:
        while (answer := self._known_answer(drawing)) is None:
            seen = self.solution, self.verdict
            while seen == (self.solution, self.verdict):
                yield next(self._solving, None)
        return answer

    def _from_search(self, search: Steps[list[Solution] | None], can_refute: bool = True) -> Steps[bool]:
        if found := (yield from search):
            self.solution = found[0]
            return True
        return False if can_refute and found is not None else (yield from _idle())

    def _keep_more(self, drawing: Drawing, solution: Solution) -> Steps[None]:
        """Try to keep the first edge of each wrong stretch, until no stretch can be shortened."""
        wrong, refused = drawing.mistakes(solution), set[int]()
        while untried := [run[0] for run in drawing.runs(wrong) if run[0] not in refused]:
            kept = drawing.without(wrong - {untried[0]})
            if (yield from until(self._share(QUESTION_SHARE), self._can_finish(kept))) and self.solution:
                wrong = drawing.mistakes(self.solution)
            else:
                refused.add(untried[0])


def no_solution(cause: Cause | None) -> PuzzleError:
    return PuzzleError(
        f"This puzzle has no solution under these rules.{f' {cause.message}' if cause else ''}"
    )


def no_solution_in_time(time_limit: float) -> LimitError:
    return LimitError(f"In {time_limit:g} s the search could not settle whether this puzzle has a solution.")


def _idle() -> Steps[NoReturn]:
    """Leave the question to the other searches."""
    while True:
        yield

"""What searches have shown about a puzzle under its rules, and whether a drawing of it can be finished."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import NoReturn, TypeAlias

from pathpairs.errors import LimitError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.hints.chains import clash_as_drawn
from pathpairs.numberlink.hints.completions import by_the_solver, edge_by_edge
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.inference import Inference
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Solution
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT, Cause, Verdict, reports
from pathpairs.support.steps import Steps, in_turns, until

_Edges: TypeAlias = frozenset[int]

# Shares of the time limit: for work that only improves a hint, and for each search within that.
_IMPROVING_SHARE = 0.3
_QUESTION_SHARE = 0.05


class Findings:
    """It lasts for one request. `solution` and `verdict` may come from an earlier one, and go on to the next.

    A wrong solution is ignored, and the verdict with it. The verdict is None until it has been looked for.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        solution: Solution | None = None,
        verdict: Verdict | None = None,
        time_limit: float = DEFAULT_TIME_LIMIT,
    ) -> None:
        self.puzzle = puzzle
        self.solution = None if not solution or find_fault(puzzle, solution) else solution
        self.verdict = verdict if self.solution else None
        self._time_limit, self._deadline = time_limit, monotonic() + time_limit
        self._cause: Cause | None = None
        self._reports = reports(puzzle, inf)

    def can_finish(self, drawing: Drawing) -> Steps[bool | None]:
        """None if time ran out. After True, `solution` keeps the whole drawing."""
        if (answer := self._known_answer(drawing)) is not None:
            return answer
        return (yield from until(self._deadline, self._can_finish(drawing)))

    def solution_near(self, drawing: Drawing) -> Steps[Solution]:
        """One that keeps the whole drawing or, on a proof that none does, as much as time allows.

        Raises PuzzleError if the puzzle has no solution, and LimitError if the search cannot tell in time.
        """
        can_finish = yield from self.can_finish(drawing)
        if can_finish is None and (drawing.drawn or drawing.marks):
            raise LimitError(
                f"In {self._time_limit:.3g} s the search could not tell whether this drawing can be finished."
            )
        yield from until(self._deadline, self._solve_while(lambda: not self.solution))
        if self.verdict == "none":
            cause = f" {self._cause.message}" if self._cause else ""
            raise PuzzleError(f"This puzzle has no solution under these rules.{cause}")
        if not self.solution:
            raise LimitError(
                f"In {self._time_limit:.3g} s the search could not settle whether this puzzle has a solution."
            )
        if not can_finish and not (yield from self.is_unique()):
            yield from until(self._share(_IMPROVING_SHARE), self._keep_more(drawing, self.solution))
        return self.solution

    def is_unique(self) -> Steps[bool]:
        """True only on a proof. A search that ran out of time is not repeated."""
        yield from until(self._share(_IMPROVING_SHARE), self._solve_while(lambda: not self.verdict))
        self.verdict = self.verdict or "undecided"
        return self.verdict == "unique"

    def _share(self, share: float) -> float:
        return min(self._deadline, monotonic() + share * self._time_limit)

    def _solve_while(self, is_wanted: Callable[[], bool]) -> Steps[None]:
        while is_wanted() and self._solve_a_little():
            yield

    def _solve_a_little(self) -> bool:
        """False once the solver has no more to say."""
        for result in self._reports:
            if result:
                self.solution = self.solution or next(iter(result.solutions), None)
                if result.verdict != "undecided":
                    self.verdict, self._cause = result.verdict, result.cause
                if result.verdict in ("unique", "multiple"):
                    self._reports = iter(())
            return True
        return False

    def _can_finish(self, drawing: Drawing) -> Steps[bool]:
        if (answer := self._known_answer(drawing)) is not None:
            return answer
        if not (drawing.drawn or drawing.marks):
            return (yield from self._from_the_verdict(drawing))
        if (yield from clash_as_drawn(Inference(drawing, self.puzzle.rules))):
            return False
        searches = [
            self._from_the_verdict(drawing),
            self._from_search(by_the_solver(drawing)),
            self._from_search(edge_by_edge(drawing, self.puzzle.rules)),
        ]
        if self.puzzle.rules != CLEAN:
            # A clean solution meets any rules, and is far quicker to find.
            searches.append(self._from_search(edge_by_edge(drawing, CLEAN), can_refute=False))
        return (yield from in_turns(*searches))

    def _known_answer(self, drawing: Drawing) -> bool | None:
        if self.solution and not drawing.mistakes(self.solution):
            return True
        return False if self.verdict in ("unique", "none") else None

    def _from_the_verdict(self, drawing: Drawing) -> Steps[bool]:
        while (answer := self._known_answer(drawing)) is None:
            seen = self.solution, self.verdict
            while seen == (self.solution, self.verdict):
                self._solve_a_little()
                yield
        return answer

    def _from_search(self, search: Steps[list[Solution] | None], can_refute: bool = True) -> Steps[bool]:
        if found := (yield from search):
            self.solution = found[0]
            return True
        return False if can_refute and found is not None else (yield from _idle())

    def _keep_more(self, drawing: Drawing, solution: Solution) -> Steps[None]:
        """Whole stretches first. Then the first edge of each, until no stretch can be shortened."""
        stretches = [frozenset(each.edges) for each in drawing.stretches(drawing.mistakes(solution))]
        wrong = yield from self._keep_halves(drawing, drawing.mistakes(solution), stretches)
        refused = set[int]()
        while untried := [each.edges[0] for each in drawing.stretches(wrong) if each.edges[0] not in refused]:
            if (fewer := (yield from self._keeping(drawing, wrong, frozenset(untried[:1])))) == wrong:
                refused.add(untried[0])
            wrong = fewer

    def _keep_halves(self, drawing: Drawing, wrong: _Edges, stretches: list[_Edges]) -> Steps[_Edges]:
        """One mistake among many right stretches then takes only a few questions to find."""
        middle = len(stretches) // 2
        for half in (stretches[:middle], stretches[middle:]) if middle else ():
            if edges := wrong & frozenset[int]().union(*half):
                fewer = yield from self._keeping(drawing, wrong, edges)
                wrong = fewer if fewer != wrong else (yield from self._keep_halves(drawing, wrong, half))
        return wrong

    def _keeping(self, drawing: Drawing, wrong: _Edges, edges: _Edges) -> Steps[_Edges]:
        """What is wrong by a solution that keeps these edges too, if one is found."""
        question = self._can_finish(drawing.without(wrong - edges))
        if (yield from until(self._share(_QUESTION_SHARE), question)) and self.solution:
            return drawing.mistakes(self.solution)
        return wrong


def _idle() -> Steps[NoReturn]:
    """Leave the question to the other searches."""
    while True:
        yield

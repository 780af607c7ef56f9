"""Settle a puzzle: the clean solution first, then the proof under the chosen rules, then the explanation."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import TypeAlias

from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules
from pathpairs.numberlink.solve.causes import find_cause, wrong_parity
from pathpairs.numberlink.solve.choosing import engine_for
from pathpairs.numberlink.solve.collector import Collector
from pathpairs.numberlink.solve.completing import regroup
from pathpairs.numberlink.solve.engine import Engine
from pathpairs.numberlink.solve.result import Cause, Result
from pathpairs.support.steps import Steps

Solving: TypeAlias = Generator[Result | None, None, Result]

DEFAULT_TIME_LIMIT = 10.0

_CLEAN_HEAD_START = 300
_STEPS_A_ROUND = 32
_CLEAN_STEPS_A_ROUND = 8
# What follows a verdict only adds to it, so it must not hold the verdict back for long.
_AFTERWORD_CELL_STEPS = 3_000_000
_LEAST_AFTERWORD_SECONDS = 0.04


def solve(puzzle: Puzzle, time_limit: float = DEFAULT_TIME_LIMIT) -> Result:
    """What is known when the search ends, or after `time_limit` seconds."""
    known = Result("undecided", puzzle=puzzle)
    for report in reports(puzzle, time_limit):
        known = report or known
    return known


def reports(puzzle: Puzzle, time_limit: float, brief: bool = False) -> Iterator[Result | None]:
    """All that `solve_steps` yields, and last its result, for as long as there is time.

    `brief` is for batches: it adds to a verdict only for about as long as the verdict took.
    """
    started, solving = perf_counter(), solve_steps(puzzle)
    deadline = started + time_limit
    try:
        while perf_counter() < deadline:
            yield (report := next(solving))
            if brief and report and report.verdict != "undecided":
                now = perf_counter()
                deadline = min(deadline, now + max(now - started, _LEAST_AFTERWORD_SECONDS))
    except StopIteration as done:
        yield done.value


def solve_steps(puzzle: Puzzle) -> Solving:
    """Yield None after each small piece of work, or a Result when more is known. There is no time limit."""
    engine = yield from engine_for(puzzle)
    with closing(_Case(puzzle, engine)) as case:
        return (yield from case.settle())


class _Case:
    def __init__(self, puzzle: Puzzle, engine: Engine) -> None:
        self._puzzle, self._rules, self._engine = puzzle, puzzle.rules, engine
        self._clean = Collector(puzzle.under(CLEAN))
        self._chosen = self._clean if puzzle.rules == CLEAN else Collector(puzzle)
        self._clean_steps = self._steps(self._clean)
        self._diagnosis = self._diagnose()
        self._cause: Cause | None = None
        self._reported = self._standing()

    def close(self) -> None:
        """The diagnosis refers back to this, which would keep a SAT solver's memory until a collection."""
        self._diagnosis.close()

    def settle(self) -> Solving:
        if parity := (yield from wrong_parity(self._engine)):
            self._clean.is_exhausted = True
            if self._rules.fill:
                self._cause, self._chosen.is_exhausted = parity, True
        yield from self._run(self._clean_steps, _CLEAN_HEAD_START)
        chosen_steps = self._clean_steps if self._chosen is self._clean else self._steps(self._chosen)
        regrouping = regroup(self._chosen)
        while not self._chosen.is_over:
            yield from self._run(chosen_steps, _STEPS_A_ROUND)
            yield from self._run(self._clean_steps, _CLEAN_STEPS_A_ROUND)
            if not self._chosen.solutions:
                yield from self._run(self._diagnosis, 1)
            elif not self._chosen.is_over:
                yield from self._run(regrouping, _STEPS_A_ROUND)
        if self._chosen.verdict == "none":
            return (yield from self._explain())
        # Every clean solution is a solution under any rules, so it has been met by now.
        self._clean.is_exhausted |= self._chosen.is_exhausted
        yield from self._run(self._clean_steps, self._afterword_steps())
        return self._result()

    def _steps(self, collector: Collector) -> Iterator[object]:
        engine = self._engine
        known = engine.grid.drawing(collector.solutions[0]) if collector.solutions else None
        return collector.follow(engine.every_strategy(collector.puzzle.rules, known), engine.grid.solution)

    def _run(self, steps: Iterator[object], count: int) -> Generator[Result | None, None, None]:
        """Take some steps. After any that brings news, the two collectors share their solutions."""
        for _ in islice(steps, count):
            if self._standing() == self._reported:
                yield None
                continue
            for solution in self._clean.solutions + self._chosen.solutions:
                self._clean.offer(solution)
                self._chosen.offer(solution)
            self._reported = self._standing()
            yield self._result()

    def _standing(self) -> tuple[int, int, bool]:
        return len(self._clean.solutions), len(self._chosen.solutions), self._clean.is_exhausted

    def _result(self) -> Result:
        clean = self._clean.solutions
        clean_first = clean + [other for other in self._chosen.solutions if other not in clean]
        return Result(
            self._chosen.verdict,
            tuple(clean_first[:2]),
            self._clean.verdict,
            self._cause,
            puzzle=self._puzzle,
        )

    def _diagnose(self) -> Steps[None]:
        """A cause is a proof, and on a large open board it can come long before any search ends."""
        self._cause = yield from find_cause(self._puzzle, self._engine)
        if self._cause:
            self._chosen.is_exhausted = self._clean.is_exhausted = True

    def _afterword_steps(self) -> int:
        return _AFTERWORD_CELL_STEPS // max(self._engine.grid.size, 200)

    def _explain(self) -> Solving:
        self._clean.is_exhausted = True
        yield self._result()
        yield from islice(self._diagnosis, 10 * self._afterword_steps())
        result = self._result()
        yield result
        if self._cause and self._cause.kind in ("boxed-in", "cut-off", "crossing"):
            return result
        for rules in self._looser_rules():
            collector = Collector(self._puzzle.under(rules), most=1)
            if rules.fill and (yield from wrong_parity(self._engine)):
                continue
            for _ in islice(self._steps(collector), self._afterword_steps()):
                yield None
            if collector.solutions:
                result = replace(result, solvable_with=(*result.solvable_with, rules))
                yield result
        return result

    def _looser_rules(self) -> list[Rules]:
        """Without the fill rule a touch can always be shortcut, so allowing one would not help."""
        rules = self._rules
        if not rules.fill:
            return []
        return [replace(rules, fill=False)] + ([] if rules.touch else [replace(rules, touch=True)])

"""Ask the solver which reading is right. A real puzzle has one solution, and a misread one hardly ever."""

from collections.abc import Iterable
from enum import IntEnum
from time import monotonic

from pathpairs.numberlink.photo.candidates import Candidate
from pathpairs.numberlink.puzzle import CLEAN, DEFAULT_RULES, Puzzle, Rules
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps, until

_FIRST_SECONDS = 4.0
_OTHER_SECONDS = 0.5


class Support(IntEnum):
    NONE = 0
    UNDECIDED = 1
    MULTIPLE = 2
    UNIQUE = 3


_BY_COUNT = (Support.NONE, Support.UNIQUE, Support.MULTIPLE)


class Judge:
    """It remembers, since the same board is often found more than once."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._known: dict[tuple[Puzzle, Rules], Support] = {}

    def choose(self, candidates: Iterable[Candidate]) -> Steps[tuple[list[Candidate], Support]]:
        """The best reading, followed by any that is as good."""
        supports: dict[Candidate, Support] = {}
        for candidate in dict.fromkeys(candidates):
            if not (candidate.caveat and max(supports.values()) >= Support.MULTIPLE):
                seconds = _OTHER_SECONDS if supports else _FIRST_SECONDS
                supports[candidate] = yield from self._support(candidate.puzzle, CLEAN, seconds)
        if unique := [candidate for candidate, support in supports.items() if support == Support.UNIQUE]:
            return unique, Support.UNIQUE
        first = next(iter(supports))
        if supports[first] != Support.NONE:
            return [first], supports[first]
        for candidate, support in supports.items():
            if support == Support.MULTIPLE and not candidate.caveat:
                return [candidate], support
        best = Support.NONE
        for rules in (DEFAULT_RULES, Rules(fill=False, touch=False)):
            best = max(best, (yield from self._support(first.puzzle, rules, _OTHER_SECONDS)))
        return [first], best

    def _support(self, puzzle: Puzzle, rules: Rules, seconds: float) -> Steps[Support]:
        if (puzzle, rules) not in self._known:
            solutions = yield from until(
                min(monotonic() + seconds, self._deadline), search(puzzle.under(rules))
            )
            self._known[puzzle, rules] = Support.UNDECIDED if solutions is None else _BY_COUNT[len(solutions)]
        return self._known[puzzle, rules]

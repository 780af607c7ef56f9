"""The fewest cells to take back so that a drawing can be finished."""

from time import monotonic

from pathpairs.numberlink.hints.from_ends.halves import Halves, Lengths
from pathpairs.numberlink.puzzle import Rules, Solution
from pathpairs.numberlink.solve import search
from pathpairs.support.steps import Steps, until


class Retraction:
    """Collect conflicts, small parts of the drawing that no solution contains, and break them all cheaply.

    If the cheapest way to break the known conflicts can be finished, nothing takes back less. If it cannot,
    it holds a new conflict. `best` can always be finished, so the work may be dropped at any time.
    """

    def __init__(self, drawing: Halves, rules: Rules, solution: Solution, patience: float) -> None:
        """`patience` is the seconds that one search may take."""
        self._patience = patience
        self._drawing = drawing
        self._rules = rules
        self.best = drawing.agreement(solution)
        self._finishable = [self.best]
        self._conflicts: list[Lengths] = []

    def improve(self) -> Steps[None]:
        """The whole drawing must be one that cannot be finished."""
        trial: Lengths | None = self._drawing.lengths
        while trial:
            self._conflicts.append((yield from self._conflict_in(trial)))
            trial = yield from self._cheapest_break()
            if trial and (yield from self._can_finish(trial)):
                return

    def _conflict_in(self, dead: Lengths) -> Steps[Lengths]:
        """Shorten each half as far as leaves the drawing dead, starting with those that look right."""
        for half in sorted(range(len(dead)), key=lambda half: dead[half] > self.best[half]):
            shortest, length = 1, 1
            while shortest < dead[half]:
                if (yield from self._can_finish(_with(dead, half, length))):
                    shortest = length + 1
                else:
                    dead = _with(dead, half, length)
                length = (shortest + dead[half]) // 2
        return dead

    def _cheapest_break(self) -> Steps[Lengths | None]:
        """The most that can be kept with no known conflict inside it, if that beats `best`."""
        found, to_beat = None, sum(self.best)
        waiting, seen = [self._drawing.lengths], set()
        while waiting:
            yield
            keep = waiting.pop()
            if sum(keep) <= to_beat or keep in seen:
                continue
            seen.add(keep)
            conflict = next((conflict for conflict in self._conflicts if _within(conflict, keep)), None)
            if conflict is None:
                found, to_beat = keep, sum(keep)
            else:
                waiting += [_with(keep, half, need - 1) for half, need in enumerate(conflict) if need > 1]
        return found

    def _can_finish(self, keep: Lengths) -> Steps[bool]:
        """A question that takes too long counts as no: that may take back more, but never too little."""
        if any(_within(keep, known) for known in self._finishable):
            return True
        question = search(self._drawing.puzzle, self._rules, self._drawing.cut_to(keep).paths(), most=1)
        if not (found := (yield from until(monotonic() + self._patience, question))):
            return False
        self._finishable.append(self._drawing.agreement(found[0]))
        self.best = max(self.best, self._finishable[-1], key=sum)
        return True


def _within(part: Lengths, whole: Lengths) -> bool:
    return all(a <= b for a, b in zip(part, whole, strict=True))


def _with(lengths: Lengths, half: int, length: int) -> Lengths:
    return (*lengths[:half], length, *lengths[half + 1 :])

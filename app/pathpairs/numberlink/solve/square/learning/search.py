"""Guess until something fails, learn the nogood behind the failure, and go back to where it first applies."""

from collections.abc import Generator, Iterable

from pathpairs.numberlink.solve.activity import Activity
from pathpairs.numberlink.solve.square.learning.propagation import GIVEN, Fact, Nogood, Propagator

_FORGETFULNESS = 1.05
_FAVOURITES = 200
_FAILURES_BETWEEN_RESTARTS = 300
_FEWEST_KEPT, _KEPT_A_FAILURE, _MOST_KEPT = 750, 0.2, 10_000
_SHARE_OF_BLAME_FOR_DETAILS = 0.3
_DEEPEST_REASON = 20
_GUESSES_BETWEEN_PAUSES = 8


class LearningSearch:
    """An *unknown* is a fact with its opposite, and is numbered `fact >> 1`."""

    def __init__(self, known: Propagator, promise: dict[Fact, float], details: Iterable[Fact]) -> None:
        """`promise` says what to guess first, before anything has failed. `details` make poor guesses."""
        self._known = known
        self._details = {fact >> 1 for fact in details}
        unknowns = len(known.level) // 2
        self._failures = Activity([0.0] * unknowns, _FORGETFULNESS)
        for fact, score in promise.items():
            self._failures.scores[fact >> 1] = score
        self._last_tried = known.opposite[::2]
        self._favourites: list[int] = []
        """The unknowns with the best scores, best first."""
        self._failed = 0
        self._learnt: list[list[Fact]] = []
        self._last_used: dict[int, int] = {}
        """By the `id` of a learnt nogood, the last failure that it had a part in."""

    def models(self) -> Generator[bool, None, None]:
        """Yield True when every unknown is decided, and False after each failure.

        After True, the caller must go back to GIVEN and forbid what it has seen.
        """
        known, restarted = self._known, 0
        while not known.is_refuted:
            if broken := known.propagate():
                if not known.guesses:
                    return
                self._learn(broken)
                self._failed += 1
                yield False
            elif self._failed >= restarted + _FAILURES_BETWEEN_RESTARTS:
                restarted = self._failed
                known.go_back_to(GIVEN)
                self._forget()
            elif fact := self._next_guess():
                known.guess(fact)
                if len(known.guesses) % _GUESSES_BETWEEN_PAUSES == 0:
                    yield False
            else:
                yield True

    def _next_guess(self) -> Fact | None:
        holds, fails, last_tried = self._known.holds, self._known.fails, self._last_tried
        for unknown in self._favourites:
            fact = last_tried[unknown]
            if not (holds[fact] or fails[fact]):
                return fact
        if len(self._favourites) == len(last_tried):
            return None
        scores = self._failures.scores
        self._favourites = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        return self._next_guess()

    def _learn(self, broken: Nogood) -> None:
        known, level = self._known, self._known.level
        turning_point, earlier, involved = self._trace_back(broken)
        verdicts = dict.fromkeys(involved, True)
        levels = {level[fact] for fact in earlier}
        earlier = [fact for fact in earlier if not self._follows(fact, verdicts, levels, _DEEPEST_REASON)]
        earlier.sort(key=level.__getitem__, reverse=True)
        nogood = [turning_point, *earlier]
        if earlier:
            self._learnt.append(nogood)
            self._last_used[id(nogood)] = self._failed
            known.watch(nogood)
        known.go_back_to(level[earlier[0]] if earlier else GIVEN)
        known.establish(known.opposite[turning_point], nogood)
        self._blame(involved)

    def _trace_back(self, broken: Nogood) -> tuple[Fact, list[Fact], set[Fact]]:
        """Replace the facts of this level by their reasons, latest first, until only one is left.

        Gives that one, the facts of earlier levels, and every fact met on the way.
        """
        known, holds, level = self._known, self._known.holds, self._known.level
        now, latest_first = GIVEN + len(known.guesses), reversed(known.trail)
        involved: set[Fact] = set()
        earlier, unexplained = [], 0
        while True:
            if id(broken) in self._last_used:
                self._last_used[id(broken)] = self._failed
            for fact in broken:
                if holds[fact] and fact not in involved and level[fact] > GIVEN:
                    involved.add(fact)
                    if level[fact] == now:
                        unexplained += 1
                    else:
                        earlier.append(fact)
            latest = next(filter(involved.__contains__, latest_first))
            unexplained -= 1
            if not unexplained:
                return latest, earlier, involved
            broken = known.reason[latest]

    def _follows(self, fact: Fact, verdicts: dict[Fact, bool], levels: set[int], depth: int) -> bool:
        """Whether the rest of the nogood forces this fact, so that the nogood can do without it."""
        holds, level, reason = self._known.holds, self._known.level, self._known.reason[fact]
        if not (reason and depth):
            return False
        for cause in reason:
            if holds[cause] and level[cause] > GIVEN:
                if cause not in verdicts:
                    verdicts[cause] = level[cause] in levels and self._follows(
                        cause, verdicts, levels, depth - 1
                    )
                if not verdicts[cause]:
                    return False
        return True

    def _blame(self, facts: set[Fact]) -> None:
        """Only blamed unknowns gain, so the new favourites are among them and the old ones."""
        unknowns = []
        for fact in sorted(facts):
            unknowns.append(fact >> 1)
            self._last_tried[fact >> 1] = fact
        self._failures.age()
        self._failures.bump(unknowns, 1)
        self._failures.bump(self._details.intersection(unknowns), _SHARE_OF_BLAME_FOR_DETAILS - 1)
        candidates = dict.fromkeys(self._favourites[:_FAVOURITES] + unknowns)
        self._favourites = sorted(candidates, key=self._failures.scores.__getitem__, reverse=True)

    def _forget(self) -> None:
        """Keep the short nogoods and those used lately, and more of them the longer the search runs.

        Old nogoods must not crowd out new ones for good, or the same failures are met again and again.
        """
        kept = min(_FEWEST_KEPT + int(_KEPT_A_FAILURE * self._failed), _MOST_KEPT)
        if len(self._learnt) > kept * 4 // 3:
            self._learnt.sort(key=self._staleness)
            self._known.forget(self._learnt[kept:])
            while len(self._learnt) > kept:
                del self._last_used[id(self._learnt.pop())]

    def _staleness(self, nogood: list[Fact]) -> int:
        idle = self._failed - self._last_used[id(nogood)]
        return (idle + _FAILURES_BETWEEN_RESTARTS) * len(nogood) ** 4

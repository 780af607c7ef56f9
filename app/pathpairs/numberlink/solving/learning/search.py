"""Guess until something fails, learn the nogood behind the failure, and go back to where it first applies."""

from collections.abc import Generator

from pathpairs.numberlink.solving.engine.activity import Activity
from pathpairs.numberlink.solving.learning.propagation import GIVEN, Fact, Nogood, Propagator

_FORGETFULNESS = 1.05
_FAVOURITES = 200
_FAILURES_BETWEEN_RESTARTS = 500
_MOST_LEARNT = 2000
_DEEPEST_REASON = 20
_GUESSES_BETWEEN_PAUSES = 8


class LearningSearch:
    """An *unknown* is a fact with its opposite, and is numbered `fact >> 1`."""

    def __init__(self, known: Propagator, promise: dict[Fact, float]) -> None:
        """`promise` says what to guess first, before anything has failed."""
        self._known = known
        unknowns = len(known.level) // 2
        self._failures = Activity([0.0] * unknowns, _FORGETFULNESS)
        for fact, score in promise.items():
            self._failures.scores[fact >> 1] = score
        self._last_tried = known.opposite[::2]
        self._favourites: list[int] = []
        """The unknowns with the best scores, best first."""
        self._learnt: list[tuple[int, list[Fact]]] = []

    def models(self) -> Generator[bool, None, None]:
        """Yield True when every unknown is decided, and False after each failure.

        After True, the caller must go back to GIVEN and forbid what it has seen.
        """
        known, failures = self._known, 0
        while not known.is_refuted:
            if broken := known.propagate():
                if not known.guesses:
                    return
                self._learn(broken)
                failures += 1
                yield False
            elif failures >= _FAILURES_BETWEEN_RESTARTS:
                failures = 0
                known.go_back_to(GIVEN)
                self._forget()
            elif fact := self._next_guess():
                known.guess(fact)
                if len(known.guesses) % _GUESSES_BETWEEN_PAUSES == 0:
                    yield False
            else:
                yield True

    def _next_guess(self) -> Fact | None:
        level, opposite, last_tried = self._known.level, self._known.opposite, self._last_tried
        for unknown in self._favourites:
            fact = last_tried[unknown]
            if not (level[fact] or level[opposite[fact]]):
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
            self._learnt.append((len({level[fact] for fact in earlier}), nogood))
            known.watch(nogood)
        known.go_back_to(level[earlier[0]] if earlier else GIVEN)
        known.establish(known.opposite[turning_point], nogood)
        self._blame(involved)

    def _trace_back(self, broken: Nogood) -> tuple[Fact, list[Fact], set[Fact]]:
        """Replace the facts of this level by their reasons, latest first, until only one is left.

        Gives that one, the facts of earlier levels, and every fact met on the way.
        """
        known, level = self._known, self._known.level
        now, latest_first = GIVEN + len(known.guesses), reversed(known.trail)
        involved: set[Fact] = set()
        earlier, unexplained = [], 0
        while True:
            for fact in broken:
                if level[fact] > GIVEN and fact not in involved:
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
        level, reason = self._known.level, self._known.reason[fact]
        if not (reason and depth):
            return False
        for cause in reason:
            if level[cause] > GIVEN:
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
        candidates = dict.fromkeys(self._favourites[:_FAVOURITES] + unknowns)
        self._favourites = sorted(candidates, key=self._failures.scores.__getitem__, reverse=True)

    def _forget(self) -> None:
        """Keep the nogoods that span the fewest levels, and of those the newest."""
        if len(self._learnt) > _MOST_LEARNT:
            self._learnt.reverse()
            self._learnt.sort(key=lambda entry: entry[0])
            self._known.forget([nogood for _, nogood in self._learnt[_MOST_LEARNT // 2 :]])
            del self._learnt[_MOST_LEARNT // 2 :]
            self._learnt.reverse()

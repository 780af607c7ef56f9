"""What holds so far, why it holds, and what follows from it."""

from collections.abc import Sequence
from typing import TypeAlias

Fact: TypeAlias = int
Nogood: TypeAlias = Sequence[Fact]

TRUE, FALSE = 0, 1
GIVEN = 1
"""The level of what holds before any guess. Each guess opens the next level."""


class Propagator:
    def __init__(self) -> None:
        self.holds, self.fails = [True, False], [False, True]
        """Python tests a bool quicker than a number, and one look-up is quicker than two."""
        self.level = [GIVEN, 0]
        """For each fact that holds, the level at which it came to."""
        self.reason: list[Nogood] = [(), ()]
        """For each fact that holds, those that forced it, perhaps with its own opposite among them."""
        self.opposite = [FALSE, TRUE]
        """Looking up `fact ^ 1` is quicker than working it out, which makes a new object."""
        self.trail: list[Fact] = []
        self.guesses: list[int] = []
        """Where each guess is on the trail."""
        self.is_refuted = False
        self._followed = 0
        self._implied: list[list[Fact]] = [[], []]
        self._triples: list[list[tuple[Fact, Fact]]] = [[], []]
        self._watchers: list[list[list[Fact]]] = [[], []]
        """A longer nogood is listed only under its first two facts, which are the last of them to hold."""
        self._limits: dict[Fact, list[tuple[list[Fact], int]]] = {}

    def new_fact(self) -> Fact:
        fact = len(self.level)
        self.holds += False, False
        self.fails += False, False
        self.level += 0, 0
        self.reason += (), ()
        self.opposite += fact + 1, fact
        self._implied += [], []
        self._triples += [], []
        self._watchers += [], []
        return fact

    def forbid(self, *facts: Fact) -> None:
        """Add a nogood. No guess may be open."""
        opposite = self.opposite
        nogood: list[Fact] = []
        for fact in facts:
            other = opposite[fact]
            if self.fails[fact] or other in nogood:
                return
            if not self.holds[fact] and fact not in nogood:
                nogood.append(opposite[other])
        if len(nogood) > 1:
            self._attach(nogood)
        elif nogood:
            self.establish(opposite[nogood[0]], ())
        else:
            self.is_refuted = True

    def limit(self, facts: list[Fact], most: int) -> None:
        """Let no more than `most` of these different facts hold. Call it before the first `propagate`."""
        for fact in facts:
            self._limits.setdefault(fact, []).append((facts, most))

    def _attach(self, nogood: list[Fact]) -> None:
        if len(nogood) == 3:
            a, b, c = nogood
            self._triples[a].append((b, c))
            self._triples[b].append((a, c))
            self._triples[c].append((a, b))
        elif len(nogood) == 2:
            a, b = nogood
            self._implied[a].append(b)
            self._implied[b].append(a)
        else:
            self.watch(nogood)

    def watch(self, nogood: list[Fact]) -> None:
        """Add a nogood that can be forgotten again."""
        self._watchers[nogood[0]].append(nogood)
        self._watchers[nogood[1]].append(nogood)

    def forget(self, nogoods: list[list[Fact]]) -> None:
        gone = set(map(id, nogoods))
        for fact in {fact for nogood in nogoods for fact in nogood[:2]}:
            self._watchers[fact] = [nogood for nogood in self._watchers[fact] if id(nogood) not in gone]

    def establish(self, fact: Fact, reason: Nogood) -> None:
        self.holds[fact] = self.fails[fact ^ 1] = True
        self.level[fact], self.reason[fact] = GIVEN + len(self.guesses), reason
        self.trail.append(fact)

    def guess(self, fact: Fact) -> None:
        self.guesses.append(len(self.trail))
        self.establish(fact, ())

    def go_back_to(self, kept_level: int) -> None:
        if dropped := self.guesses[kept_level - GIVEN :]:
            holds, fails, opposite, self._followed = self.holds, self.fails, self.opposite, dropped[0]
            for fact in self.trail[dropped[0] :]:
                holds[fact] = fails[opposite[fact]] = False
            del self.trail[dropped[0] :], self.guesses[kept_level - GIVEN :]

    def propagate(self) -> Nogood | None:
        """Establish all that follows, or return a nogood that holds in full."""
        fresh = self.trail[self._followed :]
        broken = self._follow(fresh)
        level, now = self.level, GIVEN + len(self.guesses)
        for fact in fresh:
            level[fact] = now
        self.trail[self._followed :] = fresh
        self._followed = len(self.trail)
        return broken

    def _follow(self, fresh: list[Fact]) -> Nogood | None:
        """This is the innermost loop, so the four kinds of constraint are written inline."""
        holds, fails, reason, opposite = self.holds, self.fails, self.reason, self.opposite
        implied, triples, watchers, limits = self._implied, self._triples, self._watchers, self._limits
        for fact in fresh:
            for other in implied[fact]:
                if not fails[other]:
                    if holds[other]:
                        return fact, other
                    new = opposite[other]
                    holds[new] = fails[other] = True
                    reason[new] = (fact,)
                    fresh.append(new)

            for a, b in triples[fact]:
                if holds[a]:
                    if not fails[b]:
                        if holds[b]:
                            return fact, a, b
                        new = opposite[b]
                        holds[new] = fails[b] = True
                        reason[new] = fact, a
                        fresh.append(new)
                elif holds[b] and not fails[a]:
                    new = opposite[a]
                    holds[new] = fails[a] = True
                    reason[new] = fact, b
                    fresh.append(new)

            if fact in limits:
                for members, most in limits[fact]:
                    holding = [member for member in members if holds[member]]
                    if len(holding) > most:
                        return holding
                    if len(holding) == most:
                        for member in members:
                            if not (holds[member] or fails[member]):
                                new = opposite[member]
                                holds[new] = fails[member] = True
                                reason[new] = holding
                                fresh.append(new)

            if watching := watchers[fact]:
                staying = watchers[fact] = []
                for nogood in watching:
                    other = nogood[0]
                    if other == fact:
                        other = nogood[1]
                    if fails[other]:
                        staying.append(nogood)
                        continue
                    for spare in nogood:
                        if not holds[spare] and spare != other:
                            nogood[nogood.index(spare)] = fact
                            nogood[0] = other
                            nogood[1] = spare
                            watchers[spare].append(nogood)
                            break
                    else:
                        if holds[other]:
                            staying += watching[watching.index(nogood) :]
                            return nogood
                        staying.append(nogood)
                        new = opposite[other]
                        holds[new] = fails[other] = True
                        reason[new] = nogood
                        fresh.append(new)
        return None

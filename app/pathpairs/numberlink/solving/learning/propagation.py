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
        self.level = [GIVEN, 0]
        """For each fact, the level at which it came to hold, or 0."""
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
        self.level += 0, 0
        self.reason += (), ()
        self.opposite += fact + 1, fact
        self._implied += [], []
        self._triples += [], []
        self._watchers += [], []
        return fact

    def forbid(self, *facts: Fact) -> None:
        """Add a nogood. No guess may be open."""
        level, opposite = self.level, self.opposite
        nogood: list[Fact] = []
        for fact in facts:
            other = opposite[fact]
            if level[other] or other in nogood:
                return
            if not level[fact] and fact not in nogood:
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
            self._implied[a].append(self.opposite[b])
            self._implied[b].append(self.opposite[a])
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
        self.level[fact], self.reason[fact] = GIVEN + len(self.guesses), reason
        self.trail.append(fact)

    def guess(self, fact: Fact) -> None:
        self.guesses.append(len(self.trail))
        self.establish(fact, ())

    def go_back_to(self, kept_level: int) -> None:
        if dropped := self.guesses[kept_level - GIVEN :]:
            level, self._followed = self.level, dropped[0]
            for fact in self.trail[dropped[0] :]:
                level[fact] = 0
            del self.trail[dropped[0] :], self.guesses[kept_level - GIVEN :]

    def propagate(self) -> Nogood | None:
        """Establish all that follows, or return a nogood that holds in full."""
        fresh = self.trail[self._followed :]
        broken = self._follow(fresh)
        self.trail[self._followed :] = fresh
        self._followed = len(self.trail)
        return broken

    def _follow(self, fresh: list[Fact]) -> Nogood | None:
        """This is the innermost loop, so the four kinds of constraint are written inline."""
        level, reason, opposite = self.level, self.reason, self.opposite
        implied, triples, watchers, limits = self._implied, self._triples, self._watchers, self._limits
        now = GIVEN + len(self.guesses)
        for fact in fresh:
            for new in implied[fact]:
                if not level[new]:
                    if level[opposite[new]]:
                        return fact, opposite[new]
                    level[new], reason[new] = now, (fact,)
                    fresh.append(new)

            for a, b in triples[fact]:
                if level[a]:
                    if not level[opposite[b]]:
                        if level[b]:
                            return fact, a, b
                        new = opposite[b]
                        level[new], reason[new] = now, (fact, a)
                        fresh.append(new)
                elif level[b] and not level[opposite[a]]:
                    new = opposite[a]
                    level[new], reason[new] = now, (fact, b)
                    fresh.append(new)

            if fact in limits:
                for members, most in limits[fact]:
                    holding = [member for member in members if level[member]]
                    if len(holding) > most:
                        return holding
                    if len(holding) == most:
                        for member in members:
                            new = opposite[member]
                            if not (level[member] or level[new]):
                                level[new], reason[new] = now, holding
                                fresh.append(new)

            if watchers[fact]:
                waiting = iter(watchers[fact])
                staying = watchers[fact] = []
                for nogood in waiting:
                    other = nogood[0]
                    if other == fact:
                        other = nogood[0] = nogood[1]
                        nogood[1] = fact
                    new = opposite[other]
                    if level[new]:
                        staying.append(nogood)
                        continue
                    for spare in nogood:
                        if not level[spare] and spare != other:
                            nogood[nogood.index(spare)], nogood[1] = fact, spare
                            watchers[spare].append(nogood)
                            break
                    else:
                        staying.append(nogood)
                        if level[other]:
                            staying += waiting
                            return nogood
                        level[new], reason[new] = now, nogood
                        fresh.append(new)
        return None

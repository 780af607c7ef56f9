"""Scores for choosing what to guess: whatever failed lately is likely to fail again, and soonest."""

from collections.abc import Iterable

from pathpairs.numberlink.bits import members

_TOO_LARGE = 1e100


class Activity:
    def __init__(self, scores: list[float], growth: float) -> None:
        self.scores, self._growth = scores, growth
        self._unit = 1.0

    def bump(self, indices: Iterable[int], share: float) -> None:
        scores, amount = self.scores, self._unit * share
        for index in indices:
            scores[index] += amount

    def blame(self, guessed: int, failed: int) -> None:
        """A guess at some cells has led to a dead end, which showed at others."""
        self.age()
        self.bump(members(guessed), 1)
        if failed:
            self.bump(members(failed), 1 / failed.bit_count())

    def age(self) -> None:
        """Make later bumps count for more, which is cheaper than fading every score."""
        self._unit *= self._growth
        if self._unit > _TOO_LARGE:
            self.scores[:] = [score / _TOO_LARGE for score in self.scores]
            self._unit /= _TOO_LARGE

"""Random choices that are the same on every Python version and word size.

The standard library promises that only for `random.random()`, and daily boards depend on it for good.
"""

from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD = (1 << 64) - 1


class Dice:
    """SplitMix64, seeded by the FNV-1a hash of any mix of numbers and words."""

    def __init__(self, *seed: int | str) -> None:
        state = 0xCBF29CE484222325
        for byte in "/".join(map(str, seed)).encode():
            state = (state ^ byte) * 0x100000001B3 & _WORD
        self._state = state

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return (mixed ^ mixed >> 31) * limit >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

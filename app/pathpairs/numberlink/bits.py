"""Sets of small numbers as the bits of one integer, so that one operation treats a whole board."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

Shifts: TypeAlias = Mapping[int, int]
"""Edges, grouped by the distance between their two bits. Each is named by its lower bit."""

# Multiplying is quadratic in the size of a layer, so past this it is quicker to repeat the bytes.
_MOST_BITS_TO_MULTIPLY = 450
_ONE = ord("1")


def members(bits: int) -> Iterator[int]:
    """Highest first."""
    while bits:
        highest = bits.bit_length() - 1
        bits ^= 1 << highest
        yield highest


def bit_set(numbers: Collection[int]) -> int:
    digits = bytearray(b"0") * (max(numbers, default=0) + 1)
    for number in numbers:
        digits[number] = _ONE
    return int(digits[::-1], 2)


def step_from(bits: int, shifts: Shifts) -> int:
    """The bits one edge away from any of these."""
    reached = 0
    for distance, lower in shifts.items():
        reached |= (bits & lower) << distance | bits >> distance & lower
    return reached


def flood(bits: int, shifts: Shifts, within: int) -> int:
    """These bits, and all that can be walked to from them without leaving `within`."""
    while more := step_from(bits, shifts) & within & ~bits:
        bits |= more
    return bits


def mover(targets: Mapping[int, int]) -> Callable[[int], int]:
    """A function that moves each bit to its target and drops the rest, with one shift for each distance."""
    sources = defaultdict(list)
    for source, target in targets.items():
        sources[target - source].append(source)
    rising = [(bit_set(moving), distance) for distance, moving in sources.items() if distance >= 0]
    falling = [(bit_set(moving), -distance) for distance, moving in sources.items() if distance < 0]

    def move(bits: int) -> int:
        moved = 0
        for mask, distance in rising:
            moved |= (bits & mask) << distance
        for mask, distance in falling:
            moved |= (bits & mask) >> distance
        return moved

    return move


def whole_bytes(bits: int) -> int:
    return -(-bits // 8) * 8


class Layers:
    """Several sets side by side in one integer, such as one for each pair."""

    def __init__(self, count: int, size: int) -> None:
        """`size` is the bits in a layer, a whole number of bytes."""
        self.count, self.size, self.bits = count, size, count * size
        self.copy_to_all: Callable[[int], int] = self._repeat_bytes
        if size <= _MOST_BITS_TO_MULTIPLY:
            self.copy_to_all = self._repeat_bytes(1).__mul__
        self._folds = []
        left = count
        while left > 1:
            left -= left // 2
            self._folds.append((left * size, (1 << left * size) - 1))

    def stack(self, layers: Iterable[int]) -> int:
        length = self.size // 8
        return int.from_bytes(b"".join([layer.to_bytes(length, "little") for layer in layers]), "little")

    def unstack(self, layers: int) -> list[int]:
        length = self.size // 8
        stacked = layers.to_bytes(length * self.count, "little")
        return [int.from_bytes(stacked[at : at + length], "little") for at in range(0, len(stacked), length)]

    def in_any(self, layers: int) -> int:
        for half, lower_half in self._folds:
            layers = layers >> half | layers & lower_half
        return layers

    def _repeat_bytes(self, layer: int) -> int:
        return int.from_bytes(layer.to_bytes(self.size // 8, "little") * self.count, "little")

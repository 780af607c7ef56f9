"""Sets of small numbers as the bits of one integer."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

_LONGEST_TO_MULTIPLY = 500
_ONE = ord("1")


def members(bits: int) -> Iterator[int]:
    while bits:
        highest = bits.bit_length() - 1
        bits ^= 1 << highest
        yield highest


def bit_set(numbers: Collection[int]) -> int:
    digits = bytearray(b"0") * (max(numbers, default=0) + 1)
    for number in numbers:
        digits[number] = _ONE
    return int(digits[::-1], 2)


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


class Layers:
    """Several sets of nodes side by side in one integer, so that one operation works on them all."""

    def __init__(self, count: int, size: int) -> None:
        """`size` is the bits in a layer, a whole number of bytes."""
        self.count, self.size = count, size
        self.copy_to_all: Callable[[int], int] = lambda nodes: self.stack([nodes], self.count)
        if size <= _LONGEST_TO_MULTIPLY:
            self.copy_to_all = self.stack([1], count).__mul__
        self._folds = []
        while count > 1:
            count -= count // 2
            self._folds.append((count * size, (1 << count * size) - 1))

    def stack(self, layers: Iterable[int], times: int = 1) -> int:
        written = b"".join(layer.to_bytes(self.size // 8, "little") for layer in layers)
        return int.from_bytes(written * times, "little")

    def in_any(self, layers: int) -> int:
        for half, lower_half in self._folds:
            layers = layers >> half | layers & lower_half
        return layers

"""Colour lanes: one board mask for each pair, side by side in a single wide integer."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from pathpairs.numberlink.solve.square.grid import Cells, Grid
from pathpairs.support.steps import Steps

Lanes: TypeAlias = int

# Multiplying is quadratic in the size of a lane, so past this it is quicker to repeat the bytes.
_MOST_BITS_TO_MULTIPLY = 400
_BITS_BETWEEN_PAUSES = 1_000_000


class LaneSet:
    def __init__(self, grid: Grid) -> None:
        self._stride, self._size, self._count = grid.stride, grid.size, len(grid.pairs)
        self.bits = self._size * self._count
        self.spread: Callable[[Cells], Lanes] = self._repeat_bytes
        """Copy a board mask into every lane."""
        if grid.size <= _MOST_BITS_TO_MULTIPLY:
            self.spread = self._repeat_bytes(1).__mul__
        self.rounds_between_pauses = 1 + _BITS_BETWEEN_PAUSES // self.bits
        self._halves = []
        count = self._count
        while count > 1:
            count = (count + 1) // 2
            self._halves.append((count * grid.size, (1 << count * grid.size) - 1))

    def pack(self, masks: Iterable[Cells]) -> Lanes:
        length = self._size // 8
        return int.from_bytes(b"".join([mask.to_bytes(length, "little") for mask in masks]), "little")

    def fold(self, lanes: Lanes) -> Cells:
        """The cells that are in any lane."""
        for shift, lower in self._halves:
            lanes = lanes >> shift | lanes & lower
        return lanes

    def last_lane(self, wanted: Lanes, lanes: Lanes) -> Cells:
        """From `lanes`, the last lane in which `wanted` has a cell."""
        return lanes >> (wanted.bit_length() - 1) // self._size * self._size & (1 << self._size) - 1

    def flood(self, lanes: Lanes, right: Lanes, down: Lanes) -> Steps[Lanes]:
        """Grow every lane along its own edges. It pauses only on the largest boards."""
        stride = self._stride
        while True:
            for _ in range(self.rounds_between_pauses):
                before = lanes
                # The carry of an addition runs the whole length of a row of edges at once.
                lanes |= (lanes & right) + right ^ right | lanes >> 1 & right
                lanes |= (lanes & down) << stride | lanes >> stride & down
                if lanes == before:
                    return lanes
            yield

    def _repeat_bytes(self, cells: Cells) -> Lanes:
        return int.from_bytes(cells.to_bytes(self._size // 8, "little") * self._count, "little")

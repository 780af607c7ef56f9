"""Deductions from which pair may use each cell. One wide integer holds a board mask for every pair."""

from typing import TypeAlias

from pathpairs.numberlink.solving.grid import Cells, Grid
from pathpairs.numberlink.solving.shapes import Edges

Lanes: TypeAlias = int
Paint: TypeAlias = tuple[Lanes, Lanes, Cells]
"""The cells that each pair may use, those that it must use, and the latter for all pairs together."""


class Colours:
    def __init__(self, grid: Grid, touch: bool) -> None:
        self.grid, self.touch = grid, touch
        size, count = grid.size, len(grid.pairs)
        self.comb = sum(1 << size * lane for lane in range(count))
        self.sources = sum(1 << size * lane + a for lane, (a, _) in enumerate(grid.pairs))
        ends = self.sources | sum(1 << size * lane + b for lane, (_, b) in enumerate(grid.pairs))
        self.open_right, self.open_down = grid.right * self.comb, grid.down * self.comb
        self.halves = []
        while count > 1:
            count = (count + 1) // 2
            self.halves.append((count * size, (1 << count * size) - 1))
        self.start: Paint = (grid.cells ^ grid.ends) * self.comb | ends, ends, grid.ends

    def fold(self, lanes: Lanes) -> Cells:
        for shift, lower in self.halves:
            lanes = lanes >> shift | lanes & lower
        return lanes

    def settle(self, edges: Edges, paint: Paint) -> tuple[Edges, Paint] | None:
        on_right, on_down, off_right, off_down = edges
        may, own, _ = paint
        stride, comb, fold = self.grid.stride, self.comb, self.fold
        sure_right, sure_down = (on_right & ~off_right) * comb, (on_down & ~off_down) * comb
        own = flood(own, sure_right, sure_down, stride)
        owned = fold(own)
        if owned.bit_count() != own.bit_count():
            return None
        may &= ~(owned * comb ^ own)
        right, down = on_right * comb, on_down * comb
        if not self.touch:
            shut_right, shut_down = self.open_right ^ right, self.open_down ^ down
            may &= ~((own & shut_right) << 1 | own >> 1 & shut_right)
            may &= ~((own & shut_down) << stride | own >> stride & shut_down)
            off_right &= ~fold(own & own >> 1 & right)
            off_down &= ~fold(own & own >> stride & down)
        may &= ~flood((may ^ may >> 1) & sure_right | (may ^ may >> stride) & sure_down, 0, 0, stride)
        right &= may & may >> 1
        down &= may & may >> stride
        may &= flood(self.sources, right, down, stride)
        if own & ~may:
            return None
        return (fold(right & may), fold(down & may), off_right, off_down), (may, own, owned)


def flood(cells: int, right: int, down: int, stride: int) -> int:
    while True:
        before = cells
        cells |= (cells & right) << 1 | cells >> 1 & right
        cells |= (cells & down) << stride | cells >> stride & down
        if cells == before:
            return cells

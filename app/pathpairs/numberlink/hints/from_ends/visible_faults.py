"""What can be seen in a drawing at a glance, with no chain of moves to follow."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from pathpairs.numberlink.generate.ladder.grid import Cells, Grid, bits
from pathpairs.numberlink.generate.ladder.knowledge import Trouble
from pathpairs.numberlink.generate.ladder.rungs import two_of
from pathpairs.numberlink.hints.from_ends.halves import Halves, Lengths
from pathpairs.numberlink.puzzle import Rules

FaultKind: TypeAlias = Trouble | Literal["touch", "dead end", "clash or touch"]


class Fault(NamedTuple):
    """Why a drawing cannot be finished."""

    kind: FaultKind
    cells: Cells
    pair: int | None = None


@dataclass(frozen=True)
class View:
    grid: Grid
    rules: Rules
    free: Cells
    heads: dict[int, Cells]
    """The head of each half whose pair is not yet joined."""
    bodies: tuple[Cells, ...]
    """Each pair's drawn cells and ends."""

    @classmethod
    def of(cls, drawing: Halves, grid: Grid, rules: Rules) -> "View":
        halves = drawing.halves
        bodies = tuple(grid.mask(a + b) for a, b in zip(halves[::2], halves[1::2], strict=True))
        heads = {at: grid.bit(half[-1]) for at, half in enumerate(halves) if not drawing.is_joined(at // 2)}
        return cls(grid, rules, grid.cells ^ sum(bodies), heads, bodies)

    def ways_out(self, half: int) -> Cells:
        return self.grid.beside(self.heads[half]) & (self.free | self.heads[half ^ 1])

    def open_neighbours(self, cell: Cells) -> Cells:
        return self.grid.beside(cell) & (self.free | sum(self.heads.values()))

    def fault_of_step(self, half: int, step: Cells) -> Fault | None:
        head, twin = self.heads[half], self.heads[half ^ 1]
        if not self.rules.touch and step != twin:
            touched = self.grid.beside(step) & self.bodies[half // 2] & ~(head | twin)
            if touched := touched or self.grid.beside(head) & twin:
                return Fault("touch", touched, half // 2)
        heads = self.heads | {half: step}
        if step == twin:
            del heads[half], heads[half ^ 1]
        after = replace(self, free=self.free & ~step, heads=heads)
        if step != twin and not after.ways_out(half):
            return Fault("dead end", step, half // 2)
        return after.fault()

    def fault(self) -> Fault | None:
        return self._boxed_in() or self._stranded() or self._cut_off()

    def _boxed_in(self) -> Fault | None:
        beside_free = self.grid.beside(self.free)
        for half, head in self.heads.items():
            if not head & beside_free and not self.ways_out(half):
                return Fault("boxed in", head, half // 2)
        return None

    def _stranded(self) -> Fault | None:
        """A square that must be covered needs a way in and a way out."""
        if not self.rules.fill:
            return None
        grid, passable = self.grid, self.free | sum(self.heads.values())
        right, down = grid.right & passable & passable >> 1, grid.down & passable & passable >> grid.width
        stranded = self.free & ~two_of(right, right << 1, down, down << grid.width)
        return Fault("stranded", next(bits(stranded))) if stranded else None

    def _cut_off(self) -> Fault | None:
        """Each pair needs a region that both its heads border, and each region to fill needs such a pair."""
        grid, heads = self.grid, self.heads
        pairs = {half // 2: heads[half] | heads[half + 1] for half in heads if half % 2 == 0}
        apart = {pair for pair, both in pairs.items() if not grid.beside(both) & both}
        unvisited, unused = self.free, 0
        while unvisited:
            region = grid.flood(unvisited & -unvisited, unvisited)
            unvisited ^= region
            shore = grid.beside(region)
            served = {pair for pair, both in pairs.items() if shore & both == both}
            apart -= served
            if not served:
                unused = region
        if apart:
            return Fault("cut off", pairs[min(apart)], min(apart))
        return Fault("stranded", unused) if unused and self.rules.fill else None


def fault_in(drawing: Halves, grid: Grid, rules: Rules) -> Fault | None:
    view = View.of(drawing, grid, rules)
    if not rules.touch:
        for index, half in enumerate(drawing.halves):
            right, down = grid.links([half])
            body = grid.mask(half)
            across = body & body >> 1 & grid.right ^ right
            upright = body & body >> grid.width & grid.down ^ down
            if touching := across | across << 1 | upright | upright << grid.width:
                return Fault("touch", touching, index // 2)
    return view.fault()


def fault_of_stretch(drawing: Halves, grid: Grid, rules: Rules, half: int, keep: Lengths) -> Fault | None:
    """A fault that is there to see, and is the doing of what this half has beyond `keep`."""
    lengths = drawing.lengths
    without = drawing.cut_to((*lengths[:half], keep[half], *lengths[half + 1 :]))
    alone = drawing.cut_to((*keep[:half], lengths[half], *keep[half + 1 :]))
    if (fault := fault_in(drawing, grid, rules)) != fault_in(without, grid, rules):
        return fault
    fault = fault_in(alone, grid, rules)
    others = grid.mask(chain(*drawing.halves)) ^ grid.mask(chain(*alone.halves))
    return fault if fault and not (fault.cells | grid.beside(fault.cells)) & others else None

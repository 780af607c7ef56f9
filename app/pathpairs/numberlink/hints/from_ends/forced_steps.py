"""Finding the step that is easiest to see is forced.

A known solution says where each head goes. What is left is to show why no other way can work.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pathpairs.numberlink.generate.ladder.grid import Cells, Grid, bits
from pathpairs.numberlink.generate.ladder.knowledge import Contradiction
from pathpairs.numberlink.generate.ladder.proof import affordable
from pathpairs.numberlink.generate.ladder.rungs import Ladder
from pathpairs.numberlink.hints.from_ends.halves import Halves
from pathpairs.numberlink.hints.from_ends.visible_faults import Fault, View
from pathpairs.numberlink.puzzle import Rules, Solution
from pathpairs.support.steps import Steps

_MOST_HEADS = 64
_LOOK_AHEAD_BUDGET = 10_000
# How hard each fault is to see.
_EFFORT = {"touch": 1, "dead end": 2, "boxed in": 3, "stranded": 4, "cut off": 5}


@dataclass(frozen=True)
class Forced:
    half: int
    step: Cells
    why: Literal["only way out", "two neighbours", "visible fault", "look-ahead", "search"]
    because: Cells = 0
    refuted: tuple[tuple[Cells, Fault], ...] = ()
    """Each other way out, and what it leads to."""


class StepFinder:
    def __init__(self, drawing: Halves, solution: Solution, grid: Grid, rules: Rules) -> None:
        self._drawing = drawing
        self._view = View.of(drawing, grid, rules)
        # Among equally easy steps, carry on with a path that is under way.
        halves = sorted(self._view.heads, key=lambda half: -len(drawing.halves[half]))
        self._steps = {
            half: grid.bit(drawing.path_from(half, solution)[len(drawing.halves[half])]) for half in halves
        }

    def deduced(self) -> Steps[Forced | None]:
        return (
            self._only_way_out()
            or self._two_neighbours()
            or (yield from self._by_visible_faults())
            or (yield from self._by_look_ahead())
        )

    def unexplained(self) -> Forced:
        half = min(self._steps, key=lambda half: self._view.ways_out(half).bit_count())
        return Forced(half, self._steps[half], "search")

    def _only_way_out(self) -> Forced | None:
        view = self._view
        for half, step in self._steps.items():
            if view.ways_out(half) == step:
                head = view.heads[half]
                return Forced(half, step, "only way out", head | view.grid.beside(head) ^ step)
        return None

    def _two_neighbours(self) -> Forced | None:
        view = self._view
        for half, step in self._steps.items():
            if view.rules.fill and step & view.free and view.open_neighbours(step).bit_count() == 2:
                return Forced(half, step, "two neighbours", view.open_neighbours(step))
        return None

    def _by_visible_faults(self) -> Steps[Forced | None]:
        def refute(half: int, way: Cells) -> tuple[Fault, int] | None:
            fault = self._view.fault_of_step(half, way)
            return (fault, _EFFORT[fault.kind]) if fault else None

        return self._easiest("visible fault", refute)

    def _by_look_ahead(self) -> Steps[Forced | None]:
        """Suppose each other way in turn, and climb the ladder from there."""
        view, grid = self._view, self._view.grid
        if not (budget := affordable(self._drawing.puzzle, _LOOK_AHEAD_BUDGET)):
            return None
        ladder = Ladder(grid, view.rules)
        now = ladder.start()
        now.draw(*grid.links(self._drawing.halves))

        def refute(half: int, way: Cells) -> tuple[Fault, int] | None:
            if (work_before := ladder.work) > budget:
                return None
            supposed = now.copy()
            supposed.draw(*grid.links([tuple(grid.listed(view.heads[half] | way))]))
            try:
                ladder.climb(supposed)
            except Contradiction as found:
                return self._as_fault(found), ladder.work - work_before
            return None

        return (yield from self._easiest("look-ahead", refute))

    def _easiest(
        self,
        why: Literal["visible fault", "look-ahead"],
        refute: Callable[[int, Cells], tuple[Fault, int] | None],
    ) -> Steps[Forced | None]:
        best: Forced | None = None
        least = 0
        for half, step in list(self._steps.items())[:_MOST_HEADS]:
            refuted, effort, because = [], 0, 0
            for way in bits(self._view.ways_out(half) ^ step):
                yield
                if not (found := refute(half, way)) or (best and effort + found[1] >= least):
                    break
                refuted.append((way, found[0]))
                effort += found[1]
                because |= way | found[0].cells
            else:
                best, least = Forced(half, step, why, because, tuple(refuted)), effort
        return best

    def _as_fault(self, found: Contradiction) -> Fault:
        cell, view = next(bits(found.cells)), self._view
        if found.trouble == "stranded" and not view.rules.fill:
            # The square could have stayed empty, had a path not been forced into it.
            return Fault("dead end", cell)
        if found.trouble == "clash" and not view.rules.touch:
            return Fault("clash or touch", cell)
        if found.trouble not in ("boxed in", "cut off"):
            return Fault(found.trouble, cell)
        pair = next(pair for pair, body in enumerate(view.bodies) if body & cell)
        if found.trouble == "cut off":
            cell = view.grid.mask(self._drawing.puzzle.pairs[pair])
        return Fault(found.trouble, cell, pair)

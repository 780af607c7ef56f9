"""Find solutions of open boards, by changing a drawing a little at a time. It proves nothing."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import islice

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.puzzle import Rules
from pathpairs.numberlink.solve.graph.grid import GraphGrid
from pathpairs.numberlink.solve.graph.guessing import FailureGuesser
from pathpairs.numberlink.style import Drawing, style_of
from pathpairs.support.dice import Dice

_STEPS_A_WINDOW = 30
_WINDOWS_WITHOUT_GAIN = 150
_RADII = (2, 2, 3, 3, 4)


class Redrawer:
    def __init__(self, grid: GraphGrid, rules: Rules, dice: Dice) -> None:
        self._grid, self._graph, self._rules, self._dice = grid, grid.graph, rules, dice
        self._search = GraphSearch(grid.graph, grid.pairs, style_of(replace(rules, fill=False)))

    def improve(self, drawing: Drawing) -> Iterator[Drawing | None]:
        """Yield drawings with ever fewer empty nodes, and then variations, until that stops working."""
        grid, pick = self._grid, self._dice.pick
        patience, fewest = _WINDOWS_WITHOUT_GAIN, grid.size
        while patience := patience - 1:
            if self._rules.fill and self._rules.touch:
                drawing = yield from self._lengthened(drawing)
            empty = grid.left_empty(drawing) if self._rules.fill else 0
            if empty.bit_count() < fewest:
                patience, fewest = _WINDOWS_WITHOUT_GAIN, empty.bit_count()
            yield None if empty else drawing
            centre = 1 << pick(list(members(empty or grid.graph.nodes)))
            window = self._widened(centre, pick(_RADII))
            filled = 0
            if self._rules.fill:
                filled = grid.graph.nodes & ~empty & ~self._towards(centre, empty, window) | centre
            for other in islice(self._redrawings(drawing, window, filled), _STEPS_A_WINDOW):
                yield None
                if other and other != drawing and not (empty and grid.left_empty(other).bit_count() > fewest):
                    drawing = other
                    break

    def _lengthened(self, drawing: Drawing) -> Generator[None, None, Drawing]:
        """Each edge takes in the one or two empty nodes beside it."""
        around, lanes = self._grid.around, self._graph.other_lane
        empty = set(members(self._grid.left_empty(drawing))).difference(lanes)
        drawing = [list(path) for path in drawing]
        for path in drawing if empty else ():
            at = 1
            while at < len(path):
                before, after = (
                    [node for node in around[end] if node in empty] for end in path[at - 1 : at + 1]
                )
                detours = [
                    [a] if a == b else [a, b] for a in before for b in after if a == b or b in around[a]
                ]
                if detours:
                    path[at:at] = detour = self._dice.pick(detours)
                    empty.difference_update(detour)
                else:
                    at += 1
            if len(path) > 100:
                yield
        return drawing

    def _widened(self, nodes: Nodes, radius: int) -> Nodes:
        for _ in range(radius):
            nodes |= self._graph.beside(nodes)
        return nodes

    def _towards(self, centre: Nodes, empty: Nodes, window: Nodes) -> Nodes:
        """What may be emptied to fill `centre`. Empty nodes must meet before they can all be filled."""
        others = empty & ~centre
        if not others or self._dice.below(4) == 0:
            return window if empty else 0
        nearer = 1 << self._dice.pick(list(members(others)))
        while (wider := self._widened(nearer, 1)) != nearer and not wider & centre:
            nearer = wider
        return nearer & window

    def _redrawings(self, drawing: Drawing, window: Nodes, filled: Nodes) -> Iterator[Drawing | None]:
        graph, copy = self._graph, self._graph.sides.copy_to_all
        inside = copy(window) & graph.facing(copy(window))
        kept = graph.exits_along(drawing) & ~inside
        _, _, turns, ends = self._search.start
        guesser = FailureGuesser(graph, self._dice)
        return self._search.drawings(guesser, (kept | inside, kept, turns, ends | copy(filled)))

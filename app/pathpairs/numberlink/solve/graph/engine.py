"""The graph engine's strategies, and how they share the work."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pathpairs.numberlink.bits import bit_set, flood
from pathpairs.numberlink.geometry import Node
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.graph.grid import GraphGrid
from pathpairs.numberlink.solve.graph.guessing import FailureGuesser
from pathpairs.numberlink.solve.graph.redrawing import Redrawer
from pathpairs.numberlink.solve.routing import route
from pathpairs.numberlink.style import TAUT, DeadEnd, Drawing, style_of
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_TAUT_HEAD_START = 100
# Steps in each round.
_TAUT_STEPS, _ROUTING_STEPS_WHILE_TIGHT, _ROUTING_STEPS = 64, 6, 64
_DIRECT_STEPS, _REDRAWING_STEPS = 24, 48


def start_engine(
    puzzle: Puzzle, heads: Sequence[tuple[Node, Node]], taken: Collection[Node]
) -> Steps["GraphEngine"]:
    graph = yield from ExitGraph.build(puzzle.geometry, taken)
    ends = [(graph.numbers[one], graph.numbers[other]) for one, other in heads]
    return GraphEngine(GraphGrid(graph, ends or graph.ends_of(puzzle.pairs)))


class GraphEngine:
    def __init__(self, grid: GraphGrid) -> None:
        self.grid, self._graph = grid, grid.graph

    def every_strategy(self, rules: Rules, known: Drawing | None = None) -> Strategy:
        """If every taut drawing fills the board, there are no other drawings."""
        if rules == CLEAN:
            return (yield from self.direct(rules))
        dice = Dice("graph engine")
        taut = GraphSearch(self._graph, self.grid.pairs, TAUT).drawings(FailureGuesser(self._graph))
        routes = self._routes(dice)
        routing_steps = _ROUTING_STEPS_WHILE_TIGHT if known else _ROUTING_STEPS
        for count, drawing in enumerate(taut, -_TAUT_HEAD_START):
            if not drawing and count >= 0 and count % _TAUT_STEPS == 0:
                for drawing in islice(routes, routing_steps):
                    if drawing:
                        break
                    yield None
            yield drawing
            if drawing and self.grid.left_empty(drawing):
                return (
                    yield from self._with_slack(rules, self._redrawn(rules, known or drawing, routes, dice))
                )
        return True

    def direct(self, rules: Rules, drawn: Drawing | None = None) -> Strategy:
        search = GraphSearch(self._graph, self.grid.pairs, style_of(rules))
        may, _, turns, filled = search.start
        start = may, self._graph.exits_along(drawn or []), turns, filled
        yield from search.drawings(FailureGuesser(self._graph), start)
        return True

    def chequered_regions(self) -> Iterator[tuple[Nodes, Nodes]]:
        graph, rest = self._graph, self._graph.nodes
        dark = bit_set([node for node, cell in graph.cells.items() if sum(cell) % 2])
        light = rest ^ dark
        unchequered = graph.beside(dark) & dark | graph.beside(light) & light
        rest ^= flood(unchequered, graph.shifts, rest)
        while rest:
            region = flood(rest & -rest, graph.shifts, rest)
            rest ^= region
            yield region, dark

    def never_filled(self, rules: Rules) -> Steps[Nodes]:
        search = GraphSearch(self._graph, self.grid.pairs, style_of(replace(rules, fill=False)))
        try:
            may, _, _, _ = yield from search.settle(search.start)
        except DeadEnd:
            return 0
        return self.grid.middles & ~self._graph.sides.in_any(may)

    def _with_slack(self, rules: Rules, redrawn: Iterator[Drawing | None]) -> Strategy:
        for count, drawing in enumerate(self.direct(rules), 1):
            yield drawing
            if count % _DIRECT_STEPS == 0:
                yield from islice(redrawn, _REDRAWING_STEPS)
        return True

    def _routes(self, dice: Dice) -> Iterator[Drawing | None]:
        while True:
            drawing = yield from route(self.grid, dice)
            yield None if drawing is None or any(map(self.grid.crosses_itself, drawing)) else drawing

    def _redrawn(
        self, rules: Rules, drawing: Drawing, routes: Iterator[Drawing | None], dice: Dice
    ) -> Iterator[Drawing | None]:
        """Start again from a new routing whenever redrawing is stuck, or from the old one if none comes."""
        redrawer = Redrawer(self.grid, rules, dice)
        while True:
            yield from redrawer.improve(drawing)
            for routed in islice(routes, 30 * len(drawing)):
                yield routed
                if routed:
                    drawing = routed
                    break

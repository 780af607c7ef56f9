"""The graph engine's strategies, and how they share the work."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pathpairs.numberlink.bits import bit_set, flood
from pathpairs.numberlink.geometry import Edge, Node
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.puzzle import CLEAN, Puzzle, Rules
from pathpairs.numberlink.solve.engine import Strategy
from pathpairs.numberlink.solve.graph.encoder import GraphEncoder
from pathpairs.numberlink.solve.graph.grid import GraphGrid
from pathpairs.numberlink.solve.graph.guessing import FailureGuesser
from pathpairs.numberlink.solve.graph.redrawing import Redrawer
from pathpairs.numberlink.solve.routing import route
from pathpairs.numberlink.solve.sat.learning import learn_exactly, learn_taut_first
from pathpairs.numberlink.solve.turns import Share, take_turns
from pathpairs.numberlink.style import TAUT, DeadEnd, Drawing, style_of
from pathpairs.support.dice import Dice
from pathpairs.support.steps import Steps

_HEAD_START, _TAUT_HEAD_START = 300, 100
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
        if rules.fill and rules.touch and (useless := self._warps_against_parity()):
            geometry = self._graph.geometry
            taken = set(geometry.nodes()).difference(self._graph.numbers)
            graph = yield from ExitGraph.build(geometry.without_warps(useless), taken)
            return (yield from GraphEngine(GraphGrid(graph, self.grid.pairs)).every_strategy(rules, known))
        encoder, dice = GraphEncoder(self.grid), Dice("mend")
        own = self.direct(rules) if rules == CLEAN else self._taut_first(rules, known)
        learnt = learn_taut_first(
            encoder, rules, lambda slack: Redrawer(self.grid, rules, dice).improve(slack)
        )
        shares = [Share(own, _HEAD_START, 32, 64), Share(learnt, 0, 256 if known else 32, 32)]
        return (yield from take_turns(self.grid, shares))

    def _warps_against_parity(self) -> list[Edge]:
        """The warps between cells of one chequerboard colour, if no filled drawing can use any.

        All other edges take as much from each colour. So if the colours want as many edges as each other,
        each such warp needs another of the opposite colour.
        """
        graph, ends = self._graph, self.grid.ends
        odd = [(a, b) for a, b in graph.geometry.warps if sum(a) % 2 == sum(b) % 2]
        if len({sum(a) % 2 for a, _ in odd}) != 1:
            return []
        surplus = sum((-1) ** sum(cell) * (2 - (ends >> node & 1)) for node, cell in graph.cells.items())
        return [] if surplus else odd

    def _taut_first(self, rules: Rules, known: Drawing | None) -> Strategy:
        """If every taut drawing fills the board, there are no other drawings."""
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

    def direct(self, rules: Rules, drawn: Drawing | None = None, shut: Drawing | None = None) -> Strategy:
        search = GraphSearch(self._graph, self.grid.pairs, style_of(rules))
        yield from search.drawings(FailureGuesser(self._graph), search.start_from(drawn or [], shut or []))
        return True

    def learn(self, rules: Rules, drawn: Drawing, shut: Drawing) -> Strategy:
        return learn_exactly(GraphEncoder(self.grid), style_of(rules), drawn, shut)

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

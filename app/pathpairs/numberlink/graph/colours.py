"""Deductions from which pairs may use each node. Each pair has a layer."""

from typing import TypeAlias

from pathpairs.numberlink.bits import Layers, bit_set
from pathpairs.numberlink.graph.exits import ExitGraph, Exits, State
from pathpairs.numberlink.graph.graph import Ends, Nodes
from pathpairs.numberlink.style import DeadEnd, Paint
from pathpairs.support.steps import Steps

_Edges: TypeAlias = list[tuple[int, int]]
"""For each group of edges, its distance, and the lower nodes of the edges meant, in each pair's layer."""

_BITS_BETWEEN_PAUSES = 300_000


class Colours:
    def __init__(self, graph: ExitGraph, ends: Ends, may_touch: bool, may_turn_sharply: Nodes) -> None:
        self._graph, self._may_touch = graph, may_touch
        self.pairs = pairs = Layers(len(ends), graph.size)
        self._nodes, self._sharp = pairs.copy_to_all(graph.nodes), pairs.copy_to_all(may_turn_sharply)
        self._every_edge = self._edges(graph.exits)
        self._rounds_between_pauses = 1 + _BITS_BETWEEN_PAUSES // pairs.bits
        lanes = {across: down - across for across, down in graph.other_lane.items() if across < down}
        self._across_lanes = pairs.copy_to_all(bit_set(lanes))
        self._to_down_lane = max(lanes.values(), default=0)
        self._ends = pairs.stack(1 << first | 1 << last for first, last in ends)
        middles = pairs.copy_to_all(graph.nodes ^ pairs.in_any(self._ends))
        self.start: Paint = middles | self._ends, self._ends, pairs.stack(1 << first for first, _ in ends)

    def spread(self, state: State) -> Steps[State]:
        """Colours spread along certain edges, a node has one colour, and an edge needs the same at both."""
        (may_exit, must_exit, turns, filled), (may, must, rooted) = state
        in_any, graph = self.pairs.in_any, self._graph
        possible, certain = self._edges(may_exit), [group for group in self._edges(must_exit) if group[1]]
        must = yield from self._flood(must, certain)
        taken = in_any(must)
        if taken.bit_count() != must.bit_count():
            raise DeadEnd(0)
        barred = self.pairs.copy_to_all(taken) ^ must | self._nodes ^ may
        if lanes := self._across_lanes:
            # A path never crosses itself.
            barred |= (must & lanes) << self._to_down_lane | must >> self._to_down_lane & lanes
        if not self._may_touch:
            # Neighbours of one colour must be joined.
            for (distance, edges), (_, every), group in zip(
                possible, self._every_edge, graph.groups, strict=True
            ):
                shut, beyond = every ^ edges, must >> distance
                barred |= (must & shut) << distance | beyond & shut
                must_exit |= in_any(must & beyond & edges) << group.side * graph.size
        if lost := must & barred:
            raise DeadEnd(in_any(lost))
        may = self._nodes ^ (yield from self._flood(barred, certain))
        rooted = yield from self._flood(rooted, certain)
        return (self._shut_colourless(may_exit, possible, may), must_exit, turns, filled), (may, must, rooted)

    def reach(self, state: State) -> Steps[State]:
        """A pair keeps to nodes that it can reach and pass through. No pair can reach a stray loop."""
        (may_exit, must_exit, turns, filled), (may, must, rooted) = state
        possible = [(distance, edges & may & may >> distance) for distance, edges in self._edges(may_exit)]
        may = yield from self._flood(rooted, possible)
        graph = self._graph
        by_side = [turns >> side * graph.size & graph.nodes for side in range(graph.sides.count)]
        may_turn = list(map(self.pairs.copy_to_all, by_side))
        rounds = 0
        while not (lost := must & ~may) and (dead_ends := may & ~self._passable(possible, may, may_turn)):
            may ^= dead_ends
            if (rounds := rounds + 1) % self._rounds_between_pauses == 0:
                yield
        if lost:
            raise DeadEnd(self.pairs.in_any(lost))
        return (self._shut_colourless(may_exit, possible, may), must_exit, turns, filled), (may, must, rooted)

    def _edges(self, exits: Exits) -> _Edges:
        copy, size = self.pairs.copy_to_all, self._graph.size
        return [
            (distance, copy(exits >> side * size & lower)) for distance, side, lower in self._graph.groups
        ]

    def _passable(self, possible: _Edges, may: int, may_turn: list[int]) -> int:
        """The ends, and the nodes where a pair has both exits of some shape."""
        count, angle = len(may_turn), self._graph.corners.angle
        ways = [0] * count
        for (distance, edges), group in zip(possible, self._graph.groups, strict=True):
            edges &= may & may >> distance
            ways[group.side] |= edges
            ways[group.side - count // 2] |= edges << distance
        passable = self._ends
        for side in range(count):
            onward = ways[side + angle - count] & may_turn[side] | ways[side - count // 2]
            if self._sharp:
                onward |= ways[side - 1] & self._sharp
            passable |= ways[side] & onward
        return passable

    def _shut_colourless(self, may_exit: Exits, possible: _Edges, may: int) -> Exits:
        in_any, size = self.pairs.in_any, self._graph.size
        for (distance, edges), (_, side, lower) in zip(possible, self._graph.groups, strict=True):
            may_exit &= ~((lower ^ in_any(edges & may & may >> distance)) << side * size)
        return may_exit

    def _flood(self, reached: int, along: _Edges) -> Steps[int]:
        while True:
            for _ in range(self._rounds_between_pauses):
                before = reached
                for distance, edges in along:
                    reached |= (reached & edges) << distance | reached >> distance & edges
                if reached == before:
                    return reached
            yield

"""A graph with the ends of one puzzle."""

from functools import cached_property

from pathpairs.numberlink.bits import bit_set
from pathpairs.numberlink.graph.exits import ExitGraph
from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.puzzle import Cell
from pathpairs.numberlink.style import Drawing


class GraphGrid:
    def __init__(self, graph: ExitGraph, pairs: list[tuple[int, int]]) -> None:
        self.graph, self.size, self.pairs = graph, graph.size, pairs
        self.ends: Nodes = bit_set([end for pair in pairs for end in pair])
        self.middles: Nodes = graph.nodes ^ self.ends
        self.beside, self.cells_in = graph.beside, graph.cells_in
        self.drawing, self.solution = graph.drawing, graph.solution

    @cached_property
    def around(self) -> list[list[int]]:
        return [list(self.graph.steps.get(node, {}).values()) for node in range(self.size)]

    def cell(self, position: int) -> Cell:
        return self.graph.cells[position]

    def left_empty(self, drawing: Drawing) -> Nodes:
        return self.graph.nodes ^ bit_set([node for path in drawing for node in path])

    def has_slack(self, drawing: Drawing) -> bool:
        return sum(map(len, drawing)) < len(self.graph.cells)

    def crosses_itself(self, path: list[int]) -> bool:
        return not set(map(self.graph.other_lane.get, path)).isdisjoint(path)

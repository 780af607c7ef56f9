"""A board's nodes and edges as bits. It knows nothing of the ends, so many puzzles can share one."""

from collections import defaultdict
from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.bits import Layers, bit_set, members, mover
from pathpairs.numberlink.geometry import ACROSS, DOWN, Cell, Geometry, Node
from pathpairs.numberlink.graph.corners import Corners, StepTable, find_corners
from pathpairs.numberlink.puzzle import Path, Solution
from pathpairs.support.steps import Steps

Nodes: TypeAlias = int
"""A bit for each node. A node's number is the place of its bit."""
Exits: TypeAlias = int
"""A layer of nodes for each side of a cell, clockwise. An edge is two exits that face each other."""
Ends: TypeAlias = Sequence[tuple[int, int]]
Drawing: TypeAlias = list[list[int]]

_CELLS_BETWEEN_PAUSES = 100


class EdgeGroup(NamedTuple):
    """Edges that leave their lower node by the same side, for a node the same number of bits higher."""

    distance: int
    side: int
    lower_nodes: Nodes


class Graph:
    """Made by `build_graph`."""

    def __init__(
        self, geometry: Geometry, numbers: dict[Node, int], steps: StepTable, corners: Corners
    ) -> None:
        self.geometry, self.numbers, self.steps, self.corners = geometry, numbers, steps, corners
        self.cells = {number: node[:2] for node, number in numbers.items()}
        self.nodes: Nodes = bit_set(self.cells)
        self.sides = corners.sides
        self.size = size = self.sides.size
        bridges = [cell for cell in geometry.bridges if {(*cell, ACROSS), (*cell, DOWN)} <= numbers.keys()]
        lanes = [(numbers[*cell, ACROSS], numbers[*cell, DOWN]) for cell in sorted(bridges)]
        self.other_lane = dict(lanes) | {down: across for across, down in lanes}
        facing, groups, count = {}, defaultdict(list), self.sides.count
        for here, onward in steps.items():
            for side, there in onward.items():
                facing[side * size + here] = (side + count // 2) % count * size + there
                if here < there:
                    groups[there - here, side].append(here)
        self.groups = [EdgeGroup(*key, bit_set(groups[key])) for key in sorted(groups)]
        self.facing = mover(facing)
        """The exits at the other ends of the same edges."""
        self.exits: Exits = self.facing(-1)

    def drawing(self, paths: Sequence[Path]) -> Drawing:
        return [[self.numbers[node] for node in self.geometry.nodes_along(path)] for path in paths]

    def exits_along(self, drawing: Drawing) -> Exits:
        steps, size = self.steps, self.size
        edges = (edge for path in drawing for edge in pairwise(path))
        leaving = bit_set([side * size + a for a, b in edges for side, to in steps[a].items() if to == b])
        return leaving | self.facing(leaving)

    def beside(self, nodes: Nodes) -> Nodes:
        found = 0
        for distance, _, lower_nodes in self.groups:
            found |= (nodes & lower_nodes) << distance | nodes >> distance & lower_nodes
        return found

    def reach(self, start: Nodes, within: Nodes) -> Nodes:
        while wave := self.beside(start) & within & ~start:
            start |= wave
        return start

    def cells_in(self, nodes: Nodes) -> tuple[Cell, ...]:
        return tuple(sorted({self.cells[number] for number in members(nodes)}))

    def trace(self, ends: Ends, used: Exits) -> Drawing:
        """The paths that these exits make, each from its first end."""
        drawing, size = [], self.size
        for first, last in ends:
            path, before = [first], -1
            while (here := path[-1]) != last:
                ways = self.steps[here].items()
                path += [to for side, to in ways if to != before and used >> side * size + here & 1]
                before = here
            drawing.append(path)
        return drawing

    def solution(self, drawing: Drawing) -> Solution:
        return tuple(tuple([self.cells[number] for number in path]) for path in drawing)


def build_graph(geometry: Geometry, taken: Container[Node] = ()) -> Steps[Graph]:
    """The `taken` nodes are left out."""
    numbers = {node: number for node, number in _number_nodes(geometry).items() if node not in taken}
    steps: StepTable = {number: {} for number in numbers.values()}
    for count, cell in enumerate(geometry.cells(), 1):
        around = geometry.around(cell)
        for other in geometry.neighbours(cell):
            here, there = geometry.node(cell, other), geometry.node(other, cell)
            if here not in taken and there not in taken:
                steps[numbers[here]][around[other].side] = numbers[there]
        if count % _CELLS_BETWEEN_PAUSES == 0:
            yield
    sides = Layers(len(geometry.outline((0, 0))), max(steps) // 8 * 8 + 8)
    remoteness = {
        number: ((2 * row + 1 - geometry.height) ** 2 + (2 * column + 1 - geometry.width) ** 2, -number)
        for (row, column, _), number in numbers.items()
    }
    return Graph(geometry, numbers, steps, (yield from find_corners(steps, sides, remoteness)))


def _number_nodes(geometry: Geometry) -> dict[Node, int]:
    """Column by column, so that most edges fall in two groups, or on hexes in three."""
    height, is_hex = geometry.height, geometry.grid == "hex"
    numbers = {node: node[1] * height + node[0] + is_hex * (node[1] // 2) for node in geometry.nodes()}
    # The down lanes keep their spacing, after the last cell, so any number of bridges adds two groups.
    if lanes := [node for node in numbers if node[2] == DOWN]:
        offset = max(numbers.values()) + 1 - min(numbers[lane] for lane in lanes)
        numbers.update({lane: numbers[lane] + offset for lane in lanes})
    return numbers

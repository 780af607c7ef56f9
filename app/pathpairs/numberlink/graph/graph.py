"""A board as numbered nodes and edges, so that no deduction needs to know its shape.

It knows nothing of the ends, so many puzzles can share one.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Self, TypeAlias

from pathpairs.numberlink.bits import Shifts, bit_set, members, step_from, whole_bytes
from pathpairs.numberlink.geometry import ACROSS, DOWN, Cell, Edge, Geometry, Node
from pathpairs.numberlink.puzzle import Path, Solution
from pathpairs.numberlink.style import Drawing
from pathpairs.support.steps import Steps

Nodes: TypeAlias = int
"""A bit for each node. A node's number is the place of its bit."""
Ends: TypeAlias = Sequence[tuple[int, int]]
StepTable: TypeAlias = dict[int, dict[int, int]]
"""For each node, its neighbour by each open side."""

_CELLS_BETWEEN_PAUSES = 100


class Graph:
    """Make one with `build`."""

    def __init__(self, geometry: Geometry, taken: Container[Node]) -> None:
        self.geometry = geometry
        self.numbers = numbers = {
            node: at for node, at in _number_nodes(geometry).items() if node not in taken
        }
        self.cells = {number: node[:2] for node, number in numbers.items()}
        self.nodes: Nodes = bit_set(self.cells)
        self.size = whole_bytes(self.nodes.bit_length())
        self.steps: StepTable = {number: {} for number in self.cells}
        bridges = [cell for cell in geometry.bridges if {(*cell, ACROSS), (*cell, DOWN)} <= numbers.keys()]
        lanes = [(numbers[*cell, ACROSS], numbers[*cell, DOWN]) for cell in sorted(bridges)]
        self.other_lane = dict(lanes) | {down: across for across, down in lanes}

    @classmethod
    def build(cls, geometry: Geometry, taken: Container[Node] = ()) -> Steps[Self]:
        """The `taken` nodes are left out."""
        graph = cls(geometry, taken)
        yield from graph._connect()
        return graph

    def _connect(self) -> Steps[None]:
        geometry, numbers = self.geometry, self.numbers
        for count, cell in enumerate(geometry.cells(), 1):
            around = geometry.around(cell)
            for other in geometry.neighbours(cell):
                here, there = geometry.node(cell, other), geometry.node(other, cell)
                if here in numbers and there in numbers:
                    self.steps[numbers[here]][around[other].side] = numbers[there]
            if count % _CELLS_BETWEEN_PAUSES == 0:
                yield

    def ends_of(self, pairs: Iterable[Edge]) -> list[tuple[int, int]]:
        return [(self.numbers[*first, ACROSS], self.numbers[*last, ACROSS]) for first, last in pairs]

    def drawing(self, paths: Iterable[Path]) -> Drawing:
        return [[self.numbers[node] for node in self.geometry.nodes_along(path)] for path in paths]

    def path_of(self, nodes: Iterable[int]) -> Path:
        return tuple([self.cells[node] for node in nodes])

    def solution(self, drawing: Drawing) -> Solution:
        return tuple(map(self.path_of, drawing))

    def cells_in(self, nodes: Nodes) -> tuple[Cell, ...]:
        return tuple(sorted({self.cells[number] for number in members(nodes)}))

    def beside(self, nodes: Nodes) -> Nodes:
        return step_from(nodes, self.shifts)

    @cached_property
    def shifts(self) -> Shifts:
        lower_nodes = defaultdict(list)
        for low, high in self.edges:
            lower_nodes[high - low].append(low)
        return {distance: bit_set(nodes) for distance, nodes in lower_nodes.items()}

    @cached_property
    def around(self) -> list[Nodes]:
        """For each node, its neighbours."""
        return [sum([1 << other for other in self.steps.get(node, {}).values()]) for node in range(self.size)]

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """The lower and the higher node of each. An edge's number is its place here."""
        met = ((here, onward[side]) for here, onward in self.steps.items() for side in sorted(onward))
        return list(dict.fromkeys((here, there) if here < there else (there, here) for here, there in met))

    @cached_property
    def ways(self) -> dict[int, dict[int, int]]:
        """For each node, clockwise, its edges and the nodes that they lead to."""
        cells, numbered = self.cells, self.edge_numbers
        return {
            here: {numbered[cells[here], cells[onward[side]]]: onward[side] for side in sorted(onward)}
            for here, onward in self.steps.items()
        }

    @cached_property
    def turns(self) -> dict[int, dict[int, list[int]]]:
        """For each node and edge into it, the edges out, clockwise from that one."""
        edges_at = {node: list(ways) for node, ways in self.ways.items()}
        return {
            node: {edge: edges[at:] + edges[:at] for at, edge in enumerate(edges, 1)}
            for node, edges in edges_at.items()
        }

    @cached_property
    def edge_numbers(self) -> dict[Edge, int]:
        """By their two cells, in either order."""
        numbered = {self.cells_of_edge(edge): edge for edge in range(len(self.edges))}
        return numbered | {(other, one): edge for (one, other), edge in numbered.items()}

    def cells_of_edge(self, edge: int) -> Edge:
        low, high = self.edges[edge]
        return self.cells[low], self.cells[high]

    def steps_along(self, path: Sequence[Cell]) -> list[int]:
        return [self.edge_numbers[step] for step in pairwise(path)]

    def edges_along(self, paths: Iterable[Sequence[Cell]]) -> frozenset[int]:
        return frozenset(edge for path in paths for edge in self.steps_along(path))

    def nodes_of(self, edges: Iterable[int]) -> Nodes:
        return bit_set([node for edge in edges for node in self.edges[edge]])


def _number_nodes(geometry: Geometry) -> dict[Node, int]:
    """Column by column, so that most edges span one of two distances, or on hexes one of three."""
    height, is_hex = geometry.height, geometry.grid == "hex"
    numbers = {node: node[1] * height + node[0] + is_hex * (node[1] // 2) for node in geometry.nodes()}
    # The down lanes keep their spacing, after the last cell, so any number of bridges adds two distances.
    if lanes := [node for node in numbers if node[2] == DOWN]:
        offset = max(numbers.values()) + 1 - min(numbers[lane] for lane in lanes)
        numbers.update({lane: numbers[lane] + offset for lane in lanes})
    return numbers

"""A puzzle as numbered nodes and edges, so that no deduction needs to know the shape of the board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from pathpairs.numberlink.geometry import Edge, Node
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle
from pathpairs.support.steps import Steps

Nodes: TypeAlias = int
"""One bit a node: the cells in reading order, and then the second lane of each bridge."""
Shifts: TypeAlias = Mapping[int, Nodes]
"""Edges, grouped by the difference between their nodes' numbers. Each is named by its lower node."""


class Graph:
    """Make one with `graph_of`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.cells = [divmod(number, puzzle.width) for number in range(puzzle.width * puzzle.height)]
        """The cell of each node."""
        self._second_lanes = {cell: len(self.cells) + at for at, cell in enumerate(puzzle.bridges)}
        self.cells += puzzle.bridges
        self.other_lane: dict[int, int] = {}
        for cell, second in self._second_lanes.items():
            first = self.number((*cell, 0))
            self.other_lane |= {first: second, second: first}
        self.ends = [(self.number((*a, 0)), self.number((*b, 0))) for a, b in puzzle.pairs]
        self.pair_at = {end: pair for pair, ends in enumerate(self.ends) for end in ends}
        self.is_plane = not (puzzle.warps or puzzle.bridges)
        self.nodes: Nodes = 0
        self.edges: list[tuple[int, int]] = []
        self.exits: list[dict[int, int]] = [{} for _ in self.cells]
        """For each node, clockwise, its edges and the nodes that they lead to."""
        self.turns: list[dict[int, list[int]]] = [{} for _ in self.cells]
        """For each node and edge into it, the ways out, clockwise from that edge."""
        self.beside: list[Nodes] = [0] * len(self.cells)
        self.shifts: dict[int, Nodes] = {}
        self._numbered: dict[Edge, int] = {}

    def number(self, node: Node) -> int:
        row, column, lane = node
        return self._second_lanes[row, column] if lane else row * self.puzzle.width + column

    def add(self, node: Node) -> None:
        geometry, here, cell = self.puzzle.geometry, self.number(node), node[:2]
        around = geometry.around(cell)
        self.nodes |= 1 << here
        for other in sorted(geometry.node_neighbours(node), key=lambda other: around[other[:2]].side):
            there = self.number(other)
            if (edge := self.edge_between(cell, other[:2])) is None:
                edge = self._numbered[cell, other[:2]] = self._numbered[other[:2], cell] = len(self.edges)
                low, high = sorted((here, there))
                self.edges.append((low, high))
                self.shifts[high - low] = self.shifts.get(high - low, 0) | 1 << low
            self.exits[here][edge] = there
            self.beside[here] |= 1 << there
        ways = list(self.exits[here])
        self.turns[here] = {edge: ways[at:] + ways[:at] for at, edge in enumerate(ways, 1)}

    def edge_between(self, cell: Cell, other: Cell) -> int | None:
        return self._numbered.get((cell, other))

    def edges_along(self, paths: Iterable[Sequence[Cell]]) -> frozenset[int]:
        return frozenset(edge for path in paths for edge in self.steps_along(path))

    def steps_along(self, path: Sequence[Cell]) -> list[int]:
        return [self._numbered[step] for step in pairwise(path)]

    def cells_of_edge(self, edge: int) -> Edge:
        low, high = self.edges[edge]
        return self.cells[low], self.cells[high]

    def nodes_of(self, edges: Iterable[int]) -> Nodes:
        nodes = 0
        for edge in edges:
            low, high = self.edges[edge]
            nodes |= 1 << low | 1 << high
        return nodes

    def path_of(self, nodes: Iterable[int]) -> Path:
        return tuple(self.cells[node] for node in nodes)

    def listed(self, nodes: Nodes) -> tuple[Cell, ...]:
        return tuple(sorted({self.cells[node] for node in each_node(nodes)}))

    def walk(self, start: int, edges: frozenset[int]) -> list[int]:
        """The nodes met by following these edges from a tip. A loop comes back to its start."""
        nodes, last = [start], None
        while onward := [edge for edge in self.exits[nodes[-1]] if edge in edges and edge != last]:
            last = onward[0]
            nodes.append(self.exits[nodes[-1]][last])
            if nodes[-1] == start:
                break
        return nodes


def graph_of(puzzle: Puzzle) -> Steps[Graph]:
    graph = Graph(puzzle)
    for count, node in enumerate(puzzle.geometry.nodes()):
        graph.add(node)
        if count % 64 == 63:
            yield
    return graph


def each_node(nodes: Nodes) -> Iterator[int]:
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes ^= lowest


def step_from(nodes: Nodes, shifts: Shifts) -> Nodes:
    """The nodes one edge away from any of these."""
    reached = 0
    for shift, lower in shifts.items():
        reached |= (nodes & lower) << shift | nodes >> shift & lower
    return reached

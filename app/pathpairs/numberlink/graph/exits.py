"""A graph with a layer of bits for each side of a cell, so that one operation treats every exit."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pathpairs.numberlink.bits import Layers, bit_set, mover
from pathpairs.numberlink.graph.corners import find_corners
from pathpairs.numberlink.graph.graph import Ends, Graph, Nodes
from pathpairs.numberlink.style import Drawing, Paint
from pathpairs.support.steps import Steps

Exits: TypeAlias = int
"""A layer of nodes for each side of a cell, clockwise. An edge is two exits that face each other."""
Marks: TypeAlias = tuple[Exits, Exits, Exits, Exits]
"""The exits that may be used; those that must be; the turns that may be made; all exits of filled nodes."""
State: TypeAlias = tuple[Marks, Paint]


class EdgeGroup(NamedTuple):
    """Edges that leave their lower node by the same side, for a node the same number of bits higher."""

    distance: int
    side: int
    lower_nodes: Nodes


class ExitGraph(Graph):
    def _connect(self) -> Steps[None]:
        yield from super()._connect()
        geometry, size = self.geometry, self.size
        self.sides = Layers(count := len(geometry.outline((0, 0))), size)
        self.remoteness = {
            number: ((2 * row + 1 - geometry.height) ** 2 + (2 * column + 1 - geometry.width) ** 2, -number)
            for number, (row, column) in self.cells.items()
        }
        self.corners = yield from find_corners(self.steps, self.sides, self.remoteness)
        facing, groups = {}, defaultdict(list)
        for here, onward in self.steps.items():
            for side, there in onward.items():
                facing[side * size + here] = (side + count // 2) % count * size + there
                if here < there:
                    groups[there - here, side].append(here)
        self.groups = [EdgeGroup(*key, bit_set(groups[key])) for key in sorted(groups)]
        self.facing = mover(facing)
        """The exits at the other ends of the same edges."""
        self.exits: Exits = self.facing(-1)

    def exits_along(self, drawing: Drawing) -> Exits:
        steps, size = self.steps, self.size
        edges = (edge for path in drawing for edge in pairwise(path))
        leaving = bit_set([side * size + a for a, b in edges for side, to in steps[a].items() if to == b])
        return leaving | self.facing(leaving)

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

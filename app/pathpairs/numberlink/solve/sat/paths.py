"""Paths on any graph, as clauses: which edges are on, and which pair uses each node."""

from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise
from math import inf

from pathpairs.numberlink.bits import members
from pathpairs.numberlink.solve.engine import BitGrid, Strategy
from pathpairs.numberlink.solve.sat.formula import FALSE, TRUE, Formula, Literal
from pathpairs.numberlink.style import Drawing, Style
from pathpairs.support.steps import Steps

# Each is ruled out by a clause that is kept for good.
_MOST_DRAWINGS = 10_000


class Paths:
    def __init__(self, grid: BitGrid, style: Style) -> None:
        self._grid, self._style = grid, style
        self.formula = Formula()
        self.edges: list[dict[int, Literal]] = [{} for _ in range(grid.size)]
        """For each node and neighbour, that the edge between them is on."""
        self.colours: list[dict[int, Literal]] = [{} for _ in range(grid.size)]
        """For each node and each pair that may use it, that it does."""
        self._used = [TRUE] * grid.size
        self._nodes = list(members(grid.ends | grid.middles))

    def build(self, allowed: Iterable[int]) -> Steps[None]:
        """`allowed` has the nodes that each pair may use."""
        grid, variable, edges = self._grid, self.formula.variable, self.edges
        for node in self._nodes:
            edges[node] = {other: edges[other].get(node) or variable() for other in grid.around[node]}
        for pair, nodes in enumerate(allowed):
            for node in members(nodes & grid.middles):
                self.colours[node][pair] = variable()
            for end in grid.pairs[pair]:
                self.colours[end][pair] = TRUE
            yield
        for node in self._nodes:
            self._shape(node)
            for other in edges[node]:
                if other < node:
                    self._join(node, other)
            if node % 2:
                yield

    def fix(self, drawn: Drawing, shut: Drawing) -> None:
        for paths, sign in (drawn, 1), (shut, -1):
            for edge in self._along(paths):
                self.formula.require([sign * edge])

    def keep_apart(self, lanes: Mapping[int, int]) -> None:
        """A path never crosses itself on a bridge."""
        for lane, other in lanes.items():
            for pair, colour in self.colours[lane].items():
                self.formula.require((-colour, -self.colours[other].get(pair, FALSE)))

    def nest_turns(self, depth: Mapping[int, int]) -> Steps[None]:
        """The node inside a turn joins neither arm. If it lies deeper, a taut path would move into it."""
        if not self._style.no_touching:
            return
        edges, require = self.edges, self.formula.require
        for node in members(self._grid.middles):
            for (one, first), (other, second) in combinations(edges[node].items(), 2):
                if other in edges[one]:
                    require((-first, -second))
                    continue
                for inner in edges[one]:
                    if inner != node and inner in edges[other]:
                        require((-first, -second, -edges[inner][one]))
                        require((-first, -second, -edges[inner][other]))
                        if self._style.sagging and depth.get(inner, -1) > depth.get(node, inf):
                            require((-first, -second, self._used[inner]))
            if node % 8 == 0:
                yield

    def drawings(self) -> Strategy:
        """Every drawing of the style, and perhaps some that leave empty what a stray loop filled."""
        for _ in range(_MOST_DRAWINGS):
            if not (model := (yield from self.formula.solve())):
                return True
            drawing = [self._follow(first, model) for first, _ in self._grid.pairs]
            yield drawing
            self.formula.require([-edge for edge in self._along(drawing)])
            seen = {node for path in drawing for node in path}
            for node in self._nodes:
                if node not in seen and self._used[node] in model:
                    seen.update(loop := self._follow(node, model))
                    self._open_up(loop)
            yield None
        return False

    def _shape(self, node: int) -> None:
        """An end has one edge. Any other node has two edges and one colour, or if it may be empty, none."""
        formula, edges, colours = self.formula, [*self.edges[node].values()], [*self.colours[node].values()]
        is_end = colours == [TRUE]
        for too_many in combinations([-edge for edge in edges], 2 if is_end else 3):
            formula.require(too_many)
        if not (is_end or self._style.fill):
            self._used[node] = formula.variable()
            for edge in edges:
                formula.require((-edge, self._used[node]))
        empty = -self._used[node]
        for all_but_one in [edges] if is_end or not edges else combinations(edges, len(edges) - 1):
            formula.require((empty, *all_but_one))
        formula.require((empty, *colours))
        formula.limit([empty, *colours], 1)

    def _join(self, node: int, other: int) -> None:
        """An edge joins nodes of one colour. Without touching, all neighbours of one colour are joined."""
        require, no_touching = self.formula.require, self._style.no_touching
        edge, near, far = self.edges[node][other], self.colours[node], self.colours[other]
        for pair, here in near.items():
            there = far.get(pair, FALSE)
            require((-edge, -here, there))
            if no_touching:
                require((edge, -here, -there))
        for pair, there in far.items():
            require((-edge, near.get(pair, FALSE), -there))

    def _follow(self, start: int, model: set[Literal]) -> list[int]:
        """The path from an end, or the loop through any other node."""
        path, behind = [start], {start}
        while onward := [
            to for to, edge in self.edges[path[-1]].items() if edge in model and to not in behind
        ]:
            path.append(onward[0])
            behind.add(onward[0])
        return path

    def _open_up(self, loop: list[int]) -> None:
        """There is no end among these nodes, so a path that uses one of them must come from outside."""
        inside = set(loop)
        ways_in = [edge for node in loop for other, edge in self.edges[node].items() if other not in inside]
        for used in dict.fromkeys(self._used[node] for node in loop):
            self.formula.require((-used, *ways_in))

    def _along(self, paths: Drawing) -> list[Literal]:
        return [self.edges[here][there] for path in paths for here, there in pairwise(path)]

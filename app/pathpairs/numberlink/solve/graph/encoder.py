"""What the SAT solver is told about a board with bridges, warps or hexes."""

from pathpairs.numberlink.graph.graph import Nodes
from pathpairs.numberlink.graph.search import GraphSearch
from pathpairs.numberlink.solve.graph.grid import GraphGrid
from pathpairs.numberlink.solve.sat.paths import Paths
from pathpairs.numberlink.style import Drawing, Style
from pathpairs.support.steps import Steps


class GraphEncoder:
    def __init__(self, grid: GraphGrid) -> None:
        self.grid, self._graph = grid, grid.graph

    def allowed(self, style: Style, drawn: Drawing, shut: Drawing) -> Steps[list[Nodes]]:
        search = GraphSearch(self._graph, self.grid.pairs, style)
        return search.allowed(search.start_from(drawn, shut))

    def add_clauses(self, paths: Paths) -> Steps[None]:
        graph = self._graph
        paths.keep_apart(graph.other_lane)
        # A turn that moved onto a bridge might cross its own path there.
        outermost_first = sorted(graph.cells.keys() - graph.other_lane, key=graph.remoteness.__getitem__)[
            ::-1
        ]
        yield from paths.nest_turns({node: depth for depth, node in enumerate(outermost_first)})

"""What a player has drawn, as marks on edges: paths, loose segments and × marks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.hints.graph import Graph
from pathpairs.numberlink.puzzle import Cell, Path, Rules, Solution, cell_name


class Piece(NamedTuple):
    """Drawn edges that hang together. A piece of a path starts at an end, and a segment has no pair."""

    nodes: list[int]
    edges: list[int]
    pair: int | None


class Stretch(NamedTuple):
    """Something to take back: part of one piece, or one mark."""

    pair: int | None
    edges: list[int]
    cells: Path
    freed: Path
    """The cells that stand for it in a hint."""


@dataclass(frozen=True)
class Drawing:
    graph: Graph
    drawn: frozenset[int]
    marks: frozenset[int] = frozenset()

    @cached_property
    def pieces(self) -> list[Piece]:
        """An unused end is a piece with no edges."""
        graph, seen, pieces = self.graph, set[int](), []
        pair_at = graph.pair_at
        used = sorted({node for edge in self.drawn for node in graph.edges[edge]})
        tips = [node for node in used if self.edges_at(node) == 1]
        for start in (*pair_at, *tips, *used):
            if start not in seen:
                nodes = graph.walk(start, self.drawn)
                seen.update(nodes)
                edges = [edge for a, b in pairwise(nodes) for edge, to in graph.exits[a].items() if to == b]
                pieces.append(Piece(nodes, edges, pair_at.get(start)))
        return pieces

    @cached_property
    def heads(self) -> dict[int, int]:
        """The pair of each node from which a path can go on."""
        ends = self.graph.ends
        return {
            nodes[-1]: pair
            for nodes, edges, pair in self.pieces
            if pair is not None and not (edges and nodes[-1] in ends[pair])
        }

    def edges_at(self, node: int) -> int:
        return len(self.drawn.intersection(self.graph.exits[node]))

    def paths(self) -> list[Path]:
        """The pieces that start at an end, in the order of the pairs."""
        return [
            self.graph.path_of(piece.nodes) for piece in self.pieces if piece.pair is not None and piece.edges
        ]

    def is_solved(self, rules: Rules) -> bool:
        has_segments = any(piece.pair is None for piece in self.pieces)
        return not has_segments and not find_fault(self.graph.puzzle, self.paths(), rules)

    def mistakes(self, solution: Solution) -> frozenset[int]:
        """The drawn edges that the solution lacks, and the marked edges that it uses."""
        used = self.graph.edges_along(solution)
        return self.drawn - used | self.marks & used

    def runs(self, edges: frozenset[int]) -> list[list[int]]:
        """These edges in unbroken stretches, in the order of the pieces. Each mark stands alone."""
        stretches = (group for piece in self.pieces for group in groupby(piece.edges, edges.__contains__))
        runs = [list(stretch) for is_among, stretch in stretches if is_among]
        return runs + [[mark] for mark in sorted(edges & self.marks)]

    def stretch(self, run: list[int]) -> Stretch:
        graph = self.graph
        if run[0] in self.marks:
            return Stretch(None, run, graph.cells_of_edge(run[0]), graph.cells_of_edge(run[0]))
        piece = next(piece for piece in self.pieces if run[0] in piece.edges)
        nodes = piece.nodes[piece.edges.index(run[0]) :][: len(run) + 1]
        inner = [node for node in dict.fromkeys(nodes) if node not in graph.pair_at]
        kept = graph.nodes_of(self.drawn.difference(run))
        # One wrong edge between two right ones frees nothing, so a cell at it stands for it.
        freed = [node for node in inner if not kept >> node & 1] or inner[-1:] or nodes[-1:]
        return Stretch(piece.pair, run, graph.path_of(nodes), graph.path_of(freed))

    def without(self, edges: frozenset[int]) -> "Drawing":
        return Drawing(self.graph, self.drawn - edges, self.marks - edges)


def read_drawing(graph: Graph, drawn: Iterable[Sequence[Cell]], marks: Iterable[Sequence[Cell]]) -> Drawing:
    """Refuse what no player could have drawn. Pieces may come in any order and direction, and may overlap."""
    drawing = Drawing(
        graph,
        frozenset(edge for path in drawn for edge in _steps(graph, path)),
        frozenset(_mark(graph, mark) for mark in marks),
    )
    if both := drawing.drawn & drawing.marks:
        a, b = map(cell_name, graph.cells_of_edge(min(both)))
        raise PuzzleError(f"The edge from {a} to {b} is both drawn and marked.")
    pair_at = graph.pair_at
    for node in sorted({node for edge in drawing.drawn for node in graph.edges[edge]}):
        if drawing.edges_at(node) > (1 if node in pair_at else 2):
            what = "runs through the end" if node in pair_at else "branches"
            raise PuzzleError(f"The drawing {what} at {cell_name(graph.cells[node])}.")
    for nodes, _, pair in drawing.pieces:
        if pair is not None and (other := pair_at.get(nodes[-1], pair)) != pair:
            labels = graph.puzzle.names
            raise PuzzleError(f"The drawing joins two different pairs, {labels[pair]} and {labels[other]}.")
    return drawing


def _steps(graph: Graph, path: Sequence[Cell]) -> list[int]:
    edges: list[int] = []
    for here, there in pairwise((row, column) for row, column in path):
        if (edge := graph.edge_between(here, there)) is None:
            raise PuzzleError(f"A drawn path cannot step from {cell_name(here)} to {cell_name(there)}.")
        if edges and edge == edges[-1]:
            raise PuzzleError(f"A drawn path uses {cell_name(there)} twice.")
        if edges and set(graph.edges[edge]).isdisjoint(graph.edges[edges[-1]]):
            raise PuzzleError(f"A drawn path turns on the bridge at {cell_name(here)}.")
        edges.append(edge)
    return edges


def _mark(graph: Graph, mark: Sequence[Cell]) -> int:
    if len(mark) != 2:
        raise PuzzleError("Each mark must be two neighbouring cells.")
    here, there = ((row, column) for row, column in mark)
    if (edge := graph.edge_between(here, there)) is None:
        raise PuzzleError(f"There is no edge to mark between {cell_name(here)} and {cell_name(there)}.")
    return edge

"""What a player has drawn, as marks on edges: paths, loose segments and × marks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.graph.graph import Ends, Graph
from pathpairs.numberlink.puzzle import Path, Puzzle, Solution, cell_name
from pathpairs.support.steps import Steps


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
    puzzle: Puzzle
    graph: Graph
    drawn: frozenset[int] = frozenset()
    marks: frozenset[int] = frozenset()
    from_ends: tuple[Path, ...] | None = None
    """For a player who draws only from ends: the paths, which then change only at their heads."""

    @cached_property
    def ends(self) -> Ends:
        return self.graph.ends_of(self.puzzle.pairs)

    @cached_property
    def pair_at(self) -> dict[int, int]:
        return {end: pair for pair, ends in enumerate(self.ends) for end in ends}

    @cached_property
    def pieces(self) -> list[Piece]:
        """An unused end is a piece with no edges."""
        seen, pieces = set[int](), []
        used = sorted({node for edge in self.drawn for node in self.graph.edges[edge]})
        tips = [node for node in used if self.edges_at(node) == 1]
        for start in (*self.pair_at, *tips, *used):
            if start not in seen:
                pieces.append(self._piece_from(start))
                seen.update(pieces[-1].nodes)
        return pieces

    def _piece_from(self, start: int) -> Piece:
        """A loop comes back to its start."""
        ways, nodes, edges = self.graph.ways, [start], list[int]()
        while onward := [edge for edge in ways[nodes[-1]] if edge in self.drawn and edge not in edges[-1:]]:
            edges.append(onward[0])
            nodes.append(ways[nodes[-1]][onward[0]])
            if nodes[-1] == start:
                break
        return Piece(nodes, edges, self.pair_at.get(start))

    @cached_property
    def heads(self) -> dict[int, int]:
        """The pair of each node from which a path can go on."""
        return {
            nodes[-1]: pair
            for nodes, edges, pair in self.pieces
            if pair is not None and not (edges and nodes[-1] in self.ends[pair])
        }

    def edges_at(self, node: int) -> int:
        return len(self.drawn.intersection(self.graph.ways[node]))

    def paths(self) -> list[Path]:
        """The pieces that start at an end, in the order of the pairs."""
        return [
            self.graph.path_of(piece.nodes) for piece in self.pieces if piece.pair is not None and piece.edges
        ]

    def is_solved(self) -> bool:
        has_segments = any(piece.pair is None for piece in self.pieces)
        return not has_segments and not find_fault(self.puzzle, self.paths())

    def mistakes(self, solution: Solution) -> frozenset[int]:
        """The drawn edges that the solution lacks, and the marked edges that it uses.

        From the ends, all that follows a wrong edge must go with it.
        """
        used = self.graph.edges_along(solution)
        tails = (dropwhile(used.__contains__, self.graph.steps_along(path)) for path in self.from_ends or ())
        return (self.drawn - used | self.marks & used).union(*tails)

    def stretches(self, edges: frozenset[int]) -> Iterator[Stretch]:
        """These edges in unbroken stretches, in the order drawn. Each mark stands alone."""
        graph, pieces = self.graph, self.pieces
        if self.from_ends:
            walks = zip(graph.drawing(self.from_ends), map(graph.steps_along, self.from_ends), strict=True)
            pieces = [Piece(nodes, steps, self.pair_at[nodes[0]]) for nodes, steps in walks]
        for piece in pieces:
            for is_among, group in groupby(piece.edges, edges.__contains__):
                if is_among:
                    yield self._stretch(piece, list(group))
        for mark in sorted(edges & self.marks):
            yield Stretch(None, [mark], graph.cells_of_edge(mark), graph.cells_of_edge(mark))

    def _stretch(self, piece: Piece, run: list[int]) -> Stretch:
        graph = self.graph
        nodes = piece.nodes[piece.edges.index(run[0]) :][: len(run) + 1]
        if self.from_ends:
            return Stretch(piece.pair, run, graph.path_of(nodes), graph.path_of(nodes[1:]))
        inner = [node for node in dict.fromkeys(nodes) if node not in self.pair_at]
        kept = graph.nodes_of(self.drawn.difference(run))
        # One wrong edge between two right ones frees nothing, so a cell at it stands for it.
        freed = [node for node in inner if not kept >> node & 1] or inner[-1:] or nodes[-1:]
        return Stretch(piece.pair, run, graph.path_of(nodes), graph.path_of(freed))

    def without(self, edges: frozenset[int]) -> "Drawing":
        return Drawing(self.puzzle, self.graph, self.drawn - edges, self.marks - edges)


def read_drawing(
    puzzle: Puzzle, drawn: Sequence[Path], marks: Iterable[Path] = (), *, anywhere: bool = True
) -> Steps[Drawing]:
    """Refuse what no player could have drawn. Unless `anywhere`, each path starts at an end.

    Otherwise pieces may come in any order and direction. They may always overlap.
    """
    graph = yield from Graph.build(puzzle.geometry)
    drawing = Drawing(
        puzzle,
        graph,
        frozenset(edge for path in drawn for edge in _steps(graph, path)),
        frozenset(_mark(graph, mark) for mark in marks),
        None if anywhere else _from_ends(puzzle, drawn),
    )
    if drawing.marks and not anywhere:
        raise PuzzleError("Marks count only for a hint anywhere: pass anywhere=True.")
    if both := drawing.drawn & drawing.marks:
        a, b = map(cell_name, graph.cells_of_edge(min(both)))
        raise PuzzleError(f"The edge from {a} to {b} is both drawn and marked.")
    pair_at = drawing.pair_at
    for node in sorted({node for edge in drawing.drawn for node in graph.edges[edge]}):
        if drawing.edges_at(node) > (1 if node in pair_at else 2):
            what = "runs through the end" if node in pair_at else "branches"
            raise PuzzleError(f"The drawing {what} at {cell_name(graph.cells[node])}.")
    for nodes, _, pair in drawing.pieces:
        if pair is not None and (other := pair_at.get(nodes[-1], pair)) != pair:
            names = puzzle.names
            raise PuzzleError(f"The drawing joins two different pairs, {names[pair]} and {names[other]}.")
    return drawing


def _from_ends(puzzle: Puzzle, drawn: Iterable[Path]) -> tuple[Path, ...]:
    """The longest path from each end."""
    ends, paths = {end for pair in puzzle.pairs for end in pair}, sorted(filter(None, drawn), key=len)
    for path in paths:
        if path[0] not in ends:
            raise PuzzleError(f"A drawn path starts at {cell_name(path[0])}, which is not an end.")
    return tuple({path[0]: path for path in paths}.values())


def _steps(graph: Graph, path: Path) -> list[int]:
    edges: list[int] = []
    for here, there in pairwise(path):
        if (edge := graph.edge_numbers.get((here, there))) is None:
            raise PuzzleError(f"A drawn path cannot step from {cell_name(here)} to {cell_name(there)}.")
        if edges and edge == edges[-1]:
            raise PuzzleError(f"A drawn path uses {cell_name(there)} twice.")
        if edges and set(graph.edges[edge]).isdisjoint(graph.edges[edges[-1]]):
            raise PuzzleError(f"A drawn path turns on the bridge at {cell_name(here)}.")
        edges.append(edge)
    return edges


def _mark(graph: Graph, mark: Path) -> int:
    if len(mark) != 2:
        raise PuzzleError("Each mark must be two neighbouring cells.")
    here, there = mark
    if (edge := graph.edge_numbers.get((here, there))) is None:
        raise PuzzleError(f"There is no edge to mark between {cell_name(here)} and {cell_name(there)}.")
    return edge

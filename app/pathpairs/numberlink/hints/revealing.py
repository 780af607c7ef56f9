"""Revealing one whole path of a solution, and what must make way for it."""

from typing import NamedTuple

from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.puzzle import Path, Solution


class Reveal(NamedTuple):
    pair: int
    path: Path
    erase: tuple[Edge, ...]
    """The pair's own wrong edges, those in the path's way, and what other paths have beyond them."""
    unmark: tuple[Edge, ...]
    say: str


def revealed(drawing: Drawing, solution: Solution, pair: int | None, is_unique: bool) -> Reveal:
    """By default, the path with the least left to draw."""
    graph = drawing.graph
    if pair is None:
        missing = [len(graph.edges_along([path]) - drawing.drawn) for path in solution]
        pair = missing.index(min(filter(None, missing), default=0))
    path = solution[pair] if solution[pair][0] == drawing.puzzle.pairs[pair][0] else solution[pair][::-1]
    edges = graph.edges_along([path])
    nodes, erase, cut = graph.nodes_of(edges), list[int](), dict[int | None, None]()
    for piece in drawing.pieces:
        hit = [at for at, edge in enumerate(piece.edges) if graph.nodes_of([edge]) & nodes]
        if piece.pair is None:
            gone = [piece.edges[at] for at in hit]
        elif piece.pair == pair:
            gone = piece.edges
        else:
            # A path keeps only what still reaches one of its ends.
            is_whole = piece.nodes[-1] in drawing.pair_at
            gone = piece.edges[hit[0] : hit[-1] + 1 if is_whole else None] if hit else []
        # Another path that ran along this one gives those edges up.
        if piece.pair != pair and (gone if piece.pair is not None else set(gone) - edges):
            cut[piece.pair] = None
        erase += (edge for edge in gone if edge not in edges)
    say = sentences.revealed(pair, is_unique, edges <= drawing.drawn, list(cut))
    unmark = tuple(map(graph.cells_of_edge, sorted(drawing.marks & edges)))
    return Reveal(pair, path, tuple(map(graph.cells_of_edge, erase)), unmark, say)

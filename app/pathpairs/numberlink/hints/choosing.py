"""Choosing a hint, or a path to reveal. Both start from a solution near the drawing."""

from itertools import groupby
from typing import NamedTuple

from pathpairs.numberlink.check import strictest_rules
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.drawing import Drawing, Stretch
from pathpairs.numberlink.hints.explaining import explain_guess, explain_mistake, explain_proof
from pathpairs.numberlink.hints.explanation import SOLVED, Explanation, Sentences
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.proofs import Prover, Refutation, refute_drawing
from pathpairs.numberlink.puzzle import Path, Rules, Solution
from pathpairs.support.steps import Steps

# Rounds of forced moves that the reason for a take-back may need.
_MISTAKE_DEPTH = 8
# Fewer right edges than this, beyond a wrong one, are likely right by chance.
_WORTH_KEEPING = 4


class Reveal(NamedTuple):
    pair: int
    path: Path
    erase: tuple[Edge, ...]
    """The drawn edges that are in the path's way."""
    unmark: tuple[Edge, ...]
    say: str


def explain(drawing: Drawing, findings: Findings) -> Steps[Explanation]:
    """Raises PuzzleError for a puzzle with no solution, and LimitError if the search cannot tell in time."""
    if drawing.is_solved():
        return Explanation("solved", "solved", Sentences("", "", "", SOLVED.reason))
    solution = yield from findings.solution_near(drawing)
    if drawing.mistakes(solution):
        return (yield from _take_back(drawing, findings, solution))
    rules, edges = drawing.puzzle.rules, drawing.graph.edges_along(solution)
    prover = Prover(drawing, rules, edges)
    proof = yield from prover.at_a_glance()
    if not proof and (stricter := (yield from _stricter_rules(findings, solution))):
        prover = Prover(drawing, stricter, edges)
        proof = yield from prover.at_a_glance()
    proof = proof or (yield from prover.by_looking_ahead())
    return explain_proof(drawing, proof) if proof else explain_guess(drawing, edges)


def reveal(drawing: Drawing, findings: Findings, pair: int | None = None) -> Steps[Reveal]:
    """One whole path: by default the one with the least left to draw."""
    graph = drawing.graph
    solution = yield from findings.solution_near(drawing)
    if pair is None:
        missing = [len(graph.edges_along([path]) - drawing.drawn) for path in solution]
        pair = missing.index(min(filter(None, missing), default=0))
    path = solution[pair] if solution[pair][0] == drawing.puzzle.pairs[pair][0] else solution[pair][::-1]
    edges = graph.edges_along([path])
    nodes = graph.nodes_of(edges)
    in_the_way = (edge for edge in sorted(drawing.drawn - edges) if graph.nodes_of([edge]) & nodes)
    erase, unmark = (
        tuple(map(graph.cells_of_edge, some)) for some in (in_the_way, sorted(drawing.marks & edges))
    )
    return Reveal(pair, path, erase, unmark, sentences.revealed(pair, (yield from findings.is_unique())))


def _stricter_rules(findings: Findings, solution: Solution) -> Steps[Rules | None]:
    """A rule that the only solution obeys loses nothing, and allows more deductions."""
    obeyed = strictest_rules(findings.puzzle, solution)
    return obeyed if obeyed != findings.puzzle.rules and (yield from findings.is_unique()) else None


def _take_back(drawing: Drawing, findings: Findings, solution: Solution) -> Steps[Explanation]:
    """The stretch to take back is one that the clash rests on, so the words and the marks agree."""
    wrong, graph = drawing.mistakes(solution), drawing.graph
    refutation = yield from refute_drawing(drawing, drawing.puzzle.rules, _MISTAKE_DEPTH)
    if not refutation and (stricter := (yield from _stricter_rules(findings, solution))):
        refutation = yield from refute_drawing(drawing, stricter, _MISTAKE_DEPTH)
    why: Refutation | str = refutation or sentences.UNFINISHABLE
    blamed = wrong.intersection(fact.edge for fact in refutation.facts) if refutation else wrong
    clash = refutation.clash.nodes if refutation else 0

    def blame(stretch: Stretch) -> tuple[bool, bool, int]:
        return (
            not blamed.isdisjoint(stretch.edges),
            bool(graph.nodes_of(stretch.edges) & clash),
            len(stretch.edges),
        )

    stretch = max(drawing.stretches(wrong | _scraps(drawing, wrong)), key=blame)
    return explain_mistake(drawing, stretch, why, has_more=not wrong.issubset(stretch.edges))


def _scraps(drawing: Drawing, wrong: frozenset[int]) -> set[int]:
    """The short pieces of paths that erasing the wrong edges would leave loose."""
    scraps = set[int]()
    for piece in drawing.pieces:
        if piece.pair is not None:
            groups = [list(edges) for _, edges in groupby(piece.edges, wrong.__contains__)]
            beyond = groups[1 : -1 if piece.nodes[-1] in drawing.pair_at else None]
            scraps.update(*(edges for edges in beyond if len(edges) < _WORTH_KEEPING))
    return scraps

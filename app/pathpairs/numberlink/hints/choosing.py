"""Choosing a hint, the obvious moves, or a path to reveal. Each starts from a solution near the drawing."""

from typing import NamedTuple

from pathpairs.numberlink.check import strictest_rules
from pathpairs.numberlink.geometry import Edge
from pathpairs.numberlink.hints import sentences
from pathpairs.numberlink.hints.drawing import Drawing
from pathpairs.numberlink.hints.explaining import explain_guess, explain_mistake, explain_proof, premise_of
from pathpairs.numberlink.hints.explanation import SOLVED, Explanation, Sentences
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.hints.mistakes import simplest_lesson, stretch_to_blame
from pathpairs.numberlink.hints.proofs import Prover
from pathpairs.numberlink.hints.revealing import Reveal, revealed
from pathpairs.numberlink.hints.runs import all_that_is_obvious
from pathpairs.numberlink.puzzle import Rules, Solution
from pathpairs.support.steps import Steps


class Obvious(NamedTuple):
    edges: tuple[Edge, ...] | None
    """None if something must be taken back first."""
    premise: str = ""
    """What they assume, as a sentence."""


def explain(drawing: Drawing, findings: Findings) -> Steps[Explanation]:
    """Raises PuzzleError for a puzzle with no solution, and LimitError if the search cannot tell in time."""
    if drawing.is_solved():
        return Explanation("solved", "solved", Sentences("", "", "", SOLVED.reason))
    solution = yield from findings.solution_near(drawing)
    if drawing.mistakes(solution):
        return (yield from _take_back(drawing, findings, solution))
    edges = drawing.graph.edges_along(solution)
    rules = drawing.puzzle.rules
    prover = Prover(drawing, rules, edges)
    proof = yield from prover.at_a_glance()
    # A whole deduction may go further under stricter rules. A board that can do without them is spared them.
    if not proof or (drawing.from_ends is None and not (yield from _is_obvious(drawing, edges))):
        rules = yield from _strictest_rules(findings, solution)
    if not proof and rules != drawing.puzzle.rules:
        prover = Prover(drawing, rules, edges)
        proof = yield from prover.at_a_glance()
    if proof := proof or (yield from prover.by_looking_ahead()):
        return (yield from explain_proof(drawing, proof, prover.rules, rules))
    return explain_guess(drawing, edges)


def obvious(drawing: Drawing, findings: Findings) -> Steps[Obvious]:
    """Every edge up to the next one that takes a try."""
    solution, rules = (yield from findings.solution_near(drawing)), drawing.puzzle.rules
    if drawing.mistakes(solution):
        return Obvious(None)
    strictest = yield from _strictest_rules(findings, solution)
    edges = yield from all_that_is_obvious(drawing, strictest)
    by_the_rules = yield from all_that_is_obvious(drawing, rules)
    premise = premise_of(rules, strictest) if len(edges) > len(by_the_rules) else None
    return Obvious(tuple(map(drawing.graph.cells_of_edge, edges)), sentences.PREMISES[premise])


def reveal(drawing: Drawing, findings: Findings, pair: int | None = None) -> Steps[Reveal]:
    solution = yield from findings.solution_near(drawing)
    return revealed(drawing, solution, pair, (yield from findings.is_unique()))


def _is_obvious(drawing: Drawing, solution: frozenset[int]) -> Steps[bool]:
    return drawing.drawn.union((yield from all_that_is_obvious(drawing, drawing.puzzle.rules))) == solution


def _strictest_rules(findings: Findings, solution: Solution) -> Steps[Rules]:
    """A rule that the only solution obeys loses nothing, and allows more deductions."""
    rules, obeyed = findings.puzzle.rules, strictest_rules(findings.puzzle, solution)
    return obeyed if obeyed != rules and (yield from findings.is_unique()) else rules


def _take_back(drawing: Drawing, findings: Findings, solution: Solution) -> Steps[Explanation]:
    wrong, rules = drawing.mistakes(solution), drawing.puzzle.rules
    lesson = yield from simplest_lesson(drawing, wrong, rules)
    strictest = yield from _strictest_rules(findings, solution)
    if strictest != rules and (not lesson or lesson.length):
        other = yield from simplest_lesson(drawing, wrong, strictest)
        if other and (not lesson or other.length < lesson.length):
            lesson = other
    stretch = stretch_to_blame(drawing, wrong, lesson)
    has_more, is_unique = not wrong.issubset(stretch.edges), (yield from findings.is_unique())
    return explain_mistake(drawing, stretch, has_more, lesson, strictest if is_unique else None)

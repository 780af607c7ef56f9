"""One hint in words, for the command path and the public API."""

from collections.abc import Iterable, Sequence

from pathpairs.errors import PathPairsError
from pathpairs.numberlink.hints.anywhere import explain
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.explanation import Explanation, Hint
from pathpairs.numberlink.hints.findings import DEFAULT_TIME_LIMIT, Findings
from pathpairs.numberlink.hints.from_ends.halves import paths_from_ends
from pathpairs.numberlink.hints.from_ends.hint import hint_from_ends
from pathpairs.numberlink.hints.graph import graph_of
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Cell, Puzzle, Rules, Solution
from pathpairs.support.steps import Steps


def hint_steps(
    puzzle: Puzzle,
    drawn: Iterable[Sequence[Cell]] = (),
    rules: Rules = DEFAULT_RULES,
    solution: Solution | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    *,
    anywhere: bool = False,
    marks: Iterable[Sequence[Cell]] = (),
) -> Steps[Hint]:
    """Unless `anywhere`, each drawn path starts at an end. A known `solution` saves a search, unless wrong.

    Raises PuzzleError for an illegal drawing or a puzzle with no solution, and LimitError if no solution
    turns up within the time limit.
    """
    findings = Findings(puzzle, rules, solution, time_limit=time_limit)
    if anywhere:
        return (yield from explain_steps(findings, drawn, marks)).as_hint(puzzle.names)
    if list(marks):
        raise PathPairsError("Marks count only for a hint anywhere: pass anywhere=True.")
    paths = paths_from_ends(puzzle, drawn)
    if puzzle.geometry.is_plain:
        return (yield from hint_from_ends(puzzle, paths, rules, findings.solution, time_limit))
    drawing = read_drawing((yield from graph_of(puzzle)), paths, ())
    return (yield from explain(drawing, findings, from_ends=paths)).as_hint(puzzle.names)


def explain_steps(
    findings: Findings, drawn: Iterable[Sequence[Cell]], marks: Iterable[Sequence[Cell]]
) -> Steps[Explanation]:
    drawing = read_drawing((yield from graph_of(findings.puzzle)), drawn, marks)
    return (yield from explain(drawing, findings))

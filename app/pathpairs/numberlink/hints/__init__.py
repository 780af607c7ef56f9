"""Hints that explain themselves, for any edge of any board."""

from collections.abc import Iterable, Sequence

from pathpairs.numberlink.hints.choosing import explain
from pathpairs.numberlink.hints.drawing import read_drawing
from pathpairs.numberlink.hints.explanation import Explanation, Hint
from pathpairs.numberlink.hints.findings import Findings
from pathpairs.numberlink.puzzle import Path, Puzzle
from pathpairs.support.steps import Steps

__all__ = ["Explanation", "Hint", "hint_steps"]


def hint_steps(
    puzzle: Puzzle, drawn: Sequence[Path], marks: Iterable[Path], *, anywhere: bool, time_limit: float
) -> Steps[Explanation]:
    """Unless `anywhere`, each drawn path starts at an end, and the hint is about a head."""
    findings = Findings(puzzle, time_limit=time_limit)
    drawing = yield from read_drawing(puzzle, drawn, marks, anywhere=anywhere)
    return (yield from explain(drawing, findings))

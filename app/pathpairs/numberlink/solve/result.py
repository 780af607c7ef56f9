"""What a solve has learnt."""

from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from pathpairs.numberlink.puzzle import Cell, Puzzle, Rules, Solution

Verdict: TypeAlias = Literal["unique", "multiple", "none", "undecided"]
CauseKind: TypeAlias = Literal["boxed-in", "cut-off", "crossing", "unfillable", "parity"]


@dataclass(frozen=True)
class Cause:
    """Why a puzzle has no solution, and the cells to look at."""

    kind: CauseKind
    message: str
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    solutions: tuple[Solution, ...] = ()
    """Checked drawings, a clean one first: one if unique, two if multiple, at most one if undecided."""
    clean: Verdict = "undecided"
    """The verdict when paths must fill the board without touching themselves."""
    cause: Cause | None = None
    solvable_with: tuple[Rules, ...] = ()
    """For `none`, the rule sets one switch away under which a solution was found."""
    puzzle: Puzzle | None = field(default=None, compare=False, repr=False, kw_only=True)

    @property
    def differences(self) -> tuple[Cell, ...]:
        """The cells that the first two solutions draw differently."""
        if len(self.solutions) < 2:
            return ()
        first, second = map(_marks, self.solutions[:2])
        return tuple(sorted(cell for cell in first | second if first.get(cell) != second.get(cell)))

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "solutions": self.solutions,
            "clean": self.clean,
            "differences": self.differences,
            "cause": self.cause and asdict(self.cause),
            "solvable_with": [asdict(rules) for rules in self.solvable_with],
        }


def _marks(solution: Solution) -> dict[Cell, set[tuple[int, Cell]]]:
    """Each used cell's pair, with each cell that its path joins it to. A bridge may have two pairs."""
    marks: dict[Cell, set[tuple[int, Cell]]] = {}
    for pair, path in enumerate(solution):
        for here, there in pairwise(path):
            marks.setdefault(here, set()).add((pair, there))
            marks.setdefault(there, set()).add((pair, here))
    return marks

"""The verdict, the difficulty and the rating of any puzzle."""

from collections.abc import Generator
from dataclasses import dataclass
from time import monotonic

from pathpairs.numberlink.generate.difficulty import Difficulty
from pathpairs.numberlink.generate.grading import difficulty_steps
from pathpairs.numberlink.hints.rating import rating_steps
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT, Verdict, search
from pathpairs.support.steps import until

_VERDICTS: tuple[Verdict, ...] = ("none", "unique", "multiple")


@dataclass(frozen=True)
class Grade:
    """All but the verdict are None unless it is unique."""

    verdict: Verdict
    difficulty: Difficulty | None = None
    """Among boards of the same size and kind."""
    rating: int | None = None
    """From 1 to 5, among all boards."""
    needs: tuple[str, ...] | None = None
    """The codes of the techniques that finish it, easiest first."""


def grade_steps(
    puzzle: Puzzle, time_limit: float = DEFAULT_TIME_LIMIT
) -> Generator[Grade | None, None, Grade]:
    """A unique verdict is yielded as soon as it is known, before the rest."""
    deadline = monotonic() + time_limit
    solutions = yield from until(deadline, search(puzzle))
    verdict = "undecided" if solutions is None else _VERDICTS[len(solutions)]
    if not solutions or verdict != "unique":
        return Grade(verdict)
    yield Grade(verdict)
    # Either can be slow on a large board, and must then leave the other its half of the time.
    rating = rating_steps(puzzle, solutions[0])
    rated = yield from until((monotonic() + deadline) / 2, rating)
    difficulty = yield from until(deadline, difficulty_steps(puzzle, solutions[0]))
    rated = rated or (yield from until(deadline, rating))
    return Grade(verdict, difficulty, *rated or (None, None))

"""The public Python API. `pathpairs` exports these names, and nothing else is promised to stay."""

import datetime
import warnings
from collections.abc import Iterable, Sequence

from pathpairs.dates import read_date
from pathpairs.errors import FormatError, LimitError, PathPairsError, PuzzleError
from pathpairs.numberlink.check import find_fault
from pathpairs.numberlink.formats import read_puzzles, to_puzzlink, to_text
from pathpairs.numberlink.formats.json_form import puzzle_to_json as to_json
from pathpairs.numberlink.generating import Board, daily_steps, long_path_steps, preset_steps
from pathpairs.numberlink.hinting import Hint, hint_steps
from pathpairs.numberlink.picture import picture
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Cell, Puzzle, Rules
from pathpairs.numberlink.solving import DEFAULT_TIME_LIMIT, Cause, Result, solve, solve_steps
from pathpairs.steps import finish
from pathpairs.trail.generating import generate_park
from pathpairs.trail.park import Park
from pathpairs.trail.solving import solve_park

__all__ = [
    "Board",
    "Cause",
    "FormatError",
    "Hint",
    "LimitError",
    "Park",
    "PathPairsError",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Rules",
    "daily",
    "find_fault",
    "generate",
    "generate_park",
    "hint",
    "picture",
    "read",
    "read_all",
    "solve",
    "solve_park",
    "solve_steps",
    "to_json",
    "to_puzzlink",
    "to_text",
]


def read(data: str | bytes) -> Puzzle:
    """The one puzzle in a text grid, JSON or a puzz.link address."""
    puzzles = _read_and_warn(data)
    if len(puzzles) > 1:
        raise FormatError(f"There are {len(puzzles)} puzzles here. Use read_all for them.")
    return puzzles[0]


def read_all(data: str | bytes) -> list[Puzzle]:
    return _read_and_warn(data)


def generate(kind: str | tuple[int, int], *, difficulty: str | None = None, seed: int | None = None) -> Board:
    """`kind` is a preset, "5x5", "7x7" or "9x9", or the width and height of a long-path board."""
    if isinstance(kind, str):
        return finish(preset_steps(kind, difficulty, seed))
    return finish(long_path_steps(*kind, difficulty, seed))


def daily(date: datetime.date | None = None) -> Board:
    """Everybody's board for that date, by default today in UTC."""
    return finish(daily_steps(date or read_date(None)))


def hint(
    puzzle: Puzzle,
    drawn: Iterable[Sequence[Cell]] = (),
    rules: Rules = DEFAULT_RULES,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> Hint:
    """The next step, or what to take back. Each drawn path starts at one of its pair's ends."""
    return finish(hint_steps(puzzle, drawn, rules, time_limit=time_limit))


def _read_and_warn(data: str | bytes) -> list[Puzzle]:
    """Nothing is misread in silence: each doubt of the reader's is a warning at the caller's line."""
    readings = read_puzzles(data)
    for reading in readings:
        for note in reading.notes:
            warnings.warn(note, stacklevel=3)
    return [reading.puzzle for reading in readings]

"""The public Python API. `pathpairs` exports these names, and nothing else is promised to stay."""

import datetime
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Any

from pathpairs import notebook
from pathpairs.arguments import (
    Paths,
    Seconds,
    Source,
    Switches,
    as_drawing,
    as_kind,
    as_number,
    as_paths,
    as_reading,
    as_readings,
    as_seconds,
    as_seed,
    as_switch,
)
from pathpairs.errors import FormatError, LimitError, PathPairsError, PuzzleError
from pathpairs.numberlink import check
from pathpairs.numberlink import solve as solving
from pathpairs.numberlink.counting import Count, count_steps, listing, with_up_to
from pathpairs.numberlink.formats import canonical, puzzlink
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate import Board, board_steps
from pathpairs.numberlink.generate.presets import daily_steps
from pathpairs.numberlink.grading import Grade, grade_steps
from pathpairs.numberlink.hints import Hint, hint_steps
from pathpairs.numberlink.levels import Level, challenge_board, levels
from pathpairs.numberlink.puzzle import Puzzle, Rules, Solution
from pathpairs.numberlink.render import svg
from pathpairs.numberlink.render.terminal import picture as text_picture
from pathpairs.numberlink.repair import Repair, repair_steps
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT, Cause, Result
from pathpairs.numberlink.solve.verdict import Solving
from pathpairs.support.dates import read_date
from pathpairs.support.steps import finish
from pathpairs.trail.answers import inspect_park, solve_park
from pathpairs.trail.generating import generate_park
from pathpairs.trail.park import Park
from pathpairs.trail.reading import read_park

__all__ = [
    "Board",
    "Cause",
    "Count",
    "FormatError",
    "Grade",
    "Hint",
    "Level",
    "LimitError",
    "Park",
    "PathPairsError",
    "Puzzle",
    "PuzzleError",
    "Repair",
    "Result",
    "Rules",
    "count",
    "daily",
    "find_fault",
    "generate",
    "generate_park",
    "grade",
    "hint",
    "inspect_park",
    "levels",
    "picture",
    "read",
    "read_all",
    "read_park",
    "repair",
    "solutions",
    "solve",
    "solve_park",
    "solve_steps",
    "to_json",
    "to_puzzlink",
    "to_svg",
    "to_text",
]

notebook.add_pictures()


def read(data: Source) -> Puzzle:
    """The one puzzle in text, JSON, an address, a picture or a file. Each doubt is a warning."""
    return as_reading(data).puzzle


def read_all(data: Source) -> list[Puzzle]:
    return [reading.puzzle for reading in as_readings(data)]


def to_text(puzzle: Source, rules: Switches = None) -> str:
    """Reading the text gives the same puzzle, with its pairs in reading order."""
    return canonical.to_text(as_reading(puzzle, rules).puzzle)


def to_json(puzzle: Source) -> dict[str, Any]:
    return puzzle_to_json(as_reading(puzzle).puzzle)


def to_puzzlink(puzzle: Source, fill: bool | Rules | None = None) -> str:
    """A puzz.link address. What it cannot hold, such as walls or the rule against touching, is refused."""
    rules = fill if fill is None or isinstance(fill, Rules) else {"fill": as_switch(fill, "fill")}
    return puzzlink.to_puzzlink(as_reading(puzzle, rules).puzzle)


def to_svg(puzzle: Source, solution: Paths = ()) -> str:
    """An SVG document of the puzzle, with any paths drawn in."""
    board = as_reading(puzzle).puzzle
    return svg.draw(board, as_drawing(solution, board))


def picture(puzzle: Source, paths: Paths = ()) -> str:
    """The puzzle in box characters, with any paths drawn in."""
    board = as_reading(puzzle).puzzle
    return text_picture(board, as_drawing(paths, board))


def find_fault(puzzle: Source, drawing: Paths, rules: Switches = None) -> str | None:
    """The first rule that the drawing breaks, as a sentence, or None if it is a solution."""
    board = as_reading(puzzle, rules).puzzle
    return check.find_fault(board, check.in_pair_order(board, as_paths(drawing, "the drawing")))


def solve(
    puzzle: Source, rules: Switches = None, time_limit: Seconds = DEFAULT_TIME_LIMIT, *, most: int = 2
) -> Result:
    """What is known when the search ends, or after `time_limit` seconds, with up to `most` solutions."""
    reading, most = as_reading(puzzle, rules, seconds := as_seconds(time_limit)), as_number(most, "most")
    deadline = monotonic() + reading.time_left(seconds)
    return with_up_to(most, solving.solve(reading.puzzle, reading.time_left(seconds)), deadline - monotonic())


def solutions(puzzle: Source, rules: Switches = None) -> Iterator[Solution]:
    """Every solution, each once, found as it is asked for. There is no time limit."""
    return filter(None, listing(as_reading(puzzle, rules).puzzle))


def count(
    puzzle: Source,
    rules: Switches = None,
    time_limit: Seconds = DEFAULT_TIME_LIMIT,
    *,
    most: int | None = None,
) -> Count:
    """How many solutions there are or, past `most` or the time limit, that there are at least so many."""
    reading = as_reading(puzzle, rules, seconds := as_seconds(time_limit))
    most = None if most is None else as_number(most, "most")
    return finish(count_steps(reading.puzzle, most, reading.time_left(seconds)))


def solve_steps(puzzle: Source, rules: Switches = None) -> Solving:
    """Yield None after each small piece of work, or a Result when more is known. There is no time limit."""
    return solving.solve_steps(as_reading(puzzle, rules).puzzle)


def generate(
    kind: str | Sequence[int],
    *,
    difficulty: str | None = None,
    seed: int | str | None = None,
    variant: str | None = None,
) -> Board:
    """`kind` is a preset, "5x5", "7x7" or "9x9", or the width and height of a long-path board."""
    return finish(board_steps(as_kind(kind), difficulty, as_seed(seed), variant))


def daily(date: datetime.date | str | None = None, *, challenge: bool = False) -> Board:
    """Everybody's board for that date, by default today in UTC."""
    day = read_date(date)
    return challenge_board(day) if as_switch(challenge, "challenge") else finish(daily_steps(day))


def grade(puzzle: Source, rules: Switches = None, time_limit: Seconds = DEFAULT_TIME_LIMIT) -> Grade:
    """The verdict and, for a unique puzzle, its difficulty and its rating."""
    reading = as_reading(puzzle, rules, seconds := as_seconds(time_limit))
    return finish(grade_steps(reading.puzzle, reading.time_left(seconds)))


def repair(
    puzzle: Source, rules: Switches = None, *, keep: str = "ends", time_limit: Seconds = DEFAULT_TIME_LIMIT
) -> Repair:
    """A puzzle like this one with exactly one solution. Keeping "ends" adds pairs; "pairs" moves ends."""
    reading = as_reading(puzzle, rules, seconds := as_seconds(time_limit))
    return finish(repair_steps(reading.puzzle, keep=keep, time_limit=reading.time_left(seconds)))


def hint(
    puzzle: Source,
    drawn: Paths = None,
    rules: Switches = None,
    time_limit: Seconds = DEFAULT_TIME_LIMIT,
    *,
    anywhere: bool = False,
    marks: Paths = None,
) -> Hint:
    """The next step, or what to take back. Unless `anywhere`, each drawn path starts at an end.

    `drawn` and `marks` overrule those of the input.
    """
    reading = as_reading(puzzle, rules, seconds := as_seconds(time_limit))
    if as_switch(anywhere, "anywhere") and marks is None:
        marks = reading.marked_edges()
    steps = hint_steps(
        reading.puzzle,
        reading.drawn if drawn is None else as_paths(drawn, "what is drawn"),
        as_paths(marks, "the marks"),
        anywhere=anywhere,
        time_limit=reading.time_left(seconds),
    )
    return finish(steps).as_hint(reading.puzzle.names)

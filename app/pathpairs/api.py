"""The public Python API. `pathpairs` exports these names, and nothing else is promised to stay."""

import datetime
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from sys import maxsize
from time import monotonic
from typing import Any, TypeAlias

from pathpairs import notebook
from pathpairs.arguments import (
    Answer,
    Paths,
    Seconds,
    Source,
    Switches,
    as_answer,
    as_drawing,
    as_kind,
    as_number,
    as_paths,
    as_reading,
    as_readings,
    as_seconds,
    as_seed,
    as_switch,
    own_answer,
)
from pathpairs.errors import FormatError, LimitError, PathPairsError, PuzzleError
from pathpairs.numberlink import fingerprint as fingerprinting
from pathpairs.numberlink import solve as solving
from pathpairs.numberlink.counting import Count, count_steps, listing, with_up_to
from pathpairs.numberlink.datasets import Order, boards
from pathpairs.numberlink.formats import canonical, label_grid, puzzlink
from pathpairs.numberlink.formats.json_form import puzzle_to_json
from pathpairs.numberlink.generate import Board
from pathpairs.numberlink.generate.presets import daily_steps
from pathpairs.numberlink.grading import Grade, grade_steps
from pathpairs.numberlink.hints import Hint, hint_steps
from pathpairs.numberlink.levels import Level, challenge_board, levels
from pathpairs.numberlink.marking import Check, mark
from pathpairs.numberlink.puzzle import DEFAULT_RULES, Puzzle, Rules, Solution
from pathpairs.numberlink.render import svg
from pathpairs.numberlink.render.terminal import picture as text_picture
from pathpairs.numberlink.repair import Repair, repair_steps
from pathpairs.numberlink.solve import DEFAULT_TIME_LIMIT, Cause, Result
from pathpairs.numberlink.solve.verdict import Solving
from pathpairs.support.dates import read_date
from pathpairs.support.steps import finish
from pathpairs.trail import answers as park_answers
from pathpairs.trail.answers import inspect_park, solve_park
from pathpairs.trail.generating import generate_park
from pathpairs.trail.park import Park
from pathpairs.trail.reading import read_park
from pathpairs.trail.svg import answer_svg, park_svg

__all__ = [
    "Board",
    "Cause",
    "Check",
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
    "check",
    "count",
    "daily",
    "find_fault",
    "fingerprint",
    "generate",
    "generate_many",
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
    "to_grid",
    "to_json",
    "to_puzzlink",
    "to_svg",
    "to_text",
]

Walked: TypeAlias = park_answers.Answer | park_answers.Round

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


def to_svg(puzzle: Source | Park | Walked, solution: Paths | Walked = ()) -> str:
    """An SVG document of a puzzle with any paths drawn in, or of a park with any walk."""
    if isinstance(puzzle, Park | Walked):
        return _park_picture(puzzle, solution)
    board = as_reading(puzzle).puzzle
    return svg.draw(board, as_drawing(solution, board))


def _park_picture(park: Park | Walked, walk: object) -> str:
    if isinstance(walk, Walked) and walk.graph and walk.graph.park == park:
        park = walk
    elif walk is not None and not (isinstance(walk, tuple) and not walk):
        raise FormatError("For a park's walk, pass what solve_park or inspect_park gave for that park.")
    if document := park_svg(park) if isinstance(park, Park) else answer_svg(park):
        return document
    raise LimitError("The park is too large to draw.")


def picture(puzzle: Source, paths: Paths = ()) -> str:
    """The puzzle in box characters, with any paths drawn in."""
    board = as_reading(puzzle).puzzle
    return text_picture(board, as_drawing(paths, board))


def to_grid(puzzle: Source, solution: Paths) -> list[str] | list[list[str]]:
    """The paths as rows of labels. Each row is text if every label is one character, and otherwise a list."""
    board = as_reading(puzzle).puzzle
    return label_grid.to_grid(board, as_drawing(solution, board))


def fingerprint(puzzle: Source) -> str:
    """Text that two puzzles share just when they are the same but for labels, rules, a turn or a mirror."""
    return fingerprinting.fingerprint(as_reading(puzzle).puzzle).hex()


def check(
    puzzle: Source, answer: Answer = None, rules: Switches = None, time_limit: Seconds = DEFAULT_TIME_LIMIT
) -> Check:
    """Mark paths, paths by their labels, or a grid of labels. None means the input's own solution."""
    reading = as_reading(puzzle, rules, seconds := as_seconds(time_limit))
    written = as_answer(own_answer(reading) if answer is None else answer, reading.puzzle, "the answer")
    return mark(reading.puzzle, written, reading.time_left(seconds))


def find_fault(puzzle: Source, drawing: Answer, rules: Switches = None) -> str | None:
    """The message of `check`: the first rule that the drawing breaks, or None if it is a solution."""
    board = as_reading(puzzle, rules).puzzle
    return mark(board, as_answer(drawing, board, "the drawing"), DEFAULT_TIME_LIMIT).message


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
    rules: Switches = None,
    rating: int | None = None,
) -> Board:
    """`kind` is a preset, "5x5", "7x7" or "9x9", or any other size, for a long-path board."""
    return next(
        generate_many(kind, difficulty=difficulty, seed=seed, variant=variant, rules=rules, rating=rating)
    )


def generate_many(
    kind: str | Sequence[int],
    count: int | None = None,
    *,
    difficulty: str | None = None,
    seed: int | str | None = None,
    variant: str | None = None,
    rules: Switches = None,
    rating: int | None = None,
    distinct: bool = False,
) -> Iterator[Board]:
    """The boards of `generate --count`, made as they are asked for. With no count there is no end."""
    rules = DEFAULT_RULES.overruled(rules)
    rating = None if rating is None else as_number(rating, "the rating")
    order = Order(as_kind(kind), difficulty, variant, rules, rating, as_switch(distinct, "distinct"))
    made = boards(order, as_seed(seed), lambda note: warnings.warn(note, stacklevel=3))
    return made if count is None else islice(made, min(as_number(count, "the count"), maxsize))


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
    paths = reading.drawn if drawn is None else as_paths(drawn, "what is drawn")
    steps = hint_steps(
        reading.puzzle,
        paths,
        as_paths(marks, "the marks"),
        anywhere=anywhere,
        time_limit=reading.time_left(seconds),
    )
    return replace(finish(steps).as_hint(reading.puzzle.names), position=(reading.puzzle, paths))

"""The door of the public functions: each takes what a caller would naturally pass, or says what to pass."""

import json
import math
import os
import reprlib
import warnings
from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import pairwise
from numbers import Integral
from typing import IO, Any, Protocol, TypeAlias

from pathpairs.errors import FormatError, PathPairsError, PuzzleError
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.generate import read_size
from pathpairs.numberlink.generate.presets import PRESETS
from pathpairs.numberlink.marking import Grid, Written
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, Rules, Solution, cell_name, whole_number
from pathpairs.numberlink.reading import read_puzzles
from pathpairs.numberlink.solve import Result
from pathpairs.support.files import MOST_BYTES, read_path


class HasPuzzle(Protocol):
    @property
    def puzzle(self) -> Puzzle | None: ...


class HasSolution(Protocol):
    @property
    def solution(self) -> Solution: ...


Source: TypeAlias = (
    Puzzle | HasPuzzle | str | bytes | os.PathLike[str] | IO[Any] | Mapping[str, Any] | list[Any]
)
"""A puzzle, something that has one, or anything that the reader reads."""
Paths: TypeAlias = Iterable[Iterable[Iterable[int]]] | Result | HasSolution | None
Answer: TypeAlias = Paths | Mapping[Any, Iterable[Iterable[int]]] | str | Iterable[Iterable[str | int | None]]
"""Paths, paths by their labels, or a grid of labels."""
Switches: TypeAlias = Rules | Mapping[str, bool] | None
Seconds: TypeAlias = float | timedelta | None

_ANSWERS = 'paths such as [[[0, 0], [0, 1]]], paths by their labels, or rows of labels such as ["AAA", "BBB"]'


def as_readings(source: object, time_limit: float = math.inf, depth: int = 3) -> list[Parsed]:
    """Each doubt of the reader's is a warning at the line, `depth` calls up, that gave the input."""
    if isinstance(puzzle := getattr(source, "puzzle", source), Puzzle):
        return [Parsed(puzzle, solution=source if source is not puzzle else None)]
    readings = read_puzzles(_as_data(source), time_limit)
    for reading in readings:
        for note in reading.notes:
            warnings.warn(note, stacklevel=depth)
    return readings


def as_reading(source: object, rules: object = None, time_limit: float = math.inf) -> Parsed:
    """Any rules that are given overrule the puzzle's own."""
    readings = as_readings(source, time_limit, depth=4)
    if len(readings) > 1:
        raise FormatError(f"There are {len(readings)} puzzles here. Use read_all for them.")
    return readings[0].under(rules)


def _as_data(source: object) -> str | bytes:
    if isinstance(source, os.PathLike):
        return read_path(source)
    try:
        if callable(read := getattr(source, "read", None)):
            source = read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FormatError(f"The file cannot be read: {error}. Pass its Path instead.") from None
    if isinstance(source, str | bytes):
        return source
    if isinstance(source, Mapping | list | tuple) and source:
        is_grid = not isinstance(source, Mapping) and not isinstance(source[0], Mapping)
        try:
            return json.dumps({"grid": source} if is_grid else source, default=dict)
        except (TypeError, ValueError, RecursionError):
            pass
    raise _refusal("a Puzzle, its text or JSON, or the Path of a file", "the puzzle", source)


def as_switch(value: object, name: str) -> bool:
    if value is None or value not in (True, False):
        raise _refusal("True or False", name, value)
    return bool(value)


def as_number(value: object, name: str) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) > 0:
        return int(value)
    raise _refusal("a whole number from 1", name, value)


def as_seconds(limit: object) -> float:
    """None means no limit."""
    if limit is None:
        return math.inf
    seconds = limit.total_seconds() if isinstance(limit, timedelta) else limit
    if isinstance(seconds, int | float) and not isinstance(seconds, bool) and seconds >= 0:
        return seconds
    raise _refusal("zero or more seconds, or None for no limit", "the time limit", limit)


def as_paths(paths: Any, name: str) -> tuple[Path, ...]:
    """A Result stands for its first solution, and a Board or a Repair for its only one."""
    if isinstance(paths, Result):
        return paths.solutions[0] if paths.solutions else ()
    paths = getattr(paths, "solution", paths)
    try:
        if isinstance(paths, str | bytes):
            raise TypeError
        return tuple(tuple(map(_two_numbers, path)) for path in (() if paths is None else paths))
    except (TypeError, ValueError):
        example = "a list of lists of (row, column) cells, such as [[(0, 0), (0, 1)]]"
        raise _refusal(example, name, paths) from None


def own_answer(reading: Parsed) -> object:
    if reading.solution is None:
        raise FormatError(
            f'There is no answer to check. Give the puzzle as JSON, with a "solution": {_ANSWERS}.'
        )
    return reading.solution


def as_answer(answer: Any, puzzle: Puzzle, name: str) -> Written:
    """Paths hold cells, where the rows of a grid hold labels."""
    try:
        if isinstance(answer, Mapping):
            return {str(label): tuple(map(_two_numbers, path)) for label, path in answer.items()}
        if isinstance(answer, str):
            return Grid(answer.splitlines() if "\n" in answer or puzzle.height == 1 else answer.split("/"))
        if isinstance(answer, bytes) or not isinstance(answer, Iterable):
            return as_paths(answer, name)
        rows = [row if isinstance(row, str) else list(row) for row in answer]
        marks = [mark for row in rows for mark in row]
        is_one_path = puzzle.width != 2 and all(len(row) == 2 and type(row[0]) is int for row in rows)
        if marks and not is_one_path and all(isinstance(mark, str | Integral | None) for mark in marks):
            return Grid(rows)
        return as_paths(rows, name)
    except (TypeError, ValueError):
        raise _refusal(_ANSWERS, name, answer) from None


def as_drawing(paths: object, puzzle: Puzzle) -> tuple[Path, ...]:
    """Paths that can be drawn, though they need not obey the rules."""
    drawing = as_paths(paths, "the paths")
    for path in drawing:
        for row, column in path:
            if not (0 <= row < puzzle.height and 0 <= column < puzzle.width):
                raise PuzzleError(
                    f"The cell [{row}, {column}] is off the {puzzle.width}×{puzzle.height} board."
                )
        for here, there in pairwise(path):
            if there not in puzzle.geometry.around(here):
                raise PuzzleError(
                    f"A path jumps from {cell_name(here)} to {cell_name(there)}. List every cell on the way."
                )
    return drawing


def as_kind(kind: Any) -> str | tuple[int, int]:
    """The name of a preset, or a size."""
    try:
        if not isinstance(kind, str):
            return _two_numbers(kind)
        return kind if kind in PRESETS else _two_numbers(read_size(kind))
    except (TypeError, ValueError):
        wanted = (
            f"a preset ({', '.join(map(repr, PRESETS))}), or a width and height such as (10, 12) or '10x12'"
        )
        raise _refusal(wanted, "the kind", kind, PuzzleError) from None


def as_seed(seed: object) -> int | str | None:
    if isinstance(seed, Integral | str | None):
        return int(seed) if isinstance(seed, Integral) else seed
    raise _refusal("a whole number, text, or None for a new board each time", "the seed", seed)


def _two_numbers(cell: Any) -> Cell:
    if type(cell) is not list and isinstance(cell, str | bytes | Mapping | set):
        raise TypeError
    first, second = cell
    return (
        (first, second) if type(first) is type(second) is int else (whole_number(first), whole_number(second))
    )


def _refusal(
    wanted: str, name: str, given: object, kind: type[PathPairsError] = FormatError
) -> PathPairsError:
    return kind(f"For {name}, pass {wanted}, not {reprlib.repr(given)}.")

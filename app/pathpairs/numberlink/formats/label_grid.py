"""An answer as people write one: a grid in which each cell shows the label of its path."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from unicodedata import normalize

from pathpairs.numberlink.geometry import ACROSS
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, default_labels

_EMPTY, _HOLE = ".-_·0", "#█■"
_BLANKS = frozenset(("", *_EMPTY, *_HOLE, "*", "-1"))
_SEPARATOR = re.compile("[,;|\t]")


def to_grid(puzzle: Puzzle, paths: Iterable[Path]) -> list[str] | list[list[str]]:
    """Each row is text if every label is one character, and otherwise a list.

    A bridge shows the path that goes across it or, failing that, down.
    """
    label_at = {end: label for pair, label in zip(puzzle.pairs, puzzle.labels, strict=True) for end in pair}
    empty, hole = (
        next((mark for mark in marks if mark not in puzzle.labels), " ") for marks in (_EMPTY, _HOLE)
    )
    marks = dict.fromkeys(puzzle.holes, hole) | label_at
    for path in filter(None, paths):
        label = label_at.get(path[0]) or label_at.get(path[-1], empty)
        for row, column, lane in puzzle.geometry.nodes_along(path):
            if lane == ACROSS or (row, column) not in marks:
                marks[row, column] = label
    rows = [
        [marks.get((row, column), empty) for column in range(puzzle.width)] for row in range(puzzle.height)
    ]
    return ["".join(row) for row in rows] if all(len(label) == 1 for label in puzzle.labels) else rows


def split_rows(rows: Sequence[Sequence[object]], puzzle: Puzzle) -> list[list[str]]:
    """A row is a list of marks, or text that is packed or spaced out. Blank lines are left out."""
    # A packed label may be several code points: an emoji, or a letter and its accent.
    longest_first = sorted(spellings(puzzle.labels), key=len, reverse=True)
    packed = re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL)
    split = (_split(row, puzzle.width, packed) if isinstance(row, str) else row for row in rows)
    return [["" if mark is None else str(mark).strip() for mark in row] for row in split if row]


def spellings(labels: Sequence[str]) -> dict[str, int]:
    """The index of the pair that each way of writing a label stands for. Paths are often in small letters."""
    ways = str.swapcase, partial(normalize, "NFD"), partial(normalize, "NFC"), str.strip, str
    return {spell(label): pair for spell in ways for pair, label in enumerate(labels)}


def pairs_marked(puzzle: Puzzle, marks: dict[Cell, str]) -> dict[str, int | None]:
    """For each mark that can be understood, the index of its pair, or None for a cell with no path.

    Pairs that have no labels of their own may be numbered.
    """
    labels = puzzle.labels
    numbers = [marks[first] for first, _ in puzzle.pairs]
    is_numbered = all(map(str.isdecimal, numbers)) and len(set(numbers)) == len(numbers)
    if is_numbered and labels == default_labels(len(labels)) and set(numbers) != set(labels):
        labels = tuple(numbers)
    return {**dict.fromkeys(_BLANKS), **spellings(labels)}


def _split(row: str, width: int, packed: re.Pattern[str]) -> list[str]:
    fields, letters = _SEPARATOR.split(row.strip(" |")), packed.findall(row.strip())
    spaced = fields if len(fields) > 1 else row.split()
    fitting = (cells for cells in (packed.findall(row), letters, spaced) if len(cells) == width)
    return next(fitting, spaced if len(spaced) > 1 else letters)

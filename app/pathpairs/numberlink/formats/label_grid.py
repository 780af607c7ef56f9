"""An answer as people write one: a grid in which each cell shows the label of its path."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import TypeAlias

from pathpairs.numberlink.geometry import ACROSS
from pathpairs.numberlink.puzzle import Cell, Path, Puzzle, default_labels

Rows: TypeAlias = list[str] | list[list[str]]

_EMPTY, _HOLE = ".-_·0", "#█■"
_BLANKS = frozenset(("", *_EMPTY, *_HOLE, "*", "-1"))
_SEPARATOR = re.compile("[,;|\t]")


def to_grid(puzzle: Puzzle, paths: Iterable[Path]) -> Rows:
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


def split_rows(rows: Sequence[object], width: int) -> list[list[str]]:
    """A row is a list of marks, or text that is packed or spaced out. Blank lines are left out."""
    split = (_split(row, width) if isinstance(row, str) else _texts(row) for row in rows)
    return [row for row in split if row]


def pairs_marked(puzzle: Puzzle, marks: dict[Cell, str]) -> dict[str, int | None]:
    """For each mark that can be understood, the index of its pair, or None for a cell with no path.

    Paths are often written in small letters, and pairs that have no labels of their own are often numbered.
    """
    labels = puzzle.labels
    numbers = [marks[first] for first, _ in puzzle.pairs]
    is_numbered = all(map(str.isdecimal, numbers)) and len(set(numbers)) == len(numbers)
    if is_numbered and labels == default_labels(len(labels)) and set(numbers) != set(labels):
        labels = tuple(numbers)
    spellings = (zip(map(spell, labels), count()) for spell in (str.swapcase, str.strip, str))
    return dict(chain(dict.fromkeys(_BLANKS).items(), *spellings))


def _split(row: str, width: int) -> list[str]:
    fields = _SEPARATOR.split(row.strip(" |"))
    ways = [list(row), list(row.strip()), fields if len(fields) > 1 else row.split()]
    cells = next((cells for cells in ways if len(cells) == width), ways[2] if len(ways[2]) > 1 else ways[1])
    return [cell.strip() for cell in cells]


def _texts(row: object) -> list[str]:
    assert isinstance(row, Iterable)
    return ["" if mark is None else str(mark).strip() for mark in row]

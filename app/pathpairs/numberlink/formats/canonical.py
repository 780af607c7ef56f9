"""The one text form that we write, and that links hold. The site has its twin in JavaScript.

    A..#
    .B.A
    ...B
    walls: r1c1-r2c1 r3c2-r3c3
    title: "Any text"
    rules: no-fill no-touch

The lines after the rows are settings, each left out when it has nothing to say.
"""

import re

from pathpairs.errors import PuzzleError
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed
from pathpairs.numberlink.formats.settings import MOST_SETTINGS, SETTING, apply_settings, setting_lines
from pathpairs.numberlink.puzzle import MAX_SIDE, Cell, Puzzle, default_labels

EMPTY, HOLE = ".", "#"
SINGLE_ROW = "The grid was read as a single row."

# Spelled out, so that no Unicode version can make Python and JavaScript differ.
_PLAIN_LABEL = re.compile("(?!0+$)[0-9A-Za-zΑ-Ρα-ωΣ-ΩА-яぁ-ゖァ-ヺ一-鿿]{1,3}")


def to_text(puzzle: Puzzle) -> str:
    """Reading the text gives the same puzzle, with its pairs in reading order."""
    ordered = sorted(zip(puzzle.pairs, puzzle.labels, strict=True), key=lambda entry: min(entry[0]))
    labels = [label for _, label in ordered]
    plain = all(_fits_in_the_grid(label, puzzle) for label in labels)
    marks = dict.fromkeys(puzzle.holes, HOLE)
    for (pair, _), mark in zip(ordered, labels if plain else default_labels(len(labels)), strict=True):
        marks |= dict.fromkeys(pair, mark)
    return "\n".join(_rows(puzzle, marks) + setting_lines(puzzle, [] if plain else labels))


def _fits_in_the_grid(label: str, puzzle: Puzzle) -> bool:
    if label == "0":
        # With no dot to mark an empty cell, zeros would.
        return 2 * len(puzzle.pairs) + len(puzzle.holes) < puzzle.width * puzzle.height
    # In a single column, no space would show that 10 is one label.
    return bool(_PLAIN_LABEL.fullmatch(label)) and (puzzle.width > 1 or len(label) == 1)


def _rows(puzzle: Puzzle, marks: dict[Cell, str]) -> list[str]:
    room = max(map(len, marks.values()))
    gap = " " if room > 1 else ""
    return [
        gap.join(marks.get((row, column), EMPTY).rjust(room) for column in range(puzzle.width))
        for row in range(puzzle.height)
    ]


def read_canonical(text: str) -> Parsed | None:
    """None unless the grid is exactly as `to_text` would write it."""
    lines = text.rstrip("\n").split("\n", MAX_SIDE + MOST_SETTINGS)
    height = next((index for index, line in enumerate(lines) if SETTING.match(line)), len(lines))
    rows, settings = lines[:height], lines[height:]
    if not 0 < height <= MAX_SIDE or any(len(row) > 4 * MAX_SIDE for row in rows):
        return None
    if not all(SETTING.match(line) and "\n" not in line for line in settings):
        return None
    puzzle = _exact_grid(rows)
    if not puzzle:
        return None
    # It may be a whole grid that has lost its line ends.
    return apply_settings(Parsed(puzzle, notes=(SINGLE_ROW,) if puzzle.height == 1 else ()), settings)


def _exact_grid(rows: list[str]) -> Puzzle | None:
    spaced = any(" " in row for row in rows)
    table = [row.split() if spaced else list(row) for row in rows]
    if not 0 < len(table[0]) <= MAX_SIDE or any(len(cells) != len(table[0]) for cells in table):
        return None
    marks = [((row, column), mark) for row, cells in enumerate(table) for column, mark in enumerate(cells)]
    ends = [(cell, mark) for cell, mark in marks if mark not in (EMPTY, HOLE)]
    try:
        puzzle = pair_up(len(table[0]), len(table), ends, (cell for cell, mark in marks if mark == HOLE))
    except PuzzleError:
        return None
    return puzzle if to_text(puzzle) == "\n".join(rows) else None

"""The one text form that we write, and that links hold. web/link/text.js is its twin.

    A..#
    .B.A
    ...B
    walls: r1c1-r2c1 r3c2-r3c3
    labels: ["any text", "for each pair"]
    rules: no-fill no-touch

The last three lines are settings, each left out when it has nothing to say.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from pathpairs.errors import FormatError, LimitError, PuzzleError
from pathpairs.json_stream import check_nesting
from pathpairs.numberlink.formats.pairing import pair_up
from pathpairs.numberlink.formats.parsed import Parsed, shorten
from pathpairs.numberlink.puzzle import (
    DEFAULT_RULES,
    MAX_SIDE,
    Cell,
    Puzzle,
    Rules,
    Wall,
    default_labels,
)

EMPTY, HOLE = ".", "#"
SINGLE_ROW = "The grid was read as a single row."
SETTING = re.compile(r"\s*+(?:walls:|labels: *\[|rules:(?:[ ,]++(?:no-)?(?:fill|touch))++\s*$)")

# Spelled out, so that no Unicode version can make Python and JavaScript differ.
_PLAIN_LABEL = re.compile("(?!0+$)[0-9A-Za-zΑ-Ρα-ωΣ-ΩА-яぁ-ゖァ-ヺ一-鿿]{1,3}")
_MOST_SETTINGS = 20
_WALL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})-r([0-9]{1,3})c([0-9]{1,3})")


def to_text(puzzle: Puzzle, rules: Rules = DEFAULT_RULES) -> str:
    """Reading the text gives the same puzzle, with its pairs in reading order."""
    ordered = sorted(zip(puzzle.pairs, puzzle.labels, strict=True), key=lambda entry: min(entry[0]))
    labels = [label for _, label in ordered]
    plain = all(_fits_in_the_grid(label, puzzle) for label in labels)
    marks = dict.fromkeys(puzzle.holes, HOLE)
    for (pair, _), mark in zip(ordered, labels if plain else default_labels(len(labels)), strict=True):
        marks |= dict.fromkeys(pair, mark)
    settings = {
        "walls": " ".join(f"r{a[0] + 1}c{a[1] + 1}-r{b[0] + 1}c{b[1] + 1}" for a, b in puzzle.walls),
        "labels": "" if plain else json.dumps(labels, separators=(",", ":")),
        "rules": " ".join(f"no-{name}" for name in ("fill", "touch") if not getattr(rules, name)),
    }
    return "\n".join(_rows(puzzle, marks) + [f"{name}: {value}" for name, value in settings.items() if value])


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
    lines = text.rstrip("\n").split("\n", MAX_SIDE + 3)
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


def apply_settings(reading: Parsed, lines: Sequence[str]) -> Parsed:
    """Apply the `walls:`, `labels:` and `rules:` lines that follow a grid."""
    if len(lines) > _MOST_SETTINGS:
        raise LimitError(f"A puzzle may have at most {_MOST_SETTINGS} walls, labels and rules lines.")
    for line in lines:
        name, _, value = line.strip().partition(":")
        if name == "rules":
            reading = _with_rules(reading, value.replace(",", " ").split())
        elif name == "walls":
            walls = reading.puzzle.walls + tuple(map(_wall, value.replace(",", " ").split()))
            reading = replace(reading, puzzle=replace(reading.puzzle, walls=walls))
        else:
            reading = replace(reading, puzzle=replace(reading.puzzle, labels=_labels(value)))
    return reading


def _with_rules(reading: Parsed, words: list[str]) -> Parsed:
    stated = {word.removeprefix("no-"): not word.startswith("no-") for word in words}
    return replace(reading, fill=stated.get("fill", reading.fill), touch=stated.get("touch", reading.touch))


def _wall(word: str) -> Wall:
    match = _WALL.fullmatch(word)
    if not match:
        raise FormatError(f"The wall {shorten(word)} should name two cells, like r1c1-r1c2.")
    row, column, other_row, other_column = (int(number) - 1 for number in match.groups())
    return (row, column), (other_row, other_column)


def _labels(value: str) -> tuple[str, ...]:
    check_nesting(value)
    try:
        labels = json.loads(value)
    except ValueError:
        labels = None
    if not (isinstance(labels, list) and labels and all(isinstance(label, str) for label in labels)):
        raise FormatError('The labels line should be a JSON list of strings, like ["red", "blue"].')
    return tuple(labels)

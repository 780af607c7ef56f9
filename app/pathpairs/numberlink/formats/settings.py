"""The lines that follow a text grid, and say what its rows cannot."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt, shorten
from pathpairs.numberlink.geometry import Cell, Edge
from pathpairs.numberlink.puzzle import Puzzle
from pathpairs.support.json_stream import check_nesting

MOST_SETTINGS = 20
SETTING = re.compile(
    r"[^\S\n]*+(?:walls:|(?:warps|bridges): *+r[0-9]|grid: *+(?:hex|square)[^\S\n]*+$|labels: *+\["
    r'|(?:title|author): *+"|rules:(?>(?:[ ,]++(?:no-)?(?:fill|touch)){1,99})[^\S\n]*+$)',
    re.MULTILINE,
)

_BARE_NAME = re.compile(r'^(title|author): ++([^"\n].*+)', re.MULTILINE)
_UNDER_A_GRID = re.compile(
    rf"^(?!.*[a-z]{{3}})[^\n:]++(?>(?:\n(?:{SETTING.pattern}|title: |author: ).*+)+)(?=\n?\Z|\n\n)",
    re.MULTILINE,
)
_CELL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})")


def setting_lines(puzzle: Puzzle, labels: Sequence[str]) -> list[str]:
    """`labels` are those that the rows do not show."""
    settings = {
        "grid": "" if puzzle.grid == "square" else puzzle.grid,
        "walls": _edge_words(puzzle.walls),
        "warps": _edge_words(puzzle.warps),
        "bridges": " ".join(map(cell_word, puzzle.bridges)),
        "labels": labels and json.dumps(labels, separators=(",", ":")),
        "title": puzzle.title and json.dumps(puzzle.title),
        "author": puzzle.author and json.dumps(puzzle.author),
        "rules": " ".join(f"no-{name}" for name in puzzle.rules.switched_off),
    }
    return [f"{name}: {value}" for name, value in settings.items() if value]


def apply_settings(reading: Parsed, lines: Sequence[str]) -> Parsed:
    """They are applied all at once, since a wall may be legal only on the grid that a later line names."""
    if len(lines) > MOST_SETTINGS:
        raise LimitError(f"A puzzle may have at most {MOST_SETTINGS} lines of settings.")
    puzzle = reading.puzzle
    fields: dict[str, Any] = {"walls": puzzle.walls, "warps": puzzle.warps, "bridges": puzzle.bridges}
    for line in lines:
        name, _, value = line.strip().partition(":")
        words = value.replace(",", " ").split()
        if name == "rules":
            reading = reading.under({word.removeprefix("no-"): not word.startswith("no-") for word in words})
        elif name == "bridges":
            fields[name] += tuple(_cells(word, name, "r2c2")[0] for word in words)
        elif name in ("walls", "warps"):
            example = "r1c1-r1c2" if name == "walls" else "r1c1-r1c5"
            fields[name] += tuple(_cells(word, name, example) for word in words)
        elif name == "labels":
            fields[name] = _labels(value)
        else:
            fields[name] = words[0] if name == "grid" else _string(value)
    if not lines:
        return reading
    puzzle = replace(reading.puzzle, **fields)
    return replace(reading, puzzle=puzzle, title=shorten(puzzle.title) or reading.title)


def with_settings(entry: Entry, lines: Sequence[str]) -> Entry:
    return attempt(apply_settings, entry, lines) if isinstance(entry, Parsed) else entry


def with_names_quoted(text: str) -> str:
    """Under a grid, a title or an author needs no quotes. Above one it may belong to either neighbour."""

    def quoted(line: re.Match[str]) -> str:
        return f"{line[1]}: {json.dumps(line[2].strip())}"

    if "title: " not in text and "author: " not in text:
        return text
    return _UNDER_A_GRID.sub(lambda lines: _BARE_NAME.sub(quoted, lines[0]), text)


def cell_word(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def _edge_words(edges: Iterable[Edge]) -> str:
    return " ".join("-".join(map(cell_word, edge)) for edge in edges)


def _cells(word: str, name: str, example: str) -> tuple[Cell, ...]:
    matches = [_CELL.fullmatch(part) for part in word.split("-", 2)]
    if len(matches) != example.count("r") or not all(matches):
        wanted = "two cells" if "-" in example else "a cell"
        raise FormatError(f"The {name[:-1]} {shorten(word)} should name {wanted}, like {example}.")
    return tuple((int(match[1]) - 1, int(match[2]) - 1) for match in matches if match)


def _labels(value: str) -> tuple[str, ...]:
    labels = _json(value)
    if not (isinstance(labels, list) and labels and all(isinstance(label, str) for label in labels)):
        raise FormatError('The labels line should be a JSON list of strings, like ["red", "blue"].')
    return tuple(labels)


def _string(value: str) -> str:
    """Quotes inside it are forgiven, as people do not escape them."""
    string = _json(value)
    return string if isinstance(string, str) else value.strip().removeprefix('"').removesuffix('"')


def _json(value: str) -> object:
    check_nesting(value)
    try:
        return json.loads(value)
    except ValueError:
        return None

"""Puzzles in JSON text: one object, a list of them, or one a line. An object may wrap them, or a grid."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from pathpairs.errors import FormatError, PathPairsError
from pathpairs.numberlink.formats.coordinates import coordinates_error, lists_coordinates, unless_coordinates
from pathpairs.numberlink.formats.ignored import key_claims, noting
from pathpairs.numberlink.formats.json_form import (
    paths_from_json,
    puzzle_from_json,
    puzzle_to_json,
    stated_rules,
)
from pathpairs.numberlink.formats.parsed import Entry, Parsed, attempt, shorten
from pathpairs.support.json_stream import identity_of, json_entries

_KNOWN_KEYS = (
    *("width", "height", "pairs", "labels", "holes", "walls", "grid", "warps", "bridges"),
    *("title", "author", "name", "id", "drawn", "marks"),
)
_START = re.compile(r"""^[ \t]*+(?:\[\s*+)?\{\s*+(?:["}]|\Z|'?\w{1,40}'? ?:)""", re.MULTILINE)
_BROKEN_START = re.compile(r"^[ \t]*+\{[ \t]*+(?:[^\W\d]|$)", re.MULTILINE)
_OWN_PAIRS = re.compile(r"""pairs["']?\s*+:\s*+\[""")
_GRID_KEY = re.compile(
    "grid|board|puzzle|problem|matrix|rows|cells|level|map|layout|data|field", re.IGNORECASE
)
_NOT_A_GRID = re.compile(
    "solution|answer|solved|drawn|path|pair|end|edge|node|point|coord|terminal|wall|hole|block|colou?r",
    re.IGNORECASE,
)


def json_start(text: str) -> int | None:
    """Where the JSON starts, if there is any. It runs to the end of the text."""
    if start := _START.search(text):
        return (_BROKEN_START.search(text, 0, start.start() - 1) or start).start()
    return None


def read_json(text: str, start: int) -> Iterator[Entry]:
    values = json_entries(text[start:], text.count("\n", 0, start) + 1)
    for index, value in enumerate(values):
        is_foreign = index == 0 and not (_OWN_PAIRS.search(text) or next(_wrapped(value), None))
        if is_foreign and lists_coordinates(text[start:]):
            yield coordinates_error()
            return
        yield from [value] if isinstance(value, PathPairsError) else _read_value(value)


def _read_value(value: object) -> Iterator[Entry]:
    """At least one entry."""
    wrapped = _wrapped(value)
    claims = key_claims(value, _KNOWN_KEYS) if isinstance(value, dict) else {}
    for entry in chain([next(wrapped, None) or noting(attempt(_reading, value), claims)], wrapped):
        yield _from_line(entry, value)


def _from_line(entry: Entry, value: object) -> Entry:
    """What an object says beside a puzzle holds for it, unless the puzzle says so itself."""
    identity = identity_of(value) | (entry.identity or {})
    if isinstance(entry, PathPairsError):
        entry.identity = identity
        return entry
    solution = value.get("solution") if entry.solution is None and isinstance(value, dict) else entry.solution
    return replace(entry, identity=identity, solution=solution)


def _reading(data: object) -> Parsed:
    if isinstance(data, dict) and isinstance(data.get("error"), str) and "pairs" not in data:
        raise FormatError(f"An earlier command gave an error here: {shorten(data['error'])}")
    puzzle = puzzle_from_json(data)
    assert isinstance(data, dict)
    title = next((data[key] for key in ("title", "name", "id") if isinstance(data.get(key), str)), "")
    drawn = paths_from_json(data.get("drawn") or [], "drawn")
    return Parsed(puzzle, title=shorten(title), drawn=drawn, marks=data.get("marks")).under(
        stated_rules(data)
    )


def _wrapped(data: object) -> Iterator[Entry]:
    """The puzzles and grids under the keys of an object that is not a puzzle itself."""
    if not isinstance(data, dict) or isinstance(data.get("pairs"), list):
        return
    # The keys that a puzzle takes add to a grid beside them, but not to a puzzle that is an object itself.
    known = {key: data[key] for key in _KNOWN_KEYS if key in data}
    beside_a_grid, beside_an_object = key_claims(data, known), key_claims(data)
    known["rules"] = data.get("rules")
    for key, value in data.items():
        if _NOT_A_GRID.search(key) or (key in known and key != "grid"):
            continue
        may_be_text = len(data) == 1 or bool(_GRID_KEY.search(key))
        for item in value if isinstance(value, list) and not _is_grid(value, may_be_text) else [value]:
            if _is_grid(item, may_be_text):
                yield from (noting(entry, beside_a_grid) for entry in _grid_entries(item, known))
            elif isinstance(item, dict):
                entries = _read_value(item) if isinstance(item.get("pairs"), list) else _wrapped(item)
                yield from (_from_line(noting(entry, beside_an_object), item) for entry in entries)


def _is_grid(value: object, may_be_text: bool) -> bool:
    if isinstance(value, str):
        return may_be_text and "\n" in value.strip()
    if not (isinstance(value, list) and value):
        return False
    if all(isinstance(row, str) and "\n" not in row for row in value):
        return may_be_text and len(value) > 1
    # Rows of two numbers are likelier to be cells, unless the key says otherwise.
    return all(
        isinstance(row, list)
        and len(row) > 2 * (not may_be_text)
        and not any(isinstance(cell, list | dict) for cell in row)
        for row in value
    )


def _grid_entries(grid: Any, others: dict[str, Any]) -> Iterator[Entry]:
    from pathpairs.numberlink.formats.grids import read_grids, read_rows

    if isinstance(grid, str) or isinstance(grid[0], str):
        entries = read_grids(grid if isinstance(grid, str) else "\n".join(grid))
    else:
        rows = [list(map(_mark, row)) for row in grid]
        text = "\n".join(" ".join(mark or "." for mark in row) for row in rows)
        entries = unless_coordinates(text, iter([attempt(read_rows, rows)]))
    for entry in entries:
        yield attempt(_with_keys, entry, others) if isinstance(entry, Parsed) else entry


def _mark(cell: object) -> str:
    return "" if cell is None else str(cell).strip()


def _with_keys(grid: Parsed, others: dict[str, Any]) -> Parsed:
    """The keys beside a grid add to it as they would to a list of pairs, but its own size is trusted."""
    own = puzzle_to_json(grid.puzzle) | {"labels": list(grid.puzzle.labels)}
    if isinstance(others.get("holes"), list):
        own["holes"] = own.get("holes", []) + others["holes"]
    reading = _reading(others | own).under(stated_rules(others))
    notes = [
        f'"{key}" is {others[key]}, but the grid has {own[key]}. The grid was trusted.'
        for key in ("width", "height")
        if type(others.get(key)) is int and others[key] != own[key]
    ]
    return replace(reading, notes=(*grid.notes, *notes), names_rules=reading.names_rules or grid.names_rules)

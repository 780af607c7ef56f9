"""Puzzles in JSON text: one object, a list of them, or one a line."""

import re
from collections.abc import Iterator

from pathpairs.errors import PathPairsError
from pathpairs.json_stream import json_entries
from pathpairs.numberlink.formats.json_form import paths_from_json, puzzle_from_json
from pathpairs.numberlink.formats.parsed import Parsed, shorten

JSON_START = re.compile(r"""^[ \t]*+(?:\[\s*+)?\{\s*+(?:["}]|\Z|'?\w{1,40}'? ?:)""", re.MULTILINE)


def read_json(text: str, start: int) -> Iterator[Parsed]:
    for entry in json_entries(text[start:], text.count("\n", 0, start) + 1):
        if isinstance(entry, PathPairsError):
            raise entry
        yield _reading(entry)


def _reading(data: object) -> Parsed:
    puzzle = puzzle_from_json(data)
    assert isinstance(data, dict)
    title = next((data[key] for key in ("title", "name", "id") if isinstance(data.get(key), str)), "")
    return Parsed(
        puzzle,
        title=shorten(title),
        drawn=paths_from_json(data.get("drawn") or [], "drawn"),
        marks=data.get("marks"),
    )

"""Puzzles in JSON text: one object, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator

from pathpairs.errors import FormatError, LimitError
from pathpairs.numberlink.formats.decoding import check_nesting
from pathpairs.numberlink.formats.json_form import paths_from_json, puzzle_from_json
from pathpairs.numberlink.formats.parsed import Parsed, shorten

JSON_START = re.compile(r"""^[ \t]*+(?:\[\s*+)?\{\s*+(?:["}]|\Z|'?\w{1,40}'? ?:)""", re.MULTILINE)

_BETWEEN = re.compile(r"(?:[\s,]+|(?:#|//|```|~~~)[^\n]*)*+")
_DECODER = json.JSONDecoder(
    parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number
)


def read_json(text: str, start: int) -> Iterator[Parsed]:
    check_nesting(text[start:])
    position = _skip(text, start)
    while position < len(text):
        value, position = _value_at(text, position)
        yield from map(_reading, value if isinstance(value, list) else [value])
        position = _skip(text, position)


def _skip(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


def _value_at(text: str, position: int) -> tuple[object, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FormatError(f"The JSON cannot be read at {where}: {error.msg.removesuffix(' at')}.") from None
    except ValueError:
        raise LimitError("The JSON has a number that is too long.") from None


def _reading(data: object) -> Parsed:
    puzzle = puzzle_from_json(data)
    assert isinstance(data, dict)
    title = next((data[key] for key in ("title", "name", "id") if isinstance(data.get(key), str)), "")
    return Parsed(puzzle, title=shorten(title), drawn=paths_from_json(data.get("drawn") or [], "drawn"))

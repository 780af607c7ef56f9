"""The one reader of JSON text, for puzzles and parks: a value, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from pathpairs.errors import FormatError, LimitError, PathPairsError

_DEEPEST = 32
_NOT_BRACKETS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[^][{}"]++')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_BETWEEN = re.compile(r"(?:[\s,]+|(?:#|//|```|~~~)[^\n]*)*+")
_AFTER_A_WHOLE_VALUE = r'(?<![][{,:])\n(?=["\[])'
_DECODER = json.JSONDecoder(
    parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number
)


def json_entries(text: str, first_line: int = 1) -> Iterator[object]:
    """Each value, or each item of a list. A value that cannot be read is a PathPairsError in its place."""
    try:
        entries = list(_entries(text, first_line))
    except PathPairsError:
        yield from _entries_around_faults(text, first_line)
    else:
        yield from entries


def check_nesting(text: str) -> None:
    """Call this before parsing JSON: deep recursion would take the browser's whole engine down."""
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, _NOT_BRACKETS.sub("", text)))
    if max(depths, default=0) > _DEEPEST:
        raise LimitError(f"The input is nested too deeply; the limit is {_DEEPEST} levels.")


def _entries_around_faults(text: str, line: int) -> Iterator[object]:
    """A new value starts on each line that is no deeper than the first, and does not look like a part."""
    start = _skip(text, 0)
    indent = min(start - text.rfind("\n", 0, start) - 1, 80)
    new_value = rf"""\n(?=[ \t]{{0,{indent}}}+(?!\w+ ?: ?[\d\[])[^][\s}}"',])|{_AFTER_A_WHOLE_VALUE}"""
    for part in [text] if text.startswith("[", start) else re.split(new_value, text):
        try:
            yield from _entries(part, line)
        except PathPairsError as error:
            yield error
        line += part.count("\n") + 1


def _entries(text: str, first_line: int) -> Iterator[object]:
    check_nesting(text)
    position = _skip(text, 0)
    while position < len(text):
        try:
            value, position = _DECODER.raw_decode(text, position)
        except json.JSONDecodeError as error:
            where = f"line {first_line + error.lineno - 1}, column {error.colno}"
            raise FormatError(
                f"The JSON cannot be read at {where}: {error.msg.removesuffix(' at')}."
            ) from None
        except ValueError:
            raise LimitError("The JSON has a number that is too long.") from None
        yield from value if isinstance(value, list) and value and isinstance(value[0], dict) else [value]
        position = _skip(text, position)


def _skip(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position

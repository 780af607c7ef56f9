"""The one reader of JSON text, for puzzles and parks: a value, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from pathpairs.errors import FormatError, LimitError, PathPairsError

_DEEPEST = 32
_STRING = re.compile(r'"[^"\n]*+"?')
_DEPTH_CHANGE = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_NOT_BRACKETS = bytes(byte for byte in range(128) if byte not in _DEPTH_CHANGE)
# Bounded, since each repeat of a group costs memory until the match ends.
_BETWEEN = re.compile(r"(?:[\s,]++|(?:#|//|```|~~~)[^\n]*+){1,1000}")
_AFTER_A_WHOLE_VALUE = r'(?<![][{,:])\n(?=["\[])'
_DECODER = json.JSONDecoder(
    parse_float=lambda text: int(number) if (number := float(text)).is_integer() else number
)


def json_entries(text: str, first_line: int = 1) -> Iterator[object]:
    """Each value, or each item of a list. A value that cannot be read is a PathPairsError in its place."""
    read = 0
    try:
        for value, end in _values(text, first_line):
            read = end
            yield from _items(value)
    except PathPairsError:
        # Spaces stand for what was read of this line, so that an error gives the true column.
        line_start = text.rfind("\n", 0, read) + 1
        rest = " " * (read - line_start) + text[read:]
        yield from _entries_around_faults(rest, first_line + text.count("\n", 0, read))


def identity_of(value: object) -> dict[str, object]:
    """What an answer repeats, so that it can be matched to its line."""
    return {key: value[key] for key in ("id", "name") if key in value} if isinstance(value, dict) else {}


def check_nesting(text: str) -> None:
    """Call this before parsing JSON: deep recursion would take the browser's whole engine down."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    brackets = _STRING.sub("", unescaped).encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
    if _DEEPEST + 1 in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)):
        raise LimitError(f"The input is nested too deeply; the limit is {_DEEPEST} levels.")


def _entries_around_faults(text: str, line: int) -> Iterator[object]:
    for part in _parts(text):
        try:
            for value, _ in _values(part, line):
                yield from _items(value)
        except PathPairsError as error:
            yield error
        line += part.count("\n") + 1


def _parts(text: str) -> Iterator[str]:
    """A new value starts on each line that is no deeper than the first, and does not look like a part."""
    start, position = _skip(text, 0), 0
    indent = min(start - text.rfind("\n", 0, start) - 1, 80)
    new_value = rf"""\n(?=[ \t]{{0,{indent}}}+(?!\w+ ?: ?[\d\[])[^][\s}}"',])|{_AFTER_A_WHOLE_VALUE}"""
    for line_end in () if text.startswith("[", start) else re.finditer(new_value, text):
        yield text[position : line_end.start()]
        position = line_end.end()
    yield text[position:]


def _values(text: str, first_line: int) -> Iterator[tuple[object, int]]:
    """Each value, and where it ends."""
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
        yield value, position
        position = _skip(text, position)


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) and value and isinstance(value[0], dict) else [value]


def _skip(text: str, position: int) -> int:
    while between := _BETWEEN.match(text, position):
        position = between.end()
    return position
